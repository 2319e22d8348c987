//! The rest of what `def` makes: code, and everything that the code needs from outside.

use std::cell::OnceCell;

use attributes::{PyFunctionObject, function};
use containers::{PyDictObject, PyTupleObject, intern, string};
use object_header::{Field, Layout, Owned, PyObject};
use type_object::{Args, PyResult, cast};

use crate::{Frame, PyCodeObject, StackRef, bind_arguments, start};

/// Chapter 6's function, with the fields that it left out.
#[repr(C)]
pub struct Function {
    /// The names, the docstring, and in `func_closure` a tuple of cells.
    pub base: PyFunctionObject,
    /// `__code__`.
    pub func_code: Field<PyCodeObject>,
    /// `__globals__`.
    pub func_globals: OnceCell<Owned<PyDictObject>>,
    /// `__builtins__`.
    pub func_builtins: OnceCell<Owned>,
    /// `__defaults__`.
    pub func_defaults: Field<PyTupleObject>,
    /// `__kwdefaults__`.
    pub func_kwdefaults: Field<PyDictObject>,
    /// `__module__`.
    pub func_module: Field,
    /// `__annotations__`, once they have been worked out.
    pub func_annotations: Field,
    /// The function that works them out.
    pub func_annotate: Field,
    /// `__type_params__`.
    pub func_typeparams: Field,
}

/// `PyFunction_New`: what happens each time that a `def` is run.
pub fn new_function(
    code: &PyCodeObject,
    globals: &PyDictObject,
    builtins: Owned,
) -> PyResult<Owned<Function>> {
    let new = cast::<Function>(&function("", call_function))?.new_ref();
    new.base.func_name.set(code.label.name.clone());
    new.base.func_qualname.set(code.label.qualname.clone());
    new.func_code.set(code.new_ref());
    new.func_globals.get_or_init(|| globals.new_ref());
    new.func_builtins.get_or_init(|| builtins);
    new.func_module.set(globals.get(intern("__name__"))?);
    Ok(new)
}

/// A call: make a frame, put the arguments in it, and start it.
pub fn call_function(this: &PyFunctionObject, args: Args) -> PyResult {
    let frame = Frame::new(cast::<Function>(this.as_object())?.new_ref())?;
    let hold = |value: &PyObject| StackRef::new(value.new_ref());
    let positional = args.positional.iter().map(|value| hold(value));
    let keywords = args.keywords.iter().map(|&(key, value)| (string(key), hold(value)));
    bind_arguments(&frame, positional, keywords.collect())?;
    start(frame)
}
