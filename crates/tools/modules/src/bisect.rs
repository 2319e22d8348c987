//! `_bisect`: where a value belongs in a sorted sequence.

use std::cmp::Ordering;

use built_ins::values::lists::insert_at;
use built_ins::values::plain_order::plain_order;
use built_ins::values::rows::Row;

use crate::prelude::*;

/// A call of any of the four functions.
struct Search<'a> {
    sequence: &'a PyObject,
    value: &'a PyObject,
    low: i64,
    /// With -1, the length.
    high: i64,
    key: Option<&'a PyObject>,
}

#[inline]
fn search<'a>(name: &str, args: Args<'a>) -> PyResult<Search<'a>> {
    let [sequence, value, low, high, key] =
        signature(name, ["a", "x", "lo", "hi", "*key"], 2, args)?;
    let low = low.map_or(Ok(0), word)?;
    let high = match unless_none(high) {
        None => -1,
        Some(high) if has_index(high) => index_as_isize(high, &OVERFLOW_ERROR)? as i64,
        Some(high) => raise!(
            TYPE_ERROR,
            "argument should be integer or None, not '{}'",
            type_of(high)
        ),
    };
    let [sequence, value] = [sequence, value].map(|given| given.unwrap_or(&NONE));
    Ok(Search { sequence, value, low, high, key: unless_none(key) })
}

impl Search<'_> {
    fn rank(&self, item: &PyObject) -> PyResult {
        self.key.map_or_else(|| Ok(item.new_ref()), |key| call(key, &[item]))
    }

    fn not_a_sequence<T>(&self, otherwise: String) -> PyResult<T> {
        if mapping_slot(self.sequence, |mp| &mp.mp_subscript).is_some() {
            raise!(TYPE_ERROR, "{} is not a sequence", type_of(self.sequence));
        }
        Err(PyErr::new(&TYPE_ERROR, otherwise))
    }

    /// A short cut: how an item of a plain list or tuple compares with `wanted`.
    fn plain_order_at(&self, i: i64, wanted: &PyObject) -> Option<Ordering> {
        let row = Row::plain(self.sequence).filter(|_| self.key.is_none())?;
        // SAFETY: a plain order runs no Python.
        plain_order(unsafe { row.peek() }.get(size_from(i))?, wanted)
    }

    /// The position before any items that equal `wanted`, or with `after`, past them.
    fn position(&self, wanted: &PyObject, after: bool) -> PyResult<i64> {
        let (mut low, ty) = (self.low, held_type_of(self.sequence));
        if low < 0 {
            raise!(VALUE_ERROR, "lo must be non-negative");
        }
        let mut high =
            match (self.high, sequence_slot(self.sequence, |sq| &sq.sq_length)) {
                (-1, Some(length)) => length(self.sequence)? as i64,
                (-1, None) => {
                    return self.not_a_sequence(format!(
                        "object of type '{}' has no len()",
                        *ty
                    ));
                }
                (high, _) => high,
            };
        let Some(item_at) = sequence_slot(self.sequence, |sq| &sq.sq_item) else {
            return self
                .not_a_sequence(format!("'{}' object does not support indexing", *ty));
        };
        while low < high {
            let middle = low.midpoint(high);
            if let Some(order) = self.plain_order_at(middle, wanted) {
                if order.is_lt() || after && order.is_eq() {
                    low = middle + 1
                } else {
                    high = middle
                }
                continue;
            }
            let item = item_at(self.sequence, middle as isize)?;
            let rank = match self.key {
                Some(key) => call(key, &[&*{ item }])?,
                None => item,
            };
            let is_later = match after {
                true => !holds(wanted, CompareOp::Lt, &rank)?,
                false => holds(&rank, CompareOp::Lt, wanted)?,
            };
            if is_later { low = middle + 1 } else { high = middle }
        }
        Ok(low)
    }

    fn find(&self, after: bool) -> PyResult {
        self.position(self.value, after).map(int)
    }

    fn insert(&self, after: bool) -> PyResult {
        let position = self.position(&*self.rank(self.value)?, after)?;
        if type_of(self.sequence).is(&LIST_TYPE) {
            return insert_at(self.sequence, position, self.value);
        }
        done(call_method(self.sequence, "insert", &[&int(position), self.value]))
    }
}

static FUNCTIONS: &[PyMethodDef] = &[
    f("bisect_right", |_, args| search("bisect_right", args)?.find(true)),
    f("insort_right", |_, args| search("insort_right", args)?.insert(true)),
    f("bisect_left", |_, args| search("bisect_left", args)?.find(false)),
    f("insort_left", |_, args| search("insort_left", args)?.insert(false)),
];

pub fn module() -> Module {
    native_module("_bisect", FUNCTIONS)
}
