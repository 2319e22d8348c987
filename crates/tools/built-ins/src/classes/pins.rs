//! Keeping alive the classes that an object has given up, while Rust may be using them.
//!
//! The model borrows an object's class without counting, and may then call Python code
//! that assigns to `__class__` or `__bases__`. A class is part of a cycle, so the only
//! way to see that we held on to it is to run the collector.

use std::collections::HashMap;

use crate::prelude::*;

thread_local! {
    static PINNED: RefCell<HashMap<usize, Owned>> = RefCell::default();
    /// How many of the running frames were entered from the model.
    static CALLBACKS: Cell<usize> = const { Cell::new(0) };
}

/// Keeps an object alive until no function of the model can be using it.
pub fn pin(obj: Owned) {
    let repeat = PINNED.with_borrow_mut(|pinned| pinned.insert(obj.id(), obj));
    drop(repeat);
}

/// Runs Python code on behalf of the model, which may have borrowed a class.
#[inline]
pub fn calling_back<R>(code: impl FnOnce() -> R) -> R {
    CALLBACKS.set(CALLBACKS.get() + 1);
    let result = code();
    CALLBACKS.set(CALLBACKS.get() - 1);
    result
}

/// Lets go, if nothing can be borrowed. Only compiled code may call this.
#[inline]
pub fn release_pinned() {
    if CALLBACKS.get() == 0 && !PINNED.with_borrow(HashMap::is_empty) {
        drop(PINNED.take());
    }
}

/// Refuses a collection that might have freed a class, had we not been holding it.
pub fn check_collectable(is_held: impl Fn(&PyObject) -> bool) -> PyResult<()> {
    let may_be_garbage = |class: &Owned| {
        downcast::<PyTypeObject>(class).is_some_and(|ty| ty.has(flags::HEAPTYPE))
            && !is_held(class)
    };
    let holds_garbage = |held: &Owned| {
        let several = downcast::<PyTupleObject>(held).map(PyTupleObject::items);
        several.unwrap_or(std::slice::from_ref(held)).iter().any(may_be_garbage)
    };
    if PINNED.with_borrow(|pinned| pinned.values().any(holds_garbage)) {
        unsupported!(
            "gc.collect() inside a special method, just after a class is given up"
        );
    }
    Ok(())
}
