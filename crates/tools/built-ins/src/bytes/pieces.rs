//! The methods that cut, join, trim, pad and replace.

use super::array::room;
use super::buffer::{contents, is_array, made_like, unless_as_long};
use super::{BYTES_TYPE, as_bytes, buffer, buffer_argument, like};
use crate::prelude::*;
use crate::values::cutting::End::{self, Left, Right};
use crate::values::cutting::{self, Text, limit, margins, trim};
use crate::values::lists::fast_items;

/// A method's name with its type's, for [`signature`].
fn full_name(obj: &PyObject, method: &str) -> String {
    format!("{}.{method}", static_base(type_of(obj)))
}

fn pieces(whole: &PyObject, parts: Vec<&[u8]>) -> PyResult {
    let parts = parts.iter().map(|part| unless_as_long(whole, part, like));
    Ok(crate::values::sizes::unsure(list(parts.collect::<PyResult<Vec<_>>>()?)))
}

fn joined(parts: &[&[u8]], separator: &[u8]) -> PyResult<Vec<u8>> {
    let add =
        |size: usize, part: &&[u8]| size.saturating_add(part.len() + separator.len());
    room(parts.iter().fold(0, add)).map(|_| parts.join(separator))
}

fn join(obj: &PyObject, iterable: &PyObject) -> PyResult {
    let items = fast_items(iterable, "can only join an iterable")?;
    if let [only] = &items[..]
        && !is_array(obj)
        && type_of(only).is(&BYTES_TYPE)
    {
        return Ok(only.clone());
    }
    let mut parts = Vec::new();
    for (i, item) in items.iter().enumerate() {
        let Some(part) = buffer(item)? else {
            let ty = type_of(item);
            raise!(
                TYPE_ERROR,
                "sequence item {i}: expected a bytes-like object, {ty} found"
            )
        };
        parts.push(part);
    }
    let parts: Vec<_> = parts.iter().map(|part| &**part).collect();
    made_like(obj, &joined(&parts, &contents(obj)?)?)
}

fn split(method: &str, from: End, obj: &PyObject, args: Args) -> PyResult {
    let [by, most] = signature(method, ["sep", "maxsplit"], 0, args)?;
    let (most, by) = (limit(most)?, unless_none(by).map(buffer_argument).transpose()?);
    pieces(obj, cutting::split(&*contents(obj)?, by.as_deref(), most, from)?)
}

fn partition(obj: &PyObject, by: &PyObject, from: End) -> PyResult {
    let (data, middle) = (contents(obj)?, buffer_argument(by)?);
    let as_given = |it: &PyObject| {
        if is_array(obj) { like(obj, &contents(it)?) } else { Ok(it.new_ref()) }
    };
    Ok(tuple(match cutting::split(&*data, Some(&middle), 1, from)?[..] {
        [before, after] => [like(obj, before)?, as_given(by)?, like(obj, after)?],
        _ if from == Left => [as_given(obj)?, like(obj, b"")?, like(obj, b"")?],
        _ => [like(obj, b"")?, like(obj, b"")?, as_given(obj)?],
    }))
}

fn strip(method: &str, ends: &[End], obj: &PyObject, args: Args) -> PyResult {
    let [unwanted] = signature(&full_name(obj, method), [""], 0, args)?;
    let unwanted = unless_none(unwanted).map(buffer_argument).transpose()?;
    let goes = |c| match &unwanted {
        Some(unwanted) => unwanted.contains(&(c as u8)),
        None => <[u8]>::is_space(c),
    };
    unless_as_long(obj, trim(&*contents(obj)?, ends, goes), like)
}

fn remove_affix(obj: &PyObject, affix: &PyObject, end: End) -> PyResult {
    let (data, affix) = (contents(obj)?, buffer_argument(affix)?);
    let rest = if end == Left {
        data.strip_prefix(&*affix)
    } else {
        data.strip_suffix(&*affix)
    };
    unless_as_long(obj, rest.unwrap_or(&data), like)
}

fn replace(obj: &PyObject, args: Args) -> PyResult {
    let [Some(old), Some(new), most] =
        signature(&full_name(obj, "replace"), ["", "", ""], 2, args)?
    else {
        unreachable!("two are required")
    };
    let (old, new, most) = (buffer_argument(old)?, buffer_argument(new)?, limit(most)?);
    let data = contents(obj)?;
    let parts = if !old.is_empty() {
        cutting::split(&*data, Some(&old), most, Left)?
    } else if most > 0 && !new.is_empty() {
        let (apart, rest) = data.split_at(data.len().min(most - 1));
        [&[][..]].into_iter().chain(apart.chunks(1)).chain([rest]).collect()
    } else {
        vec![&*data]
    };
    match parts[..] {
        [whole] => unless_as_long(obj, whole, like),
        _ => made_like(obj, &joined(&parts, &new)?),
    }
}

