//! Where chapter 8, or an interpreter, adds to the containers.

use object_header::{Hook, Owned, PyObject};
use type_object::{BinaryFunc, KEY_ERROR, PyResult, PyTypeObject, SetFunc, raise};
use type_object::{repr, str_of};

use crate::support::{bad_index, left_out, not_subscriptable};
use crate::{PyDictObject, PyListObject, PyUnicodeObject, extend, iterate};

/// `class[key]`, where the metaclass has no slot for it.
pub static CLASS_SUBSCRIPT: Hook<fn(&PyTypeObject, &PyObject) -> PyResult> =
    Hook::new(not_subscriptable);

/// `sequence[key]` for a string, tuple or list, where the key is not a position.
pub static GET_SLICE: Hook<BinaryFunc> = Hook::new(bad_index);

/// The same for storing in a list, or deleting from one.
pub static SET_SLICE: Hook<SetFunc> = Hook::new(|list, key, _| bad_index(list, key));

/// A dictionary lacks this key. It is given too if it was being read, and so might have
/// a `__missing__`.
pub static MISSING_KEY: Hook<fn(Option<&PyObject>, &PyObject) -> PyResult> =
    Hook::new(|_, key| raise!(KEY_ERROR, "{}", repr(key)?));

/// `ty(obj)`, for `str` or a subclass. A slot gives only text, and not the very object
/// that a class's `__str__` returned.
pub static STR_OF: Hook<fn(&PyTypeObject, &PyObject) -> PyResult> =
    Hook::new(|ty, obj| Ok(PyUnicodeObject::new(ty, str_of(obj)?)?.into_object()));

/// Adds an iterable's items to a list, which CPython first asks for a hint of its length.
pub static EXTEND: Hook<fn(&PyListObject, &PyObject) -> PyResult<()>> =
    Hook::new(extend);

/// Gathers an iterable's items for a tuple, which an endless one would never finish.
pub static GATHER: Hook<Gatherer> = Hook::new(|iterable| iterate(iterable)?.collect());

type Gatherer = fn(&PyObject) -> PyResult<Vec<Owned>>;

/// `text % values`.
pub static PERCENT: Hook<BinaryFunc> = Hook::new(left_out::<PyUnicodeObject>);

/// `dict | other` and `dict |= other`.
pub static BAR: Hook<[BinaryFunc; 2]> = Hook::new([left_out::<PyDictObject>; 2]);

/// Whether `repr` shows a character as it is. Rust escapes the same ones as Python, if they
/// do not come first in the text, but follows a later version of Unicode.
pub static PRINTABLE: Hook<fn(char) -> bool> =
    Hook::new(|c| c.is_ascii_graphic() || format!(" {c}").escape_debug().count() == 2);

/// Passes on a tuple that CPython would have made empty and then filled in.
pub static FILLED_IN: Hook<fn(Owned) -> Owned> = Hook::new(|tuple| tuple);
