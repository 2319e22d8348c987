//! A short cut for calling a Python function from Rust, as `map` and `sorted` do.

use crate::formulas::leaf_value;
use crate::prelude::*;

/// Calls a Python function, or a method that is bound to one, and passes over anything else.
#[inline]
pub fn call_quickly(callable: &PyObject, args: Args) -> Option<PyResult> {
    let Some(method) = downcast_exact::<PyMethodObject>(callable) else {
        return call_function(callable, args);
    };
    let (function, instance) = method.im_func.get().zip(method.im_self.get())?;
    let mut few = [&*instance; 6];
    let positional = few.get_mut(..=args.positional.len())?;
    positional[1..].copy_from_slice(args.positional);
    call_function(&function, Args { positional, ..args })
}

#[inline(always)]
pub fn call_function(callable: &PyObject, args: Args) -> Option<PyResult> {
    runnable(callable).map(|(function, routine)| run_function(function, routine, args))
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
    recursing(|| {
        let hold = |value: &PyObject| StackRef::new(value.new_ref());
        let positional = args.positional.iter().map(|value| hold(value));
        let keywords =
            args.keywords.iter().map(|&(key, value)| (string(key), hold(value)));
        let frame = routine.ready_frame(function.new_ref(), |frame| {
            routine.bind(frame, positional, keywords)
        })?;
        enter_frame(frame.clone())?;
        let exit = routine.run(&frame, Ok(none()));
        leave_frame();
        routine.retire(frame);
        let (Exit::Return(value) | Exit::Yield(value)) = exit?;
        Ok(value)
    })
}
