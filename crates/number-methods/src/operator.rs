//! The operators that take two operands, and the slots that belong to each.

use crate::{BinaryFunc, PyNumberMethods, Slot};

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
    /// How an error message spells the operator.
    pub fn symbol(self) -> &'static str {
        match self {
            Op::Add => "+",
            Op::Subtract => "-",
            Op::Multiply => "*",
            Op::MatrixMultiply => "@",
            Op::TrueDivide => "/",
            Op::FloorDivide => "//",
            Op::Remainder => "%",
            Op::Lshift => "<<",
            Op::Rshift => ">>",
            Op::And => "&",
            Op::Xor => "^",
            Op::Or => "|",
            Op::Divmod => "divmod()",
        }
    }

    /// The operator's slot.
    #[inline]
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

    /// The slot for its augmented assignment, such as `+=`. `divmod` has none.
    #[inline]
    pub fn inplace_slot(self, nb: &PyNumberMethods) -> Option<&Slot<BinaryFunc>> {
        Some(match self {
            Op::Add => &nb.nb_inplace_add,
            Op::Subtract => &nb.nb_inplace_subtract,
            Op::Multiply => &nb.nb_inplace_multiply,
            Op::MatrixMultiply => &nb.nb_inplace_matrix_multiply,
            Op::TrueDivide => &nb.nb_inplace_true_divide,
            Op::FloorDivide => &nb.nb_inplace_floor_divide,
            Op::Remainder => &nb.nb_inplace_remainder,
            Op::Lshift => &nb.nb_inplace_lshift,
            Op::Rshift => &nb.nb_inplace_rshift,
            Op::And => &nb.nb_inplace_and,
            Op::Xor => &nb.nb_inplace_xor,
            Op::Or => &nb.nb_inplace_or,
            Op::Divmod => return None,
        })
    }
}
