//! The table of C counterparts keeps up with the chapter crates.

mod scratch;

use std::collections::HashSet;
use std::fs;

use counterparts::counterparts;
use pages::{files_under, repository, slashed};
use xtask::counterpart_table::lines_of;
use xtask::drift;

/// The crates that have a chapter of the same name.
fn chapters() -> Vec<String> {
    let crates = fs::read_dir(repository().join("crates")).unwrap();
    let names = crates.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| repository().join("src").join(name).is_dir()).collect()
}

fn has_row(chapter: &str, file: &str, line: usize) -> bool {
    counterparts()
        .filter(|row| (row.chapter, row.file) == (chapter, file))
        .flat_map(|row| lines_of(repository(), &row).unwrap())
        .any(|lines| lines.contains(&line))
}

#[test]
fn every_function_that_traces_has_a_row() {
    let (mut traces, mut missing) = (0, Vec::new());
    for chapter in chapters() {
        let src = repository().join("crates").join(&chapter).join("src");
        for path in files_under(&src, ".rs") {
            let source = fs::read_to_string(src.join(&path)).unwrap();
            let file = slashed(&path);
            for (line, text) in (1..).zip(source.lines()) {
                if text.contains("trace!(") && !text.trim_start().starts_with("//") {
                    traces += 1;
                    if !has_row(&chapter, &file, line) {
                        missing.push(format!("crates/{chapter}/src/{file}:{line}"));
                    }
                }
            }
        }
    }
    assert!(traces > 0, "no `trace!` was found");
    assert!(missing.is_empty(), "no row in counterparts.tsv for {missing:#?}");
}

#[test]
fn no_function_has_two_rows() {
    let mut seen = HashSet::new();
    for row in counterparts() {
        assert!(seen.insert((row.chapter, row.file, row.anchor)), "{row:?}");
    }
}

/// What is wrong with a book whose one page has `directive` at line 3, and whose
/// `property` crate has lost its functions.
fn fault_with(directive: &str) -> String {
    let book = scratch::book(directive);
    for row in counterparts().filter(|row| row.chapter == "property") {
        let file = format!("crates/property/src/{}", row.file);
        scratch::write(&book, &file, "fn renamed() {}\n");
    }
    format!("{:#}", drift::check(book.path()).unwrap_err())
}

#[test]
fn a_row_whose_function_has_gone_fails_with_page_and_line() {
    let fault = fault_with("{{#counterparts property}}");
    assert!(
        fault.starts_with("src/dogs/index.md:3: counterparts.tsv: crates/"),
        "{fault}"
    );
    assert!(fault.contains("no anchor `property_"), "{fault}");
}

#[test]
fn an_unknown_chapter_fails_with_page_and_line() {
    assert_eq!(
        fault_with("{{#counterparts dogs}}"),
        "src/dogs/index.md:3: counterparts.tsv has no chapter `dogs`"
    );
}
