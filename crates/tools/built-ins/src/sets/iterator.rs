//! The iterator over a set.

use super::object::{PySetObject, as_set};
use crate::prelude::*;
use crate::reduce::iter_of;
use crate::values::iterators::install_iterator;

native_type! {
    SET_ITERATOR = c"set_iterator", struct SetIterator {
        set; position: Cell<usize>, size: Cell<usize>, left: Cell<isize>
    }
}

pub fn iterator_over(set: &PySetObject) -> PyResult {
    let new = SetIterator::blank()?;
    new.set.set(set.as_object().new_ref());
    new.size.set(set.len());
    new.left.set(set.len() as isize);
    Ok(new.into_object())
}

impl SetIterator {
    fn next(&self) -> PyResult<Option<Owned>> {
        // SAFETY: the set is not used once it has been let go.
        let Some(set) = unsafe { self.set.peek() }.and_then(as_set) else {
            return Ok(None);
        };
        if set.len() != self.size.get() {
            self.size.set(usize::MAX);
            raise!(RUNTIME_ERROR, "Set changed size during iteration");
        }
        let entry = set.next_entry(&self.position);
        match entry {
            Some(_) => self.left.update(|n| n - 1),
            None => self.set.set(None),
        }
        Ok(entry.map(|(key, _)| key))
    }

    fn length_hint(&self) -> Owned {
        let size = self.set.get().and_then(|set| as_set(&set).map(PySetObject::len));
        int(if size == Some(self.size.get()) { self.left.get() as i64 } else { 0 })
    }

    fn reduce(&self) -> PyResult {
        let twin = Self::blank()?;
        twin.set.set(self.set.get());
        twin.position.set(self.position.get());
        twin.size.set(self.size.get());
        iter_of(list(bounded_items(twin.as_object())?), None)
    }
}

pub fn install() {
    let ty = SetIterator::install();
    install_iterator(ty, |it| cast::<SetIterator>(it)?.next());
    methods0(
        ty,
        &[
            ("__length_hint__", |it| cast(it).map(SetIterator::length_hint)),
            ("__reduce__", |it| cast::<SetIterator>(it)?.reduce()),
        ],
    );
}
