//! The methods of `str` that look for one string in another, between optional bounds.

use std::borrow::Cow;
use std::ops::Range;

use super::lists::{clamped, length};
use super::slice::bound;
use super::strings::text;
use crate::prelude::*;

/// What to look for, and the positions to look between, unless the bounds cross.
type Search<'a> = (&'a PyObject, Option<Range<usize>>);

/// The text at these positions, in a time that does not depend on where they are.
fn part(obj: &PyObject, positions: Range<usize>) -> PyResult<Cow<'_, str>> {
    let (whole, size) = (cast::<PyUnicodeObject>(obj)?, length(obj)?);
    Ok(match whole.as_str() {
        text if positions.len() == size => text.into(),
        text if text.len() == size => text[positions].into(),
        _ => positions.filter_map(|i| whole.char_at(i)).collect(),
    })
}

/// The first `size` of these positions, or the last.
fn one_end(all: &Range<usize>, size: usize, from_right: bool) -> Range<usize> {
    let size = size.min(all.len());
    if from_right { all.end - size..all.end } else { all.start..all.start + size }
}

fn search<'a>(method: &str, obj: &'a PyObject, args: Args<'a>) -> PyResult<Search<'a>> {
    let [wanted, start, stop] =
        signature(&format!("str.{method}"), ["", "", ""], 1, args)?;
    if !method.ends_with("with") {
        text_argument(&format!("{method}() argument 1"), wanted.unwrap_or(&NONE))?;
    }
    Ok((wanted.unwrap_or(&NONE), between([bound(start)?, bound(stop)?], length(obj)?)))
}

/// The positions between two bounds, in text of this size, unless they cross.
pub fn between([start, stop]: [Option<i64>; 2], size: usize) -> Option<Range<usize>> {
    let start =
        start.map_or(0, |i| if i < 0 { clamped(i, size) } else { size_from(i) });
    let stop = stop.map_or(size, |i| clamped(i, size));
    (start <= stop).then_some(start..stop)
}

fn has_affix(method: &str, obj: &PyObject, args: Args) -> PyResult {
    let (wanted, within) = search(method, obj, args)?;
    let (lone, several) = ([wanted], downcast::<PyTupleObject>(wanted));
    for choice in several.map_or(&lone[..], |row| borrow_all(row.items())) {
        let ty = type_of(choice);
        let affix = match as_str(choice) {
            Some(affix) => affix,
            None if several.is_some() => {
                raise!(TYPE_ERROR, "tuple for {method} must only contain str, not {ty}")
            }
            None => raise!(
                TYPE_ERROR,
                "{method} first arg must be str or a tuple of str, not {ty}"
            ),
        };
        let size = length(choice)?;
        if let Some(within) = &within
            && part(obj, one_end(within, size, method == "endswith"))? == affix
        {
            return Ok(boolean(true));
        }
    }
    Ok(boolean(false))
}

/// Looks at more and more of one end, so that what is near is found soon.
fn position(
    obj: &PyObject,
    wanted: &str,
    within: Range<usize>,
    from_right: bool,
) -> PyResult<Option<usize>> {
    let mut size = 64 + wanted.len();
    loop {
        let window = one_end(&within, size, from_right);
        let text = part(obj, window.clone())?;
        let at = if from_right { text.rfind(wanted) } else { text.find(wanted) };
        if at.is_some() || window == within {
            return Ok(at.map(|at| window.start + text[..at].chars().count()));
        }
        size = size.saturating_mul(4);
    }
}

/// `find` and `index`, and the two that start with `r` and search from the right.
fn find(method: &str, obj: &PyObject, args: Args) -> PyResult {
    let (wanted, within) = search(method, obj, args)?;
    let found = match within {
        Some(within) => position(obj, text(wanted)?, within, method.starts_with('r'))?,
        None => None,
    };
    if found.is_none() && method.ends_with("index") {
        raise!(VALUE_ERROR, "substring not found");
    }
    Ok(found.map_or_else(|| int(-1), count))
}

fn count_of(obj: &PyObject, args: Args) -> PyResult {
    let (wanted, within) = search("count", obj, args)?;
    let Some(within) = within else { return Ok(int(0)) };
    Ok(count(part(obj, within)?.matches(text(wanted)?).count()))
}

pub(crate) fn install() {
    methods(
        &STR_TYPE,
        &[
            ("startswith", |s, args| has_affix("startswith", s, args)),
            ("endswith", |s, args| has_affix("endswith", s, args)),
            ("find", |s, args| find("find", s, args)),
            ("rfind", |s, args| find("rfind", s, args)),
            ("index", |s, args| find("index", s, args)),
            ("rindex", |s, args| find("rindex", s, args)),
            ("count", count_of),
        ],
    );
}
