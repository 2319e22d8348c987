//! A short cut for calling a Python function from Rust, as `map` and `sorted` do.

use built_ins::classes::pins::calling_back;

use crate::counts;
use crate::eval::Context;
use crate::formulas::leaf_value;
use crate::prelude::*;
use crate::steps::Cursor;

/// Calls a Python function, a method that is bound to one, or an object whose `__call__` is
/// one. It passes over anything else.
#[inline]
pub fn call_quickly(callable: &PyObject, args: Args) -> Option<PyResult> {
    let (function, instance) = match downcast_exact::<PyMethodObject>(callable) {
        Some(method) => method.im_func.get().zip(method.im_self.get())?,
        None if type_of(callable).has(flags::HEAPTYPE) => (
            written_in_python(type_of(callable), name!("__call__"))?,
            callable.new_ref(),
        ),
        None => return call_python(callable, args),
    };
    let mut few = [&*instance; 6];
    let positional = few.get_mut(..=args.positional.len())?;
    positional[1..].copy_from_slice(args.positional);
    call_python(&function, Args { positional, ..args })
}

#[inline(always)]
pub fn call_python(callable: &PyObject, args: Args) -> Option<PyResult> {
    runnable(callable)
        .map(|(function, routine)| recursing(|| run_function(function, routine, args)))
}

/// What `new_function` makes, with a body that takes these short cuts when a slot calls it.
pub fn quick_function(
    code: &PyCodeObject,
    globals: &PyDictObject,
    builtins: Owned,
) -> PyResult<Owned<Function>> {
    let body = |this: &PyFunctionObject, args: Args| match runnable(this.as_object()) {
        Some((function, routine)) => run_function(function, routine, args),
        None => call_function(this, args),
    };
    let new = new_instance::<Function>(&FUNCTION_TYPE)?;
    new.base.func_code.get_or_init(|| ThreadBound::new(Box::new(body)));
    new.base.func_name.set(code.label.name.clone());
    new.base.func_qualname.set(code.label.qualname.clone());
    new.func_code.set(code.new_ref());
    new.func_globals.get_or_init(|| globals.new_ref());
    new.func_builtins.get_or_init(|| builtins);
    new.func_module.set(look_up(globals, name!("__name__"))?);
    Ok(new)
}

#[inline(never)]
fn run_function(function: &Function, routine: &Routine, args: Args) -> PyResult {
    // A reference to an object is laid out as a place is, and a formula only looks at those.
    if routine.leaf.may_be_one()
        && args.keywords.is_empty()
        && routine.takes_exactly(args.positional.len())
        && let Some(value) =
            leaf_value(function, routine, args.positional.as_ptr().cast())
    {
        return Ok(value.counted());
    }
    let hold = |value: &PyObject| StackRef::new(value.new_ref());
    let positional = args.positional.iter().map(|value| hold(value));
    let keywords = args.keywords.iter().map(|&(key, value)| (string(key), hold(value)));
    let frame = routine.ready_frame(function.new_ref(), |frame| {
        routine.bind(frame, positional, keywords)
    })?;
    enter_frame(frame.clone())?;
    let start = Cursor::at(&frame, routine, 0);
    let go = || Context::new(&frame, routine).go_from(start);
    let result = calling_back(|| counts::entering(&frame, go));
    leave_frame();
    routine.retire(frame);
    result
}
