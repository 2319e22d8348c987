//! `str`, `repr` and `ascii`, as the objects that they return.

use super::identity::distinct;
use crate::exceptions::lone_message;
use crate::prelude::*;

/// The very object that a class's own `__str__` or `__repr__` returns. The slots give
/// only its text.
fn own_result(obj: &PyObject, dunder: &'static str, slot: ReprFunc) -> PyResult {
    let name =
        if dunder == "__str__" { interned!("__str__") } else { interned!("__repr__") };
    let found = type_lookup(type_of(obj), name)?;
    match found.as_deref().map(downcast::<PyWrapperDescrObject>) {
        Some(Some(wrapper)) if dunder == "__str__" && is_object_str(wrapper) => {
            repr_as_str(obj)
        }
        _ if let Some(method) = &found
            && type_of(method).is(&METHOD_DESCRIPTOR_TYPE) =>
        {
            call(method, &[obj])
        }
        Some(None)
            if let Some(method) = &found
                && type_of(method).is(&FUNCTION_TYPE)
                && is_specialising() =>
        {
            call(method, &[obj])
        }
        Some(None) if type_of(obj).has(flags::HEAPTYPE) => {
            match lookup_special(obj, dunder) {
                Err(error)
                    if dunder == "__repr__" && error.matches(&ATTRIBUTE_ERROR) =>
                {
                    Ok(string(describe_at(type_of(obj), obj)))
                }
                method => call(&method?.unwrap_or_else(none), &[]),
            }
        }
        _ => slot(obj).and_then(|text| check_size(text.len()).map(|_| distinct(text))),
    }
}

/// The same, which has to be a string.
fn own_text(obj: &PyObject, dunder: &'static str, slot: ReprFunc) -> PyResult {
    let result = own_result(obj, dunder, slot)?;
    if as_str(&result).is_none() {
        text_from(&result, dunder)?;
    }
    Ok(result)
}

fn is_object_str(wrapper: &PyWrapperDescrObject) -> bool {
    wrapper.d_common.owner().is(&OBJECT_TYPE) && wrapper.d_common.name() == "__str__"
}

/// `object.__str__` passes on whatever `__repr__` returns, and gets the blame for it.
fn repr_as_str(obj: &PyObject) -> PyResult {
    own_result(obj, "__repr__", repr)
}

/// The very object that a built-in's `__str__` or `__repr__` gives, if this is a call of one.
pub fn str_by_name(
    wrapper: &PyWrapperDescrObject,
    this: &PyObject,
) -> Option<PyResult> {
    let (name, owner) = (wrapper.d_common.name(), wrapper.d_common.owner());
    match name {
        _ if is_object_str(wrapper) && has_own_repr(this) => {
            Some(recursing(|| repr_as_str(this)))
        }
        "__str__" if owner.is(&STR_TYPE) && type_of(this).is(owner) => {
            Some(Ok(this.new_ref()))
        }
        "__str__"
            if owner.is(&BASE_EXCEPTION)
                && let Some(message) = lone_message(this) =>
        {
            Some(Ok(message))
        }
        "__str__" | "__repr__" => {
            let text = wrapper.invoke(this, Args { positional: &[], keywords: &[] });
            Some(text.map(|text| {
                as_str(&text)
                    .filter(|text| text.len() <= 2)
                    .map_or(text.clone(), distinct)
            }))
        }
        _ => None,
    }
}

fn has_own_repr(obj: &PyObject) -> bool {
    !type_of(obj).tp_repr.same_as(&static_base(type_of(obj)).tp_repr)
}

/// Applies `!r`, `!s` or `!a`.
pub fn convert(obj: &PyObject, conversion: Option<char>) -> PyResult {
    Ok(match conversion {
        None => obj.new_ref(),
        Some('s') if type_of(obj).is(&STR_TYPE) => obj.new_ref(),
        Some('r') if let Some(text) = plain_text(obj) => {
            string(["'", text, "'"].concat())
        }
        Some('s' | 'r')
            if let Some(n) = plain_word(obj).filter(|_| is_specialising()) =>
        {
            distinct(decimal(n))
        }
        Some('s' | 'r') if as_bool(obj).is_some() => name_object(&repr(obj)?),
        Some('s') if let Some(message) = lone_message(obj) => message,
        Some('s') if !type_of(obj).has(flags::HEAPTYPE) => distinct(str_of(obj)?),
        Some('s') => own_text(obj, "__str__", str_of)?,
        Some('r') => own_text(obj, "__repr__", repr)?,
        Some('a') => ascii(obj)?,
        Some(other) => return Err(unknown_conversion(other)),
    })
}

/// A short cut: the text of a plain string that `repr` has only to put in apostrophes.
fn plain_text(obj: &PyObject) -> Option<&str> {
    let text =
        downcast_exact::<PyUnicodeObject>(obj).filter(|_| is_specialising())?.as_str();
    let is_plain = |byte| matches!(byte, b' '..=b'~') && !matches!(byte, b'\'' | b'\\');
    (text.len() < MAX_ITEMS - 2 && text.bytes().all(is_plain)).then_some(text)
}

/// The digits of a number, with no room to spare.
#[inline(never)]
fn decimal(n: i64) -> String {
    let mut rest = n.unsigned_abs();
    let length = rest.checked_ilog10().unwrap_or(0) as usize + 1;
    let mut text = vec![b'-'; usize::from(n < 0) + length];
    for place in text.iter_mut().rev().take(length) {
        (*place, rest) = (b'0' + (rest % 10) as u8, rest / 10);
    }
    // SAFETY: it is ASCII.
    unsafe { String::from_utf8_unchecked(text) }
}

// These two are out of line to keep `convert` small on a browser's stack.
#[inline(never)]
fn ascii(obj: &PyObject) -> PyResult {
    let escape = |c: char| if c.is_ascii() { c.into() } else { escape_by_number(c) };
    let shown = convert(obj, Some('r'))?;
    Ok(match as_str(&shown).filter(|text| !text.is_ascii()) {
        Some(text) => string(text.chars().map(escape).collect::<String>()),
        None => shown,
    })
}

#[inline(never)]
fn unknown_conversion(c: char) -> PyErr {
    let shown = super::spec::shown(c);
    PyErr::new(&VALUE_ERROR, format!("Unknown conversion specifier {shown}"))
}

/// `PyObject_Str`, which unlike the model's knows whom to blame for a bad `__repr__`.
pub fn str_of(obj: &PyObject) -> PyResult<String> {
    let ty = type_of(obj);
    if ty.tp_str.same_as(&OBJECT_TYPE.tp_str) && has_own_repr(obj) {
        return text_from(&*recursing(|| repr_as_str(obj))?, "__str__");
    }
    weak_references::str_of(obj)
}
