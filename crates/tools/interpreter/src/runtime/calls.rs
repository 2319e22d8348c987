//! Calling a Python function, from the program or from one of the model's slots.

use super::arguments::{OwnedArgs, bind_arguments};
use super::class_statement::note_set_name;
use super::counts::{self, Loan};
use super::frame::{DEPTH, DEPTH_LIMIT, Flow, Frame};
use super::function::Closure;
use super::pins::calling_back;
use crate::prelude::*;
use crate::values::descriptors::{as_if_bound, is_class_method};

/// What a function was made with, if it is written in Python.
#[inline(always)]
fn closure_in(function: &PyFunctionObject) -> Option<&Closure> {
    // SAFETY: only the collector changes the field, once the function is out of reach.
    downcast_exact(unsafe { function.func_closure.peek() }?)
}

/// A call made by the model, and not straight from the program.
#[inline(always)]
pub fn call_from_slot(function: &PyFunctionObject, args: Args) -> PyResult {
    let Some(closure) = closure_in(function) else {
        unsupported!("calling a function that the collector has cleared");
    };
    let (code, mut owned) = (closure.code(), OwnedArgs::default());
    owned.copy_from(&args);
    let Args { positional, keywords } = args;
    let result = if code.counted {
        let mut call = || call_back(function, closure, &mut owned);
        lending(&code.name, positional, keywords, &mut call)
    } else {
        call_back(function, closure, &mut owned)
    };
    result.map_err(|error| match &*code.name {
        "__set_name__" => note_set_name(error, Args { positional, keywords }),
        _ => error,
    })
}

#[inline(always)]
fn call_back(
    function: &PyFunctionObject,
    closure: &Closure,
    args: &mut OwnedArgs,
) -> PyResult {
    if closure.code().is_initialiser {
        initialising(|| calling_back(|| call_python(function, closure, args)))
    } else {
        calling_back(|| call_python(function, closure, args))
    }
}

#[cold]
fn lending(
    name: &str,
    positional: &[&PyObject],
    keywords: Body,
    call: &mut dyn FnMut() -> PyResult,
) -> PyResult {
    counts::lending(|| {
        // CPython holds `self` just as we do in these two.
        let sure = usize::from(matches!(name, "__init__" | "__del__"));
        let unsure =
            positional.iter().skip(sure).chain(keywords.iter().map(|(_, value)| value));
        // The model holds an operand's class while it calls Python, and CPython may not.
        let with_classes = unsure.flat_map(|value| [value.id(), type_of(value).id()]);
        with_classes.for_each(|id| counts::note(Loan::Unsure(id)));
        call()
    })
}

thread_local!(static INITIALISERS: Cell<usize> = const { Cell::new(0) });

/// CPython counts a call of `__init__` as two levels once it has sped that call up, so we
/// cannot tell whether it would have come back from so deep.
#[inline(always)]
fn initialising(call: impl FnOnce() -> PyResult) -> PyResult {
    let outer = INITIALISERS.replace(INITIALISERS.get() + 1);
    let result = call();
    INITIALISERS.set(outer);
    if outer > 1 && result.is_ok() && DEPTH.get() + outer + 1 >= DEPTH_LIMIT.get() {
        unsupported!("calls of __init__ nested this close to the recursion limit");
    }
    result
}

/// Calls anything. A Python function is handed the arguments to keep, as in CPython, so
/// that an argument which nothing else holds dies when the function is done with it.
/// `as_method` says that the call is written `obj.name(...)`.
#[inline(always)]
pub fn call_owned(
    mut callable: Owned,
    args: &mut OwnedArgs,
    as_method: bool,
) -> PyResult {
    if let Some(method) = downcast_exact::<PyMethodObject>(&callable)
        && let Some(function) =
            method.im_func.get().filter(|f| type_of(f).is(&FUNCTION_TYPE))
    {
        args.positional.push_front(filled(&method.im_self)?);
        callable = function;
    }
    let function = downcast_exact::<PyFunctionObject>(&callable);
    if let Some((function, closure)) = function.and_then(|f| Some((f, closure_in(f)?)))
    {
        return call_python(function, closure, args);
    }
    if let Some(class) = downcast_exact::<PyTypeObject>(&callable)
        && let Some(result) = construct(class, args)
    {
        return result;
    }
    let result = args.lend(|args| specialisation::call_with(&callable, args));
    args.clear();
    result.map_err(|error| match as_method && !is_class_method(&callable) {
        // For `obj.name(...)` CPython makes no bound method, and its errors show it.
        true => error,
        false => as_if_bound(error, &callable),
    })
}

/// Calls a class that leaves `__new__` to `object` and has an `__init__` written in Python,
/// without going round by the slots. As on that way, the arguments outlive the call.
#[inline(never)]
fn construct(class: &PyTypeObject, args: &mut OwnedArgs) -> Option<PyResult> {
    if !is_specialising() || !class.tp_new.same_as(&OBJECT_TYPE.tp_new) {
        return None;
    }
    let init = match type_lookup(class, intern("__init__")) {
        Ok(found) => found?,
        Err(error) => return Some(Err(error)),
    };
    let function = downcast_exact::<PyFunctionObject>(&init)?;
    let closure = closure_in(function).filter(|closure| !closure.code().counted)?;
    let new = class.tp_new.get()?(class, Args { positional: &[], keywords: &[] });
    let result = new.and_then(|new| {
        let mut copies = OwnedArgs::default();
        copies.positional.push(new.clone());
        args.lend(|args| copies.copy_from(&args));
        check_init_result(call_back(function, closure, &mut copies)?).map(|()| new)
    });
    args.clear();
    Some(result)
}

#[inline(never)]
fn call_python(
    function: &PyFunctionObject,
    closure: &Closure,
    args: &mut OwnedArgs,
) -> PyResult {
    let code = closure.code();
    // SAFETY: only the collector changes these, once the function is out of reach.
    let (Some(globals), Some(cells)) =
        (unsafe { (closure.globals.peek(), closure.cells.peek()) })
    else {
        unsupported!("calling a function that the collector has cleared");
    };
    if let Err(complaint) = bind_arguments(code, closure, args)? {
        args.clear();
        raise!(
            TYPE_ERROR,
            "{}() {complaint}",
            str_of(&or_none(&function.func_qualname))?
        );
    }
    let locals = &*args.positional;
    code.connect(locals, cells)?;
    if code.counted {
        counts::settle(locals);
    }
    let frame = Frame::new(code, locals, globals, None);
    let flow = frame.run(|frame| code.body.run_here(frame));
    frame.finish();
    args.positional.forget_emptied();
    Ok(if let Flow::Return(value) = flow? { value } else { none() })
}
