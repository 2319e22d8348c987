//! `object`, which every type inherits from, and the two ways to ask for text.

use crate::*;

/// An instance of `object` itself: a header and nothing more.
#[repr(C)]
pub struct PyBaseObject {
    /// The header.
    pub ob_base: PyObject,
}

/// `object`. CPython calls it `PyBaseObject_Type`.
// SAFETY: it goes in a static.
pub static OBJECT_TYPE: StaticType =
    unsafe { StaticType::new::<PyBaseObject>(c"object").with_flags(flags::BASETYPE) };

// SAFETY: every object begins with a header.
unsafe impl Layout for PyBaseObject {
    const TYPE: *const TypeHead = OBJECT_TYPE.address();
}

pub(crate) fn install_object() {
    OBJECT_TYPE.tp_new.set(object_new);
    OBJECT_TYPE.tp_init.set(object_init);
    OBJECT_TYPE.tp_repr.set(object_repr);
    OBJECT_TYPE.tp_str.set(repr);
    // SAFETY: these two are a pair, and suit any type.
    unsafe {
        OBJECT_TYPE.tp_alloc.set(Some(generic_alloc));
        OBJECT_TYPE.tp_free.set(Some(generic_free));
    }
    add_type(&OBJECT_TYPE);

    let none_type = type_of(&NONE);
    none_type.tp_repr.set(|_| Ok("None".into()));
    none_type.tp_new.set(|ty, args| singleton_new(ty, args, &NONE));
    add_type(none_type);
}

fn object_new(ty: &PyTypeObject, args: Args) -> PyResult {
    if !args.is_empty() && !ty.tp_new.same_as(&OBJECT_TYPE.tp_new) {
        let only = "exactly one argument (the type to instantiate)";
        raise!(TYPE_ERROR, "object.__new__() takes {only}");
    }
    if !args.is_empty() && ty.tp_init.same_as(&OBJECT_TYPE.tp_init) {
        raise!(TYPE_ERROR, "{ty}() takes no arguments");
    }
    generic_new(ty, args)
}

fn object_init(obj: &PyObject, args: Args) -> PyResult<()> {
    if args.is_empty() {
        return Ok(());
    }
    let ty = type_of(obj);
    let only = "exactly one argument (the instance to initialize)";
    if !ty.tp_init.same_as(&OBJECT_TYPE.tp_init) {
        raise!(TYPE_ERROR, "object.__init__() takes {only}");
    }
    if ty.tp_new.same_as(&OBJECT_TYPE.tp_new) {
        raise!(TYPE_ERROR, "{ty}.__init__() takes {only}");
    }
    Ok(())
}

/// The `tp_new` of a type that has one instance and wants no more.
pub fn singleton_new(ty: &PyTypeObject, args: Args, instance: &PyObject) -> PyResult {
    if !args.is_empty() {
        raise!(TYPE_ERROR, "{ty} takes no arguments");
    }
    Ok(instance.new_ref())
}

fn object_repr(obj: &PyObject) -> PyResult<String> {
    Ok(describe_at(type_of(obj), obj))
}

/// The text of an object that has nothing to say for itself: what it is, and where.
pub fn describe_at(kind: impl std::fmt::Display, obj: &PyObject) -> String {
    format!("<{kind} object at {:#x}>", obj.id())
}

/// `PyObject_Repr`: Python's `repr(obj)`.
///
/// ```
/// use type_object::*;
///
/// run(|| {
///     assert_eq!(repr(&OBJECT_TYPE)?, "<class 'object'>");
///     Ok(())
/// });
/// ```
pub fn repr(obj: &PyObject) -> PyResult<String> {
    let tp_repr = type_of(obj).tp_repr.get().unwrap_or(object_repr);
    recursing(|| tp_repr(obj))
}

/// `PyObject_Str`: Python's `str(obj)`.
pub fn str_of(obj: &PyObject) -> PyResult<String> {
    let tp_str = type_of(obj).tp_str.get().unwrap_or(repr);
    recursing(|| tp_str(obj))
}
