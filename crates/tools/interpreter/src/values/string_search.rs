//! The methods of `str` that look for one string in another, between optional bounds.

use super::lists::{clamped, length};
use super::slice::bound;
use super::strings::text;
use crate::prelude::*;

/// What to look for, and the text to look in with its position, unless the bounds cross.
type Search<'a> = (&'a PyObject, Option<(usize, &'a str)>);

fn search<'a>(method: &str, obj: &'a PyObject, args: Args<'a>) -> PyResult<Search<'a>> {
    let [wanted, start, stop] =
        signature(&format!("str.{method}"), ["", "", ""], 1, args)?;
    if !method.ends_with("with") {
        text_argument(&format!("{method}() argument 1"), wanted.unwrap_or(&NONE))?;
    }
    let (text, size) = (text(obj)?, length(obj)?);
    let start = bound(start)?
        .map_or(0, |i| if i < 0 { clamped(i, size) } else { size_from(i) });
    let stop = bound(stop)?.map_or(size, |i| clamped(i, size));
    let offset = |i: usize| match i {
        _ if text.len() == size => i,
        _ => text.char_indices().nth(i).map_or(text.len(), |(at, _)| at),
    };
    Ok((
        wanted.unwrap_or(&NONE),
        (start <= stop).then(|| (start, &text[offset(start)..offset(stop)])),
    ))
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
        if within.is_some_and(|(_, text)| {
            if method == "endswith" {
                text.ends_with(affix)
            } else {
                text.starts_with(affix)
            }
        }) {
            return Ok(boolean(true));
        }
    }
    Ok(boolean(false))
}

/// `find` and `index`, and the two that start with `r` and search from the right.
fn find(method: &str, obj: &PyObject, args: Args) -> PyResult {
    let (wanted, within) = search(method, obj, args)?;
    let wanted = text(wanted)?;
    let found = within.and_then(|(start, text)| {
        let at = if method.starts_with('r') {
            text.rfind(wanted)
        } else {
            text.find(wanted)
        };
        Some(start + text[..at?].chars().count())
    });
    if found.is_none() && method.ends_with("index") {
        raise!(VALUE_ERROR, "substring not found");
    }
    Ok(found.map_or_else(|| int(-1), count))
}

fn count_of(obj: &PyObject, args: Args) -> PyResult {
    let (wanted, within) = search("count", obj, args)?;
    let wanted = text(wanted)?;
    Ok(count(within.map_or(0, |(_, text)| text.matches(wanted).count())))
}

pub fn install() {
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
