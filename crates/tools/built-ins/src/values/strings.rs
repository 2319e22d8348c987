//! The methods of `str` that cut, join, trim and pad.

use super::conversions::convert;
use super::lists::fast_items;
use super::spec::Spec;
use super::unchanged::string_like;
use crate::prelude::*;

pub fn text(obj: &PyObject) -> PyResult<&str> {
    Ok(cast::<PyUnicodeObject>(obj)?.as_str())
}

/// A string is UTF-8 here, and so cannot hold half of a UTF-16 pair.
pub fn unless_surrogate(code: u32) -> PyResult<char> {
    char::from_u32(code).ok_or_else(|| PyErr::new(&UNSUPPORTED, "surrogates"))
}

pub fn is_space(c: char) -> bool {
    c.is_whitespace() || ('\x1c'..='\x1f').contains(&c)
}

fn pieces(whole: &PyObject, parts: Vec<&str>) -> Owned {
    super::sizes::unsure(list(
        parts.iter().map(|part| string_like(whole, part)).collect::<Vec<_>>(),
    ))
}

fn join(obj: &PyObject, iterable: &PyObject) -> PyResult {
    let items = fast_items(iterable, "can only join an iterable")?;
    let complaint = |i, item| {
        PyErr::new(
            &TYPE_ERROR,
            format!(
                "sequence item {i}: expected str instance, {} found",
                type_of(item)
            ),
        )
    };
    let parts = items
        .iter()
        .enumerate()
        .map(|(i, item)| as_str(item).ok_or_else(|| complaint(i, item)))
        .collect::<PyResult<Vec<_>>>()?;
    let separator = text(obj)?;
    check_size(parts.iter().fold(0, |size: usize, part| {
        size.saturating_add(part.len() + separator.len())
    }))?;
    Ok(string_like(
        if let [only] = &items[..] { only } else { &NONE },
        &parts.join(separator),
    ))
}

/// How many times at most. A negative number sets no limit.
fn limit(given: Option<&PyObject>) -> PyResult<usize> {
    Ok(u32::try_from(given.map_or(Ok(-1), word)?).unwrap_or(u32::MAX).min(u32::MAX - 1)
        as usize)
}

fn separator<'a>(kinds: &str, given: &'a PyObject) -> PyResult<&'a str> {
    match as_str(given) {
        None => raise!(TYPE_ERROR, "must be {kinds}, not {}", type_of(given)),
        Some("") => raise!(VALUE_ERROR, "empty separator"),
        Some(text) => Ok(text),
    }
}

/// Up to `most` words, from one end, and then all the rest.
fn words(mut text: &str, most: usize, from_right: bool) -> Vec<&str> {
    let mut words = Vec::new();
    loop {
        text = if from_right {
            text.trim_end_matches(is_space)
        } else {
            text.trim_start_matches(is_space)
        };
        let cut = if from_right {
            text.rsplit_once(is_space).map(|(rest, word)| (word, rest))
        } else {
            text.split_once(is_space)
        };
        let Some((word, rest)) = cut.filter(|_| words.len() < most) else { break };
        words.push(word);
        text = rest;
    }
    words.extend(Some(text).filter(|rest| !rest.is_empty()));
    words
}

fn split(method: &str, obj: &PyObject, args: Args) -> PyResult {
    let [by, most] = signature(method, ["sep", "maxsplit"], 0, args)?;
    let (text, most, from_right) = (text(obj)?, limit(most)?, method == "rsplit");
    let mut parts =
        match unless_none(by).map(|by| separator("str or None", by)).transpose()? {
            Some(by) if from_right => text.rsplitn(most + 1, by).collect(),
            Some(by) => text.splitn(most + 1, by).collect(),
            None => words(text, most, from_right),
        };
    if from_right {
        parts.reverse();
    }
    Ok(pieces(obj, parts))
}

fn partition(obj: &PyObject, by: &PyObject, from_right: bool) -> PyResult {
    let (text, middle) = (text(obj)?, separator("str", by)?);
    Ok(tuple(
        match if from_right {
            text.rsplit_once(middle)
        } else {
            text.split_once(middle)
        } {
            Some((before, after)) => [string(before), by.new_ref(), string(after)],
            None if from_right => [string(""), string(""), obj.new_ref()],
            None => [obj.new_ref(), string(""), string("")],
        },
    ))
}

