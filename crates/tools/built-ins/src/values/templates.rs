//! `str.format` and `str.format_map`.

use super::conversions::convert;
use super::dicts::key_error;
use super::digits::take_decimal;
use super::format::format_object;
use super::spec::{is_among, take, take_any};
use super::strings::text;
use crate::prelude::*;

/// Where the values for a template's fields come from.
struct Values<'a> {
    args: Args<'a>,
    mapping: Option<&'a PyObject>,
    /// How many fields have numbered themselves.
    automatic: u64,
    manual: bool,
}

fn as_number(mut text: &str) -> PyResult<Option<u64>> {
    Ok(take_decimal(&mut text)?.filter(|_| text.is_empty()))
}

/// Splits what follows a `{` into a path, a conversion, a specification and the rest.
pub fn split_field(text: &str) -> PyResult<(&str, Option<char>, &str, &str)> {
    let mut in_brackets = false;
    let ends_path = |c| {
        in_brackets = c == '[' || in_brackets && c != ']';
        !in_brackets && is_among(c, "{}!:")
    };
    let Some(end) = text.find(ends_path) else {
        raise!(VALUE_ERROR, "expected '}}' before end of string")
    };
    let (path, mut rest) = text.split_at(end);
    let mut conversion = None;
    if take(&mut rest, "{").is_some() {
        raise!(VALUE_ERROR, "unexpected '{{' in field name");
    } else if take(&mut rest, "!").is_some() {
        let Some(letter) = take_any(&mut rest) else {
            raise!(VALUE_ERROR, "end of string while looking for conversion specifier")
        };
        if rest.starts_with(|c| c != ':' && c != '}') {
            raise!(VALUE_ERROR, "expected ':' after conversion specifier");
        }
        conversion = Some(letter).filter(|&letter| letter != '\0');
    }
    take(&mut rest, ":");
    let mut depth = 1;
    let closes = |c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth == 0
    };
    match rest.split_once(closes) {
        Some((spec, after)) => Ok((path, conversion, spec, after)),
        None => raise!(VALUE_ERROR, "unmatched '{{' in format spec"),
    }
}

/// The name that a path starts with, and the rest.
pub fn first_name(path: &str) -> (&str, &str) {
    path.split_at(path.find(['.', '[']).unwrap_or(path.len()))
}

/// One step along a path.
pub enum Step {
    /// `.name`
    Attribute(Owned),
    /// `[key]`
    Item(Owned),
}

/// The `.name` or `[key]` that the rest of a path starts with, and what follows.
pub fn next_step(path: &str) -> PyResult<(Step, &str)> {
    let item = path.strip_prefix('[').and_then(|text| text.split_once(']'));
    match (path.strip_prefix('.').map(first_name), item) {
        (Some(("", _)), _) | (_, Some(("", _))) => {
            raise!(VALUE_ERROR, "Empty attribute in format string")
        }
        (Some((name, after)), _) => Ok((Step::Attribute(string(name)), after)),
        (_, Some((key, after))) => Ok((Step::Item(as_key(key)?), after)),
        _ if path.starts_with('[') => {
            raise!(VALUE_ERROR, "Missing ']' in format string")
        }
        _ => raise!(
            VALUE_ERROR,
            "Only '.' or '[' may follow ']' in format field specifier"
        ),
    }
}

/// A name as an integer, if it is all digits, and otherwise as a string.
pub fn as_key(name: &str) -> PyResult {
    Ok(as_number(name)?.map_or_else(|| string(name), |n| int(n.cast_signed())))
}

impl Values<'_> {
    fn root(&mut self, name: &str) -> PyResult {
        let number = as_number(name)?;
        if name.is_empty() && self.manual {
            raise!(
                VALUE_ERROR,
                "cannot switch from manual field specification to automatic field numbering"
            );
        } else if number.is_some() && self.automatic > 0 {
            raise!(
                VALUE_ERROR,
                "cannot switch from automatic field numbering to manual field specification"
            );
        }
        self.manual |= number.is_some();
        self.automatic += u64::from(name.is_empty());
        match (number.or(name.is_empty().then(|| self.automatic - 1)), self.mapping) {
            (Some(_), Some(_)) => {
                raise!(VALUE_ERROR, "Format string contains positional fields")
            }
            (None, Some(mapping)) => get_item(mapping, &string(name)),
            (Some(n), None) => {
                match self.args.positional.get(n.try_into().unwrap_or(usize::MAX)) {
                    Some(value) => Ok(value.new_ref()),
                    None => raise!(
                        INDEX_ERROR,
                        "Replacement index {n} out of range for positional args tuple"
                    ),
                }
            }
            (None, None) => {
                let found = self.args.keywords.iter().find(|(key, _)| *key == name);
                found
                    .map(|(_, value)| value.new_ref())
                    .ok_or_else(|| key_error(&string(name)))
            }
        }
    }

    /// Follows a path such as `0.real` or `row[1]`.
    fn follow(&mut self, path: &str) -> PyResult {
        let (first, mut rest) = first_name(path);
        let mut value = self.root(first)?;
        while !rest.is_empty() {
            (value, rest) = match next_step(rest)? {
                (Step::Attribute(name), after) => {
                    (object_get_attr(&value, &name)?, after)
                }
                (Step::Item(key), after) => (get_item(&value, &key)?, after),
            };
        }
        Ok(value)
    }

    /// A field's specification is a template too, but only `depth` levels down.
    fn fill(&mut self, mut rest: &str, depth: u8) -> PyResult {
        if depth == 0 && rest.contains('{') {
            raise!(VALUE_ERROR, "Max string recursion exceeded");
        }
        let mut output = String::with_capacity(rest.len() + 32);
        while let Some(at) = rest.find(['{', '}']) {
            let (brace, after) = (&rest[at..=at], &rest[at + 1..]);
            output += &rest[..at];
            if let Some(after) = after.strip_prefix(brace) {
                (output, rest) = (output + brace, after);
                continue;
            } else if brace == "}" || after.is_empty() {
                raise!(VALUE_ERROR, "Single '{brace}' encountered in format string");
            }
            let (path, conversion, spec, after) = split_field(after)?;
            let value = convert(&*self.follow(path)?, conversion)?;
            let piece = match spec.contains(['{', '}']) {
                true => format_object(&value, text(&*self.fill(spec, depth - 1)?)?)?,
                false => format_object(&value, spec)?,
            };
            if output.is_empty() && after.is_empty() && !type_of(&value).is(&INT_TYPE) {
                return Ok(piece);
            }
            (output, rest) = (output + text(&piece)?, after);
            check_size(output.len())?;
        }
        Ok(string(&*(output + rest)))
    }
}

fn str_format(template: &PyObject, args: Args, mapping: Option<&PyObject>) -> PyResult {
    match text(template)? {
        text if !text.is_empty() && !text.contains(['{', '}']) => {
            Ok(template.new_ref())
        }
        text => Values { args, mapping, automatic: 0, manual: false }.fill(text, 2),
    }
}

pub(crate) fn install() {
    methods(&STR_TYPE, &[("format", |s, args| str_format(s, args, None))]);
    methods1(
        &STR_TYPE,
        &[("format_map", |s, mapping| {
            str_format(s, Args { positional: &[], keywords: &[] }, Some(mapping))
        })],
    );
}
