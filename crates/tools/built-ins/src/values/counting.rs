//! Which objects count towards the total that `gc.collect()` gives.
//!
//! CPython does not track a tuple of such things as numbers if it is made from an array,
//! as a display is. If it is made empty and then filled in, it is tracked until it has
//! survived a collection. `tuple_of` stands for the first way here, and `tuple` the second.

use super::dict_views::is_wrapped_iterator;
use super::identity::{Mark, has_mark, mark};
use crate::prelude::*;

/// Whether CPython's collector would know of no such object.
pub fn is_unseen(obj: &PyObject) -> bool {
    let is_atom = |item: &Owned| !type_of(item).has(flags::HAVE_GC);
    match downcast_exact(obj).map(PyTupleObject::items) {
        Some([]) => true,
        Some(items) => !has_mark(obj, Mark::FilledIn) && items.iter().all(is_atom),
        None => is_wrapped_iterator(obj),
    }
}

/// A tuple that an iterator gives, and fills again whenever nobody else has kept it.
pub struct Recycled<'a>(pub &'a Field<PyTupleObject>);

impl Recycled<'_> {
    /// Starts it off, with this many places. CPython tracks it from the start, or not.
    pub fn start(&self, size: usize, is_tracked: bool) -> PyResult<()> {
        let nones = if size == 2 { &[&*NONE; 2][..] } else { &vec![&*NONE; size] };
        let row = cast::<PyTupleObject>(&tuple_of(nones))?.new_ref();
        if is_tracked {
            mark(row.as_object(), Mark::FilledIn);
        }
        self.0.set(row);
        Ok(())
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
            replace_item(&row, i, item);
        }
        Ok(Some(finished(row)))
    }

    /// The same, for two items that are to hand.
    #[inline]
    pub fn pair(&self, pair: [Owned; 2]) -> PyResult<Option<Owned>> {
        if !self.is_free() {
            return Ok(Some(tuple(pair)));
        }
        let row = self.tracked()?;
        for (i, item) in pair.into_iter().enumerate() {
            replace_item(&row, i, item);
        }
        Ok(Some(finished(row)))
    }

    /// The tuple, or a copy if the collector has lost interest in it, and so could not be
    /// told of a cycle.
    #[inline]
    fn tracked(&self) -> PyResult<Owned<PyTupleObject>> {
        let mut row = filled(self.0)?;
        if !is_tracked(row.as_object()) {
            row = cast::<PyTupleObject>(&tuple(row.items()))?.new_ref();
            self.0.set(row.clone());
        }
        Ok(row)
    }
}

#[inline]
fn replace_item(row: &PyTupleObject, i: usize, item: Owned) {
    assert!(i < row.count());
    // SAFETY: the position is inside the tuple, and nobody is looking at its items.
    drop(unsafe { first_item::<_, Owned>(row).add(i).replace(item) });
}

/// A tuple that has been filled again. A collection may have come meanwhile.
#[inline]
fn finished(row: Owned<PyTupleObject>) -> Owned {
    row.ob_hash.set(-1);
    if is_tracked(row.as_object()) { row.into_object() } else { tuple(row.items()) }
}

pub(crate) fn install() {
    FILLED_IN.set(|tuple| {
        mark(&tuple, Mark::FilledIn);
        tuple
    });
}
