//! Functions made by `def` and `lambda`: chapter 6's functions, with Python for a body.

use super::calls::call_from_slot;
use super::frame::{Code, Frame};
use super::namespaces::globals_dict;
use crate::prelude::*;
use crate::runtime::variables::Variables;

native_type! {
    /// What a function keeps in `func_closure`.
    CLOSURE_TYPE = c"closure", struct Closure {
        globals: Variables, module, defaults: PyTupleObject, keyword_defaults: PyDictObject,
        last_doc, last_dict: PyDictObject, cells, annotations, annotate;
        code: Payload<Rc<Code>>
    }
}

/// Makes a function that sees the variables of `frame`. The caller adds any defaults.
pub fn new_function(
    frame: &Frame,
    code: &Rc<Code>,
) -> PyResult<(Owned<PyFunctionObject>, Owned<Closure>)> {
    let closure = Closure::blank()?;
    closure.code.init(code.clone());
    closure.globals.set(frame.globals.new_ref());
    closure.cells.set(frame.cells_for(code)?);
    closure.module.set(intern("__main__").as_object().new_ref());
    let new = function(&code.qualname, call_from_slot);
    let new = cast::<PyFunctionObject>(&new)?.new_ref();
    new.func_closure.set(closure.clone().into_object());
    Ok((new, closure))
}

/// Moves a dying function's docstring and attributes to where they die in CPython's turn.
fn hand_over(function: &PyFunctionObject) {
    if let Some(closure) =
        function.func_closure.get().as_deref().and_then(downcast::<Closure>)
    {
        closure.last_doc.set(function.func_doc.take());
        closure.last_dict.set(function.func_dict.take());
    }
}

impl Closure {
    pub fn code(&self) -> &Rc<Code> {
        self.code.get().expect("it is stored at once")
    }
}

pub fn closure_of(function: &PyFunctionObject) -> PyResult<Owned<Closure>> {
    Ok(cast::<Closure>(&*filled(&function.func_closure)?)?.new_ref())
}

pub fn closure(function: &PyObject) -> PyResult<Owned<Closure>> {
    closure_of(cast(function)?)
}

pub fn install() {
    Closure::install();
    let ty = &FUNCTION_TYPE;
    static DEALLOC: std::sync::OnceLock<Destructor> = std::sync::OnceLock::new();
    DEALLOC.get_or_init(|| ty.tp_dealloc.get().expect("every type has one"));
    // SAFETY: the function is whole until the usual destructor runs.
    unsafe {
        ty.tp_dealloc.set(Some(|obj| {
            hand_over(&*obj.cast());
            DEALLOC.wait()(obj)
        }))
    };
    getters(ty, &[("__globals__", |f| globals_dict(&*filled(&closure(f)?.globals)?))]);
    getset(
        ty,
        "__defaults__",
        |f| optional(&closure(f)?.defaults),
        |f, value| {
            set_optional(
                &closure(f)?.defaults,
                value,
                "__defaults__ must be set to a tuple object",
            )
        },
    );
    getset(
        ty,
        "__kwdefaults__",
        |f| optional(&closure(f)?.keyword_defaults),
        |f, value| {
            set_optional(
                &closure(f)?.keyword_defaults,
                value,
                "__kwdefaults__ must be set to a dict object",
            )
        },
    );
    getset(
        ty,
        "__module__",
        |f| optional(&closure(f)?.module),
        |f, value| {
            closure(f).map(|closure| closure.module.set(value.map(PyObject::new_ref)))
        },
    );
}
