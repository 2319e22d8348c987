//! Making and freeing a [`ToyList`], for the examples. Chapter 4 teaches how.

use std::{ptr, slice};

use crate::toys::ToyList;
use crate::{BareType, Layout, Owned, PyObject, TypeHead, new_object};

/// The type of a [`ToyList`].
// SAFETY: it goes in a static.
pub static LIST_TYPE: BareType = unsafe { BareType::new::<ToyList>(c"list") };

// SAFETY: the header comes first, and a zeroed list is an empty one.
unsafe impl Layout for ToyList {
    const TYPE: *const TypeHead = LIST_TYPE.address();
}

/// Makes a list that owns a reference to each of `items`.
pub fn new_list(items: &[&PyObject]) -> Owned<ToyList> {
    let array: Box<[Owned]> = items.iter().map(|item| item.new_ref()).collect();
    let list = new_object::<ToyList>(&LIST_TYPE);
    // SAFETY: the array is full, and from now on it is the list's.
    unsafe {
        list.ob_base.ob_size.set(array.len() as isize);
        list.allocated.set(array.len());
        list.ob_item.set(Box::into_raw(array).cast());
    }
    list
}

impl ToyList {
    /// Borrows the items.
    pub fn items(&self) -> &[Owned] {
        match self.ob_base.ob_size.get() as usize {
            0 => &[],
            // SAFETY: the array holds this many items, and never changes.
            count => unsafe { slice::from_raw_parts(self.ob_item.get(), count) },
        }
    }

    /// `list.__sizeof__`: the bytes in the struct and in its array.
    pub fn size_in_bytes(&self) -> usize {
        size_of::<Self>() + self.allocated.get() * size_of::<Owned>()
    }
}

impl Drop for ToyList {
    fn drop(&mut self) {
        let array =
            ptr::slice_from_raw_parts_mut(self.ob_item.get(), self.allocated.get());
        if !array.is_null() {
            // SAFETY: this is the box that `new_list` took apart.
            let items = unsafe { Box::from_raw(array) };
            items.into_iter().rev().for_each(drop);
        }
    }
}
