//! The methods of `str` that cut, join, trim and pad.

use super::conversions::convert;
use super::cutting::End::{self, Left, Right};
use super::cutting::{self, Text, limit, margins, trim};
use super::identity::distinct;
use super::lists::{fast_items, length};
use super::rows::Row;

use super::unchanged::{built_from, piece, string_like};
use crate::codecs::{codec_arguments, decode};
use crate::prelude::*;

/// The text of a string.
pub fn text(obj: &PyObject) -> PyResult<&str> {
    Ok(cast::<PyUnicodeObject>(obj)?.as_str())
}

/// A string is UTF-8 here, and so cannot hold half of a UTF-16 pair.
pub fn unless_surrogate(code: u32) -> PyResult<char> {
    char::from_u32(code).ok_or_else(|| PyErr::new(&UNSUPPORTED, "surrogates"))
}

pub(crate) fn is_space(c: char) -> bool {
    str::is_space(c)
}

fn pieces(whole: &PyObject, parts: Vec<&str>) -> Owned {
    super::sizes::unsure(list(
        parts.iter().map(|part| string_like(whole, part)).collect::<Vec<_>>(),
    ))
}

/// `separator.join(items)`.
pub fn joined(separator: &str, items: &[Owned]) -> PyResult {
    if let [only] = items
        && type_of(only).is(&STR_TYPE)
    {
        return Ok(only.clone());
    }
    let mut size = 0usize;
    for (i, item) in items.iter().enumerate() {
        let Some(part) = as_str(item) else {
            raise!(
                TYPE_ERROR,
                "sequence item {i}: expected str instance, {} found",
                type_of(item)
            )
        };
        size = size.saturating_add(part.len() + separator.len());
    }
    let mut output =
        String::with_capacity(check_size(size)?.saturating_sub(separator.len()));
    for (i, item) in items.iter().enumerate() {
        if i > 0 {
            push_short(&mut output, separator);
        }
        push_short(&mut output, as_str(item).unwrap_or_default());
    }
    Ok(distinct(output))
}

/// Appends text that is often too short to be worth a call of `memcpy`.
#[inline]
fn push_short(output: &mut String, text: &str) {
    match text.as_bytes() {
        [] => {}
        &[only] => output.push(char::from(only & 0x7f)),
        _ => *output += text,
    }
}

fn join(obj: &PyObject, iterable: &PyObject) -> PyResult {
    match Row::plain(iterable) {
        // SAFETY: joining runs no Python.
        Some(row) => joined(text(obj)?, unsafe { row.peek() }),
        None => joined(text(obj)?, &fast_items(iterable, "can only join an iterable")?),
    }
}

fn separator<'a>(kinds: &str, given: &'a PyObject) -> PyResult<&'a str> {
    let message = || format!("must be {kinds}, not {}", type_of(given));
    as_str(given).ok_or_else(|| PyErr::new(&TYPE_ERROR, message()))
}

fn split(method: &str, from: End, obj: &PyObject, args: Args) -> PyResult {
    let [by, most] = signature(method, ["sep", "maxsplit"], 0, args)?;
    let most = limit(most)?;
    let by = unless_none(by).map(|by| separator("str or None", by)).transpose()?;
    Ok(pieces(obj, cutting::split(text(obj)?, by, most, from)?))
}

fn partition(obj: &PyObject, by: &PyObject, from: End) -> PyResult {
    let (whole, wanted) = (text(obj)?, separator("str", by)?);
    if wanted.is_empty() {
        raise!(VALUE_ERROR, "empty separator");
    }
    let gap = cutting::locate(whole.as_bytes(), wanted.as_bytes(), from);
    Ok(match gap.map(|gap| whole.around(gap)) {
        Some([before, after]) => filled_tuple(&[&piece(before), by, &piece(after)]),
        None if from == Left => filled_tuple(&[obj, name!(""), name!("")]),
        None => filled_tuple(&[name!(""), name!(""), obj]),
    })
}

fn strip(method: &str, ends: &[End], obj: &PyObject, args: Args) -> PyResult {
    let unwanted = unless_none(signature(method, [""], 0, args)?[0]).map(as_str);
    if unwanted == Some(None) {
        raise!(TYPE_ERROR, "{} arg must be None or str", last_name(method));
    }
    let kept = match unwanted.flatten() {
        Some(unwanted) => {
            trim(text(obj)?, ends, |c| unwanted.chars().any(|other| other == c))
        }
        None => trim(text(obj)?, ends, is_space),
    };
    Ok(string_like(obj, kept))
}

fn replace(obj: &PyObject, args: Args) -> PyResult {
    let [Some(old), Some(new), most] =
        signature("replace", ["", "", "count"], 2, args)?
    else {
        unreachable!("two are required")
    };
    let (text, old, new) = (
        text(obj)?,
        text_argument("replace() argument 1", old)?,
        text_argument("replace() argument 2", new)?,
    );
    let most = limit(most)?;
    if old.is_empty() {
        check_size(most.min(length(obj)? + 1).saturating_mul(new.len()))?;
        return Ok(built_from(obj, &text.replacen(old, new, most)));
    }
    let (mut output, mut done, mut added) = (String::with_capacity(text.len()), 0, 0);
    for place in cutting::places(text, old).take(most) {
        added = check_size(added + new.len())?;
        output += &text[done..place.start];
        push_short(&mut output, new);
        done = place.end;
    }
    Ok(if done == 0 {
        built_from(obj, text)
    } else {
        match output + &text[done..] {
            same if same == text => built_from(obj, text),
            changed => distinct(changed),
        }
    })
}

