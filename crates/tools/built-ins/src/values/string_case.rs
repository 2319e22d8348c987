//! The methods of `str` that test or change what kind each character is.

use super::digits::decimal_value;
use super::strings::{is_space, text};
use crate::prelude::*;

/// The text, for a method whose answer takes Unicode tables that we lack. ASCII needs
/// none, and nor do the plain accented letters of Latin-1.
fn latin(obj: &PyObject) -> PyResult<&str> {
    let known = |c: char| {
        c.is_ascii() || matches!(c, 'À'..='Ö' | 'Ø'..='Þ' | 'à'..='ö' | 'ø'..='ÿ')
    };
    if !text(obj)?.chars().all(known) {
        unsupported!("this method on text that is not Latin");
    }
    text(obj)
}

/// The text, unless it has a letter that only got its other case in Unicode 17. Rust
/// follows that version, and CPython 3.14 the one before.
fn settled(obj: &PyObject) -> PyResult<&str> {
    let is_new = |c| matches!(u32::from(c), 0xa7ce..=0xa7cf | 0xa7d2..=0xa7d5 | 0x16ea0..=0x16ed3);
    if text(obj)?.contains(is_new) {
        unsupported!("changing the case of a letter from Unicode 17");
    }
    text(obj)
}

fn every(text: &str, test: fn(char) -> bool) -> PyResult {
    Ok(boolean(!text.is_empty() && text.chars().all(test)))
}

fn only_case(
    obj: &PyObject,
    wanted: fn(char) -> bool,
    unwanted: fn(char) -> bool,
) -> PyResult {
    latin(obj).map(|text| boolean(text.contains(wanted) && !text.contains(unwanted)))
}

/// `is_upper` decides, given the character before and the character itself.
fn recase(
    obj: &PyObject,
    is_upper: fn(Option<char>, char) -> bool,
) -> PyResult<String> {
    let text = latin(obj)?;
    let before = [None].into_iter().chain(text.chars().map(Some));
    let change = |(c, before)| {
        if is_upper(before, c) {
            char::to_uppercase(c).next()
        } else {
            c.to_lowercase().next()
        }
    };
    Ok(text.chars().zip(before).filter_map(change).collect())
}

fn title(obj: &PyObject) -> PyResult<String> {
    recase(obj, |before, _| !before.is_some_and(char::is_alphabetic))
}

fn isidentifier(obj: &PyObject) -> PyResult {
    Ok(boolean(is_identifier(text(obj)?)))
}

pub fn install() {
    let digits: UnaryFunc = |s| every(latin(s)?, |c| c.is_ascii_digit());
    methods0(
        &STR_TYPE,
        &[
            ("upper", |s| Ok(string(settled(s)?.to_uppercase()))),
            ("lower", |s| Ok(string(settled(s)?.to_lowercase()))),
            ("casefold", |s| {
                Ok(string(latin(&string(text(s)?.replace('ß', "ss")))?.to_lowercase()))
            }),
            ("capitalize", |s| recase(s, |before, _| before.is_none()).map(string)),
            ("swapcase", |s| recase(s, |_, c| c.is_lowercase()).map(string)),
            ("title", |s| title(s).map(string)),
            ("istitle", |s| {
                Ok(boolean(
                    title(s)? == text(s)? && text(s)?.contains(char::is_alphabetic),
                ))
            }),
            ("isalpha", |s| every(latin(s)?, char::is_alphabetic)),
            ("isalnum", |s| every(latin(s)?, char::is_alphanumeric)),
            ("isdigit", digits),
            ("isdecimal", |s| every(text(s)?, |c| decimal_value(c).is_some())),
            ("isnumeric", digits),
            ("isspace", |s| every(text(s)?, is_space)),
            ("isupper", |s| only_case(s, char::is_uppercase, char::is_lowercase)),
            ("islower", |s| only_case(s, char::is_lowercase, char::is_uppercase)),
            ("isprintable", |s| Ok(boolean(!latin(s)?.contains(char::is_control)))),
            ("isascii", |s| Ok(boolean(text(s)?.len() == super::lists::length(s)?))),
            ("isidentifier", isidentifier),
        ],
    );
}
