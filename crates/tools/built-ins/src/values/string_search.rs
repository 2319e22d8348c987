//! The methods of `str` that look for one string in another, between optional bounds.

use std::borrow::Cow;
use std::ops::Range;

use super::cutting::{End, locate, places};
use super::lists::{clamped, length};
use super::slice::bound;
use super::strings::text;
use crate::prelude::*;

/// What to look for, and the positions to look between, unless the bounds cross.
type Search<'a> = (&'a PyObject, Option<Range<usize>>);

/// The text at these positions, in a time that does not depend on where they are.
#[inline]
fn part(obj: &PyObject, positions: Range<usize>) -> PyResult<Cow<'_, str>> {
    let whole = cast::<PyUnicodeObject>(obj)?;
    let size = whole.count();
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

#[inline]
fn search<'a>(method: &str, obj: &'a PyObject, args: Args<'a>) -> PyResult<Search<'a>> {
    let [wanted, start, stop] = signature(method, ["", "", ""], 1, args)?;
    let wanted = wanted.unwrap_or(&NONE);
    if as_str(wanted).is_none() && !method.ends_with("with") {
        text_argument(format_args!("{}() argument 1", last_name(method)), wanted)?;
    }
    Ok((wanted, between([bound(start)?, bound(stop)?], length(obj)?)))
}

/// The positions between two bounds, in text of this size, unless they cross.
pub fn between([start, stop]: [Option<i64>; 2], size: usize) -> Option<Range<usize>> {
    let start =
        start.map_or(0, |i| if i < 0 { clamped(i, size) } else { size_from(i) });
    let stop = stop.map_or(size, |i| clamped(i, size));
    (start <= stop).then_some(start..stop)
}

fn has_affix(method: &str, at: End, obj: &PyObject, args: Args) -> PyResult {
    if let ([affix], []) = (args.positional, args.keywords)
        && let Some(affix) = as_str(affix)
    {
        let whole = text(obj)?;
        return Ok(boolean(if at == End::Left {
            whole.starts_with(affix)
        } else {
            whole.ends_with(affix)
        }));
    }
    let (wanted, within) = search(method, obj, args)?;
    let (lone, several) = ([wanted], downcast::<PyTupleObject>(wanted));
    for choice in several.map_or(&lone[..], |row| borrow_all(row.items())) {
        let ty = type_of(choice);
        let affix = match as_str(choice) {
            Some(affix) => affix,
            None if several.is_some() => {
                raise!(
                    TYPE_ERROR,
                    "tuple for {} must only contain str, not {ty}",
                    last_name(method)
                )
            }
            None => raise!(
                TYPE_ERROR,
                "{} first arg must be str or a tuple of str, not {ty}",
                last_name(method)
            ),
        };
        let size = length(choice)?;
        if let Some(within) = &within
            && part(obj, one_end(within, size, at == End::Right))? == affix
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
    let is_ascii = text(obj)?.len() == length(obj)?;
    let mut size = if is_ascii { within.len() } else { 64 + wanted.len() };
    loop {
        let window = one_end(&within, size, from_right);
        let text = part(obj, window.clone())?;
        let from = if from_right { End::Right } else { End::Left };
        let at =
            locate(text.as_bytes(), wanted.as_bytes(), from).map(|found| found.start);
        if at.is_some() || window == within {
            let before = |at| if is_ascii { at } else { text[..at].chars().count() };
            return Ok(at.map(|at| window.start + before(at)));
        }
        size = size.saturating_mul(4);
    }
}

/// `find` and `index`, and the two that start with `r` and search from the right.
fn find(method: &str, obj: &PyObject, args: Args) -> PyResult {
    let (wanted, within) = search(method, obj, args)?;
    let found = match within {
        Some(within) => {
            position(obj, text(wanted)?, within, method.starts_with("str.r"))?
        }
        None => None,
    };
    if found.is_none() && method.ends_with("index") {
        raise!(VALUE_ERROR, "substring not found");
    }
    Ok(found.map_or_else(|| int(-1), count))
}

fn count_of(obj: &PyObject, args: Args) -> PyResult {
    let (wanted, within) = search("str.count", obj, args)?;
    let Some(within) = within else { return Ok(int(0)) };
    let (size, whole) = (within.len(), part(obj, within)?);
    Ok(count(match text(wanted)? {
        "" => size + 1,
        one if one.len() == 1 => {
            memchr::memchr_iter(one.as_bytes()[0], whole.as_bytes()).count()
        }
        several => places(&whole, several).count(),
    }))
}

pub(crate) fn install() {
    methods(
        &STR_TYPE,
        &[
            ("startswith", |s, args| has_affix("str.startswith", End::Left, s, args)),
            ("endswith", |s, args| has_affix("str.endswith", End::Right, s, args)),
            ("find", |s, args| find("str.find", s, args)),
            ("rfind", |s, args| find("str.rfind", s, args)),
            ("index", |s, args| find("str.index", s, args)),
            ("rindex", |s, args| find("str.rindex", s, args)),
            ("count", count_of),
        ],
    );
}
