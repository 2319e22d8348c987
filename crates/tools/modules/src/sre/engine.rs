//! Searching a string or bytes, and cutting out what was found.

use std::ops::Range;

use built_ins::bytes::{buffer_argument, from_latin_1, latin_1};
use built_ins::values::unchanged::piece;

use super::matcher::{Matcher, Units};
use super::program::Program;
use crate::prelude::*;

/// Where the whole match lies, and then each group that took part.
pub struct Spans {
    pub groups: Vec<Option<Range<usize>>>,
    /// The group that closed last.
    pub last: Option<usize>,
}

impl Spans {
    pub fn whole(&self) -> Range<usize> {
        self.groups[0].clone().unwrap_or_default()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Match,
    FullMatch,
    Search,
}

/// The length of a string or of bytes, whatever a subclass says.
pub fn length(subject: &PyObject) -> PyResult<usize> {
    match downcast::<PyUnicodeObject>(subject) {
        Some(text) => Ok(text.count()),
        None if let Some(data) = buffer(subject)? => Ok(data.len()),
        None => raise!(
            TYPE_ERROR,
            "expected string or bytes-like object, got '{}'",
            type_of(subject)
        ),
    }
}

/// The characters at these positions. Bytes have one each.
pub fn text_at(subject: &PyObject, at: Range<usize>) -> PyResult<String> {
    Ok(match downcast::<PyUnicodeObject>(subject) {
        Some(text) if text.as_str().len() == text.count() => {
            text.as_str().get(at).unwrap_or("").into()
        }
        Some(text) => at.filter_map(|i| text.char_at(i)).collect(),
        None => {
            // A `bytearray` may have shrunk since it was searched.
            let data = buffer_argument(subject)?;
            latin_1(data.get(at.start..at.end.min(data.len())).unwrap_or(&[]))
        }
    })
}

/// A string or bytes, whichever `subject` is, with these characters.
pub fn same_kind(subject: &PyObject, text: &str) -> Owned {
    if as_str(subject).is_some() { string(text) } else { bytes(&from_latin_1(text)) }
}

/// `subject[at]`.
pub fn part(subject: &PyObject, at: Range<usize>) -> PyResult {
    let is_plain = type_of(subject).is(&STR_TYPE) || type_of(subject).is(&BYTES_TYPE);
    if is_plain && at.len() == length(subject)? {
        return Ok(subject.new_ref());
    } else if let Some(text) = downcast::<PyUnicodeObject>(subject)
        && text.as_str().len() == text.count()
    {
        return Ok(piece(text.as_str().get(at).unwrap_or("")));
    }
    Ok(same_kind(subject, &text_at(subject, at)?))
}

/// Runs a pattern's code once. With `must_advance`, an empty match at the start is no good.
pub fn run(
    program: &Program,
    subject: &PyObject,
    Range { start: first, end }: Range<usize>,
    mode: Mode,
    must_advance: bool,
) -> PyResult<Option<Spans>> {
    if first > end && mode != Mode::Search {
        unsupported!("a match that starts after its end");
    }
    let units = match downcast::<PyUnicodeObject>(subject) {
        Some(text) if text.as_str().len() == text.count() => {
            Units::Narrow(text.as_str().as_bytes())
        }
        Some(text) => Units::Wide(text),
        None => Units::Narrow(&buffer_argument(subject)?),
    };
    let is_acceptable =
        |at| (mode != Mode::FullMatch || at == end) && !(must_advance && at == first);
    // The code starts by saying how short a match can be.
    let Some(last) = end.checked_sub(program.code[3] as usize) else { return Ok(None) };
    let mut matcher = Matcher::new(program, units, end);
    let last = if mode == Mode::Search { last } else { last.min(first) };
    for start in first..last + 1 {
        if matcher.may_match(0, start)
            && let Some(stop) = matcher.run(0, start, &is_acceptable)?
        {
            let mut groups = Vec::with_capacity(1 + program.groups);
            groups.push(Some(start..stop));
            groups.extend(
                matcher.marks.chunks_exact(2).map(|ends| Some(ends[0]?..ends[1]?)),
            );
            return Ok(Some(Spans { groups, last: matcher.last_group }));
        }
    }
    Ok(None)
}
