//! `id`, and the address that one temporary hands on to the next.
//!
//! CPython gives a new object the block that it freed last, so `id([]) == id([])`. Our
//! allocator makes no such promise, so temporaries of one shape on one line share an id.

use std::collections::HashSet;

use crate::compile::is_singleton_in_cpython;
use crate::prelude::*;

#[derive(Default)]
pub struct Identities {
    /// The addresses given out as objects' own ids, which must not change.
    lasting: HashSet<usize>,
    /// The line, shape and id of the last object asked about, if it was a temporary.
    vacated: Option<(u32, [usize; 3], usize)>,
}

/// Objects of one shape take blocks of one size, from the same free list.
fn shape(obj: &PyObject) -> [usize; 3] {
    let ty = type_of(obj);
    let items = downcast::<PyTupleObject>(obj).map(Layout::item_count);
    let length = items.or(as_str(obj).map(str::len)).unwrap_or(0);
    [static_base(ty).id(), presize(ty) + ty.tp_basicsize.get(), length]
}

pub fn id(_: &PyObject, args: Args) -> PyResult {
    let obj = only_argument("id", args)?;
    if is_singleton_in_cpython(obj) {
        return Ok(count(intern(as_str(obj).unwrap_or("()")).id()));
    }
    let (line, shape, own) = (vm::LINE.get(), shape(obj), obj.id());
    Ok(count(VM.with(|vm| {
        let known = &mut *vm.identities.borrow_mut();
        let earlier =
            known.vacated.take().filter(|old| (old.0, old.1) == (line, shape));
        // CPython's first instances of a class shrink one by one, so their blocks differ.
        if obj.ob_refcnt.get() > 1 || type_of(obj).has(flags::MANAGED_DICT) {
            known.lasting.insert(own);
            return own;
        }
        let id =
            earlier.filter(|_| !known.lasting.contains(&own)).map_or(own, |old| old.2);
        known.vacated = Some((line, shape, id));
        id
    })))
}
