//! `format`, and the `__format__` of each built-in type.

use super::conversions::convert;
use super::spec::Spec;
use super::strings::text;
use crate::prelude::*;

/// `format(obj, spec)`, which may give an instance of a subclass of `str`.
pub fn format_object(obj: &PyObject, spec: &str) -> PyResult {
    if spec.is_empty() && !type_of(obj).has(flags::HEAPTYPE) {
        return convert(obj, Some('s'));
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
fn with_spec(
    obj: &PyObject,
    spec: &PyObject,
    apply: fn(&Spec, &PyObject) -> PyResult<String>,
) -> PyResult {
    let result = match text_argument("__format__() argument", spec)? {
        "" => convert(obj, Some('s')),
        spec => apply(&Spec::parse(spec, obj)?, obj).map(|text| {
            if as_str(obj) == Some(&text) { obj.new_ref() } else { string(text) }
        }),
    }?;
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
    methods1(
        &INT_TYPE,
        &[("__format__", |n, spec| {
            with_spec(n, spec, |spec, n| spec.integer(n, cast(n)?))
        })],
    );
    methods1(
        &FLOAT_TYPE,
        &[("__format__", |x, spec| {
            with_spec(x, spec, |spec, x| {
                spec.float(x, cast::<PyFloatObject>(x)?.value())
            })
        })],
    );
    methods1(
        &STR_TYPE,
        &[("__format__", |s, spec| {
            with_spec(s, spec, |spec, s| spec.text(s, text(s)?))
        })],
    );
}
