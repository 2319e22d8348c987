//! The methods that test or change what kind each byte is. They know only ASCII.

use super::buffer::{contents, made_like};
use crate::prelude::*;
use crate::values::cutting::Text;

/// Whether a byte is to be in upper case, given the one before and itself.
type Rule = fn(Option<u8>, u8) -> bool;

const TITLE: Rule = |before, _| !before.is_some_and(|it| it.is_ascii_alphabetic());

fn recased(data: &[u8], is_upper: Rule) -> Vec<u8> {
    let before = [None].into_iter().chain(data.iter().copied().map(Some));
    let change = |(&byte, before): (&u8, _)| match is_upper(before, byte) {
        true => byte.to_ascii_uppercase(),
        false => byte.to_ascii_lowercase(),
    };
    data.iter().zip(before).map(change).collect()
}

fn recase(obj: &PyObject, rule: Rule) -> PyResult {
    made_like(obj, &recased(&contents(obj)?, rule))
}

/// Whether there are letters, and the rule would change none of them.
fn follows(obj: &PyObject, rule: Rule) -> PyResult {
    let data = contents(obj)?;
    Ok(boolean(
        data.iter().any(u8::is_ascii_alphabetic) && recased(&data, rule) == *data,
    ))
}

fn every(obj: &PyObject, test: fn(&u8) -> bool) -> PyResult {
    contents(obj).map(|data| boolean(!data.is_empty() && data.iter().all(test)))
}

pub fn install(ty: &PyTypeObject) {
    methods0(
        ty,
        &[
            ("upper", |b| recase(b, |_, _| true)),
            ("lower", |b| recase(b, |_, _| false)),
            ("capitalize", |b| recase(b, |before, _| before.is_none())),
            ("swapcase", |b| recase(b, |_, byte| byte.is_ascii_lowercase())),
            ("title", |b| recase(b, TITLE)),
            ("isupper", |b| follows(b, |_, _| true)),
            ("islower", |b| follows(b, |_, _| false)),
            ("istitle", |b| follows(b, TITLE)),
            ("isalpha", |b| every(b, u8::is_ascii_alphabetic)),
            ("isalnum", |b| every(b, u8::is_ascii_alphanumeric)),
            ("isdigit", |b| every(b, u8::is_ascii_digit)),
            ("isspace", |b| every(b, |&byte| <[u8]>::is_space(byte.into()))),
            ("isascii", |b| Ok(boolean(contents(b)?.is_ascii()))),
        ],
    );
}
