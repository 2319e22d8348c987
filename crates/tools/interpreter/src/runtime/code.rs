//! What a program can see of a function's code and of its cells.

use crate::prelude::*;
use crate::runtime::frame::{CELL_TYPE, Code, PyCellObject};
use crate::runtime::function::closure;

native_type! { CODE_TYPE = c"code", struct CodeObject { name; code: Payload<Rc<Code>> } }

fn code_object(function: &PyObject) -> PyResult {
    let code = closure(function)?.code().clone();
    vm::singleton(format!("code {:p}", Rc::as_ptr(&code)), || {
        let new = CodeObject::blank()?;
        new.name.set(string(&*code.name));
        new.code.init(code);
        Ok(new.into_object())
    })
}

fn code(obj: &PyObject) -> PyResult<&Code> {
    Ok(cast::<CodeObject>(obj)?.code.get().expect("it is stored at once"))
}

/// The names of the variables that pass a test, in CPython's order.
fn names(obj: &PyObject, wanted: fn(&Code, usize) -> bool) -> PyResult {
    let code = code(obj)?;
    let chosen = code.dying_order.iter().rev().filter(|&&i| wanted(code, i));
    let names =
        chosen.map(|&i| &*code.variables[i]).filter(|name| !name.starts_with('.'));
    let distinct: indexmap::IndexSet<_> = names.collect();
    Ok(tuple(distinct.into_iter().map(string).collect::<Vec<_>>()))
}

fn plain_variables(obj: &PyObject) -> PyResult {
    names(obj, |code, i| {
        i < code.parameters.total() || !code.cells.contains(&i) && !code.is_free(i)
    })
}

fn closure_cells(function: &PyObject) -> PyResult {
    let cells = filled(&closure(function)?.cells)?;
    Ok(if len(&cells)? == 0 { none() } else { cells })
}

fn contents(cell: &PyObject) -> PyResult<&Field> {
    Ok(&cast::<PyCellObject>(cell)?.ob_ref)
}

pub fn install() {
    let ty = &FUNCTION_TYPE;
    getset(ty, "__closure__", closure_cells, |_, _| {
        raise!(ATTRIBUTE_ERROR, "readonly attribute")
    });
    getset(ty, "__code__", code_object, |_, _| {
        unsupported!("changing a function's __code__")
    });
    getters(
        CodeObject::install(),
        &[
            ("co_name", |c| filled(&cast::<CodeObject>(c)?.name)),
            ("co_qualname", |c| Ok(string(&*code(c)?.qualname))),
            ("co_firstlineno", |c| Ok(int(code(c)?.first_line.into()))),
            ("co_argcount", |c| Ok(count(code(c)?.parameters.positional))),
            ("co_posonlyargcount", |c| Ok(count(code(c)?.parameters.positional_only))),
            ("co_kwonlyargcount", |c| Ok(count(code(c)?.parameters.keyword_only))),
            ("co_varnames", plain_variables),
            ("co_nlocals", |c| len(&*plain_variables(c)?).map(count)),
            ("co_cellvars", |c| names(c, |code, i| code.cells.contains(&i))),
            ("co_freevars", |c| names(c, Code::is_free)),
        ],
    );
    CELL_TYPE.tp_repr.set(|cell| {
        let held = contents(cell)?
            .get()
            .map(|obj| format!("{} object at {:#x}", type_of(&obj), obj.id()));
        Ok(format!(
            "<cell at {:#x}: {}>",
            cell.id(),
            held.as_deref().unwrap_or("empty")
        ))
    });
    getset(
        &CELL_TYPE,
        "cell_contents",
        |cell| {
            contents(cell)?
                .get()
                .ok_or_else(|| PyErr::new(&VALUE_ERROR, "Cell is empty"))
        },
        |cell, value| {
            contents(cell).map(|field| field.set(value.map(PyObject::new_ref)))
        },
    );
}
