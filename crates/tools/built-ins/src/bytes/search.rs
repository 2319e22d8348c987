//! The methods that look for some bytes among others, between optional bounds.

use super::buffer::{byte_value, contents};
use super::{buffer, buffer_argument};
use crate::prelude::*;
use crate::values::cutting::{End, locate};
use crate::values::slice::bound;
use crate::values::string_search::between;

/// What to look for, and the bounds.
fn arguments<'a>(
    method: &str,
    obj: &PyObject,
    args: Args<'a>,
) -> PyResult<(&'a PyObject, [Option<i64>; 2])> {
    let name = format!("{}.{method}", static_base(type_of(obj)));
    let [wanted, start, stop] = signature(&name, ["", "", ""], 1, args)?;
    Ok((wanted.unwrap_or(&NONE), [bound(start)?, bound(stop)?]))
}

/// Gives `look` the bytes between the bounds, those to look for, and where the bounds
/// start. If they cross, there is no answer.
fn search<R>(
    method: &str,
    obj: &PyObject,
    args: Args,
    look: impl FnOnce(&[u8], &[u8], usize) -> Option<R>,
) -> PyResult<Option<R>> {
    let (wanted, bounds) = arguments(method, obj, args)?;
    let wanted = match buffer(wanted)? {
        Some(data) => data,
        None if has_index(wanted) => Buffer::Lent(&[byte_value(wanted, "byte")?]),
        None => raise!(
            TYPE_ERROR,
            "argument should be integer or bytes-like object, not '{}'",
            type_of(wanted)
        ),
    };
    let data = contents(obj)?;
    Ok(between(bounds, data.len())
        .and_then(|at| look(&data[at.clone()], &wanted, at.start)))
}

fn find(method: &str, from: End, obj: &PyObject, args: Args) -> PyResult {
    let look =
        |data: &_, wanted: &_, start| Some(start + locate(data, wanted, from)?.start);
    match search(method, obj, args, look)? {
        None if method.ends_with("index") => {
            raise!(VALUE_ERROR, "subsection not found")
        }
        found => Ok(found.map_or_else(|| int(-1), count)),
    }
}

fn count_of(obj: &PyObject, args: Args) -> PyResult {
    let look = |data: &_, wanted: &[u8], _| {
        Some(memchr::memmem::find_iter(data, wanted).count())
    };
    Ok(count(search("count", obj, args, look)?.unwrap_or(0)))
}

fn has_affix(
    method: &str,
    test: fn(&[u8], &[u8]) -> bool,
    obj: &PyObject,
    args: Args,
) -> PyResult {
    let ((wanted, bounds), data) = (arguments(method, obj, args)?, contents(obj)?);
    let (lone, several) = ([wanted], downcast::<PyTupleObject>(wanted));
    if several.is_none() && buffer(wanted)?.is_none() {
        let ty = type_of(wanted);
        raise!(
            TYPE_ERROR,
            "{method} first arg must be bytes or a tuple of bytes, not {ty}"
        );
    }
    for choice in several.map_or(&lone[..], |row| borrow_all(row.items())) {
        let affix = buffer_argument(choice)?;
        if between(bounds, data.len()).is_some_and(|at| test(&data[at], &affix)) {
            return Ok(boolean(true));
        }
    }
    Ok(boolean(false))
}

pub fn install(ty: &PyTypeObject) {
    methods(
        ty,
        &[
            ("startswith", |b, args| {
                has_affix("startswith", <[u8]>::starts_with, b, args)
            }),
            ("endswith", |b, args| has_affix("endswith", <[u8]>::ends_with, b, args)),
            ("find", |b, args| find("find", End::Left, b, args)),
            ("rfind", |b, args| find("rfind", End::Right, b, args)),
            ("index", |b, args| find("index", End::Left, b, args)),
            ("rindex", |b, args| find("rindex", End::Right, b, args)),
            ("count", count_of),
        ],
    );
}
