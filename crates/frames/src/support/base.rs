//! The `__init__`, `str` and `repr` that every exception has, and `StopIteration`'s value.

use attributes::blank;
use classes::name_of;
use containers::{PyTupleObject, TUPLE_TYPE};
use cycle_collector::{Traverse, Visit, make_collectable, visit_field};
use object_header::{Field, Layout, Owned, PyObject, TypeHead};
use type_object::{
    Args, BASE_EXCEPTION, KEY_ERROR, PyResult, ReprFunc, STOP_ITERATION,
};
use type_object::{TYPE_ERROR, cast, raise, repr, str_of, type_of};

use crate::PyBaseExceptionObject;

/// An instance of `StopIteration`.
#[repr(C)]
pub struct PyStopIterationObject {
    /// What every exception has.
    pub base: PyBaseExceptionObject,
    /// What the generator returned.
    pub value: Field,
}

// SAFETY: every field may be zero, and `install_base` gives the type this size.
unsafe impl Layout for PyStopIterationObject {
    const TYPE: *const TypeHead = STOP_ITERATION.address();
}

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

/// `BaseException.__init__`.
pub fn exception_init(obj: &PyObject, args: Args) -> PyResult<()> {
    if !args.keywords.is_empty() {
        raise!(TYPE_ERROR, "{}() takes no keyword arguments", type_of(obj));
    }
    let this = cast::<PyBaseExceptionObject>(obj)?;
    PyTupleObject::new(&TUPLE_TYPE, args.positional).map(|args| this.args.set(args))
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

pub(crate) fn install_base() {
    // SAFETY: no exception object exists yet, and no subtype has taken the old size.
    unsafe {
        STOP_ITERATION.tp_basicsize.set(size_of::<PyStopIterationObject>());
        make_collectable::<PyStopIterationObject>(&STOP_ITERATION);
    }
    let ty = &BASE_EXCEPTION;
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
}
