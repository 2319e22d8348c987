//! An instance's attributes without their names, which its class keeps.

use std::cell::Cell;
use std::ptr::{self, NonNull};
use std::slice;

use crate::*;

/// The start of the block. After it come `capacity` fields, and then as many bytes.
#[repr(C, align(8))]
struct Head {
    capacity: u8,
    used: Cell<u8>,
}

/// `PyDictValues`: a field for each shared key, and the order in which they were
/// filled.
#[repr(transparent)]
pub(crate) struct Values(NonNull<Head>);

const fn size_for(capacity: u8) -> usize {
    size_of::<Head>() + capacity as usize * (size_of::<Field>() + 1)
}

impl Values {
    #[inline]
    pub fn new(capacity: u8) -> Option<Self> {
        let head = take_block(size_for(capacity))?.cast::<Head>();
        // SAFETY: the block is ours, and zero is an empty field.
        unsafe { (*head.as_ptr()).capacity = capacity };
        Some(Self(head))
    }

    #[inline]
    fn head(&self) -> &Head {
        // SAFETY: we own the block.
        unsafe { self.0.as_ref() }
    }

    #[inline]
    pub fn fields(&self) -> &[Field] {
        // SAFETY: they follow the head.
        unsafe {
            slice::from_raw_parts(
                self.0.add(1).as_ptr().cast(),
                self.head().capacity.into(),
            )
        }
    }

    /// The positions of the fields that are filled, oldest first.
    #[inline]
    pub fn order(&self) -> &[Cell<u8>] {
        let start = self.fields().as_ptr_range().end.cast();
        // SAFETY: there is a byte for each field, and no more than that are in use.
        unsafe { slice::from_raw_parts(start, self.head().used.get().into()) }
    }

    /// Fills a field or empties it, and hands over what was there.
    #[inline(always)]
    pub fn replace(&self, position: usize, value: Option<Owned>) -> Option<Owned> {
        let filling = value.is_some();
        let old = self.fields()[position].replace(value);
        match (filling, old.is_some()) {
            (true, false) => self.note_filled(position as u8),
            (false, true) => self.note_emptied(position as u8),
            _ => {}
        }
        old
    }

    #[inline(always)]
    fn note_filled(&self, position: u8) {
        let newest = self.head().used.replace(self.head().used.get() + 1);
        self.order()[usize::from(newest)].set(position);
    }

    #[cold]
    fn note_emptied(&self, position: u8) {
        let others = self.order().iter().map(Cell::get).filter(|&p| p != position);
        others.zip(self.order()).for_each(|(kept, place)| place.set(kept));
        self.head().used.update(|used| used - 1);
    }

    /// Empties the fields, and gives each value with its position, oldest first.
    pub fn drain(&self) -> impl Iterator<Item = (usize, Owned)> {
        let positions = self.order().iter().map(|position| position.get().into());
        self.head().used.set(0);
        positions.filter_map(|i: usize| Some((i, self.fields()[i].take()?)))
    }
}

impl Drop for Values {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: nothing else can reach the block, which came from `take_block`.
        unsafe {
            let size = size_for(self.head().capacity);
            ptr::drop_in_place(ptr::from_ref(self.fields()).cast_mut());
            give_back(self.0.as_ptr().cast(), size);
        }
    }
}
