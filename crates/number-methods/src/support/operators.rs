//! How each operator is spelled, and which slot its augmented form has.

use type_object::{BinaryFunc, Slot};

use crate::{Op, PyNumberMethods};

const SYMBOLS: [&str; 13] =
    ["+", "-", "*", "@", "/", "//", "%", "<<", ">>", "&", "^", "|", "divmod()"];

impl Op {
    /// How an error message spells the operator.
    pub fn symbol(self) -> &'static str {
        SYMBOLS[self as usize]
    }

    /// The slot for its augmented assignment, such as `+=`. `divmod` has none.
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
