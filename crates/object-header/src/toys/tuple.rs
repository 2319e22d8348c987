//! An object whose items follow it in the same block of memory.

use std::{ptr, slice};

use crate::{BareType, Layout, Owned, PyObject, PyVarObject, TypeHead};
use crate::{allocate, first_item};

/// A tuple as it was until Python 3.13, before it kept its hash.
#[repr(C)]
pub struct ToyTuple {
    /// The header, with the number of items.
    pub ob_base: PyVarObject,
    /// Where the items start.
    pub ob_item: [Owned; 0],
}

/// The type of a [`ToyTuple`].
// SAFETY: it goes in a static.
pub static TUPLE_TYPE: BareType = unsafe { BareType::new::<ToyTuple>(c"tuple") };

// SAFETY: the header comes first, and a zeroed tuple is an empty one.
unsafe impl Layout for ToyTuple {
    const TYPE: *const TypeHead = TUPLE_TYPE.address();
    const ITEM_SIZE: usize = size_of::<Owned>();

    fn item_count(&self) -> usize {
        self.ob_base.ob_size.get() as usize
    }
}

/// Makes a tuple that owns a reference to each of `items`.
///
/// # Panics
/// If memory has run out.
pub fn new_tuple(items: &[&PyObject]) -> Owned<ToyTuple> {
    // SAFETY: we ask for room for every item, and fill it before anyone can look.
    unsafe {
        let new = allocate(&TUPLE_TYPE, TUPLE_TYPE.room_for(items.len()));
        let tuple = new.expect("out of memory").cast::<ToyTuple>();
        tuple.ob_base.ob_size.set(items.len() as isize);
        let first: *mut Owned = first_item(&*tuple);
        for (i, item) in items.iter().enumerate() {
            first.add(i).write(item.new_ref());
        }
        tuple
    }
}

impl ToyTuple {
    /// Borrows the items.
    pub fn items(&self) -> &[Owned] {
        // SAFETY: `new_tuple` filled in `ob_size` of them.
        unsafe { slice::from_raw_parts(first_item(self), self.item_count()) }
    }
}

impl Drop for ToyTuple {
    fn drop(&mut self) {
        for item in self.items().iter().rev() {
            // SAFETY: the tuple is dying, so each item is let go of only this once.
            drop(unsafe { ptr::read(item) });
        }
    }
}
