//! Exception objects, and the classes that the chapters had no need of.

use std::ffi::CString;
use std::mem::offset_of;

use crate::prelude::*;
use crate::real_names::{RealType, names_in_module};
use crate::runtime::exception::Traceback;

#[repr(C)]
pub struct PyBaseExceptionObject {
    ob_base: PyObject,
    dict: Field<PyDictObject>,
    pub args: Field<PyTupleObject>,
    pub traceback: Field<Traceback>,
    pub context: Field<PyBaseExceptionObject>,
    pub cause: Field<PyBaseExceptionObject>,
    /// The `name` of an `AttributeError` or a `NameError`.
    pub name: Field,
    /// The `obj` of an `AttributeError`.
    pub obj: Field,
    pub suppress_context: Cell<bool>,
}

// SAFETY: every field may be zero, and `install` gives the type this size.
unsafe impl Layout for PyBaseExceptionObject {
    const TYPE: *const TypeHead = BASE_EXCEPTION.address();
}

traverse_fields!(PyBaseExceptionObject: dict, args, traceback, context, cause, name, obj);

impl PyBaseExceptionObject {
    pub fn new(class: &PyTypeObject, args: Vec<Owned>) -> PyResult<Owned<Self>> {
        let new = new_instance::<Self>(class)?;
        new.args.set(PyTupleObject::new(&TUPLE_TYPE, args)?);
        Ok(new)
    }
}

/// One of the built-in exception classes.
pub fn exception_class(name: &str) -> &'static PyTypeObject {
    builtin_types().into_iter().find(|ty| ty.name() == name).unwrap_or(&SYSTEM_ERROR)
}

fn this(obj: &PyObject) -> PyResult<&PyBaseExceptionObject> {
    cast(obj)
}

fn args_of(obj: &PyObject) -> PyResult<Vec<Owned>> {
    Ok(filled(&this(obj)?.args)?.items().to_vec())
}

fn owned(args: Args) -> Vec<Owned> {
    args.positional.iter().map(|value| value.new_ref()).collect()
}

fn exception_init(obj: &PyObject, args: Args) -> PyResult<()> {
    let (ty, builtin) = (type_of(obj), static_base(type_of(obj)));
    let derives = |names: &[&str]| {
        builtin.base_chain().any(|base| names.contains(&&*base.name()))
    };
    let has_own_keywords = || derives(&["AttributeError", "NameError", "ImportError"]);
    if !args.keywords.is_empty() && has_own_keywords()
        || args.positional.len() > 1
            && derives(&["OSError", "SyntaxError", "ImportError"])
    {
        unsupported!("{builtin}() with these arguments");
    }
    if !args.keywords.is_empty() {
        raise!(TYPE_ERROR, "{ty}() takes no keyword arguments");
    }
    this(obj)?.args.set(PyTupleObject::new(&TUPLE_TYPE, owned(args))?);
    Ok(())
}

fn exception_text(obj: &PyObject, only: ReprFunc) -> PyResult<String> {
    match &args_of(obj)?[..] {
        [] => Ok(String::new()),
        [argument] => only(argument),
        _ => repr(filled(&this(obj)?.args)?.as_object()),
    }
}

fn exception_repr(obj: &PyObject) -> PyResult<String> {
    let args = args_of(obj)?
        .iter()
        .map(|argument| repr(argument))
        .collect::<PyResult<Vec<_>>>()?;
    Ok(format!("{}({})", name_of(type_of(obj)), args.join(", ")))
}

fn get<T>(field: &Field<T>) -> PyResult {
    Ok(field.get().map_or_else(none, Owned::into_object))
}

fn set<T: Layout>(field: &Field<T>, value: Option<&PyObject>) -> PyResult<()> {
    match value.map(|value| (value.is(&NONE), downcast::<T>(value))) {
        Some((true, _)) => field.set(None),
        Some((_, Some(value))) => field.set(value.new_ref()),
        _ => unsupported!("giving an exception that attribute"),
    }
    Ok(())
}

fn set_any(field: &Field, value: Option<&PyObject>) -> PyResult<()> {
    field.set(value.map(PyObject::new_ref));
    Ok(())
}

