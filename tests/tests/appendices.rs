//! The generated appendices, and each way in which their checks fail. No Python runs.

mod scratch;

use std::fs;

use pages::{Page, files_under, repository};
use scratch::write;
use tempfile::TempDir;
use xtask::cpython::{self, Interpreter, behaviour};
use xtask::site;

/// A book with the real recordings and one page, which has `text` at line 3.
fn book_with(text: &str) -> TempDir {
    let book = scratch::book(text);
    write(&book, behaviour::PROBE, &real(behaviour::PROBE));
    for folder in [cpython::LAYOUTS_FOLDER, behaviour::FOLDER] {
        for file in files_under(&repository().join(folder), "") {
            let file = format!("{folder}/{}", file.display());
            write(&book, &file, &real(&file));
        }
    }
    book
}

fn real(file: &str) -> String {
    fs::read_to_string(repository().join(file)).unwrap()
}

#[track_caller]
fn assert_fails(book: &TempDir, line: usize, expected: &str) {
    let error = site::build(book.path(), &book.path().join("book")).unwrap_err();
    let expected = format!("src/dogs/index.md:{line}: {expected}");
    assert!(format!("{error:#}").contains(&expected), "{error:#}");
}

/// The rows of the table that a directive becomes, as text with `;` after each cell.
fn rows_of(directive: &str) -> Vec<String> {
    let book = book_with(directive);
    site::build(book.path(), &book.path().join("book")).unwrap();
    let html = fs::read_to_string(book.path().join("book/dogs/index.html")).unwrap();
    let body = html.split("tbody>").nth(1).unwrap().replace("</td>", ";");
    let body = body.replace("&nbsp;", " ").replace('\u{a0}', " ").replace("<br>", " ");
    let text = |row: &str| -> String {
        row.split('<')
            .filter_map(|part| Some(part.split_once('>')?.1.trim_matches('\n')))
            .collect()
    };
    body.split("</tr>").map(text).filter(|row| !row.is_empty()).collect()
}

const NOTES: &str = "{{#slots PyMappingMethods
mp_subscript | MRO | dogs | `a | b`
mp_length | no | none | Length
mp_ass_subscript | MRO | dogs | Store
}}";

#[test]
fn notes_are_joined_with_offsets_dunders_and_chapters_in_the_order_of_the_struct() {
    let expected = [
        "0;mp_length __len__;Length;no;;",
        "8;mp_subscript __getitem__;a | b;MRO;1;",
        "16;mp_ass_subscript __setitem__ __delitem__;Store;MRO;1;",
    ];
    assert_eq!(rows_of(NOTES), expected);
}

#[test]
fn a_field_without_a_note_fails_the_build() {
    let book = book_with(&NOTES.replace("mp_length | no | none | Length\n", ""));
    assert_fails(&book, 3, "PyMappingMethods has no note for `mp_length`");
}

#[test]
fn a_bad_note_fails_the_build_at_its_own_line() {
    for (good, bad, expected) in [
        ("mp_length", "mp_size", "PyMappingMethods has no field `mp_size`"),
        ("mp_length", "mp_subscript", "`mp_subscript` has two notes"),
        ("| no |", "| maybe |", "`maybe` is not one of MRO"),
        ("none", "cats", "there is no chapter `cats`"),
        ("Length", "", "write `FIELD | RULE | CHAPTER | PURPOSE`"),
    ] {
        assert_fails(&book_with(&NOTES.replace(good, bad)), 5, expected);
    }
}

#[test]
fn neighbours_that_agree_share_a_row_and_free_threading_has_one_only_if_it_differs() {
    let expected = [
        "Tuple;2.7 to 3.13;24;",
        ";3.14 to 3.15;32;",
        ";3.14t;48;",
        "Global;2.7 to 3.15;2;",
        "Print;2.7 to 3.6;56;",
        ";3.9 to 3.15;absent;",
    ];
    let rows =
        "basicsize-tuple | Tuple\ncount-global | Global\nPyTypeObject.tp_print | Print";
    assert_eq!(rows_of(&format!("{{{{#versions\n{rows}\n}}}}")), expected);
}

#[test]
fn a_clue_names_the_versions_that_fit_it() {
    let rows = "PyObject.ob_overflow | A\nPyObject.ob_tid | B\nsize-one = 24 | C";
    let expected = ["A;3.14 to 3.15, not 3.14t;", "B;3.14t;", "C;2.7;"];
    assert_eq!(rows_of(&format!("{{{{#dating\n{rows}\n}}}}")), expected);
}

#[test]
fn fields_are_listed_for_the_versions_that_have_them() {
    let expected = ["2.7;24;ob_refcnt 0, ob_type 8, ob_ival 16;"];
    assert_eq!(rows_of("{{#fields PyIntObject}}"), expected);
    let expected =
        ["2.7;sq_slice, sq_ass_slice;", "3.6 to 3.15;was_sq_slice, was_sq_ass_slice;"];
    assert_eq!(rows_of("{{#changed-fields PySequenceMethods}}"), expected);
}

