//! `format`, and the `__format__` of each built-in type.

use super::conversions::convert;
use super::spec::Spec;

use crate::prelude::*;

/// `format(obj, spec)`, which may give an instance of a subclass of `str`.
pub fn format_object(obj: &PyObject, spec: &str) -> PyResult {
    if spec.is_empty() && !type_of(obj).has(flags::HEAPTYPE) {
        return convert(obj, Some('s'));
    }
    let is_plain =
        [&FLOAT_TYPE, &INT_TYPE, &STR_TYPE].iter().any(|ty| type_of(obj).is(ty));
    if is_plain && is_specialising() {
        return format_value(obj, spec);
    }
    let result = call(
        &lookup_special(obj, "__format__")?.unwrap_or_else(none),
        &[&string(spec)],
    )?;
    if as_str(&result).is_none() {
        raise!(TYPE_ERROR, "__format__ must return a str, not {}", type_of(&result))
    }
    Ok(result)
}

/// The same, as text.
pub fn format(obj: &PyObject, spec: &str) -> PyResult<String> {
    Ok(as_str(&*format_object(obj, spec)?).unwrap_or("").into())
}

pub(crate) fn builtin_format(_: &PyObject, args: Args) -> PyResult {
    let [Some(obj), spec] = signature("format", ["", ""], 1, args)? else {
        unreachable!("one is required")
    };
    format_object(
        obj,
        spec.map_or(Ok(""), |spec| text_argument("format() argument 2", spec))?,
    )
}

/// The `__format__` of a number or a string. With no specification, it is the `str`.
fn format_value(obj: &PyObject, spec: &str) -> PyResult {
    let result = if spec.is_empty() {
        convert(obj, Some('s'))?
    } else {
        let spec = Spec::parse(spec, obj)?;
        match (downcast::<PyFloatObject>(obj), as_str(obj)) {
            (Some(x), _) => string(spec.float(obj, x.value())?),
            (_, Some(text)) => match spec.text(obj, text)? {
                same if same == text => obj.new_ref(),
                padded => string(padded),
            },
            _ => string(spec.integer(obj, cast(obj)?)?),
        }
    };
    // CPython passes on a string of a subclass as it is, unless it is empty.
    Ok(if as_str(&result) == Some("") { string("") } else { result })
}

pub(crate) fn install() {
    methods1(
        &OBJECT_TYPE,
        &[("__format__", |obj, spec| {
            match text_argument("__format__() argument", spec)? {
                "" => convert(obj, Some('s')),
                _ => raise!(
                    TYPE_ERROR,
                    "unsupported format string passed to {}.__format__",
                    type_of(obj)
                ),
            }
        })],
    );
    for ty in [&INT_TYPE, &FLOAT_TYPE, &STR_TYPE] {
        methods1(
            ty,
            &[("__format__", |obj, spec| {
                format_value(obj, text_argument("__format__() argument", spec)?)
            })],
        );
    }
}
