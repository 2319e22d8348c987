//! The operators that take two operands, and the slots that belong to each.

use type_object::{BinaryFunc, PyTypeObject, Slot, Suite};

use crate::{PyNumberMethods, not_implemented};

/// A binary operator. `**` takes a third operand, so it is not here.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    MatrixMultiply,
    TrueDivide,
    FloorDivide,
    Remainder,
    Lshift,
    Rshift,
    And,
    Xor,
    Or,
    Divmod,
}

impl Op {
    /// The operator's slot.
    pub fn slot(self, nb: &PyNumberMethods) -> &Slot<BinaryFunc> {
        match self {
            Op::Add => &nb.nb_add,
            Op::Subtract => &nb.nb_subtract,
            Op::Multiply => &nb.nb_multiply,
            Op::MatrixMultiply => &nb.nb_matrix_multiply,
            Op::TrueDivide => &nb.nb_true_divide,
            Op::FloorDivide => &nb.nb_floor_divide,
            Op::Remainder => &nb.nb_remainder,
            Op::Lshift => &nb.nb_lshift,
            Op::Rshift => &nb.nb_rshift,
            Op::And => &nb.nb_and,
            Op::Xor => &nb.nb_xor,
            Op::Or => &nb.nb_or,
            Op::Divmod => &nb.nb_divmod,
        }
    }
}

/// The function that a type has for an operator, or else one that declines.
pub fn slot_of(ty: &PyTypeObject, op: Op) -> BinaryFunc {
    let slot = PyNumberMethods::of(ty).and_then(|nb| op.slot(nb).get());
    slot.unwrap_or(|_, _| not_implemented())
}