fn install_attributes(ty: &PyTypeObject) {
    getset(ty, "__dict__", DICT_GETSET.get, |e, value| {
        DICT_GETSET.set.map_or(Ok(()), |set| set(e, value))
    });
    getset(
        ty,
        "args",
        |e| get(&this(e)?.args),
        |e, value| {
            set(&this(e)?.args, Some(&*call(&TUPLE_TYPE, &[value.unwrap_or(&NONE)])?))
        },
    );
    getset(
        ty,
        "__traceback__",
        |e| get(&this(e)?.traceback),
        |e, value| set(&this(e)?.traceback, value),
    );
    getset(
        ty,
        "__context__",
        |e| get(&this(e)?.context),
        |e, value| set(&this(e)?.context, value),
    );
    getset(
        ty,
        "__cause__",
        |e| get(&this(e)?.cause),
        |e, value| {
            this(e)?.suppress_context.set(true);
            set(&this(e)?.cause, value)
        },
    );
    getset(
        ty,
        "__suppress_context__",
        |e| Ok(boolean(this(e)?.suppress_context.get())),
        |e, value| {
            let Some(value) = value.and_then(as_bool) else {
                raise!(TYPE_ERROR, "attribute value type must be bool")
            };
            this(e).map(|e| e.suppress_context.set(value))
        },
    );
    methods1(
        ty,
        &[("with_traceback", |e, value| {
            set(&this(e)?.traceback, Some(value)).map(|()| e.new_ref())
        })],
    );
    getset(
        &ATTRIBUTE_ERROR,
        "name",
        |e| get(&this(e)?.name),
        |e, value| set_any(&this(e)?.name, value),
    );
    getset(
        &ATTRIBUTE_ERROR,
        "obj",
        |e| get(&this(e)?.obj),
        |e, value| set_any(&this(e)?.obj, value),
    );
    let first_argument: UnaryFunc =
        |e| Ok(args_of(e)?.first().cloned().unwrap_or_else(none));
    let read_only: Setter =
        |_, _| unsupported!("assigning to that attribute of an exception");
    getset(&STOP_ITERATION, "value", first_argument, read_only);
    getset(exception_class("SystemExit"), "code", first_argument, read_only);
}

/// These have constructors all of their own.
const LEFT_OUT: [&str; 4] = [
    "BaseExceptionGroup",
    "UnicodeDecodeError",
    "UnicodeEncodeError",
    "UnicodeTranslateError",
];

/// Declares the class of this name and its bases, if it is an exception class.
fn declare(
    name: &str,
    known: &mut Vec<(String, &'static StaticType)>,
) -> Option<&'static StaticType> {
    if let Some((_, ty)) = known.iter().find(|(known, _)| known == name) {
        return Some(ty);
    }
    let base = declare(
        RealType::named(name).filter(|_| !LEFT_OUT.contains(&name))?.base,
        known,
    )?;
    let c_name = Box::leak(CString::new(name).ok()?.into_boxed_c_str());
    // SAFETY: a leaked box is as good as a static.
    let ty = &*Box::leak(Box::new(
        unsafe { StaticType::subtype(c_name, base) }.with_flags(flags::BASETYPE),
    ));
    add_type(ty);
    known.push((name.into(), ty));
    Some(ty)
}

pub fn install() {
    let ty = &BASE_EXCEPTION;
    // SAFETY: no exception object exists yet, and no subtype has taken the old size.
    unsafe {
        ty.tp_basicsize.set(size_of::<PyBaseExceptionObject>());
        ty.tp_dictoffset.set(offset_of!(PyBaseExceptionObject, dict) as isize);
        ty.add_flags(flags::HAVE_GC);
        make_collectable::<PyBaseExceptionObject>(ty);
    }
    ty.tp_new.set(|class, args| {
        Ok(PyBaseExceptionObject::new(class, owned(args))?.into_object())
    });
    ty.tp_init.set(exception_init);
    ty.tp_repr.set(exception_repr);
    ty.tp_str.set(|e| exception_text(e, str_of));
    KEY_ERROR.tp_str.set(|e| exception_text(e, repr));

    let chapters =
        builtin_types().into_iter().filter(|ty| ty.is_subtype(&BASE_EXCEPTION));
    // SAFETY: each of them is a `StaticType`, which is a transparent wrapper.
    let mut known = chapters
        .map(|ty| (ty.name(), unsafe { &*std::ptr::from_ref(ty).cast() }))
        .collect();
    for name in
        names_in_module("builtins").filter(|name| name.starts_with(char::is_uppercase))
    {
        declare(name, &mut known);
    }
    install_attributes(ty);
}
