//! `bytearray`: where its contents are kept, and how much room CPython would give them.

use std::ops::Range;

use super::Buffer;
use crate::prelude::*;

#[repr(C)]
pub struct PyByteArrayObject {
    ob_base: PyObject,
    /// Shared with any [`Buffer`] that is reading it, and copied if it is changed then.
    ob_bytes: Cell<Option<Rc<Vec<u8>>>>,
    /// How many bytes have been deleted from the front, which moves none of the rest.
    ob_start: Cell<usize>,
    /// What `__alloc__` reports.
    pub ob_alloc: Cell<usize>,
    /// Shared with each `memoryview` of it.
    ob_exports: Cell<Option<Rc<()>>>,
}

// SAFETY: it starts with a header, and all zeroes is an empty one.
static_types! {
    unsafe BYTEARRAY_TYPE: PyByteArrayObject = c"bytearray", flags::BASETYPE;
}

/// A `bytearray` with these contents, and no room to spare.
pub fn bytearray(data: &[u8]) -> PyResult {
    let new = new_instance::<PyByteArrayObject>(&BYTEARRAY_TYPE)?;
    new.ob_bytes.set(Some(Rc::new(data.into())));
    new.ob_alloc.set(data.len() + usize::from(!data.is_empty()));
    Ok(new.into_object())
}

impl PyByteArrayObject {
    /// The contents as they are at this moment.
    pub fn contents(&self) -> Buffer<'static> {
        let shared = self.ob_bytes.take().unwrap_or_default();
        self.ob_bytes.set(Some(shared.clone()));
        Buffer::Shared(shared, self.ob_start.get())
    }

    /// Something to hold for as long as its size must not change.
    pub fn lend(&self) -> Rc<()> {
        let loan = self.ob_exports.take().unwrap_or_default();
        self.ob_exports.set(Some(loan.clone()));
        loan
    }

    /// Complains of a change of size while it is lent.
    pub fn check_resize(&self, size: usize) -> PyResult<()> {
        // SAFETY: nothing else happens meanwhile.
        let loans =
            unsafe { &*self.ob_exports.as_ptr() }.as_ref().map_or(0, Rc::strong_count);
        if loans > 1 && size != self.length() {
            raise!(BUFFER_ERROR, "Existing exports of data: object cannot be re-sized");
        }
        Ok(())
    }

    pub fn length(&self) -> usize {
        // SAFETY: nothing else happens meanwhile.
        let all = unsafe { &*self.ob_bytes.as_ptr() };
        all.as_ref().map_or(0, |all| all.len() - self.ob_start.get())
    }

    /// `change` must not look at this object.
    fn with_storage<R>(&self, change: impl FnOnce(&mut Vec<u8>) -> R) -> R {
        // SAFETY: nothing else looks at this field until `change` returns.
        change(Rc::make_mut(
            unsafe { &mut *self.ob_bytes.as_ptr() }.get_or_insert_default(),
        ))
    }

    /// Changes bytes where they lie.
    pub fn edit<R>(&self, change: impl FnOnce(&mut [u8]) -> R) -> R {
        self.with_storage(|all| change(&mut all[self.ob_start.get()..]))
    }

    /// Cuts it short, or adds zeroes.
    pub fn resize(&self, size: usize) -> PyResult<()> {
        let length = self.length();
        let zeroes = vec![0; room(size)?.saturating_sub(length)];
        self.splice_leaving(0, size.min(length)..length, &zeroes, size)
    }

    /// Puts `new` in the place of the bytes at these positions.
    pub fn splice(&self, old: Range<usize>, new: &[u8]) -> PyResult<()> {
        let size = self.length() - old.len() + new.len();
        let lost = if old.start == 0 { old.len().saturating_sub(new.len()) } else { 0 };
        self.splice_leaving(lost, old, new, room(size)?)
    }

    /// Takes out one byte. Unlike `del`, this moves the rest even if it is the first.
    pub fn take_out(&self, i: usize) -> PyResult<()> {
        self.splice_leaving(0, i..i + 1, &[], self.length() - 1)
    }

    /// The first `lost` of the old bytes stay behind, in front of the start.
    fn splice_leaving(
        &self,
        lost: usize,
        old: Range<usize>,
        new: &[u8],
        size: usize,
    ) -> PyResult<()> {
        self.check_resize(size)?;
        let start = self.ob_start.get();
        let place = start + old.start + lost..start + old.end;
        self.with_storage(|all| {
            if place.end == all.len() {
                all.truncate(place.start);
                all.extend_from_slice(new);
            } else {
                all.splice(place, new.iter().copied());
            }
        });
        self.ob_start.set(start + lost);
        if old.len() != new.len() {
            self.make_room(size);
        }
        Ok(())
    }

    /// Gives back room once more than half is idle. A small step past the end asks for an
    /// eighth more than it needs.
    fn make_room(&self, size: usize) {
        let had = self.ob_alloc.get();
        let fits = self.ob_start.get() + size < had;
        if fits && size >= had / 2 {
            return;
        }
        let spare = match size {
            _ if fits || size > had + had / 8 => 1,
            ..9 => size / 8 + 3,
            _ => size / 8 + 6,
        };
        self.ob_alloc.set(size + spare);
        self.with_storage(|all| {
            all.drain(..self.ob_start.take());
            all.shrink_to(size + spare);
        });
    }
}

/// `size`, if we can make that many bytes.
pub fn room(size: usize) -> PyResult<usize> {
    total_length::<u8>(size, 1)
}
