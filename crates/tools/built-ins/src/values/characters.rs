//! What kind each character is, and its other cases, in CPython's version of Unicode.
//!
//! Rust's own tables follow a later one, and divide the characters differently.

use std::collections::HashMap;
use std::sync::LazyLock;

/// The words of one line of what `tests/cpython/list_characters.py` prints.
fn recorded(name: &str) -> impl Iterator<Item = &'static str> {
    let mut lines =
        include_str!("../cpython_characters.txt").lines().map(|line| line.split(' '));
    lines
        .find_map(|mut words| (words.next()? == name).then_some(words))
        .into_iter()
        .flatten()
}

fn code(hex: &str) -> u32 {
    u32::from_str_radix(hex, 16).expect("the recording is damaged")
}

/// The codes at which the answer of a test changes.
fn edges(name: &str) -> Vec<u32> {
    let mut edge = 0;
    Vec::from_iter(recorded(name).map(|length| {
        edge += code(length);
        edge
    }))
}

macro_rules! tests {
    ($($test:ident = $name:literal or $ascii:expr;)+) => {$(
        #[doc = concat!("Whether Unicode's tables make the character `", $name, "`.")]
        pub fn $test(c: char) -> bool {
            static EDGES: LazyLock<Vec<u32>> = LazyLock::new(|| edges($name));
            if c.is_ascii() {
                return $ascii(&c);
            }
            EDGES.partition_point(|&edge| edge <= c.into()) % 2 == 1
        }
    )+};
}

tests! {
    is_alpha = "isalpha" or char::is_ascii_alphabetic;
    is_digit = "isdigit" or char::is_ascii_digit;
    is_lower = "islower" or char::is_ascii_lowercase;
    is_numeric = "isnumeric" or char::is_ascii_digit;
    is_printable = "isprintable" or |c: &char| !c.is_ascii_control();
    is_upper_or_title = "istitle" or char::is_ascii_uppercase;
    is_upper = "isupper" or char::is_ascii_uppercase;
}

pub(crate) fn is_cased(c: char) -> bool {
    is_lower(c) || is_upper_or_title(c)
}

/// What Rust makes of `c`, unless that involves a letter that CPython has not heard of.
fn known(c: char, changed: impl Iterator<Item = char> + Clone, output: &mut String) {
    match is_cased(c) && changed.clone().all(is_printable) {
        true => output.extend(changed),
        false => output.push(c),
    }
}

/// Appends the character in upper case, which may take several.
pub fn push_upper(c: char, output: &mut String) {
    known(c, c.to_uppercase(), output);
}

/// Appends the character in lower case, which may take several.
pub fn push_lower(c: char, output: &mut String) {
    known(c, c.to_lowercase(), output);
}

type Exceptions = LazyLock<HashMap<char, String>>;

fn exceptions(name: &str) -> HashMap<char, String> {
    let rows =
        recorded(name).map(|row| row.split(',').map(code).filter_map(char::from_u32));
    rows.filter_map(|mut row| Some((row.next()?, row.collect()))).collect()
}

fn push_unless(
    exceptions: &Exceptions,
    usual: fn(char, &mut String),
    c: char,
    output: &mut String,
) {
    match (!c.is_ascii()).then(|| exceptions.get(&c)).flatten() {
        Some(text) => output.push_str(text),
        None => usual(c, output),
    }
}

pub(crate) fn push_title(c: char, output: &mut String) {
    static TITLES: Exceptions = LazyLock::new(|| exceptions("title"));
    push_unless(&TITLES, push_upper, c, output);
}

pub(crate) fn push_folded(c: char, output: &mut String) {
    static FOLDS: Exceptions = LazyLock::new(|| exceptions("casefold"));
    push_unless(&FOLDS, push_lower, c, output);
}
