//! What leads a reader to an answer: recorded messages, the slots' rows and the index.

mod scratch;

use std::fs;
use std::path::Path;

use pages::{Page, Recording, repository};
use scratch::write;
use tempfile::TempDir;
use xtask::{site, source};

fn built(book: &TempDir, file: &str) -> String {
    site::build(book.path(), &book.path().join("book")).unwrap();
    fs::read_to_string(book.path().join("book").join(file)).unwrap()
}

#[track_caller]
fn assert_fails(book: &TempDir, expected: &str) {
    let error = site::build(book.path(), &book.path().join("book")).unwrap_err();
    assert!(format!("{error:#}").contains(expected), "{error:#}");
}

fn real_page(path: &str) -> Page {
    Page::new(path, &fs::read_to_string(repository().join("src").join(path)).unwrap())
}

#[test]
fn a_message_is_the_first_line_of_its_recording_and_stays_text() {
    let book = scratch::book("## {{#message no_bark.py}}");
    write(&book, "src/dogs/no_bark.py", "");
    let recording = Recording::of(book.path(), Path::new("dogs/no_bark.py"));
    recording.write("Error: '<b>' has no __bark__\nwoof\n").unwrap();
    let heading = "href=\"#no-bark\">Error: '&lt;b&gt;' has no __bark__</a></h2>";
    assert!(built(&book, "dogs/index.html").contains(heading));
    recording.write("").unwrap();
    assert_fails(&book, "index.md:3: no_bark.py must print its message first");
}

#[test]
fn each_thing_that_goes_wrong_has_a_program_and_a_link_and_no_typed_message() {
    let page = real_page("appendix/wrong.md");
    let entries: Vec<_> = page.text.split("\n### ").skip(1).collect();
    assert!(entries.iter().filter(|e| e.starts_with("{{#message")).count() >= 40);
    for entry in entries {
        assert!(entry.contains("{{#python") && entry.contains(".md"), "{entry}");
        assert!(!entry.contains("Error:"), "{entry}");
    }
}

/// A book with a second page, whose table sends `mp_length` to `place`.
fn book_with_slots(text: &str, place: &str) -> TempDir {
    let book = scratch::book(text);
    let layouts = "tests/cpython/layouts/3.14.json";
    write(&book, layouts, &fs::read_to_string(repository().join(layouts)).unwrap());
    write(&book, "src/SUMMARY.md", "- [Dogs](dogs/index.md)\n- [Slots](slots.md)\n");
    let rest = "mp_subscript | no | none | Get\nmp_ass_subscript | no | none | Set";
    let rows = format!("mp_length | MRO | {place} | Length\n{rest}");
    write(&book, "src/slots.md", &format!("{{{{#slots PyMappingMethods\n{rows}\n}}}}"));
    book
}

#[test]
fn a_slot_is_linked_where_the_prose_first_names_it() {
    let text = "## `mp_length`\n\n[`mp_length`](#dogs), `mp_length`, `mp_length`.";
    let html = built(&book_with_slots(text, "dogs"), "dogs/index.html");
    let link = "<a href=\"../slots.html#mp_length\"><code>mp_length</code></a>";
    assert!(html.contains(&format!("</a>, {link}, <code>mp_length</code>.")), "{html}");
    assert_eq!(html.matches(link).count(), 1);
}

#[test]
fn a_row_must_lead_to_a_section_that_exists() {
    let book = |place| book_with_slots("## The dog's `tail`\n\n## `+=` {#grow}", place);
    assert!(
        built(&book("dogs/index#grow"), "slots.html").contains("#grow\" title=\"+=\"")
    );
    let html = built(&book("dogs/index#the-dogs-tail"), "slots.html");
    assert!(html.contains("href=\"dogs/index.html#the-dogs-tail\""), "{html}");
    assert_fails(
        &book("dogs/index#ears"),
        "slots.md:2: dogs/index.md has no section `ears`",
    );
    assert_fails(&book("dogs/ears"), "slots.md:2: there is no page `dogs/ears.md`");
}

#[test]
fn every_slot_that_a_chapter_builds_names_its_section() {
    let page = real_page("appendix/slots.md");
    let directives = page.directives();
    for row in directives.iter().flat_map(|table| table.argument.lines().skip(1)) {
        let place = row.split(" | ").nth(2).unwrap();
        assert!(place == "none" || place.contains('#'), "{row}");
    }
}

#[test]
fn the_index_must_name_sections_that_exist() {
    let book = scratch::book("## Tails\n\nThey wag.");
    write(&book, "src/topics.txt", "dogs/index.md#tails | mood; balance\n");
    assert!(built(&book, "vendor/sections.js").contains(r#"["mood","balance"]"#));
    write(&book, "src/topics.txt", "\ndogs/index.md#ears | hearing\n");
    assert_fails(&book, "src/topics.txt:2: there is no section `dogs/index.md#ears`");
}

#[test]
fn a_copy_with_no_git_is_packed_again_from_its_list() {
    let book = scratch::book("{{#source}}");
    assert!(source::provide(book.path()).is_err());
    write(&book, ".source-files", "book.toml\nbook.toml\ndeleted.md\n");
    source::provide(book.path()).unwrap();
    let link = "href=\"../vendor/python-objects-source.zip\"";
    assert!(built(&book, "dogs/index.html").contains(link));
}