fn padded(data: &[u8], width: i64, align: char, fill: u8) -> PyResult<Vec<u8>> {
    let [left, right] = margins(data.len(), room(size_from(width))?, align);
    Ok([&vec![fill; left], data, &vec![fill; right]].concat())
}

fn fill_byte(method: &str, given: &PyObject) -> PyResult<u8> {
    let wanted = "argument 2 must be a byte string of length 1, not";
    if as_bytes(given).is_none() && !is_array(given) {
        let ty =
            if given.is(&NONE) { "None".into() } else { type_of(given).to_string() };
        raise!(TYPE_ERROR, "{method}() {wanted} {ty}");
    }
    match &*contents(given)? {
        &[only] => Ok(only),
        other => {
            let (kind, n) = (static_base(type_of(given)), other.len());
            raise!(TYPE_ERROR, "{method}(): {wanted} a {kind} object of length {n}")
        }
    }
}

fn justify(method: &str, align: char, obj: &PyObject, args: Args) -> PyResult {
    let [width, fill] = signature(&full_name(obj, method), ["", ""], 1, args)?;
    let width = word(width.unwrap_or(&NONE))?;
    let fill = fill.map_or(Ok(b' '), |fill| fill_byte(method, fill))?;
    unless_as_long(obj, &padded(&contents(obj)?, width, align, fill)?, made_like)
}

fn zfill(obj: &PyObject, width: &PyObject) -> PyResult {
    let (width, data) = (word(width)?, contents(obj)?);
    let mut result = padded(&data, width, '>', b'0')?;
    if let [b'+' | b'-', ..] = *data {
        let sign = result.len() - data.len();
        result.swap(0, sign);
    }
    unless_as_long(obj, &result, made_like)
}

fn translate(obj: &PyObject, args: Args) -> PyResult {
    let [table, unwanted] = signature("translate", ["", "delete"], 1, args)?;
    let table = unless_none(table).map(buffer_argument).transpose()?;
    if table.as_ref().is_some_and(|table| table.len() != 256) {
        raise!(VALUE_ERROR, "translation table must be 256 characters long");
    }
    let (data, mut stays) = (contents(obj)?, [true; 256]);
    for &byte in unwanted.map(buffer_argument).transpose()?.as_deref().unwrap_or(&[]) {
        stays[usize::from(byte)] = false;
    }
    let kept = data.iter().map(|&byte| usize::from(byte)).filter(|&i| stays[i]);
    let result: Vec<_> =
        kept.map(|i| table.as_ref().map_or(i as u8, |table| table[i])).collect();
    if result == *data {
        unless_as_long(obj, &data, made_like)
    } else {
        made_like(obj, &result)
    }
}

fn maketrans(ty: &PyObject, args: Args) -> PyResult {
    let name = format!("{}.maketrans", static_base(cast(ty)?));
    let [old, new] = signature(&name, ["", ""], 2, args)?
        .map(|given| buffer_argument(given.unwrap_or(&NONE)));
    let (old, new) = (old?, new?);
    if old.len() != new.len() {
        raise!(VALUE_ERROR, "maketrans arguments must have same length");
    }
    let mut table: [u8; 256] = std::array::from_fn(|i| i as u8);
    old.iter().zip(new.iter()).for_each(|(&old, &new)| table[usize::from(old)] = new);
    Ok(bytes(&table))
}

pub fn install(ty: &PyTypeObject) {
    class_methods(ty, &[("maketrans", maketrans)]);
    methods1(
        ty,
        &[
            ("join", join),
            ("zfill", zfill),
            ("partition", |b, by| partition(b, by, Left)),
            ("rpartition", |b, by| partition(b, by, Right)),
            ("removeprefix", |b, affix| remove_affix(b, affix, Left)),
            ("removesuffix", |b, affix| remove_affix(b, affix, Right)),
        ],
    );
    methods(
        ty,
        &[
            ("split", |b, args| split("split", Left, b, args)),
            ("rsplit", |b, args| split("rsplit", Right, b, args)),
            ("strip", |b, args| strip("strip", &[Left, Right], b, args)),
            ("lstrip", |b, args| strip("lstrip", &[Left], b, args)),
            ("rstrip", |b, args| strip("rstrip", &[Right], b, args)),
            ("ljust", |b, args| justify("ljust", '<', b, args)),
            ("rjust", |b, args| justify("rjust", '>', b, args)),
            ("center", |b, args| justify("center", '^', b, args)),
            ("splitlines", |b, args| pieces(b, cutting::lines(&*contents(b)?, args)?)),
            ("expandtabs", |b, args| {
                made_like(b, &cutting::expand_tabs(&*contents(b)?, args)?)
            }),
            ("replace", replace),
            ("translate", translate),
        ],
    );
}
