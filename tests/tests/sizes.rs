//! A chapter's crate is the book's text, so it has to be short, and on the page.
//!
//! `cargo test --test sizes -- --nocapture` prints each crate's figures.

use std::fs;

use pages::{files_under, repository};
use xtask::sizes::measure;

fn check(chapter: &str, most: usize) {
    let size = measure(repository(), chapter).unwrap();
    let (total, support, listed) = (size.total, size.support, size.percent_listed());
    println!(
        "{chapter}: {total} lines, {support} in support/, {listed}% of the rest listed"
    );
    assert!(total <= most, "{chapter} has more than {most} lines of code");
    assert!(2 * support < total, "support/ is not the smaller part of {chapter}");
    let unlisted =
        size.unlisted.iter().map(|(file, lines)| format!("\n{file}: {lines:?}"));
    assert!(listed >= 80, "too few lines are listed:{}", String::from_iter(unlisted));

    let folder = repository().join("crates").join(chapter).join("src");
    for file in files_under(&folder, ".rs") {
        let source = fs::read_to_string(folder.join(&file)).unwrap();
        let hides_names =
            |line: &str| line.starts_with("use crate") && line.contains('*');
        assert!(!source.lines().any(hides_names), "{file:?} does not name its imports");
        let asks = source.contains("is_tracing") && !file.ends_with("support/trace.rs");
        assert!(!asks, "{file:?} asks whether a trace is running");
    }
}

macro_rules! chapters {
    ($($chapter:ident: $most:literal,)+) => {$(
        #[test]
        fn $chapter() {
            check(&stringify!($chapter).replace('_', "-"), $most);
        }
    )+};
}

chapters! {
    object_header: 1000,
    type_object: 1000,
    number_methods: 1000,
    containers: 1300,
    classes: 1000,
    attributes: 1000,
    property: 1000,
    special_methods: 1000,
    cycle_collector: 1000,
    live_cpython: 1000,
    frames: 1000,
    specialisation: 1000,
    weak_references: 1000,
    allocator: 1000,
    free_threading: 1000,
    extension_types: 1000,
}
