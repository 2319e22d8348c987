//! The methods of `str` that test or change what kind each character is.

use super::characters::*;
use super::digits::decimal_value;
use super::identity::distinct;
use super::strings::{is_space, text};
use crate::prelude::*;

#[inline]
fn every(obj: &PyObject, test: fn(char) -> bool) -> PyResult {
    text(obj).map(|text| boolean(!text.is_empty() && text.chars().all(test)))
}

/// Whether there are letters with a case, and each has one that `fits` the one before it.
#[inline]
fn cases_fit(obj: &PyObject, fits: fn(bool, char) -> bool) -> PyResult {
    let (mut follows_cased, mut has_any) = (false, false);
    for c in text(obj)?.chars() {
        if is_cased(c) && !fits(follows_cased, c) {
            return Ok(boolean(false));
        }
        follows_cased = is_cased(c);
        has_any |= follows_cased;
    }
    Ok(boolean(has_any))
}

#[derive(Clone, Copy)]
enum Case {
    Lower,
    Upper,
    Title,
    Folded,
}

/// `case_for` is given the character before and the character itself.
fn recase(obj: &PyObject, case_for: impl Fn(Option<char>, char) -> Case) -> PyResult {
    let text = text(obj)?;
    if text.is_ascii() {
        let (mut output, mut before) = (String::with_capacity(text.len()), None);
        output.extend(text.chars().map(|c| match case_for(before.replace(c), c) {
            Case::Lower | Case::Folded => c.to_ascii_lowercase(),
            Case::Upper | Case::Title => c.to_ascii_uppercase(),
        }));
        return Ok(distinct(output));
    }
    // A sigma has two lower cases, and only the whole text says which.
    let lowered = if text.contains('Σ') { text.to_lowercase() } else { String::new() };
    let (mut output, mut before) = (String::with_capacity(text.len()), None);
    let mut sigmas = lowered.chars().filter(|c| matches!(c, 'σ' | 'ς'));
    for c in text.chars() {
        let sigma = matches!(c, 'Σ' | 'σ' | 'ς').then(|| sigmas.next()).flatten();
        match case_for(before.replace(c), c) {
            Case::Lower | Case::Folded if c.is_ascii() => {
                output.push(c.to_ascii_lowercase())
            }
            Case::Upper | Case::Title if c.is_ascii() => {
                output.push(c.to_ascii_uppercase())
            }
            Case::Lower if let Some(sigma) = sigma => output.push(sigma),
            Case::Lower => push_lower(c, &mut output),
            Case::Upper => push_upper(c, &mut output),
            Case::Title => push_title(c, &mut output),
            Case::Folded => push_folded(c, &mut output),
        }
    }
    Ok(distinct(output))
}

/// The same case throughout.
fn all_in(case: Case, ascii: fn(&str) -> String, obj: &PyObject) -> PyResult {
    match text(obj)? {
        text if text.is_ascii() => Ok(distinct(ascii(text))),
        _ => recase(obj, |_, _| case),
    }
}

fn swapcase(obj: &PyObject) -> PyResult {
    // A letter that is neither upper nor lower is its own title case.
    recase(obj, |_, c| match c {
        _ if is_upper(c) => Case::Lower,
        _ if is_lower(c) => Case::Upper,
        _ => Case::Title,
    })
}

fn isidentifier(obj: &PyObject) -> PyResult {
    let is_known = |c| is_printable(c) || matches!(c, '\u{200c}' | '\u{200d}');
    text(obj).map(|text| boolean(is_identifier(text) && text.chars().all(is_known)))
}

pub(crate) fn install() {
    PRINTABLE.set(is_printable);
    methods0(
        &STR_TYPE,
        &[
            ("upper", |s| all_in(Case::Upper, str::to_ascii_uppercase, s)),
            ("lower", |s| all_in(Case::Lower, str::to_ascii_lowercase, s)),
            ("casefold", |s| all_in(Case::Folded, str::to_ascii_lowercase, s)),
            ("capitalize", |s| {
                recase(s, |before, _| before.map_or(Case::Title, |_| Case::Lower))
            }),
            ("title", |s| {
                recase(s, |before, _| {
                    if before.is_some_and(is_cased) { Case::Lower } else { Case::Title }
                })
            }),
            ("swapcase", swapcase),
            ("istitle", |s| {
                cases_fit(s, |follows_cased, c| follows_cased != is_upper_or_title(c))
            }),
            ("isupper", |s| cases_fit(s, |_, c| is_upper(c))),
            ("islower", |s| cases_fit(s, |_, c| is_lower(c))),
            ("isalpha", |s| every(s, is_alpha)),
            ("isalnum", |s| every(s, |c| is_alpha(c) || is_numeric(c))),
            ("isdigit", |s| every(s, is_digit)),
            ("isdecimal", |s| every(s, |c| decimal_value(c).is_some())),
            ("isnumeric", |s| every(s, is_numeric)),
            ("isspace", |s| every(s, is_space)),
            ("isprintable", |s| Ok(boolean(text(s)?.chars().all(is_printable)))),
            ("isascii", |s| Ok(boolean(text(s)?.len() == super::lists::length(s)?))),
            ("isidentifier", isidentifier),
        ],
    );
}
