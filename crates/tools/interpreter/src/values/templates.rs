//! Strings with holes in them: `%` and `str.format`.

use super::dicts::key_error;
use super::format::{Spec, convert, format, take, take_number};
use crate::prelude::*;

fn percent(template: &PyObject, values: &PyObject) -> PyResult {
    let Some(mut rest) = as_str(template) else { return not_implemented() };
    let row = downcast::<PyTupleObject>(values).map(|row| borrow_all(row.items()));
    let is_mapping = row.is_none()
        && as_str(values).is_none()
        && mapping_slot(values, |mp| &mp.mp_subscript).is_some();
    let (lone, mut output) = ([values], String::new());
    let mut unused = row.unwrap_or(&lone).iter();
    while let Some((before, after)) = rest.split_once('%') {
        (output, rest) = (output + before, after);
        if take(&mut rest, "%").is_some() {
            output.push('%');
            continue;
        }
        let named = match rest.strip_prefix('(').and_then(|text| text.split_once(')')) {
            Some(_) if !is_mapping => raise!(TYPE_ERROR, "format requires a mapping"),
            Some((key, after)) if !key.contains('(') => {
                (rest, unused) = (after, [].iter());
                Some(get_item(values, &string(key))?)
            }
            _ => None,
        };
        let spec = percent_spec(&mut rest)?;
        let Some(value) = named.as_deref().or_else(|| unused.next().copied()) else {
            raise!(TYPE_ERROR, "not enough arguments for format string");
        };
        output += &fill_in(spec, value)?;
    }
    if unused.next().is_some() && !is_mapping {
        raise!(TYPE_ERROR, "not all arguments converted during string formatting");
    }
    Ok(string(output + rest))
}

fn percent_spec(text: &mut &str) -> PyResult<Spec> {
    let flags: String = std::iter::from_fn(|| take(text, "-+ #0")).collect();
    let width = take_number(text)?.unwrap_or(0);
    let precision =
        take(text, ".").map(|_| take_number(text)).transpose()?.map(|n| n.unwrap_or(0));
    let Some(kind) = take(text, "sradiuxXoeEfFgG") else {
        if text.is_empty() {
            raise!(VALUE_ERROR, "incomplete format");
        }
        unsupported!("the format %{}", text.chars().next().unwrap_or(' '));
    };
    let (left, sign) = (
        flags.contains('-'),
        ['+', ' '].into_iter().find(|&sign| flags.contains(sign)),
    );
    let (alternate, zero) = (flags.contains('#'), flags.contains('0') && !left);
    Ok(Spec {
        align: left.then_some('<'),
        sign,
        alternate,
        zero,
        width,
        precision,
        kind: Some(kind),
        ..Spec::default()
    })
}

fn fill_in(spec: Spec, value: &PyObject) -> PyResult<String> {
    let (kind, ty) = (spec.kind.unwrap_or('s'), type_of(value));
    let has = |slot: fn(&PyNumberMethods) -> &Slot<UnaryFunc>| {
        has_index(value) || number_slot(value, slot).is_some()
    };
    match kind {
        's' | 'r' | 'a' => {
            let plain = Spec {
                align: spec.align.or(Some('>')),
                width: spec.width,
                precision: spec.precision,
                ..Spec::default()
            };
            plain.text(value, as_str(&*convert(value, Some(kind))?).unwrap_or(""))
        }
        'd' | 'i' | 'u' | 'x' | 'X' | 'o' if spec.precision.is_some() => {
            unsupported!("a precision with %{kind}")
        }
        'd' | 'i' | 'u' if !has(|nb| &nb.nb_int) => {
            raise!(TYPE_ERROR, "%{kind} format: a real number is required, not {ty}")
        }
        'd' | 'i' | 'u' => {
            let n = if downcast::<PyLongObject>(value).is_some() {
                index(value)
            } else {
                to_int(value)
            }?;
            Spec { kind: None, ..spec }.integer(value, &n)
        }
        'x' | 'X' | 'o' if !has_index(value) => {
            raise!(TYPE_ERROR, "%{kind} format: an integer is required, not {ty}")
        }
        'x' | 'X' | 'o' => spec.integer(value, &*index(value)?),
        _ if !has(|nb| &nb.nb_float) => {
            raise!(TYPE_ERROR, "must be real number, not {ty}")
        }
        _ => spec.float(
            value,
            downcast::<PyFloatObject>(value)
                .map_or_else(|| to_float(value), |x| Ok(x.value()))?,
        ),
    }
}

fn str_format(template: &PyObject, args: Args) -> PyResult {
    let (mut rest, mut output) =
        (cast::<PyUnicodeObject>(template)?.as_str(), String::new());
    let (mut automatic, mut manual) = (0, false);
    while let Some(at) = rest.find(['{', '}']) {
        let (brace, after) = (&rest[at..=at], &rest[at + 1..]);
        output += &rest[..at];
        if let Some(after) = after.strip_prefix(brace) {
            (output, rest) = (output + brace, after);
            continue;
        }
        let Some((field, after)) = after
            .split_once('}')
            .filter(|(field, _)| brace == "{" && !field.contains(['{', '[']))
        else {
            unsupported!("this template for str.format");
        };
        let (field, spec) = field.split_once(':').unwrap_or((field, ""));
        let (path, conversion) = field.split_once('!').unwrap_or((field, ""));
        let mut names = path.split('.');
        let first = names.next().unwrap_or("");
        let number = if first.is_empty() {
            Some(automatic)
        } else {
            first.parse().ok().inspect(|_| manual = true)
        };
        automatic += usize::from(first.is_empty());
        if manual && automatic > 0
            || conversion.len() > 1
            || path.ends_with('.')
            || field.ends_with('!')
        {
            unsupported!("this template for str.format");
        }
        let root = match number {
            Some(n) => args.positional.get(n).copied().ok_or_else(|| {
                PyErr::new(
                    &INDEX_ERROR,
                    format!(
                        "Replacement index {n} out of range for positional args tuple"
                    ),
                )
            }),
            None => args
                .keywords
                .iter()
                .find(|(name, _)| *name == first)
                .map(|&(_, value)| value)
                .ok_or_else(|| key_error(&string(first))),
        };
        let value = names.try_fold(root?.new_ref(), |obj, name| {
            object_get_attr(&obj, &string(name))
        })?;
        (output, rest) = (
            output + &format(&*convert(&value, conversion.chars().next())?, spec)?,
            after,
        );
    }
    Ok(string(output + rest))
}

pub fn install() {
    PyNumberMethods::add_to(&STR_TYPE).nb_remainder.set(percent);
    methods(&STR_TYPE, &[("format", str_format)]);
}