#[test]
fn asking_for_what_no_version_has_fails_the_build() {
    for (directive, line, expected) in [
        ("{{#versions\nsize-cat | Cat\n}}", 4, "nothing called `size-cat` is recorded"),
        ("{{#versions size-one | One}}", 3, "write `FACT | QUESTION` on each line"),
        ("{{#dating\nsize-one = 5 | Five\n}}", 4, "no version has `size-one = 5`"),
        ("{{#fields PyCat}}", 3, "nothing called `PyCat` is recorded"),
        ("{{#slots PyCat}}", 3, "no struct called `PyCat` is recorded"),
        ("{{#changed-fields PyMappingMethods}}", 3, "no field of PyMappingMethods"),
    ] {
        assert_fails(&book_with(directive), line, expected);
    }
}

#[test]
fn an_edited_probe_and_an_edited_or_missing_recording_fail_the_build() {
    let fresh = || book_with("{{#versions\nsize-one | One\n}}");
    let book = fresh();
    write(&book, behaviour::PROBE, "print('size-one: 1')\n");
    assert_fails(&book, 3, "the behaviour of CPython 2.7 is stale");

    let (book, file) = (fresh(), "tests/cpython/behaviour/3.9.txt");
    write(&book, file, &real(file).replace("size-one: 28", "size-one: 29"));
    assert_fails(&book, 3, "the behaviour of CPython 3.9 is stale");
    fs::remove_file(book.path().join(file)).unwrap();
    assert_fails(&book, 3, "the behaviour of CPython 3.9 is not recorded");
    fs::remove_file(book.path().join("tests/cpython/layouts/3.6.json")).unwrap();
    assert_fails(&book, 3, "cannot read tests/cpython/layouts/3.6.json");
}

#[test]
fn an_interpreter_that_disagrees_with_its_recordings_is_reported() {
    let recording = real("tests/cpython/behaviour/3.9.txt");
    let printed = recording.split_once('\n').unwrap().1.replace("one: 28", "one: 32");
    assert_eq!(
        behaviour::differences(repository(), "3.9", &printed).unwrap(),
        ["CPython 3.9 answers size-one with 32, but 28 is recorded"]
    );
    let mut measured = cpython::recorded_layouts(repository(), "3.9").unwrap();
    measured.get_mut("PyObject").unwrap().size = 32;
    assert_eq!(
        cpython::layout_differences(repository(), "3.9", &measured).unwrap(),
        ["PyObject in CPython 3.9 is not as recorded"]
    );
}

fn interpreters(versions: &[&str]) -> Vec<Interpreter> {
    let named = |version: &&str| Interpreter {
        path: "python".into(),
        version: version.to_string(),
        include: "include".into(),
    };
    versions.iter().map(named).collect()
}

#[test]
fn unrecorded_versions_are_ignored_and_missing_ones_are_listed() {
    let chosen = cpython::select(interpreters(&["3.14", "3.8", "3.9"])).unwrap();
    assert_eq!(chosen.iter().map(|p| &p.version).collect::<Vec<_>>(), ["3.9", "3.14"]);
    let notice = cpython::missing(&chosen).unwrap();
    assert!(notice.starts_with("Not checked: 2.7, 3.6, 3.10,"), "{notice}");
    assert!(notice.contains("`pyenv install 2.7 3.6 3.10 "), "{notice}");
    assert_eq!(cpython::missing(&interpreters(&cpython::RECORDED)), None);
}

#[test]
fn no_other_version_stands_in_for_the_modelled_one() {
    let error = cpython::select(interpreters(&["3.14t", "3.15"])).err().unwrap();
    assert!(error.to_string().starts_with("CPython 3.14 was not found"), "{error}");
}

#[test]
fn the_appendices_show_every_probe_and_all_four_structs() {
    let versions = real("src/appendix/versions.md");
    for name in behaviour::recorded(repository(), cpython::MODELLED).unwrap().keys() {
        assert!(versions.contains(&format!("\n{name} | ")), "no table shows {name}");
    }
    let slots = Page::new("appendix/slots.md", &real("src/appendix/slots.md"));
    let directives = slots.directives();
    let shown: Vec<_> =
        directives.iter().filter_map(|d| d.argument.lines().next()).collect();
    assert_eq!(
        shown,
        ["PyTypeObject", "PyNumberMethods", "PySequenceMethods", "PyMappingMethods"]
    );
    for slot in special_methods::slot_defs() {
        let name = slot.name();
        assert!(slots.text.contains(&format!("\n{name} | ")), "no table shows {name}");
    }
}
