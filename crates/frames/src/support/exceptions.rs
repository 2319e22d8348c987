//! Turning the earlier chapters' errors into objects and back, and the slots of those.

use std::mem::offset_of;

use cycle_collector::{
    Args, BASE_EXCEPTION, EXCEPTION, Field, KEY_ERROR, Layout, Owned,
};
use cycle_collector::{
    PyErr, PyObject, PyResult, PyTupleObject, PyTypeObject, ReprFunc,
};
use cycle_collector::{STOP_ITERATION, StaticType, TUPLE_TYPE, TYPE_ERROR, Traverse};
use cycle_collector::{TypeHead, Visit, add_type, as_str, blank, cast, flags};
use cycle_collector::{make_collectable, name_of, new_instance, raise, repr, str_of};
use cycle_collector::{string, traverse_fields, type_of, visit_field};

use crate::{Exception, PyBaseExceptionObject, currently_handled, set_context};

/// `GeneratorExit`.
// SAFETY: it goes in a static.
pub static GENERATOR_EXIT: StaticType =
    unsafe { StaticType::subtype(c"GeneratorExit", &BASE_EXCEPTION) }
        .with_flags(flags::BASETYPE);

/// `StopAsyncIteration`.
// SAFETY: it goes in a static.
pub static STOP_ASYNC_ITERATION: StaticType =
    unsafe { StaticType::subtype(c"StopAsyncIteration", &EXCEPTION) }
        .with_flags(flags::BASETYPE);

/// An instance of `StopIteration`.
#[repr(C)]
pub struct PyStopIterationObject {
    /// What every exception has.
    pub base: PyBaseExceptionObject,
    /// What the generator returned.
    pub value: Field,
}

// SAFETY: every field may be zero, and `install_exceptions` gives the type this size.
unsafe impl Layout for PyBaseExceptionObject {
    const TYPE: *const TypeHead = BASE_EXCEPTION.address();
}

// SAFETY: likewise.
unsafe impl Layout for PyStopIterationObject {
    const TYPE: *const TypeHead = STOP_ITERATION.address();
}

traverse_fields!(PyBaseExceptionObject: dict, args, notes, traceback, cause, context);

// SAFETY: a field owns what it refers to.
unsafe impl Traverse for PyStopIterationObject {
    fn traverse(&self, visit: Visit) {
        visit_field(&self.value, visit);
        self.base.traverse(visit);
    }

    fn clear(&self) {
        self.value.set(None);
        self.base.clear();
    }
}

impl Drop for PyBaseExceptionObject {
    fn drop(&mut self) {
        self.clear();
    }
}

/// An instance of a built-in exception class, as calling the class would leave it.
pub fn new_exception(class: &PyTypeObject, args: &[&PyObject]) -> PyResult<Exception> {
    let args = Args { positional: args, keywords: &[] };
    let new = class.tp_new.get().ok_or_else(blank)?(class, args)?;
    type_of(&new).tp_init.get().ok_or_else(blank)?(&new, args)?;
    Ok(cast::<PyBaseExceptionObject>(&new)?.new_ref())
}

/// The error as an object. One that `raise!` made is given its object only now.
pub fn instance_of(error: &PyErr) -> PyResult<Exception> {
    if let Some(instance) = error.instance() {
        return Ok(cast::<PyBaseExceptionObject>(instance)?.new_ref());
    }
    let message = Some(error.message()).filter(|text| !text.is_empty()).map(string);
    let new = new_exception(error.class(), message.as_deref().as_slice())?;
    set_context(&new, currently_handled());
    Ok(new)
}

/// An exception, ready to go on its way up.
pub fn error_from(exception: Exception) -> PyErr {
    let first = exception.args.get().and_then(|args| args.items().first().cloned());
    let message = first.as_deref().and_then(as_str).unwrap_or("").into();
    PyErr::from_instance(exception.into_object(), message)
}

/// An error whose arguments are objects, such as a `KeyError` and its key.
pub fn error_of_class(class: &PyTypeObject, args: &[&PyObject]) -> PyErr {
    let new =
        new_exception(class, args).inspect(|e| set_context(e, currently_handled()));
    new.map_or_else(|another| another, error_from)
}

fn store_args(obj: &PyObject, args: Args) -> PyResult<()> {
    let this = cast::<PyBaseExceptionObject>(obj)?;
    PyTupleObject::new(&TUPLE_TYPE, args.positional).map(|args| this.args.set(args))
}

/// `BaseException.__init__`.
pub fn exception_init(obj: &PyObject, args: Args) -> PyResult<()> {
    if !args.keywords.is_empty() {
        raise!(TYPE_ERROR, "{}() takes no keyword arguments", type_of(obj));
    }
    store_args(obj, args)
}

fn args_of(obj: &PyObject) -> PyResult<Owned<PyTupleObject>> {
    cast::<PyBaseExceptionObject>(obj)?.args.get().ok_or_else(blank)
}

/// An exception's `str`. `only` says how to show an argument that is the only one.
pub fn exception_text(obj: &PyObject, only: ReprFunc) -> PyResult<String> {
    let args = args_of(obj)?;
    match args.items() {
        [] => Ok(String::new()),
        [argument] => only(argument),
        _ => repr(args.as_object()),
    }
}

pub(crate) fn install_exceptions() {
    let ty = &BASE_EXCEPTION;
    // SAFETY: no exception object exists yet, and no subtype has taken the old size.
    unsafe {
        ty.tp_basicsize.set(size_of::<PyBaseExceptionObject>());
        ty.tp_dictoffset.set(offset_of!(PyBaseExceptionObject, dict) as isize);
        ty.add_flags(flags::HAVE_GC);
        make_collectable::<PyBaseExceptionObject>(ty);
        STOP_ITERATION.tp_basicsize.set(size_of::<PyStopIterationObject>());
        make_collectable::<PyStopIterationObject>(&STOP_ITERATION);
    }
    ty.tp_new.set(|class, args| {
        let new = new_instance::<PyBaseExceptionObject>(class)?.into_object();
        store_args(&new, args).map(|()| new)
    });
    ty.tp_init.set(exception_init);
    ty.tp_str.set(|e| exception_text(e, str_of));
    ty.tp_repr.set(|e| match args_of(e)?.items() {
        [only] => Ok(format!("{}({})", name_of(type_of(e)), repr(only)?)),
        _ => Ok(name_of(type_of(e)) + &repr(args_of(e)?.as_object())?),
    });
    KEY_ERROR.tp_str.set(|e| exception_text(e, repr));
    STOP_ITERATION.tp_init.set(|e, args| {
        let value = args.positional.first().map(|value| value.new_ref());
        exception_init(e, args)?;
        cast::<PyStopIterationObject>(e).map(|stop| stop.value.set(value))
    });
    add_type(&GENERATOR_EXIT);
    add_type(&STOP_ASYNC_ITERATION);
}
