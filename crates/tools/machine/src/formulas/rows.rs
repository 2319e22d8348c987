//! A tuple that is made only to be looked at, as in `grid[x, y]` or `hash((self.x, self.y))`.

use super::{Parts, Term, Value, seen};
use crate::prelude::*;

const LONGEST: usize = 6;

/// The terms for its items, and the tuple itself while one operation has the use of it.
pub struct Row {
    items: Vec<Term>,
    tuple: Field,
}

impl Parts {
    pub(super) fn row(&self, items: Vec<Term>) -> Option<&'static Row> {
        let is_short = (1..=LONGEST).contains(&items.len());
        is_short.then(|| self.keep(Row { items, tuple: Field::default() }))
    }

    /// The tuple, as an operand of something that is given to [`Parts::lending`].
    pub(super) fn lent(&self, row: &'static Row) -> Term {
        // SAFETY: it is there until the operation is over.
        self.term(|_| Some(Value::Object(seen(unsafe { row.tuple.peek() }?))))
    }

    /// Makes the tuple, works out `operation`, and frees the tuple.
    pub(super) fn lending(&self, row: &'static Row, operation: Term) -> Term {
        self.term(move |scope| {
            let mut values = [Value::Int(0); LONGEST];
            for (value, item) in values.iter_mut().zip(&row.items) {
                *value = item.value_of_any(scope)?;
            }
            // A function that calls itself may be using it already.
            row.tuple.get().is_none().then_some(())?;
            let values = &values[..row.items.len()];
            row.tuple.set(tuple_from(values.iter().map(|value| value.counted())));
            let result = operation.value_apart(scope);
            let tuple = row.tuple.take()?;
            // Whatever has only one holder may be the tuple, or a number that dies with it.
            let items = downcast_exact::<PyTupleObject>(&tuple)?.items();
            let is_doomed = |obj: &PyObject| {
                obj.ob_refcnt.get() == 1
                    && (obj.is(&tuple) || items.iter().any(|item| item.is(obj)))
            };
            let result = result.filter(|value| !value.object().is_some_and(is_doomed));
            quick_drop(tuple);
            result
        })
    }
}
