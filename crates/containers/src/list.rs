//! `list`: a small object that never moves, pointing to an array that does.

use std::mem::{self, ManuallyDrop};
use std::ptr::null_mut;

use object_header::{Layout, Owned, PyObject, PyVarObject, Trusted};
use type_object::{INDEX_ERROR, PyResult, cast, raise};

use crate::support::EXTEND;
use crate::{Items, iterate};

/// A list.
#[repr(C)]
pub struct PyListObject {
    /// The header, with the number of items.
    pub ob_base: PyVarObject,
    /// The array, or NULL.
    pub ob_item: Trusted<*mut Owned>,
    /// How many items the array has room for.
    pub allocated: Trusted<isize>,
}

impl PyListObject {
    /// Swaps in another array. The three fields are exactly the parts of a `Vec`.
    pub fn replace(&self, items: Vec<Owned>) -> Vec<Owned> {
        let (old, size) = (self.ob_item.get(), self.count());
        let room = self.allocated.get() as usize;
        let mut new = ManuallyDrop::new(items);
        let array = if new.capacity() == 0 { null_mut() } else { new.as_mut_ptr() };
        // SAFETY: the fields only ever hold the parts of one `Vec`, or NULL for none.
        unsafe {
            self.ob_item.set(array);
            self.ob_base.ob_size.set(new.len() as isize);
            // With no array, the interpreter's `sort` keeps a mark in `allocated`.
            if !(old.is_null() && array.is_null()) {
                self.allocated.set(new.capacity() as isize);
            }
            if old.is_null() { vec![] } else { Vec::from_raw_parts(old, size, room) }
        }
    }

    /// Changes the items. Whatever `change` removes, it should return, so that no item
    /// dies, and runs a finalizer, until the list is whole again.
    pub fn edit<R>(&self, change: impl FnOnce(&mut Vec<Owned>) -> R) -> R {
        let mut items = self.replace(Vec::new());
        let removed = change(&mut items);
        self.replace(items);
        removed
    }

    /// `list.append`.
    pub fn append(&self, item: Owned) {
        self.edit(|items| {
            make_room(items, items.len() + 1);
            items.push(item);
        });
    }
}

/// If the array is too small, asks for an eighth more than is needed and a little extra,
/// rounded down to a multiple of 4. A leap that is larger than that is given no spare.
fn make_room(items: &mut Vec<Owned>, size: usize) {
    if size > items.capacity() {
        let (leap, ample) = (size - items.len(), (size + size / 8 + 6) / 4 * 4);
        let room = if size + leap > ample { size.next_multiple_of(4) } else { ample };
        items.reserve_exact(room - items.len());
    }
}

impl Drop for PyListObject {
    fn drop(&mut self) {
        release(self.replace(Vec::new()));
    }
}

/// A list lets go of its items last first.
pub(crate) fn release(items: Vec<Owned>) {
    items.into_iter().rev().for_each(drop);
}

impl Items for PyListObject {
    const NAME: &str = "list";

    fn count(&self) -> usize {
        self.ob_base.ob_size.get() as usize
    }

    fn item(&self, i: usize) -> Option<Owned> {
        // SAFETY: the first `ob_size` places of the array are filled.
        (i < self.count()).then(|| unsafe { (*self.ob_item.get().add(i)).clone() })
    }
}

pub(crate) fn list_ass_item(
    obj: &PyObject,
    i: isize,
    value: Option<&PyObject>,
) -> PyResult<()> {
    let (this, i) = (cast::<PyListObject>(obj)?, i as usize);
    if i >= this.count() {
        raise!(INDEX_ERROR, "list assignment index out of range");
    }
    let old = this.edit(|items| match value {
        Some(value) => mem::replace(&mut items[i], value.new_ref()),
        None => items.remove(i),
    });
    drop(old);
    Ok(())
}

/// `sq_inplace_concat`.
pub(crate) fn list_inplace_concat(obj: &PyObject, iterable: &PyObject) -> PyResult {
    EXTEND.get()(cast(obj)?, iterable)?;
    Ok(obj.new_ref())
}

/// `list.extend`.
pub(crate) fn extend(this: &PyListObject, iterable: &PyObject) -> PyResult<()> {
    // A list that is extended by itself must not chase its own end.
    let limit = if iterable.is(this.as_object()) { this.count() } else { usize::MAX };
    for item in iterate(iterable)?.take(limit) {
        this.append(item?);
    }
    Ok(())
}

/// `sq_inplace_repeat`.
pub(crate) fn list_inplace_repeat(obj: &PyObject, count: isize) -> PyResult {
    let this = cast::<PyListObject>(obj)?;
    let more = this.repeated(count.saturating_sub(1))?;
    release(this.edit(|items| {
        make_room(items, items.len() + more.len());
        items.extend(more);
        if count < 1 { mem::take(items) } else { Vec::new() }
    }));
    Ok(obj.new_ref())
}
