//! The attributes of functions and of cells.

use super::set_optional;
use crate::evaluate::function_for;
use crate::loading::CO_SUSPENDING;
use crate::prelude::*;

fn this(function: &PyObject) -> PyResult<&Function> {
    cast(function)
}

fn free_count(code: &CodeInfo) -> usize {
    code.variables.iter().filter(|variable| variable.kind == VariableKind::Free).count()
}

fn set_code(function: &PyObject, value: Given) -> PyResult<()> {
    let (function, Some(code)) =
        (this(function)?, value.and_then(downcast::<PyCodeObject>))
    else {
        raise!(TYPE_ERROR, "__code__ must be set to a code object");
    };
    let cells = function.base.func_closure.get().map_or(Ok(0), |cells| len(&cells))?;
    if cells != free_count(code) {
        let (name, given) =
            (str_of(&or_none(&function.base.func_name))?, free_count(code));
        raise!(
            VALUE_ERROR,
            "{name}() requires a code object with {cells} free vars, not {given}"
        );
    }
    let kind = |code: &CodeInfo| code.label.flags & CO_SUSPENDING;
    if function.func_code.get().is_some_and(|old| kind(&old) != kind(code)) {
        deprecated(
            "Assigning a code object of non-matching type is deprecated \
             (e.g., from a generator to a plain function)",
        )?;
    }
    function.func_code.set(code.new_ref());
    Ok(())
}

fn checked_closure(code: &CodeInfo, closure: Given) -> PyResult<Option<Owned>> {
    let (wanted, closure) = (free_count(code), unless_none(closure));
    let cells = match closure.map(downcast::<PyTupleObject>) {
        Some(Some(cells)) => cells.items(),
        Some(None) => raise!(TYPE_ERROR, "arg 5 (closure) must be None or tuple"),
        None if wanted > 0 => raise!(TYPE_ERROR, "arg 5 (closure) must be tuple"),
        None => &[],
    };
    if cells.len() != wanted {
        let (name, given) = (str_of(&code.label.name)?, cells.len());
        raise!(VALUE_ERROR, "{name} requires closure of length {wanted}, not {given}");
    } else if let Some(other) = cells.iter().find(|cell| !type_of(cell).is(&CELL_TYPE))
    {
        raise!(TYPE_ERROR, "arg 5 (closure) expected cell, found {}", type_of(other));
    }
    Ok(closure.map(PyObject::new_ref))
}

fn function_new(_: &PyTypeObject, args: Args) -> PyResult {
    let names = ["code", "globals", "name", "argdefs", "closure", "kwdefaults"];
    let [code, globals, name, defaults, closure, by_name] =
        signature("function", names, 2, args)?;
    let [code, globals] = [code, globals].map(|given| given.unwrap_or(&NONE));
    let misfit = |which, wanted, given: &PyObject| {
        let given = if given.is(&NONE) { "None".into() } else { type_of(given).name() };
        let message =
            format!("function() argument '{which}' must be {wanted}, not {given}");
        PyErr::new(&TYPE_ERROR, message)
    };
    let code =
        downcast::<PyCodeObject>(code).ok_or_else(|| misfit("code", "code", code))?;
    let globals =
        downcast(globals).ok_or_else(|| misfit("globals", "dict", globals))?;
    let new = function_for(code, globals)?;
    if let Some(name) = unless_none(name) {
        if as_str(name).is_none() {
            raise!(TYPE_ERROR, "arg 3 (name) must be None or string");
        }
        new.base.func_name.set(name.new_ref());
    }
    set_optional(
        &new.func_defaults,
        defaults,
        "arg 4 (defaults) must be None or tuple",
    )?;
    new.base.func_closure.set(checked_closure(code, closure)?);
    set_optional(
        &new.func_kwdefaults,
        by_name,
        "arg 6 (kwdefaults) must be None or dict",
    )?;
    Ok(new.into_object())
}

fn set_type_params(function: &PyObject, value: Given) -> PyResult<()> {
    let Some(parameters) =
        value.filter(|value| downcast::<PyTupleObject>(value).is_some())
    else {
        raise!(TYPE_ERROR, "__type_params__ must be set to a tuple");
    };
    this(function).map(|f| f.func_typeparams.set(parameters.new_ref()))
}

fn contents(cell: &PyObject) -> PyResult<&Field> {
    Ok(&cast::<PyCellObject>(cell)?.ob_ref)
}

fn install_cells() {
    let ty = &CELL_TYPE;
    ty.tp_new.set(|_, args| {
        let [value] = args.unpack("cell", 0)?;
        Ok(new_cell(value.map(PyObject::new_ref))?.into_object())
    });
    ty.tp_repr.set(|cell| {
        let held = contents(cell)?.get();
        let held =
            held.map(|obj| format!("{} object at {:#x}", type_of(&obj), obj.id()));
        Ok(format!(
            "<cell at {:#x}: {}>",
            cell.id(),
            held.as_deref().unwrap_or("empty")
        ))
    });
    ty.tp_richcompare.set(|a, b, op| match downcast::<PyCellObject>(b) {
        Some(b) => match (contents(a)?.get(), b.ob_ref.get()) {
            (Some(x), Some(y)) => rich_compare(&x, &y, op),
            (x, y) => comparison(op, Some(x.is_some().cmp(&y.is_some()))),
        },
        None => not_implemented(),
    });
    getset(
        ty,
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

pub fn install() {
    install_cells();
    let ty = &FUNCTION_TYPE;
    ty.tp_new.set(function_new);
    getters(
        ty,
        &[
            ("__globals__", |f| Ok(this(f)?.globals()?.as_object().new_ref())),
            ("__builtins__", |f| Ok(this(f)?.builtins().new_ref())),
            ("__closure__", |f| Ok(or_none(&this(f)?.base.func_closure))),
        ],
    );
    getset(ty, "__code__", |f| Ok(or_none(&this(f)?.func_code)), set_code);
    getset(
        ty,
        "__type_params__",
        |f| Ok(this(f)?.func_typeparams.get().unwrap_or_else(|| tuple([]))),
        set_type_params,
    );
    getset(
        ty,
        "__defaults__",
        |f| Ok(or_none(&this(f)?.func_defaults)),
        |f, value| {
            let complaint = "__defaults__ must be set to a tuple object";
            set_optional(&this(f)?.func_defaults, value, complaint)
        },
    );
    getset(
        ty,
        "__kwdefaults__",
        |f| Ok(or_none(&this(f)?.func_kwdefaults)),
        |f, value| {
            let complaint = "__kwdefaults__ must be set to a dict object";
            set_optional(&this(f)?.func_kwdefaults, value, complaint)
        },
    );
    getset(
        ty,
        "__module__",
        |f| Ok(or_none(&this(f)?.func_module)),
        |f, value| this(f).map(|f| f.func_module.set(value.map(PyObject::new_ref))),
    );
}
