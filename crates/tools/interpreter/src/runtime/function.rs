//! Functions made by `def` and `lambda`: chapter 6's functions, with Python for a body.

use crate::prelude::*;
use crate::runtime::arguments::{OwnedArgs, bind_arguments};
use crate::runtime::frame::{CELL_TYPE, Code, Flow, Frame, PyCellObject, Slots};
use crate::values::modules::IN_CALL_FROM_RUST;

native_type! {
    /// What a function keeps in `func_closure`.
    CLOSURE_TYPE = c"closure", struct Closure {
        globals: Slots, cells, defaults: PyTupleObject, keyword_defaults: PyDictObject, module;
        code: Payload<Rc<Code>>
    }
}

/// Makes a function that sees the variables of `frame`. The caller adds any defaults.
pub fn new_function(
    frame: &Frame,
    code: &Rc<Code>,
    qualname: &str,
) -> PyResult<(Owned<PyFunctionObject>, Owned<Closure>)> {
    let closure = Closure::blank()?;
    closure.code.init(code.clone());
    closure.globals.set(frame.globals.new_ref());
    closure.cells.set(frame.cells_for(code)?);
    closure.module.set(intern("__main__").as_object().new_ref());
    let new = function(qualname, |this, args| {
        let outer = IN_CALL_FROM_RUST.replace(true);
        let result = call_python(this, OwnedArgs::copy_of(args));
        IN_CALL_FROM_RUST.set(outer);
        result
    });
    let new = cast::<PyFunctionObject>(&new)?.new_ref();
    new.func_closure.set(closure.clone().into_object());
    Ok((new, closure))
}

pub fn closure_of(function: &PyFunctionObject) -> PyResult<Owned<Closure>> {
    Ok(cast::<Closure>(&*filled(&function.func_closure)?)?.new_ref())
}

/// Calls anything. A Python function is handed the arguments to keep, as in CPython, so
/// that an argument which nothing else holds dies when the function is done with it.
#[inline]
pub fn call_owned(callable: Owned, mut args: OwnedArgs) -> PyResult {
    if let Some(method) = downcast_exact::<PyMethodObject>(&callable)
        && let Some(function) =
            method.im_func.get().filter(|f| type_of(f).is(&FUNCTION_TYPE))
    {
        args.positional.insert(0, filled(&method.im_self)?);
        drop(callable);
        return call_owned(function, args);
    }
    match downcast_exact::<PyFunctionObject>(&callable) {
        Some(function) if function.func_closure.get().is_some() => {
            call_python(function, args)
        }
        _ => args.lend(|args| call_with(&callable, args)),
    }
}

fn call_python(function: &PyFunctionObject, args: OwnedArgs) -> PyResult {
    let closure = closure_of(function)?;
    let (globals, code) =
        (filled(&closure.globals)?, closure.code.get().expect("it is stored at once"));
    let locals = match bind_arguments(code, &closure, args)? {
        Ok(locals) => locals,
        Err(complaint) => raise!(
            TYPE_ERROR,
            "{}() {complaint}",
            str_of(&or_none(&function.func_qualname))?
        ),
    };
    code.connect(&locals, &*filled(&closure.cells)?)?;
    let frame = Frame::new(code, &locals, &globals, None);
    let flow = frame.run(&code.body);
    frame.finish();
    Ok(if let Flow::Return(value) = flow? { value } else { none() })
}

fn closure(function: &PyObject) -> PyResult<Owned<Closure>> {
    closure_of(cast(function)?)
}

fn optional<T>(field: &Field<T>) -> PyResult {
    Ok(field.get().map_or_else(none, Owned::into_object))
}

fn set_optional<T: Layout>(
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

/// The variables that a function borrows, in CPython's order: each name, and its cell.
fn free_variables(closure: &Closure) -> PyResult<Vec<(Owned, Owned)>> {
    let (code, cells) =
        (closure.code.get().expect("it is stored at once"), filled(&closure.cells)?);
    let names = code.captures.iter().map(|&(_, here)| &code.variables[here]);
    let mut pairs: Vec<_> = names.zip(cast::<PyTupleObject>(&cells)?.items()).collect();
    pairs.sort_by_key(|&(name, _)| name);
    Ok(pairs.into_iter().map(|(name, cell)| (string(name), cell.clone())).collect())
}

native_type! { CODE_TYPE = c"code", struct CodeObject { name, free_names, argument_count } }

fn code_object(function: &PyObject) -> PyResult {
    let closure = closure(function)?;
    let code = closure.code.get().expect("it is stored at once");
    vm::singleton(format!("code {:p}", Rc::as_ptr(code)), || {
        let new = CodeObject::blank()?;
        new.name.set(string(&*code.name));
        new.free_names.set(tuple(
            free_variables(&closure)?
                .into_iter()
                .map(|(name, _)| name)
                .collect::<Vec<_>>(),
        ));
        new.argument_count.set(count(code.parameters.positional));
        Ok(new.into_object())
    })
}

fn closure_cells(function: &PyObject) -> PyResult {
    let cells: Vec<_> = free_variables(&*closure(function)?)?
        .into_iter()
        .map(|(_, cell)| cell)
        .collect();
    Ok(if cells.is_empty() { none() } else { tuple(cells) })
}

fn cell_contents(cell: &PyObject) -> PyResult {
    cast::<PyCellObject>(cell)?
        .contents
        .get()
        .ok_or_else(|| PyErr::new(&VALUE_ERROR, "Cell is empty"))
}

pub fn install() {
    Closure::install();
    let ty = &FUNCTION_TYPE;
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
    getset(ty, "__closure__", closure_cells, |_, _| {
        raise!(ATTRIBUTE_ERROR, "readonly attribute")
    });
    getset(ty, "__code__", code_object, |_, _| {
        unsupported!("changing a function's __code__")
    });
    getters(
        CodeObject::install(),
        &[
            ("co_name", |code| filled(&cast::<CodeObject>(code)?.name)),
            ("co_freevars", |code| filled(&cast::<CodeObject>(code)?.free_names)),
            ("co_argcount", |code| filled(&cast::<CodeObject>(code)?.argument_count)),
        ],
    );
    getset(&CELL_TYPE, "cell_contents", cell_contents, |cell, value| {
        cast::<PyCellObject>(cell)
            .map(|cell| cell.contents.set(value.map(PyObject::new_ref)))
    });
}
