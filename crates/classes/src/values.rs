//! An instance's attributes without their names, which its class keeps.

use std::cell::Cell;
use std::slice;

use object_header::{Field, Owned, PyObject, Room, allocate, free, trace};
use type_object::{PyResult, PyTypeObject, flags, generic_alloc, generic_free};
use type_object::{no_memory, presize, type_of};

use crate::shared_keys;

/// What follows an instance's last field. After it come `capacity` more fields, and
/// then as many bytes.
#[repr(C)]
struct PyDictValues {
    capacity: u8,
    size: Cell<u8>,
    abandoned: Cell<bool>,
    values: [Field; 0],
}

fn room_with_values(class: &PyTypeObject, capacity: u8) -> Room {
    let values =
        size_of::<PyDictValues>() + usize::from(capacity) * (size_of::<Field>() + 1);
    Room { before: presize(class), size: class.tp_basicsize.get() + values }
}

/// The `tp_alloc` of every class. An instance has room for each name that is shared, or
/// ever can be.
///
/// # Safety
/// As for [`generic_alloc`].
pub unsafe fn subtype_alloc(class: &PyTypeObject, nitems: usize) -> PyResult {
    // SAFETY: `subtype_free` works out the same room, from the capacity that we store.
    unsafe {
        let Some(keys) = shared_keys(class).filter(|_| class.has(flags::INLINE_VALUES))
        else {
            return generic_alloc(class, nitems);
        };
        let capacity = keys.capacity_for_instance();
        trace!("Allocate a `{class}`, zeroed, with a count of one.");
        let obj =
            allocate(class, room_with_values(class, capacity)).ok_or_else(no_memory)?;
        obj.as_ptr().byte_add(class.tp_basicsize.get()).cast::<u8>().write(capacity);
        Ok(obj)
    }
}

pub(crate) unsafe fn subtype_free(obj: *mut PyObject, nitems: usize) {
    // SAFETY: the object is dead, and came from `subtype_alloc`.
    unsafe {
        match Values::of(&*obj).map(|values| values.head.capacity) {
            Some(capacity) => free(obj, room_with_values(type_of(&*obj), capacity)),
            None => generic_free(obj, nitems),
        }
    }
}

/// A view of those values.
pub struct Values<'a> {
    head: &'a PyDictValues,
    /// One for each shared key.
    pub fields: &'a [Field],
    /// The positions of the fields that are filled, oldest first, and then spare bytes.
    order: &'a [Cell<u8>],
}

impl<'a> Values<'a> {
    /// The values of `obj`, if its class gives it any.
    #[inline(always)]
    pub fn of(obj: &'a PyObject) -> Option<Self> {
        let class = type_of(obj);
        // SAFETY: the flag says that `subtype_alloc` left room for all this.
        class.has(flags::INLINE_VALUES).then(|| unsafe {
            let head =
                obj.as_ptr().byte_add(class.tp_basicsize.get()).cast::<PyDictValues>();
            let (first, n) = (head.add(1).cast::<Field>(), (*head).capacity.into());
            let order = slice::from_raw_parts(first.add(n).cast(), n);
            Self { head: &*head, fields: slice::from_raw_parts(first, n), order }
        })
    }

    /// The same, unless its attributes have moved to a dictionary.
    #[inline(always)]
    pub fn in_use(obj: &'a PyObject) -> Option<Self> {
        Self::of(obj).filter(|values| !values.head.abandoned.get())
    }

    /// Each field's value, by position. Past the end there are none.
    #[inline(always)]
    pub fn get(&self, position: usize) -> Option<Owned> {
        self.fields.get(position)?.get()
    }

    /// The positions that are filled, oldest first.
    pub fn positions(&self) -> impl Iterator<Item = usize> {
        self.order[..self.head.size.get().into()].iter().map(|i| i.get().into())
    }

    /// Fills a field or empties it, and hands over what was there.
    #[inline(always)]
    pub fn replace(&self, position: usize, value: Option<Owned>) -> Option<Owned> {
        let (size, filling) = (self.head.size.get(), value.is_some());
        let old = self.fields[position].replace(value);
        if filling && old.is_none() {
            self.order[usize::from(size)].set(position as u8);
            self.head.size.set(size + 1);
        } else if !filling && old.is_some() {
            let others = self.positions().filter(|&i| i != position);
            others.zip(self.order).for_each(|(i, place)| place.set(i as u8));
            self.head.size.set(size - 1);
        }
        old
    }

    /// Lets go of them all, in the order of their positions, and is never used again.
    pub fn abandon(&self) {
        self.head.abandoned.set(true);
        self.head.size.set(0);
        self.fields.iter().for_each(|field| field.set(None));
    }
}
