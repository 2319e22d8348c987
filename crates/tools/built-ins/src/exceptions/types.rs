//! Exception objects, and the classes that the chapters had no need of.

use std::ffi::CString;
use std::mem::offset_of;

use crate::exceptions::raising::Traceback;
use crate::prelude::*;
use crate::real_names::{RealType, names_in_module};

#[repr(C)]
pub struct PyBaseExceptionObject {
    ob_base: PyObject,
    /// The `obj` of an `AttributeError`.
    pub obj: Field,
    /// The `name`, `value` or `code` of the classes that have one.
    pub detail: Field,
    /// Only an `OSError` has one. Its number and text are `detail` and `obj`.
    pub filename: Field,
    dict: Field<PyDictObject>,
    pub args: Field<PyTupleObject>,
    pub traceback: Field<Traceback>,
    pub cause: Field<PyBaseExceptionObject>,
    pub context: Field<PyBaseExceptionObject>,
    pub suppress_context: Cell<bool>,
}

// SAFETY: every field may be zero, and `install` gives the type this size.
unsafe impl Layout for PyBaseExceptionObject {
    const TYPE: *const TypeHead = BASE_EXCEPTION.address();
}

traverse_fields!(PyBaseExceptionObject: obj, detail, filename, dict, args, traceback, cause, context);

impl PyBaseExceptionObject {
    fn new(class: &PyTypeObject, args: Vec<Owned>) -> PyResult<Owned<Self>> {
        let new = new_instance::<Self>(class)?;
        new.args.set(PyTupleObject::new(&TUPLE_TYPE, borrow_all(&args))?);
        Ok(new)
    }

    /// An exception of a built-in class, as calling the class would leave it.
    pub fn initialised(
        class: &PyTypeObject,
        args: Vec<Owned>,
    ) -> PyResult<Owned<Self>> {
        Self::new(class, args).inspect(|new| new.take_detail())
    }

    /// `StopIteration` and `SystemExit` keep their argument under a name of its own.
    fn take_detail(&self) {
        let (ty, args) = (type_of(self.as_object()), self.args.get());
        let first = args.as_ref().and_then(|args| args.items().first().cloned());
        if ty.is_subtype(&STOP_ITERATION) {
            self.detail.set(first);
        } else if is_builtin_named(static_base(ty), "SystemExit") {
            let several = args.filter(|args| args.items().len() > 1);
            self.detail.set(several.map(Owned::into_object).or(first));
        }
    }
}

/// One of the built-in exception classes.
pub fn exception_class(name: &str) -> &'static PyTypeObject {
    builtin_type(name).unwrap_or(&SYSTEM_ERROR)
}

pub fn this(obj: &PyObject) -> PyResult<&PyBaseExceptionObject> {
    cast(obj)
}

fn args_of(obj: &PyObject) -> PyResult<Vec<Owned>> {
    Ok(filled(&this(obj)?.args)?.items().to_vec())
}

fn owned(args: Args) -> Vec<Owned> {
    args.positional.iter().map(|value| value.new_ref()).collect()
}

/// `__init__`, for a class whose keywords are those named: its detail, and then `obj`.
fn initialise(
    obj: &PyObject,
    args: Args,
    owner: &str,
    keywords: &[&str],
) -> PyResult<()> {
    let (this, ty) = (this(obj)?, type_of(obj));
    let derives = |name| ty.ancestors().iter().any(|ty| is_builtin_named(ty, name));
    if args.positional.len() > 1 && derives("SyntaxError")
        || !args.keywords.is_empty() && derives("ImportError")
    {
        unsupported!("{}() with these arguments", static_base(ty));
    }
    this.args.set(PyTupleObject::new(&TUPLE_TYPE, args.positional)?);
    for &(name, value) in args.keywords {
        match keywords.iter().position(|&known| known == name) {
            Some(i) => [&this.detail, &this.obj][i].set(value.new_ref()),
            None if keywords.is_empty() => {
                raise!(TYPE_ERROR, "{ty}() takes no keyword arguments")
            }
            None if args.keywords.len() > keywords.len()
                || nearest(name, keywords).is_some() =>
            {
                unsupported!("{owner}() with these arguments")
            }
            None => raise!(
                TYPE_ERROR,
                "{owner}() got an unexpected keyword argument '{name}'"
            ),
        }
    }
    this.take_detail();
    Ok(())
}

fn exception_text(obj: &PyObject, only: ReprFunc) -> PyResult<String> {
    match &args_of(obj)?[..] {
        [] => Ok(String::new()),
        [argument] => only(argument),
        _ => repr(filled(&this(obj)?.args)?.as_object()),
    }
}

/// The string that is both an exception's one argument and its `str`, if there is one.
pub fn lone_message(obj: &PyObject) -> Option<Owned> {
    let args = downcast::<PyBaseExceptionObject>(obj)?.args.get()?;
    let [message] = args.items() else { return None };
    let is_plain = type_of(obj).tp_str.same_as(&BASE_EXCEPTION.tp_str);
    (is_plain && type_of(message).is(&STR_TYPE)).then(|| message.clone())
}

fn exception_repr(obj: &PyObject) -> PyResult<String> {
    let args = args_of(obj)?
        .iter()
        .map(|argument| repr(argument))
        .collect::<PyResult<Vec<_>>>()?;
    Ok(format!("{}({})", name_of(type_of(obj)), args.join(", ")))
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
    ty.tp_init.set(|e, args| initialise(e, args, "", &[]));
    ATTRIBUTE_ERROR
        .tp_init
        .set(|e, args| initialise(e, args, "AttributeError", &["name", "obj"]));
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
    exception_class("NameError")
        .tp_init
        .set(|e, args| initialise(e, args, "NameError", &["name"]));
    // Where CPython adds fields we add as much room, so that the same bases conflict.
    let real_size = |name: &str| RealType::named(name).map_or(0, |real| real.basicsize);
    for (name, class) in known {
        let extra = real_size(&name).saturating_sub(real_size("BaseException"));
        // SAFETY: as above, and the room is never used.
        unsafe { class.tp_basicsize.set(size_of::<PyBaseExceptionObject>() + extra) };
    }
}
