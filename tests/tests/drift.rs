//! The book has not drifted, and each kind of drift is caught in a small book that has.

mod scratch;

use std::fs;
use std::path::Path;

use pages::Recording;
use scratch::write;
use tempfile::TempDir;
use xtask::{drift, site};

#[test]
fn the_book_has_not_drifted() {
    if let Err(error) = drift::check(pages::repository()) {
        panic!("\n{error:#}");
    }
}

const CRATE: &str = "/// Docs.\npub struct Dog;\n\nimpl Dog {\n    fn bark() {}\n\n    fn wag() {}\n}\n";

/// A sound book of one page, with `text` added at line 5.
fn book_with(text: &str) -> TempDir {
    let book = scratch::book(&format!("{{{{#python sum.py}}}}\n\n{text}"));
    write(&book, "crates/dogs/src/lib.rs", CRATE);
    write(&book, "src/dogs/sum.py", "print(1 + 1)\n");
    Recording::of(book.path(), Path::new("dogs/sum.py")).write("2\n").unwrap();
    book
}

#[track_caller]
fn assert_drift(book: &TempDir, expected: &str) {
    let error = format!("{:#}", drift::check(book.path()).unwrap_err());
    assert!(error.starts_with(expected), "{error}");
}

#[track_caller]
fn assert_line_5(text: &str, expected: &str) {
    assert_drift(&book_with(text), &format!("src/dogs/index.md:5: {expected}"));
}

fn built_page(book: &TempDir) -> String {
    site::build(book.path(), &book.path().join("book")).unwrap();
    fs::read_to_string(book.path().join("book/dogs/index.html")).unwrap()
}

#[test]
fn a_sound_book_passes() {
    let book = book_with("[Top](#dogs)\n\n```rust\nassert_eq!(1 + 1, 2);\n```");
    drift::check(book.path()).unwrap();
}

#[test]
fn a_listing_is_the_source_under_a_caption_with_no_run_button() {
    let html = built_page(&book_with("{{#listing lib.rs: Dog, Dog::wag}}"));
    assert!(html.contains("<code>crates/dogs/src/lib.rs</code>"));
    assert!(
        html.contains(">pub struct Dog;\n\nimpl Dog {\n    fn wag() {}\n}<"),
        "{html}"
    );
    assert!(!html.contains("class=\"playground\""));
}

#[test]
fn a_lab_link_names_a_program_that_the_lab_lists_and_counts_as_showing_it() {
    let book = book_with("{{#lab bark.py Open `bark`}}\n\n{{#lab-exercises}}");
    write(&book, "src/dogs/bark.py", "print(1 + 2)\n");
    Recording::of(book.path(), Path::new("dogs/bark.py")).write("3\n").unwrap();
    drift::check(book.path()).unwrap();
    let link = "<a href=\"../lab/index.html#example=dogs/bark\">\
                Open <code>bark</code></a>";
    let listed = "data-example=\"dogs/bark\" \
                  data-program=\"print%281%20%2B%202%29%0A\">Open <code>bark</code>";
    let html = built_page(&book);
    assert!(html.contains(link) && html.contains(listed), "{html}");
}

#[test]
fn the_steps_of_an_example_that_has_gone_leave_the_site() {
    let book = book_with("");
    write(&book, "src/vendor/steps/dogs/gone.js", "");
    built_page(&book);
    let steps = pages::files_under(&book.path().join("book/vendor/steps"), "");
    assert_eq!(steps, ["dogs/sum.js", "listings.js"].map(Path::new));
}

#[test]
fn files_saved_with_crlf_give_the_same_page() {
    let book = book_with("{{#listing lib.rs: Dog::wag}}");
    let clean = built_page(&book);
    for file in
        pages::files_under(book.path(), "").iter().filter(|f| !f.starts_with("book"))
    {
        let text = fs::read_to_string(book.path().join(file)).unwrap();
        write(&book, file.to_str().unwrap(), &text.replace('\n', "\r\n"));
    }
    assert_eq!(built_page(&book), clean);
}

#[test]
fn a_missing_file_or_anchor_fails_the_tests_and_the_build() {
    for (directive, expected) in [
        ("{{#listing cat.rs: Cat}}", "cannot read crates/dogs/src/cat.rs"),
        ("{{#listing lib.rs: Cat}}", "crates/dogs/src/lib.rs: no anchor `Cat`"),
        ("{{#python cat.py}}", "cannot read src/dogs/cat.py"),
        ("{{#lab cat.py A cat}}", "cannot read src/dogs/cat.py"),
        ("{{#lab sum.py}}", "write `FILE link text`"),
        ("{{#include cat.txt}}", "cannot read cat.txt"),
        ("{{#include sum.py:cat}}", "sum.py: no anchor `cat`"),
        ("{{#memory PyCatObject}}", "no struct or specimen is called `PyCatObject`"),
        ("{{#lisitng lib.rs: Dog}}", "there is no directive `#lisitng`"),
    ] {
        assert_line_5(directive, expected);
        let book = book_with(directive);
        let error = site::build(book.path(), &book.path().join("book")).unwrap_err();
        assert!(
            format!("{error:#}").contains(&format!("index.md:5: {expected}")),
            "{error:#}"
        );
    }
}