fn justify(method: &str, obj: &PyObject, args: Args, align: char) -> PyResult {
    let [Some(width), fill] = signature(method, ["", ""], 1, args)? else {
        unreachable!("one is required")
    };
    let (text, width) = (text(obj)?, check_size(size_from(word(width)?))?);
    let fill = match fill.map(|fill| (as_str(fill).map(str::parse), type_of(fill))) {
        None => ' ',
        Some((Some(Ok(fill)), _)) => fill,
        Some((None, ty)) => raise!(
            TYPE_ERROR,
            "The fill character must be a unicode character, not {ty}"
        ),
        _ => {
            raise!(TYPE_ERROR, "The fill character must be exactly one character long")
        }
    };
    if width <= length(obj)? {
        return Ok(built_from(obj, text));
    }
    let [left, right] = margins(length(obj)?, width, align);
    let mut output =
        String::with_capacity(text.len() + (left + right) * fill.len_utf8());
    (0..left).for_each(|_| output.push(fill));
    output += text;
    (0..right).for_each(|_| output.push(fill));
    Ok(distinct(output))
}

fn zfill(obj: &PyObject, width: &PyObject) -> PyResult {
    let (text, width) = (text(obj)?, check_size(size_from(word(width)?))?);
    if width <= length(obj)? {
        return Ok(built_from(obj, text));
    }
    let (sign, digits) = text.split_at(usize::from(text.starts_with(['+', '-'])));
    Ok(distinct([sign, &"0".repeat(width - length(obj)?), digits].concat()))
}

fn expandtabs(obj: &PyObject, args: Args) -> PyResult {
    let expanded = cutting::expand_tabs(text(obj)?, args)?;
    Ok(built_from(obj, &String::from_utf8_lossy(&expanded)))
}

pub(crate) fn str_new(ty: &PyTypeObject, args: Args) -> PyResult {
    if ty.is(&STR_TYPE) && args.keywords.is_empty() {
        let [_, rest @ ..] = args.unpack::<3>("str", 0)?;
        if let Some(i) =
            rest.iter().position(|it| it.is_some_and(|it| as_str(it).is_none()))
            && rest[i].is_some_and(|given| given.is(&NONE))
        {
            let name = ["encoding", "errors"][i];
            raise!(TYPE_ERROR, "str() argument '{name}' must be str, not NoneType");
        }
    }
    let [obj, encoding, errors] =
        signature("str", ["object", "encoding", "errors"], 0, args)?;
    match (obj, codec_arguments("str", [encoding, errors])?) {
        (None, _) | (_, [None, None]) => text_as(ty, obj.unwrap_or(&string(""))),
        (Some(obj), _) if as_str(obj).is_some() => {
            raise!(TYPE_ERROR, "decoding str is not supported")
        }
        (Some(obj), _) if buffer(obj)?.is_none() => raise!(
            TYPE_ERROR,
            "decoding to str: need a bytes-like object, {} found",
            type_of(obj)
        ),
        (Some(obj), codec) => text_as(ty, &*decode(obj, codec)?),
    }
}

/// `ty(obj)`, where `ty` is `str` or a subclass.
fn text_as(ty: &PyTypeObject, obj: &PyObject) -> PyResult {
    if ty.is(&STR_TYPE) {
        return convert(obj, Some('s'));
    }
    Ok(PyUnicodeObject::new(ty, str_of(obj)?)?.into_object())
}

pub(crate) fn install() {
    STR_OF.set(text_as);
    methods1(
        &STR_TYPE,
        &[
            ("join", join),
            ("zfill", zfill),
            ("partition", |s, by| partition(s, by, Left)),
            ("rpartition", |s, by| partition(s, by, Right)),
            ("removeprefix", |s, part| {
                let rest = text(s)?
                    .strip_prefix(text_argument("removeprefix() argument", part)?);
                Ok(string_like(s, rest.unwrap_or(text(s)?)))
            }),
            ("removesuffix", |s, part| {
                let rest = text(s)?
                    .strip_suffix(text_argument("removesuffix() argument", part)?);
                Ok(string_like(s, rest.unwrap_or(text(s)?)))
            }),
        ],
    );
    methods(
        &STR_TYPE,
        &[
            ("split", |s, args| split("split", Left, s, args)),
            ("rsplit", |s, args| split("rsplit", Right, s, args)),
            ("strip", |s, args| strip("str.strip", &[Left, Right], s, args)),
            ("lstrip", |s, args| strip("str.lstrip", &[Left], s, args)),
            ("rstrip", |s, args| strip("str.rstrip", &[Right], s, args)),
            ("ljust", |s, args| justify("str.ljust", s, args, '<')),
            ("rjust", |s, args| justify("str.rjust", s, args, '>')),
            ("center", |s, args| justify("str.center", s, args, '^')),
            ("splitlines", |s, args| Ok(pieces(s, cutting::lines(text(s)?, args)?))),
            ("expandtabs", expandtabs),
            ("replace", replace),
        ],
    );
}
