//! The everyday methods of `str`.

use super::format::Spec;
use crate::compile::is_iterable;
use crate::prelude::*;

fn text(obj: &PyObject) -> PyResult<&str> {
    Ok(cast::<PyUnicodeObject>(obj)?.as_str())
}

/// The text, for a method whose answer outside ASCII takes Unicode tables that we lack.
fn ascii(obj: &PyObject) -> PyResult<&str> {
    text(obj).and_then(|text| {
        if text.is_ascii() {
            Ok(text)
        } else {
            unsupported!("this method on text that is not ASCII")
        }
    })
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || ('\x1c'..='\x1f').contains(&c)
}

fn every(obj: &PyObject, test: fn(&char) -> bool) -> PyResult {
    ascii(obj).map(|text| boolean(!text.is_empty() && text.chars().all(|c| test(&c))))
}

fn only_case(
    obj: &PyObject,
    wanted: fn(&char) -> bool,
    unwanted: fn(&char) -> bool,
) -> PyResult {
    ascii(obj).map(|text| {
        boolean(text.chars().any(|c| wanted(&c)) && !text.chars().any(|c| unwanted(&c)))
    })
}

fn recase(obj: &PyObject, is_upper: fn(Option<char>) -> bool) -> PyResult {
    let text = ascii(obj)?;
    let before = [None].into_iter().chain(text.chars().map(Some));
    Ok(string(
        text.chars()
            .zip(before)
            .map(|(c, before)| {
                if is_upper(before) {
                    c.to_ascii_uppercase()
                } else {
                    c.to_ascii_lowercase()
                }
            })
            .collect::<String>(),
    ))
}

fn strings<'a>(parts: impl Iterator<Item = &'a str>) -> Vec<Owned> {
    super::sizes::unsure(parts.map(string).collect())
}

fn join(obj: &PyObject, iterable: &PyObject) -> PyResult {
    if !is_iterable(iterable) {
        raise!(TYPE_ERROR, "can only join an iterable");
    }
    let items = all_items(iterable)?;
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
    Ok(string(parts.join(separator)))
}

fn limit(given: Option<&PyObject>) -> PyResult<usize> {
    Ok(usize::try_from(given.map_or(Ok(-1), word)?).unwrap_or(usize::MAX - 1))
}

fn separator<'a>(method: &str, given: &'a PyObject) -> PyResult<&'a str> {
    Some(text_argument(method, given)?)
        .filter(|text| !text.is_empty())
        .ok_or_else(|| PyErr::new(&VALUE_ERROR, "empty separator"))
}

fn split(obj: &PyObject, args: Args, from_right: bool) -> PyResult {
    let [by, most] = signature("split", ["sep", "maxsplit"], 0, args)?;
    let (text, most) = (text(obj)?, limit(most)?);
    Ok(list(match unless_none(by).map(|by| separator("split", by)).transpose()? {
        Some(by) if from_right => {
            strings(text.rsplitn(most + 1, by).collect::<Vec<_>>().into_iter().rev())
        }
        Some(by) => strings(text.splitn(most + 1, by)),
        None if most >= text.len() => {
            strings(text.split(is_space).filter(|word| !word.is_empty()))
        }
        None => unsupported!("splitting on white space with a limit"),
    }))
}

fn partition(obj: &PyObject, by: &PyObject, from_right: bool) -> PyResult {
    let (text, by) = (text(obj)?, separator("partition", by)?);
    let parts =
        match if from_right { text.rsplit_once(by) } else { text.split_once(by) } {
            Some((before, after)) => [before, by, after],
            None if from_right => ["", "", text],
            None => [text, "", ""],
        };
    Ok(tuple(parts.map(string)))
}

fn strip(obj: &PyObject, args: Args, left: bool, right: bool) -> PyResult {
    let [unwanted] = signature("strip", [""], 0, args)?;
    let unwanted =
        unless_none(unwanted).map(|given| text_argument("strip", given)).transpose()?;
    let goes = |c| unwanted.map_or(is_space(c), |unwanted| unwanted.contains(c));
    Ok(string(
        text(obj)?
            .trim_start_matches(|c| left && goes(c))
            .trim_end_matches(|c| right && goes(c)),
    ))
}

fn one_text<'a>(method: &str, args: Args<'a>) -> PyResult<&'a str> {
    text_argument(method, signature(method, [""], 1, args)?[0].unwrap_or(&NONE))
}

fn has_affix(obj: &PyObject, args: Args, test: fn(&str, &str) -> bool) -> PyResult {
    let given =
        signature("startswith", [""], 1, args)?.map(|given| given.unwrap_or(&NONE));
    let choices = downcast::<PyTupleObject>(given[0])
        .map_or(&given[..], |several| borrow_all(several.items()));
    choices
        .iter()
        .try_fold(false, |found, affix| {
            Ok(found || test(text(obj)?, text_argument("startswith", affix)?))
        })
        .map(boolean)
}

fn find(obj: &PyObject, args: Args, from_right: bool) -> PyResult<Option<Owned>> {
    let (text, part) = (text(obj)?, one_text("find", args)?);
    Ok(if from_right { text.rfind(part) } else { text.find(part) }
        .map(|at| count(text[..at].chars().count())))
}

fn replace(obj: &PyObject, args: Args) -> PyResult {
    let [Some(old), Some(new), most] =
        signature("replace", ["", "", "count"], 2, args)?
    else {
        unreachable!("two are required")
    };
    let (text, old, new) =
        (text(obj)?, text_argument("replace", old)?, text_argument("replace", new)?);
    check_size(text.matches(old).count().saturating_mul(new.len()))?;
    Ok(string(text.replacen(old, new, limit(most)?)))
}