#[test]
fn an_output_is_stale_once_its_example_or_its_recording_is_edited() {
    let stale = "src/dogs/index.md:3: the output of src/dogs/sum.py is stale";
    let book = book_with("");
    write(&book, "src/dogs/sum.py", "print(1 + 2)\n");
    assert_drift(&book, stale);

    let book = book_with("");
    let recording = Recording::of(book.path(), Path::new("dogs/sum.py")).path;
    fs::write(
        &recording,
        fs::read_to_string(&recording).unwrap().replace("\n2\n", "\n3\n"),
    )
    .unwrap();
    assert_drift(&book, stale);
}

#[test]
fn a_block_that_nothing_tests_is_refused() {
    for block in [
        "rust\nlet x = 1;",
        "rust,ignore\nassert!(x);",
        "rust,no_run\nassert!(x);",
        "rust,compile_fail\nx",
        "rust\n# let x = true;\nassert!(x);",
    ] {
        assert_line_5(&format!("```{block}\n```"), "unchecked Rust block");
    }
    assert_line_5("```rs\nlet x = 1;\n```", "unchecked block");
    assert_line_5("    let x = 1;", "unchecked block");
    assert_line_5("```python\nprint(1)\n```", "unchecked Python block");
    assert_line_5("```rust,twin=cat.py\n```", "cannot read src/dogs/cat.py");
    assert_line_5("```mermaid\ngraph LR\n```", "this diagram needs an `accDescr:`");
}

#[test]
fn a_link_to_no_page_or_no_heading_is_broken() {
    assert_line_5("[Cats](cats.md)", "broken link to `cats.md`");
    assert_line_5("[Cats](index.md#cats)", "broken link to `index.md#cats`");
}

#[test]
fn a_page_example_or_recording_that_nothing_uses_is_named() {
    for (file, expected) in [
        ("src/cats.md", "src/cats.md:1: this page is not in SUMMARY.md"),
        ("src/cats.py", "no page shows src/cats.py"),
        (
            "tests/cpython/outputs/cats.txt",
            "tests/cpython/outputs/cats.txt records no example",
        ),
    ] {
        let book = book_with("");
        write(&book, file, "");
        assert_drift(&book, expected);
    }
}

const PLAIN: &str = "def bark_twice():\n    pass\n\n\ndef bark():\n    a = 1\n\n    return a\n\n\n\
                     # The checks.\nprint('it barks: pass')\n";

fn book_with_plain(names: &str, printed: &str) -> TempDir {
    let book = book_with(&format!("{{{{#plain dogs/bark.py: {names}}}}}"));
    write(&book, "src/dogs/bark.py", PLAIN);
    Recording::of(book.path(), Path::new("dogs/bark.py")).write(printed).unwrap();
    book
}

#[test]
fn a_plain_version_is_one_definition_in_a_closed_fold() {
    let book = book_with_plain("bark", "it barks: pass\n");
    drift::check(book.path()).unwrap();
    let html = built_page(&book);
    assert!(html.contains("<details class=\"plain\">"), "{html}");
    assert!(html.contains(">def bark():\n    a = 1\n\n    return a\n<"), "{html}");
}

#[test]
fn a_plain_version_must_exist_and_pass_its_checks() {
    for (names, printed, expected) in [
        ("bark, wag", "it barks: pass\n", "does not define `wag`"),
        ("bark", "one: pass\ntwo: FAIL\n", "printed `two: FAIL`"),
        ("bark", "", "checks nothing"),
    ] {
        let expected = format!("src/dogs/index.md:5: dogs/bark.py {expected}");
        assert_drift(&book_with_plain(names, printed), &expected);
    }
}

const TRICKS: &str = "impl Dog {\n    pub unsafe fn fetch<T>(\n        &self,\n        \
                      toy: T,\n    ) -> Option<T> {\n        None\n    }\n}\n\n\
                      macro_rules! howl {\n    ($at:expr) => {};\n}\n";

#[test]
fn a_card_has_the_signatures_and_links_only_to_rustdoc_that_will_be_there() {
    let book = book_with(
        "{{#card\ndogs:tricks.rs | Dog::fetch | `a < b`\n\
         dogs:tricks.rs | macro howl | noise\n}}\n\n{{#rustdoc dogs}}",
    );
    write(&book, "crates/dogs/src/tricks.rs", TRICKS);
    let html = built_page(&book);
    for expected in [
        "<code>a &lt; b</code>",
        "unsafe <b>Dog::fetch</b>&lt;T&gt;(&amp;self, toy: T) -&gt; Option&lt;T&gt;<",
        "<b>howl!</b>($at:expr)<",
    ] {
        assert!(html.contains(expected), "{expected}\n{html}");
    }
    assert!(!html.contains("api/"));

    let site = book.path().join("book");
    site::build_with_links_to_rustdoc(book.path(), &site).unwrap();
    let html = fs::read_to_string(site.join("dogs/index.html")).unwrap();
    for file in ["struct.Dog.html#method.fetch", "macro.howl.html", "index.html"] {
        assert!(html.contains(&format!("href=\"../api/dogs/{file}\"")), "{file}");
    }
}

