//! How containers print, and how this chapter's errors are worded.

use std::{cell::RefCell, fmt};

use number_methods::{has_index, index_as_isize, not_implemented};
use object_header::{Hook, Layout, PyObject};
use type_object::{CompareOp, INDEX_ERROR, PyErr, PyResult, PyTypeObject, Suite};
use type_object::{TYPE_ERROR, TYPE_TYPE, UNSUPPORTED, cast, downcast, no_memory};
use type_object::{raise, repr, type_of};

use crate::support::{DICT_TYPE, LIST_TYPE, PRINTABLE, TUPLE_TYPE, as_str};
use crate::{Items, PyDictObject, PyListObject, PySequenceMethods, PyTupleObject};
use crate::{PyUnicodeObject, hash};

type Text = PyResult<String>;

/// The text in quotes, as `repr` gives it.
pub fn quoted(text: &str) -> String {
    let quote = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    let mut shown = String::with_capacity(text.len() + 2);
    text.chars().for_each(|c| match c {
        '\n' | '\r' | '\t' | '\\' => shown.extend(c.escape_default()),
        _ if c == quote => shown.extend(['\\', c]),
        _ if PRINTABLE.get()(c) => shown.push(c),
        _ => shown += &escape_by_number(c),
    });
    format!("{quote}{shown}{quote}")
}

/// A character as the shortest of Python's three numeric escapes.
pub fn escape_by_number(c: char) -> String {
    match u32::from(c) {
        code @ ..0x100 => format!("\\x{code:02x}"),
        code @ ..0x10000 => format!("\\u{code:04x}"),
        code => format!("\\U{code:08x}"),
    }
}

thread_local!(static BEING_PRINTED: RefCell<Vec<usize>> = RefCell::default());

/// `Py_ReprEnter`: joins the parts with commas, or gives `...` if `obj` is inside
/// itself.
pub fn join_parts(obj: &PyObject, parts: impl Iterator<Item = Text>) -> Text {
    if BEING_PRINTED.with_borrow(|open| open.contains(&obj.id())) {
        return Ok("...".into());
    }
    BEING_PRINTED.with_borrow_mut(|open| open.push(obj.id()));
    let parts: PyResult<Vec<_>> = parts.collect();
    BEING_PRINTED.with_borrow_mut(Vec::pop);
    Ok(parts?.join(", "))
}

pub(crate) fn tuple_repr(obj: &PyObject) -> PyResult<String> {
    let items = cast::<PyTupleObject>(obj)?.items();
    let comma = if items.len() == 1 { "," } else { "" };
    let parts = items.iter().map(|item| Ok(repr(item)? + comma));
    Ok(format!("({})", join_parts(obj, parts)?))
}

pub(crate) fn list_repr(obj: &PyObject) -> PyResult<String> {
    let parts = cast::<PyListObject>(obj)?.each().map(|item| repr(&item));
    Ok(format!("[{}]", join_parts(obj, parts)?))
}

pub(crate) fn dict_repr(obj: &PyObject) -> PyResult<String> {
    let entries = cast::<PyDictObject>(obj)?.entries();
    let parts = entries.map(|e| Ok(format!("{}: {}", repr(&e.key)?, repr(&e.value)?)));
    Ok(format!("{{{}}}", join_parts(obj, parts)?))
}

impl fmt::Display for PyUnicodeObject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// The most items, or bytes of text, that `+` or `*` will make.
pub const MAX_LENGTH: usize = 1 << 28;

/// `length * count`, if we can make that many of these items.
pub fn total_length<Item>(length: usize, count: isize) -> PyResult<usize> {
    // No machine has 2⁵⁷ bytes of addresses to give, so there CPython fails too.
    let impossible = (1 << 57) / size_of::<Item>() as u64;
    match length.saturating_mul(count.max(0) as usize) {
        total @ ..=MAX_LENGTH => Ok(total),
        total if total as u64 >= impossible => Err(no_memory()),
        _ => raise!(UNSUPPORTED, "sequences of more than {MAX_LENGTH} items"),
    }
}

