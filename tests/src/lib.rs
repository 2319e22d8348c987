//! The examples in the book's pages, as doctests.
//!
//! An example marked `twin=FILE` is given this crate's `println!`, and must print what
//! CPython printed for that file.

use std::sync::Mutex;

#[cfg(doctest)]
mod safe_code;

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/doctests.rs"));

static PRINTED: Mutex<String> = Mutex::new(String::new());

/// Stands in for the standard macro, and keeps the line for [`expect_printed`].
#[macro_export]
macro_rules! println {
    () => { $crate::keep_line("") };
    ($($line:tt)*) => { $crate::keep_line(&format!($($line)*)) };
}

/// Adds a line to what has been printed.
pub fn keep_line(line: &str) {
    PRINTED.lock().unwrap().extend([line, "\n"]);
}

/// Fails unless exactly `expected` has been printed since the last call.
pub fn expect_printed(place: &str, expected: &str) {
    let printed = std::mem::take(&mut *PRINTED.lock().unwrap());
    assert!(
        printed == expected,
        "{place}: the model printed\n{printed}but CPython printed\n{expected}"
    );
}

#[test]
#[should_panic = "src/page.md:7: the model printed\n4\nbut CPython printed\n3\n"]
fn a_twin_that_prints_something_else_fails() {
    println!("{}", 2 + 2);
    expect_printed("src/page.md:7", "3\n");
}
