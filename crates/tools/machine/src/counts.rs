//! Knowing when one of our reference counts is sure to be CPython's.
//!
//! Frames count and borrow just as CPython's do. Built-ins do not always: where the model
//! calls back into Python, CPython may be holding the arguments in a tuple, or not at all.

use std::collections::HashSet;
use std::ptr;

use crate::prelude::*;

/// A frame that was entered from the model. These form a list, on Rust's stack.
struct Entry {
    frame: *const Frame,
    outer: *const Entry,
}

thread_local!(static ENTRIES: Cell<*const Entry> = const { Cell::new(ptr::null()) });

#[inline(always)]
pub(crate) fn entering<R>(frame: &Frame, run: impl FnOnce() -> R) -> R {
    let entry = Entry { frame, outer: ENTRIES.get() };
    ENTRIES.set(&entry);
    let result = run();
    ENTRIES.set(entry.outer);
    result
}

/// Whether `frame` is running the method that sets up or finalizes `instance`. CPython holds
/// the instance just as we do there.
fn is_held_alike(frame: &Frame, instance: &PyObject) -> bool {
    ["__init__", "__del__"].iter().any(|name| {
        let method = untraced(|| find_in_mro(type_of(instance), intern(name)));
        matches!(method, Ok(Some(method)) if method.is(frame.function.as_object()))
    })
}

/// What the model passed to a frame, as far as its variables and its caller's stack show.
fn passed_to(frame: &Frame) -> Vec<Owned> {
    let shape = frame.code.parameters;
    let mut passed =
        Vec::from_iter((0..shape.named()).filter_map(|i| frame.value_of(i)));
    let surplus = shape.star_args.then(|| frame.value_of(shape.named())).flatten();
    let surplus = surplus.as_deref().and_then(downcast::<PyTupleObject>);
    passed.extend(surplus.into_iter().flat_map(|rest| rest.items().iter().cloned()));
    let instance = passed.first().filter(|first| is_held_alike(frame, first)).cloned();
    if let Some(caller) = frame.caller() {
        let stack = caller.code.variables.len()..caller.localsplus.len();
        passed.extend(stack.filter_map(|i| caller.load(i)));
    }
    passed.retain(|value| !instance.as_ref().is_some_and(|own| own.is(value)));
    passed
}

/// Whether CPython's count for `obj` may differ from ours, just now.
pub fn is_count_unsure(obj: &PyObject) -> bool {
    // SAFETY: `entering` lists an entry only while it, and its frame, are alive.
    let entries = unsafe {
        std::iter::successors(ENTRIES.get().as_ref(), |entry| entry.outer.as_ref())
    };
    let entered = HashSet::<_>::from_iter(entries.map(|entry| entry.frame));
    let is_called_back = |frame: &Rc<Frame>| {
        let is_function = !frame.code.suspends && frame.namespace.get().is_none();
        is_function
            && (entered.contains(&Rc::as_ptr(frame)) || has_left_operands(frame))
    };
    let frames = std::iter::successors(current_frame(), |frame| frame.caller());
    let mut passed = frames.filter(is_called_back).flat_map(|frame| passed_to(&frame));
    passed.any(|value| value.is(obj) || type_of(&value).is(obj))
}

/// Whether a short cut has entered `frame` in the model's stead, as a getter or `__init__`.
/// Its caller then has something still in the place where the result will go.
fn has_left_operands(frame: &Frame) -> bool {
    frame.caller().is_some_and(|caller| {
        let next =
            routine_of(&caller.code).and_then(|r| r.steps().get(caller.position.get()));
        next.and_then(|next| caller.load((next.top as usize).checked_sub(1)?)).is_some()
    })
}