/// The right operand of a `T`'s `+`, which has to be another.
pub(crate) fn right_operand<T: Items>(obj: &PyObject) -> PyResult<&T> {
    let (name, given) = (T::NAME, type_of(obj));
    let message = || format!("can only concatenate {name} (not \"{given}\") to {name}");
    downcast(obj).ok_or_else(|| PyErr::new(&TYPE_ERROR, message()))
}

pub(crate) fn out_of_range(name: &str) -> PyErr {
    let name = if name == "str" { "string" } else { name };
    PyErr::new(&INDEX_ERROR, format!("{name} index out of range"))
}

/// The error for a key that is neither a position nor a slice.
pub fn bad_index<T>(sequence: &PyObject, key: &PyObject) -> PyResult<T> {
    let (ty, is_list) = (type_of(key), type_of(sequence).is_subtype(&LIST_TYPE));
    if as_str(sequence).is_some() {
        raise!(TYPE_ERROR, "string indices must be integers, not '{ty}'");
    }
    let name = if is_list { "list" } else { "tuple" };
    raise!(TYPE_ERROR, "{name} indices must be integers or slices, not {ty}")
}

/// The error for square brackets after a class that does not take them.
pub fn not_subscriptable(class: &PyTypeObject, _key: &PyObject) -> PyResult {
    let generics = [&LIST_TYPE, &TUPLE_TYPE, &DICT_TYPE];
    if class.is(TYPE_TYPE) || generics.iter().any(|ty| class.is_subtype(ty)) {
        raise!(UNSUPPORTED, "generic aliases");
    }
    raise!(TYPE_ERROR, "type '{class}' is not subscriptable")
}

pub(crate) fn cannot_assign(obj: &PyObject, key: &PyObject, del: bool) -> PyResult<()> {
    // CPython tries the key as a position first, and words one refusal differently.
    let positional = PySequenceMethods::of(type_of(obj)).is_some() && has_index(key);
    positional.then(|| index_as_isize(key, &INDEX_ERROR)).transpose()?;
    let does_not = if positional && del { "doesn't" } else { "does not" };
    let action = if del { "deletion" } else { "assignment" };
    raise!(TYPE_ERROR, "'{}' object {does_not} support item {action}", type_of(obj))
}

pub(crate) fn symbol(op: CompareOp) -> &'static str {
    ["<", "<=", "==", "!=", ">", ">="][op as usize]
}

pub(crate) fn unordered(op: CompareOp, a: &PyTypeObject, b: &PyTypeObject) -> PyResult {
    let op = symbol(op);
    raise!(TYPE_ERROR, "'{op}' not supported between instances of '{a}' and '{b}'")
}

/// Words the error for a key with no hash. An interpreter gives the class its full name.
pub static BAD_KEY: Hook<fn(&PyObject, &PyErr) -> PyResult<i64>> = Hook::new(|k, e| {
    raise!(TYPE_ERROR, "cannot use '{}' as a dict key ({})", type_of(k), e.message())
});

/// [`hash`], with a dictionary's own words for a key that has none.
pub fn key_hash(key: &PyObject) -> PyResult<i64> {
    match hash(key) {
        Err(error) if error.class().is(&TYPE_ERROR) => BAD_KEY.get()(key, &error),
        result => result,
    }
}

pub(crate) fn substring(obj: &PyObject) -> PyResult<&str> {
    let complaint = "'in <string>' requires string as left operand, not";
    let error = || PyErr::new(&TYPE_ERROR, format!("{complaint} {}", type_of(obj)));
    as_str(obj).ok_or_else(error)
}

/// Keeps the place of an operator that a `T` has in CPython, and lacks here.
pub(crate) fn left_out<T: Layout>(a: &PyObject, _: &PyObject) -> PyResult {
    let Some(_) = downcast::<T>(a) else { return not_implemented() };
    raise!(UNSUPPORTED, "this operator of '{}'", type_of(a))
}
