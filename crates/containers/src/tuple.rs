//! `tuple`: its items are part of the object, straight after the header.

use std::cell::Cell;
use std::{ptr, slice};

use object_header::{Layout, Owned, PyObject, PyVarObject, TypeHead, first_item};
use type_object::{PyResult, PyTypeObject, new_var_instance};

use crate::Items;
use crate::support::TUPLE_TYPE;

/// A tuple.
#[repr(C)]
pub struct PyTupleObject {
    /// The header, with the number of items.
    pub ob_base: PyVarObject,
    /// The hash, or -1 until somebody asks for it.
    pub ob_hash: Cell<i64>,
    /// The items.
    pub ob_item: [Owned; 0],
}

// SAFETY: a zero `ob_size` means no items.
unsafe impl Layout for PyTupleObject {
    const TYPE: *const TypeHead = TUPLE_TYPE.address();
    const ITEM_SIZE: usize = size_of::<Owned>();

    fn item_count(&self) -> usize {
        self.ob_base.ob_size.get() as usize
    }
}

impl PyTupleObject {
    /// Makes an instance of `ty`, which is `tuple` or a subclass.
    pub fn new(ty: &PyTypeObject, items: &[&PyObject]) -> PyResult<Owned<Self>> {
        // SAFETY: every item is written before anyone else sees the tuple.
        unsafe {
            let new = new_var_instance::<Self>(ty, items.len())?;
            new.ob_base.ob_size.set(items.len() as isize);
            let first: *mut Owned = first_item(&*new);
            for (i, item) in items.iter().enumerate() {
                first.add(i).write(item.new_ref());
            }
            new.ob_hash.set(-1);
            Ok(new)
        }
    }

    /// The items. They can be lent out, since a tuple never changes.
    pub fn items(&self) -> &[Owned] {
        // SAFETY: `ob_size` counts the items that `new` wrote.
        unsafe { slice::from_raw_parts(first_item(self), self.item_count()) }
    }
}

impl Drop for PyTupleObject {
    fn drop(&mut self) {
        // SAFETY: the tuple is dying, so each reference is given up just once.
        self.items().iter().rev().for_each(|item| drop(unsafe { ptr::read(item) }));
    }
}

impl Items for PyTupleObject {
    const NAME: &str = "tuple";

    fn count(&self) -> usize {
        self.item_count()
    }

    fn item(&self, i: usize) -> Option<Owned> {
        self.items().get(i).cloned()
    }
}
