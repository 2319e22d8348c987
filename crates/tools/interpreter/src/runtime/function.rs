//! Functions made by `def` and `lambda`: chapter 6's functions, with Python for a body.

use super::frame::{DEPTH, DEPTH_LIMIT};
use super::namespaces::globals_dict;
use super::pins::calling_back;
use crate::prelude::*;
use crate::runtime::arguments::{OwnedArgs, bind_arguments};
use crate::runtime::class_statement::note_set_name;
use crate::runtime::counts::{self, Loan};
use crate::runtime::frame::{Code, Flow, Frame, Slots};
use crate::values::descriptors::as_if_unbound;

native_type! {
    /// What a function keeps in `func_closure`.
    CLOSURE_TYPE = c"closure", struct Closure {
        globals: Slots, module, defaults: PyTupleObject, keyword_defaults: PyDictObject,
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

/// A call made by the model, and not straight from the program.
fn call_from_slot(function: &PyFunctionObject, args: Args) -> PyResult {
    let closure = closure_of(function)?;
    let code = closure.code();
    let run = || calling_back(|| call_python(function, OwnedArgs::copy_of(args)));
    let run = || if code.name == "__init__" { initialising(run) } else { run() };
    let result = if code.counted {
        counts::lending(|| {
            // CPython holds `self` just as we do in these two.
            let sure = usize::from(matches!(&*code.name, "__init__" | "__del__"));
            let keywords = args.keywords.iter().map(|(_, value)| value);
            let unsure = args.positional.iter().skip(sure).chain(keywords);
            unsure.for_each(|value| counts::note(Loan::Unsure(value.id())));
            run()
        })
    } else {
        run()
    };
    result.map_err(|error| {
        if code.name == "__set_name__" { note_set_name(error, args) } else { error }
    })
}

thread_local!(static INITIALISERS: Cell<usize> = const { Cell::new(0) });

/// CPython counts a call of `__init__` as two levels once it has sped that call up, so we
/// cannot tell whether it would have come back from so deep.
fn initialising(call: impl FnOnce() -> PyResult) -> PyResult {
    let outer = INITIALISERS.replace(INITIALISERS.get() + 1);
    let result = call();
    INITIALISERS.set(outer);
    if outer > 1 && result.is_ok() && DEPTH.get() + outer + 1 >= DEPTH_LIMIT.get() {
        unsupported!("calls of __init__ nested this close to the recursion limit");
    }
    result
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

/// Calls anything. A Python function is handed the arguments to keep, as in CPython, so
/// that an argument which nothing else holds dies when the function is done with it.
/// `as_method` says that the call is written `obj.name(...)`.
#[inline]
pub fn call_owned(callable: Owned, mut args: OwnedArgs, as_method: bool) -> PyResult {
    if let Some(method) = downcast_exact::<PyMethodObject>(&callable)
        && let Some(function) =
            method.im_func.get().filter(|f| type_of(f).is(&FUNCTION_TYPE))
    {
        args.positional.insert(0, filled(&method.im_self)?);
        drop(callable);
        return call_owned(function, args, false);
    }
    match downcast_exact::<PyFunctionObject>(&callable) {
        Some(function) if function.func_closure.get().is_some() => {
            call_python(function, args)
        }
        _ => args.lend(|args| call_with(&callable, args)).map_err(|error| {
            if as_method { as_if_unbound(error, &callable) } else { error }
        }),
    }
}

fn call_python(function: &PyFunctionObject, args: OwnedArgs) -> PyResult {
    let closure = closure_of(function)?;
    let (globals, code) = (filled(&closure.globals)?, closure.code());
    let locals = match bind_arguments(code, &closure, args)? {
        Ok(locals) => locals,
        Err(complaint) => raise!(
            TYPE_ERROR,
            "{}() {complaint}",
            str_of(&or_none(&function.func_qualname))?
        ),
    };
    code.connect(&locals, &*filled(&closure.cells)?)?;
    if code.counted {
        counts::settle(&locals);
    }
    let frame = Frame::new(code, &locals, &globals, None);
    let flow = frame.run(&code.body);
    frame.finish();
    Ok(if let Flow::Return(value) = flow? { value } else { none() })
}

pub fn closure(function: &PyObject) -> PyResult<Owned<Closure>> {
    closure_of(cast(function)?)
}

pub fn optional<T>(field: &Field<T>) -> PyResult {
    Ok(or_none(field))
}

pub fn set_optional<T: Layout>(
    field: &Field<T>,
    value: Option<&PyObject>,
    complaint: &str,
) -> PyResult<()> {
    let value = unless_none(value).map(|value| {
        downcast::<T>(value).ok_or_else(|| PyErr::new(&TYPE_ERROR, complaint))
    });
    field.set(value.transpose()?.map(Layout::new_ref));
    Ok(())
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