#[test]
fn a_row_of_a_card_must_name_a_public_function() {
    for (anchor, expected) in [
        ("Dog::sit", "no anchor `Dog::sit`"),
        ("Dog::wag", "`Dog::wag` is not public"),
        ("Dog", "`Dog` is not a function"),
    ] {
        let book = book_with(&format!("{{{{#card\ndogs:lib.rs | {anchor} | x\n}}}}"));
        let place = "src/dogs/index.md:6: crates/dogs/src/lib.rs";
        assert_drift(&book, &format!("{place}: {expected}"));
    }
    assert_line_5("{{#rustdoc cats}}", "there is no chapter crate `cats`");
}

/// A question about `sum.py`, whose options start at line 6.
fn quiz(options: &str) -> String {
    format!("{{{{#quiz sum.py\n{options}\n}}}}")
}

#[test]
fn a_question_offers_the_recording_among_its_wrong_options() {
    let book = book_with(&quiz("It *adds*.\n\n> <b>11\n>\n> & more\nIt would\njoin."));
    drift::check(book.path()).unwrap();
    let html = built_page(&book);
    let letter = |output: &str| {
        let (before, _) =
            html.split_once(&format!("</b> <samp>{output}</samp>")).unwrap();
        before.chars().last().unwrap()
    };
    let (right, wrong) = (letter("2"), letter("&lt;b&gt;11\n\n&amp; more"));
    assert!(html.contains(&format!("{right} is right.</strong> It <em>adds</em>.")));
    assert!(html.contains(&format!("{wrong} is wrong.</strong> It would\njoin.")));
}

#[test]
fn a_faulty_option_is_refused_at_its_own_line() {
    for (options, expected) in [
        ("Yes.\n\n> 2\nNo.", "8: this wrong option is what CPython prints"),
        (">  2 \n>\nNo.\n\nYes.", "6: this wrong option is what CPython prints"),
        ("Yes.\n\n> 1 1\nNo.\n\n> 1  1\nNo.", "11: this option is the same as an"),
        ("Yes.\n\n> 3", "8: this option needs an explanation"),
        ("Yes.\n\n>\nNo.", "8: this option's output is empty"),
        ("Yes.\n\n> 3\nNo.\n\nYes.", "11: only one option is right"),
        ("Yes.\n> 3\nNo.", "6: leave a blank line"),
        ("> 3\nNo.\n\n> 4\nNo.", "5: the right option needs an explanation"),
        ("Yes.", "5: a question needs a wrong option"),
    ] {
        let book = book_with(&quiz(options));
        assert_drift(&book, &format!("src/dogs/index.md:{expected}"));
    }
}

/// A book that shows `sum.py` with `directive`, after recording `output` for `program`.
fn book_recording(directive: &str, program: &str, output: &str) -> TempDir {
    let book = book_with(directive);
    write(&book, "src/dogs/sum.py", program);
    Recording::of(book.path(), Path::new("dogs/sum.py")).write(output).unwrap();
    book
}

#[test]
fn a_question_needs_a_program_that_prints() {
    let book = book_recording(&quiz("Yes.\n\n> 3\nNo."), "pass\n", "");
    assert_drift(&book, "src/dogs/index.md:5: sum.py prints nothing");
}

#[test]
fn a_question_may_need_real_cpython_and_says_so() {
    let program = "import ctypes\nprint(2)\n";
    let book = book_recording(&quiz("Yes.\n\n> 3\nNo."), program, "2\n");
    drift::check(book.path()).unwrap();
    let html = built_page(&book);
    assert!(html.contains("needs real CPython") && html.contains("name=\"dogs/sum\""));
}

#[test]
fn an_example_for_the_free_threaded_build_is_not_offered_to_the_model() {
    for program in [
        "#!/usr/bin/env python3.14t\nprint(2)\n",
        "#!/usr/bin/env python3.14t\r\n2\r\n",
    ] {
        let book = book_recording("{{#python sum.py predict}}", program, "2\n");
        drift::check(book.path()).unwrap();
        let html = built_page(&book);
        assert!(html.contains("needs the free-threaded build"), "{html}");
        assert!(
            html.contains("CPython 3.14t prints") && !html.contains("data-example")
        );
    }
}

#[test]
fn a_chapter_needs_four_questions() {
    let book = book_with("");
    write(&book, "src/SUMMARY.md", "- [D](dogs/index.md)\n- [Q](dogs/questions.md)\n");
    let question = quiz("Yes.\n\n> 3\nNo.") + "\n\n";
    write(&book, "src/dogs/questions.md", &question.repeat(4));
    drift::check(book.path()).unwrap();

    write(&book, "src/dogs/questions.md", &question.repeat(3));
    let error = site::build(book.path(), &book.path().join("book")).unwrap_err();
    let expected =
        "questions.md:1: a chapter needs at least 4 questions, and this has 3";
    assert!(format!("{error:#}").contains(expected), "{error:#}");
}
