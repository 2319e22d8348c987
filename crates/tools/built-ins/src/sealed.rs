//! A value that we lack, in the hands of code that may never look at it.
//!
//! The library copies docstrings about, and runs through the dictionaries of built-in
//! types, without looking at most of what it holds. So where a program would be refused,
//! it is given a sealed value, and the refusal waits until somebody looks inside. The
//! dictionary of a native module has one for each name that we lack.

use crate::prelude::*;

/// The folder that the library's files are said to be in.
pub const LIBRARY_FOLDER: &str = "<library>";

native_type! { SEALED_TYPE = c"value that the model lacks", struct Sealed { what, secret; is_no_class: Cell<bool> } }

/// Whether the code that is running is the library's.
pub fn is_library_running() -> bool {
    let file = current_frame().map(|frame| frame.code.label.filename.clone());
    file.as_deref()
        .and_then(as_str)
        .is_some_and(|file| file.starts_with(LIBRARY_FOLDER))
}

/// `value`, unless that is a refusal and it is the library that has asked.
pub fn or_sealed(value: PyResult) -> PyResult {
    if value.is_err() && is_library_running() { put_off(value) } else { value }
}

/// A value that is refused under this name when it is used.
pub(crate) fn sealed(what: &str, is_no_class: bool) -> PyResult {
    let new = Sealed::blank()?;
    new.what.set(string(what));
    new.is_no_class.set(is_no_class);
    Ok(new.into_object())
}

/// A value that a program may pass about, but that only the interpreter can look inside.
pub fn hide(secret: &PyObject, what: &str) -> PyResult {
    let new = sealed(what, true)?;
    cast::<Sealed>(&new)?.secret.set(secret.new_ref());
    Ok(new)
}

/// What was hidden in it.
pub fn hidden_in(obj: &PyObject) -> Option<Owned> {
    downcast_exact::<Sealed>(obj)?.secret.get()
}

/// `value`, with any refusal sealed up for later.
pub fn put_off(value: PyResult) -> PyResult {
    match value {
        Err(error) if error.class().is(&UNSUPPORTED) => sealed(error.message(), false),
        value => value,
    }
}

fn refuse<T>(obj: &PyObject) -> PyResult<T> {
    unsupported!("{}", str_of(&*filled(&cast::<Sealed>(obj)?.what)?)?)
}

/// `value`, unless it is sealed and it is the program that has asked.
pub fn unless_sealed(value: Owned) -> PyResult {
    let is_barred = type_of(&value).is(&SEALED_TYPE) && !is_library_running();
    if is_barred { refuse(&value) } else { Ok(value) }
}

/// A sealed value is of some built-in type, and is no property. Little more is known.
pub fn check_instance_test(obj: &PyObject, class: &PyTypeObject) -> PyResult<()> {
    let is_open = |this: &Sealed| {
        let is_ruled_out =
            class.is(&PROPERTY_TYPE) || class.is(TYPE_TYPE) && this.is_no_class.get();
        !class.has(flags::HEAPTYPE) && !is_ruled_out
    };
    if downcast_exact(obj).is_some_and(is_open) { refuse(obj) } else { Ok(()) }
}

pub(crate) fn install() {
    let ty = Sealed::install();
    ty.tp_repr.set(refuse);
    ty.tp_hash.set(refuse);
    ty.tp_iter.set(refuse);
    ty.tp_call.set(|obj, _| refuse(obj));
    ty.tp_getattro.set(|obj, _| refuse(obj));
    ty.tp_richcompare.set(|obj, _, _| refuse(obj));
    let either: BinaryFunc =
        |a, b| refuse(if type_of(a).is(&SEALED_TYPE) { a } else { b });
    let (nb, mp) = (PyNumberMethods::add_to(ty), PyMappingMethods::add_to(ty));
    [&nb.nb_add, &nb.nb_multiply, &nb.nb_remainder, &mp.mp_subscript]
        .iter()
        .for_each(|slot| slot.set(either));
    mp.mp_length.set(refuse);
    PySequenceMethods::add_to(ty).sq_contains.set(|obj, _| refuse(obj));
    methods1(ty, &[("__format__", either)]);
}

/// Whether an attribute of this name may be a sealed value, as a built-in's docstring is.
pub fn may_be_sealed(name: &PyUnicodeObject) -> bool {
    name.as_str() == "__doc__"
}
