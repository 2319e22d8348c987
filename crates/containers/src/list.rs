//! `list`: a small object that never moves, pointing to an array that does.

use std::mem::{self, ManuallyDrop};
use std::ptr::null_mut;

use crate::*;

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

/// `list`.
// SAFETY: it goes in a static.
pub static LIST_TYPE: StaticType = unsafe {
    StaticType::new::<PyListObject>(c"list")
        .with_flags(flags::BASETYPE | flags::HAVE_GC)
};

// SAFETY: all zeroes is the empty list.
unsafe impl Layout for PyListObject {
    const TYPE: *const TypeHead = LIST_TYPE.address();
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
            if old.is_null() {
                Vec::new()
            } else {
                Vec::from_raw_parts(old, size, room)
            }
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
            if items.len() == items.capacity() {
                items.reserve_exact(room_for(items.len() + 1) - items.len());
            }
            items.push(item);
        });
    }
}

/// An eighth more than is needed, and a little extra, rounded down to a multiple of 4.
fn room_for(size: usize) -> usize {
    (size + size / 8 + 6) / 4 * 4
}

impl Drop for PyListObject {
    fn drop(&mut self) {
        release(self.replace(Vec::new()));
    }
}

/// A list lets go of its items last first.
fn release(items: Vec<Owned>) {
    items.into_iter().rev().for_each(drop);
}

/// A Python list of these items.
pub fn list(items: impl Into<Vec<Owned>>) -> Owned {
    let new = new_instance::<PyListObject>(&LIST_TYPE).expect("out of memory");
    new.replace(items.into());
    new.into_object()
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

    fn from_items(items: Vec<Owned>) -> Owned {
        list(items)
    }
}

fn list_ass_item(obj: &PyObject, i: isize, value: Option<&PyObject>) -> PyResult<()> {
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

fn list_inplace_concat(obj: &PyObject, iterable: &PyObject) -> PyResult {
    let this = cast::<PyListObject>(obj)?;
    // A list that is extended by itself must not chase its own end.
    let limit = if iterable.is(obj) { this.count() } else { usize::MAX };
    for item in iterate(iterable)?.take(limit) {
        this.append(item?);
    }
    Ok(obj.new_ref())
}

fn list_inplace_repeat(obj: &PyObject, count: isize) -> PyResult {
    let this = cast::<PyListObject>(obj)?;
    release(this.replace(repeated(this, count)?));
    Ok(obj.new_ref())
}

fn list_init(obj: &PyObject, args: Args) -> PyResult<()> {
    let overrides_new = !type_of(obj).tp_new.same_as(&LIST_TYPE.tp_new);
    let keywords = if overrides_new { &[] } else { args.keywords };
    let [iterable] = Args { keywords, ..args }.unpack("list", 0)?;
    release(cast::<PyListObject>(obj)?.replace(Vec::new()));
    iterable.map_or(Ok(()), |iterable| list_inplace_concat(obj, iterable).map(drop))
}

fn list_repr(obj: &PyObject) -> PyResult<String> {
    let parts = cast::<PyListObject>(obj)?.each().map(|item| repr(&item));
    Ok(format!("[{}]", join_parts(obj, parts)?))
}

pub(crate) fn install_list() {
    let ty = &LIST_TYPE;
    fill_item_slots::<PyListObject>(ty);
    ty.tp_new.set(generic_new);
    ty.tp_init.set(list_init);
    ty.tp_repr.set(list_repr);
    ty.tp_hash.set(unhashable);
    let sq = PySequenceMethods::add_to(ty);
    sq.sq_ass_item.set(list_ass_item);
    sq.sq_inplace_concat.set(list_inplace_concat);
    sq.sq_inplace_repeat.set(list_inplace_repeat);
    PyMappingMethods::add_to(ty).mp_ass_subscript.set(|obj, key, value| {
        list_ass_item(obj, subscript_position::<PyListObject>(obj, key)?, value)
    });
    add_type(ty);
}
