//! Which objects count towards the total that `gc.collect()` gives.
//!
//! CPython does not track a tuple of such things as numbers if it is made from an array,
//! as a display is. If it is made empty and then filled in, it is tracked until it has
//! survived a collection. `tuple_of` stands for the first way here, and `tuple` the second.

use super::dict_views::is_wrapped_iterator;
use super::identity::{Mark, has_mark, mark};
use crate::prelude::*;
use crate::sealed::hidden_in;

/// Whether CPython's collector would know of no such object.
pub fn is_unseen(obj: &PyObject) -> bool {
    let is_atom = |item: &Owned| !type_of(item).has(flags::HAVE_GC);
    match downcast_exact(obj).map(PyTupleObject::items) {
        Some([]) => true,
        Some(items) => !has_mark(obj, Mark::FilledIn) && items.iter().all(is_atom),
        None => is_wrapped_iterator(obj) || hidden_in(obj).is_some(),
    }
}

/// A tuple that an iterator gives, and fills again whenever nobody else has kept it.
pub struct Recycled<'a>(pub &'a Field<PyTupleObject>);

impl Recycled<'_> {
    /// Starts it off, with this many places. CPython tracks it from the start, or not.
    pub fn start(&self, size: usize, is_tracked: bool) {
        let nones = if size == 2 { &[&*NONE; 2][..] } else { &vec![&*NONE; size] };
        let row = new_row(nones);
        if is_tracked {
            mark(row.as_object(), Mark::FilledIn);
        }
        self.0.set(row);
    }

    /// Whether nobody else has it.
    #[inline]
    pub fn is_free(&self) -> bool {
        // SAFETY: reading a count changes nothing.
        unsafe { self.0.peek() }.is_some_and(|row| row.ob_base.ob_refcnt.get() == 1)
    }

    /// A tuple of what `next` gives for each position, unless it runs out.
    #[inline]
    pub fn fill(
        &self,
        mut next: impl FnMut(usize) -> PyResult<Option<Owned>>,
    ) -> PyResult<Option<Owned>> {
        if !self.is_free() {
            let row = filled(self.0)?;
            if row.count() == 2 {
                let Some(first) = next(0)? else { return Ok(None) };
                return Ok(next(1)?.map(|second| new_pair(first, second)));
            }
            let mut items = Vec::with_capacity(row.count());
            for i in 0..row.count() {
                let Some(item) = next(i)? else { return Ok(None) };
                items.push(item);
            }
            return Ok(Some(tuple(items)));
        }
        let row = self.tracked()?;
        for i in 0..row.count() {
            let Some(item) = next(i)? else { return Ok(None) };
            quick_drop(replace_item(&row, i, item));
        }
        Ok(Some(finished(row)))
    }

    /// The same, for two items that are to hand.
    #[inline]
    pub fn pair(&self, first: Owned, second: Owned) -> PyResult<Option<Owned>> {
        if !self.is_free() {
            return Ok(Some(new_pair(first, second)));
        }
        let row = self.tracked()?;
        let (first, second) =
            (replace_item(&row, 0, first), replace_item(&row, 1, second));
        quick_drop(first);
        quick_drop(second);
        Ok(Some(finished(row)))
    }

    /// The tuple, or a copy if the collector has lost interest in it, and so could not be
    /// told of a cycle.
    #[inline]
    fn tracked(&self) -> PyResult<Owned<PyTupleObject>> {
        let row = filled(self.0)?;
        Ok(if is_tracked(row.as_object()) { row } else { self.renewed(row) })
    }

    #[cold]
    fn renewed(&self, old: Owned<PyTupleObject>) -> Owned<PyTupleObject> {
        let row = copy_of(old);
        self.0.set(row.clone());
        row
    }
}

#[inline]
fn replace_item(row: &PyTupleObject, i: usize, item: Owned) -> Owned {
    assert!(i < row.count());
    // SAFETY: the position is inside the tuple, and nobody is looking at its items.
    unsafe { first_item::<_, Owned>(row).add(i).replace(item) }
}

/// A tuple that has been filled again. A collection may have come meanwhile.
#[inline]
fn finished(row: Owned<PyTupleObject>) -> Owned {
    row.ob_hash.set(-1);
    if is_tracked(row.as_object()) { row } else { copy_of(row) }.into_object()
}

#[cold]
fn copy_of(old: Owned<PyTupleObject>) -> Owned<PyTupleObject> {
    let new = new_row(borrow_all(old.items()));
    mark(new.as_object(), Mark::FilledIn);
    new
}

pub(crate) fn install() {
    FILLED_IN.set(|tuple| {
        mark(&tuple, Mark::FilledIn);
        tuple
    });
}
