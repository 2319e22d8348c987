//! What strings, tuples and lists have in common: a row of items.

use number_methods::{comparison, has_index, index_as_isize, not_implemented};
use object_header::{Layout, Owned, PyObject, downcast_exact, trace};
use type_object::{CompareOp, INDEX_ERROR, PyResult, downcast, type_of};

use crate::support::{GET_SLICE, out_of_range, right_operand, total_length};
use crate::{from_end, rich_compare, same_or_equal};

/// A built-in sequence. Comparing or printing an item can run any code, and that code
/// can change a list, so items are fetched one at a time and owned while in use.
pub trait Items: Layout {
    /// What error messages call it.
    const NAME: &str;
    /// How many items there are.
    fn count(&self) -> usize;
    /// The item at a position, if there is one.
    fn item(&self, i: usize) -> Option<Owned>;

    /// Each item in turn, for as long as there is another.
    fn each(&self) -> impl Iterator<Item = Owned> {
        (0..).map_while(|i| self.item(i))
    }

    /// `sq_item`.
    fn item_at(&self, i: isize) -> PyResult {
        self.item(i as usize).ok_or_else(|| out_of_range(Self::NAME))
    }

    /// The key as a position, counted from the end if it is negative. `None` if it is
    /// not that kind of key.
    fn position(&self, key: &PyObject) -> PyResult<Option<isize>> {
        trace!("A position needs `nb_index`. Does `{}` have it?", type_of(key));
        if !has_index(key) {
            return Ok(None);
        }
        Ok(Some(from_end(index_as_isize(key, &INDEX_ERROR)?, self.count())))
    }

    /// `mp_subscript`.
    fn subscript(&self, key: &PyObject) -> PyResult {
        match self.position(key)? {
            Some(i) => self.item_at(i),
            None => GET_SLICE.get()(self.as_object(), key),
        }
    }

    /// The items of `self + other`, with no room to spare.
    fn joined(&self, other: &PyObject) -> PyResult<Vec<Owned>> {
        let other = right_operand::<Self>(other)?;
        total_length::<Owned>(self.count() + other.count(), 1)?;
        Ok(Box::from_iter(self.each().chain(other.each())).into_vec())
    }

    /// The items of `self * count`, likewise.
    fn repeated(&self, count: isize) -> PyResult<Vec<Owned>> {
        let (n, total) = (self.count(), total_length::<Owned>(self.count(), count)?);
        Ok(Box::from_iter((0..total).filter_map(|i| self.item(i % n))).into_vec())
    }

    /// What never changes need not be copied. An operand that is of exactly this type,
    /// and is as long as the result is to be, is the result.
    fn unchanged(operands: &[&PyObject], length: usize) -> Option<Owned> {
        let fits = |obj| downcast_exact(obj).map(Self::count) == Some(length);
        operands.iter().find(|obj| fits(obj)).map(|obj| obj.new_ref())
    }

    /// The first pair of items that differ decides. If none does, the lengths decide.
    fn compare(&self, other: &PyObject, op: CompareOp) -> PyResult {
        let Some(other) = downcast::<Self>(other) else { return not_implemented() };
        let equality = matches!(op, CompareOp::Eq | CompareOp::Ne);
        if equality && Self::NAME == "list" && self.count() != other.count() {
            return comparison(op, None);
        }
        let (pair, mut i) = (|i| self.item(i).zip(other.item(i)), 0);
        while pair(i).map_or(Ok(false), |(x, y)| same_or_equal(&x, &y))? {
            i += 1;
        }
        // Fetch the pair again, since comparing it may have changed either list.
        match pair(i) {
            None => comparison(op, Some(self.count().cmp(&other.count()))),
            Some(_) if equality => comparison(op, None),
            Some((x, y)) => rich_compare(&x, &y, op),
        }
    }
}
