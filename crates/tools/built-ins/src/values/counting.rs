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
        let row = PyTupleObject::new(&TUPLE_TYPE, &vec![&*NONE; size])?;
        if is_tracked {
            mark(row.as_object(), Mark::FilledIn);
        }
        self.0.set(row);
        Ok(())
    }

    /// Whether nobody else has it.
    pub fn is_free(&self) -> bool {
        // One reference is the field's, and one is ours.
        self.0.get().is_some_and(|row| row.ob_base.ob_refcnt.get() == 2)
    }

    /// A tuple of what `next` gives for each position, unless it runs out.
    pub fn fill(
        &self,
        mut next: impl FnMut(usize) -> PyResult<Option<Owned>>,
    ) -> PyResult<Option<Owned>> {
        let (is_free, mut row) = (self.is_free(), filled(self.0)?);
        if !is_free {
            let items =
                (0..row.count()).map(next).collect::<PyResult<Option<Vec<_>>>>()?;
            return Ok(items.map(tuple));
        } else if !is_tracked(row.as_object()) {
            // The collector has lost interest in it, and could not be told of a cycle.
            row = cast::<PyTupleObject>(&tuple(row.items()))?.new_ref();
            self.0.set(row.clone());
        }
        for i in 0..row.count() {
            let Some(item) = next(i)? else { return Ok(None) };
            // SAFETY: the position is inside the tuple, and nobody is looking at its items.
            drop(unsafe { first_item::<_, Owned>(&*row).add(i).replace(item) });
        }
        row.ob_hash.set(-1);
        // A collection may have come meanwhile.
        Ok(Some(if is_tracked(row.as_object()) {
            row.into_object()
        } else {
            tuple(row.items())
        }))
    }

    /// The same, for two items that are to hand.
    pub fn pair(&self, pair: [Owned; 2]) -> PyResult<Option<Owned>> {
        let mut pair = pair.into_iter();
        self.fill(|_| Ok(pair.next()))
    }
}

pub(crate) fn install() {
    FILLED_IN.set(|tuple| {
        mark(&tuple, Mark::FilledIn);
        tuple
    });
}