fn strip(method: &str, obj: &PyObject, args: Args) -> PyResult {
    let unwanted =
        unless_none(signature(&format!("str.{method}"), [""], 0, args)?[0]).map(as_str);
    if unwanted == Some(None) {
        raise!(TYPE_ERROR, "{method} arg must be None or str");
    }
    let goes =
        |c| unwanted.flatten().map_or(is_space(c), |unwanted| unwanted.contains(c));
    let kept = text(obj)?
        .trim_start_matches(|c| method != "rstrip" && goes(c))
        .trim_end_matches(|c| method != "lstrip" && goes(c));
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
    check_size(text.matches(old).take(most).count().saturating_mul(new.len()))?;
    Ok(string_like(obj, &text.replacen(old, new, most)))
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
    // `center` puts the odd one on the left when the width is odd, unlike `^`.
    let odd = align == '^'
        && width % 2 == 1
        && width.saturating_sub(text.chars().count()) % 2 == 1;
    let text = if odd { format!("{fill}{text}") } else { text.into() };
    Ok(string_like(
        obj,
        &Spec { fill: Some(fill), width, ..Spec::default() }.pad("", &text, align),
    ))
}

fn zfill(obj: &PyObject, width: &PyObject) -> PyResult {
    let (text, width) = (text(obj)?, check_size(size_from(word(width)?))?);
    let (sign, digits) = text.split_at(usize::from(text.starts_with(['+', '-'])));
    Ok(string_like(
        obj,
        &Spec { zero: true, width, ..Spec::default() }.pad(sign, digits, '>'),
    ))
}

fn splitlines(obj: &PyObject, args: Args) -> PyResult {
    let keep_ends = signature("splitlines", ["keepends"], 0, args)?[0]
        .map_or(Ok(false), is_true)?;
    let ends_line = |c| matches!(c, '\n'..='\r' | '\x1c'..='\x1e' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let (mut rest, mut lines) = (text(obj)?, Vec::new());
    while !rest.is_empty() {
        let (at, ending) =
            rest.match_indices(ends_line).next().unwrap_or((rest.len(), ""));
        let next = at + if rest[at..].starts_with("\r\n") { 2 } else { ending.len() };
        lines.push(&rest[..if keep_ends { next } else { at }]);
        rest = &rest[next..];
    }
    Ok(pieces(obj, lines))
}

pub fn str_new(ty: &PyTypeObject, args: Args) -> PyResult {
    if ty.is(&STR_TYPE) && args.keywords.is_empty() {
        let [_, rest @ ..] = args.unpack::<3>("str", 0)?;
        if rest.iter().flatten().any(|given| given.is(&NONE)) {
            unsupported!("str() with an encoding");
        }
    }
    let [obj, encoding, errors] =
        signature("str", ["object", "encoding", "errors"], 0, args)?;
    for (name, given) in [("encoding", encoding), ("errors", errors)] {
        given
            .map(|given| text_argument(&format!("str() argument '{name}'"), given))
            .transpose()?;
    }
    match obj {
        Some(obj) if encoding.or(errors).is_some() => match as_str(obj) {
            Some(_) => raise!(TYPE_ERROR, "decoding str is not supported"),
            None => unsupported!("str() with an encoding"),
        },
        _ => text_as(ty, obj.unwrap_or(&string(""))),
    }
}

/// `ty(obj)`, where `ty` is `str` or a subclass.
fn text_as(ty: &PyTypeObject, obj: &PyObject) -> PyResult {
    if ty.is(&STR_TYPE) {
        return convert(obj, Some('s'));
    }
    Ok(PyUnicodeObject::new(ty, str_of(obj)?)?.into_object())
}

pub fn install() {
    STR_OF.set(text_as);
    methods1(
        &STR_TYPE,
        &[
            ("join", join),
            ("zfill", zfill),
            ("partition", |s, by| partition(s, by, false)),
            ("rpartition", |s, by| partition(s, by, true)),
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
            ("split", |s, args| split("split", s, args)),
            ("rsplit", |s, args| split("rsplit", s, args)),
            ("strip", |s, args| strip("strip", s, args)),
            ("lstrip", |s, args| strip("lstrip", s, args)),
            ("rstrip", |s, args| strip("rstrip", s, args)),
            ("ljust", |s, args| justify("str.ljust", s, args, '<')),
            ("rjust", |s, args| justify("str.rjust", s, args, '>')),
            ("center", |s, args| justify("str.center", s, args, '^')),
            ("splitlines", splitlines),
            ("replace", replace),
        ],
    );
}
