//! One `+` in a program, which remembers what kind of numbers it was given.

use number_methods::Op;
use object_header::{Owned, PyObject};

use crate::InlineCache;
use crate::support::{on_reals, on_words, plain_reals, plain_word};
use crate::support::{quick_float, quick_int};

/// `BINARY_OP`, for `a + b` or any other operator, and for `a += b` too.
pub struct OperatorCache {
    pub(crate) op: Op,
    pub(crate) cache: InlineCache<Operands>,
}

#[derive(Clone, Copy)]
pub(crate) enum Operands {
    Ints,
    Floats,
}

/// `BINARY_OP_ADD_INT` and its relatives.
#[inline(always)]
pub(crate) fn with_ints(op: Op, a: &PyObject, b: &PyObject) -> Option<Owned> {
    let (x, y) = (plain_word(a)?, plain_word(b)?);
    Some(quick_int(on_words(op, x, y)?))
}

/// `BINARY_OP_ADD_FLOAT` and its relatives.
#[inline(always)]
pub(crate) fn with_floats(op: Op, a: &PyObject, b: &PyObject) -> Option<Owned> {
    let (x, y) = plain_reals(op, a, b)?;
    Some(quick_float(on_reals(op, x, y)?))
}

/// `_Py_Specialize_BinaryOp`: the short cut that would have worked this time.
fn choose_operands(op: Op, a: &PyObject, b: &PyObject) -> Option<Operands> {
    if with_ints(op, a, b).is_some() {
        Some(Operands::Ints)
    } else if with_floats(op, a, b).is_some() {
        Some(Operands::Floats)
    } else {
        None
    }
}

impl OperatorCache {
    /// A cache that knows nothing yet.
    pub fn new(op: Op) -> Self {
        Self { op, cache: InlineCache::empty() }
    }

    /// `a op b`.
    #[inline(always)]
    pub fn apply(&self, a: &PyObject, b: &PyObject) -> Option<Owned> {
        self.cache.attempt(
            #[inline(always)]
            |plan| match plan {
                Operands::Ints => with_ints(self.op, a, b),
                Operands::Floats => with_floats(self.op, a, b),
            },
            || choose_operands(self.op, a, b),
        )
    }
}