fn justify(obj: &PyObject, args: Args, align: char) -> PyResult {
    let [Some(width), fill] = signature("padding", ["", ""], 1, args)? else {
        unreachable!("one is required")
    };
    let (text, width) = (text(obj)?, check_size(word(width)?.max(0) as usize)?);
    let Ok(fill) =
        fill.map_or(Ok(" "), |fill| text_argument("padding", fill))?.parse::<char>()
    else {
        raise!(TYPE_ERROR, "The fill character must be exactly one character long");
    };
    // `center` puts the odd one on the left when the width is odd, unlike `^`.
    let odd = align == '^'
        && width % 2 == 1
        && width.saturating_sub(text.chars().count()) % 2 == 1;
    let text = if odd { format!("{fill}{text}") } else { text.into() };
    Ok(string(
        Spec { fill: Some(fill), width, ..Spec::default() }.pad("", &text, align),
    ))
}

fn zfill(obj: &PyObject, width: &PyObject) -> PyResult {
    let text = text(obj)?;
    let (sign, digits) = text.split_at(usize::from(text.starts_with(['+', '-'])));
    Ok(string(
        Spec {
            zero: true,
            width: check_size(word(width)?.max(0) as usize)?,
            ..Spec::default()
        }
        .pad(sign, digits, '>'),
    ))
}

fn splitlines(obj: &PyObject, args: Args) -> PyResult {
    let text = signature("splitlines", [], 0, args).and_then(|[]| text(obj))?;
    if text.contains([
        '\r', '\x0b', '\x0c', '\x1c', '\x1d', '\x1e', '\u{85}', '\u{2028}', '\u{2029}',
    ]) {
        unsupported!("splitlines() at anything but a newline");
    }
    Ok(list(strings(text.lines())))
}

fn isidentifier(obj: &PyObject) -> PyResult {
    let mut letters = text(obj)?.chars();
    Ok(boolean(
        letters.next().is_some_and(|c| c == '_' || unicode_ident::is_xid_start(c))
            && letters.all(unicode_ident::is_xid_continue),
    ))
}

pub fn install() {
    methods0(
        &STR_TYPE,
        &[
            ("upper", |s| Ok(string(text(s)?.to_uppercase()))),
            ("lower", |s| Ok(string(text(s)?.to_lowercase()))),
            ("casefold", |s| Ok(string(ascii(s)?.to_lowercase()))),
            ("capitalize", |s| recase(s, |before| before.is_none())),
            ("title", |s| {
                recase(s, |before| !before.is_some_and(|c| c.is_ascii_alphabetic()))
            }),
            ("isalpha", |s| every(s, char::is_ascii_alphabetic)),
            ("isalnum", |s| every(s, char::is_ascii_alphanumeric)),
            ("isdigit", |s| every(s, char::is_ascii_digit)),
            ("isdecimal", |s| every(s, char::is_ascii_digit)),
            ("isspace", |s| every(s, |&c| is_space(c))),
            ("isupper", |s| {
                only_case(s, char::is_ascii_uppercase, char::is_ascii_lowercase)
            }),
            ("islower", |s| {
                only_case(s, char::is_ascii_lowercase, char::is_ascii_uppercase)
            }),
            ("isascii", |s| Ok(boolean(text(s)?.is_ascii()))),
            ("isidentifier", isidentifier),
        ],
    );
    methods1(
        &STR_TYPE,
        &[
            ("join", join),
            ("zfill", zfill),
            ("partition", |s, by| partition(s, by, false)),
            ("rpartition", |s, by| partition(s, by, true)),
            ("removeprefix", |s, part| {
                Ok(string(
                    text(s)?
                        .strip_prefix(text_argument("removeprefix", part)?)
                        .unwrap_or(text(s)?),
                ))
            }),
            ("removesuffix", |s, part| {
                Ok(string(
                    text(s)?
                        .strip_suffix(text_argument("removesuffix", part)?)
                        .unwrap_or(text(s)?),
                ))
            }),
        ],
    );
    methods(
        &STR_TYPE,
        &[
            ("split", |s, args| split(s, args, false)),
            ("rsplit", |s, args| split(s, args, true)),
            ("splitlines", splitlines),
            ("strip", |s, args| strip(s, args, true, true)),
            ("lstrip", |s, args| strip(s, args, true, false)),
            ("rstrip", |s, args| strip(s, args, false, true)),
            ("startswith", |s, args| {
                has_affix(s, args, |text, part| text.starts_with(part))
            }),
            ("endswith", |s, args| {
                has_affix(s, args, |text, part| text.ends_with(part))
            }),
            ("find", |s, args| Ok(find(s, args, false)?.unwrap_or_else(|| int(-1)))),
            ("rfind", |s, args| Ok(find(s, args, true)?.unwrap_or_else(|| int(-1)))),
            ("index", |s, args| {
                find(s, args, false)?
                    .ok_or_else(|| PyErr::new(&VALUE_ERROR, "substring not found"))
            }),
            ("count", |s, args| {
                Ok(count(text(s)?.matches(one_text("count", args)?).count()))
            }),
            ("replace", replace),
            ("ljust", |s, args| justify(s, args, '<')),
            ("rjust", |s, args| justify(s, args, '>')),
            ("center", |s, args| justify(s, args, '^')),
        ],
    );
}
