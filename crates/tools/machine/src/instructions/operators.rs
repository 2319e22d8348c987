//! Arithmetic, by way of the model's names for the operators.

use built_ins::values::sizes::unsure;
use built_ins::{long_arithmetic, long_negative, long_power};
use compiler::{Comparison, Instruction, Operator, UnaryOperator};

use crate::prelude::*;
use crate::trace;

/// The model's name for an operator. `**` takes three operands, and so has none.
pub fn operator_for(op: Operator) -> Option<Op> {
    Some(match op {
        Operator::Power => return None,
        Operator::Add => Op::Add,
        Operator::Subtract => Op::Subtract,
        Operator::Multiply => Op::Multiply,
        Operator::MatrixMultiply => Op::MatrixMultiply,
        Operator::TrueDivide => Op::TrueDivide,
        Operator::FloorDivide => Op::FloorDivide,
        Operator::Remainder => Op::Remainder,
        Operator::Lshift => Op::Lshift,
        Operator::Rshift => Op::Rshift,
        Operator::And => Op::And,
        Operator::Xor => Op::Xor,
        Operator::Or => Op::Or,
    })
}

pub fn comparison_for(op: Comparison) -> CompareOp {
    use CompareOp::{Eq, Ge, Gt, Le, Lt, Ne};
    [Lt, Le, Eq, Ne, Gt, Ge][op as usize]
}

/// `a op b`, or with `in_place` the value of `a op= b`.
pub fn apply(op: Operator, in_place: bool, a: &PyObject, b: &PyObject) -> PyResult {
    match (operator_for(op), in_place) {
        (Some(op), false) => binary_op(op, a, b),
        (Some(Op::Multiply), true) if type_of(a).is_subtype(&LIST_TYPE) => {
            unsure(inplace_op(Op::Multiply, a, b))
        }
        (Some(op), true) => quick_arithmetic(op, a, b)
            .or_else(|| long_arithmetic(op, a, b))
            .map_or_else(|| inplace_op(op, a, b), Ok),
        (None, _) if let Some(result) = long_power(a, b, &NONE) => Ok(result),
        (None, false) => power(a, b, &NONE),
        (None, true) => inplace_power(a, b),
    }
}

pub fn apply_unary(op: UnaryOperator, obj: &PyObject) -> PyResult {
    match op {
        UnaryOperator::Negative => long_negative(obj).map_or_else(|| negative(obj), Ok),
        UnaryOperator::Positive => positive(obj),
        UnaryOperator::Invert => invert(obj),
        UnaryOperator::Not => Ok(boolean(!is_true(obj)?)),
    }
}

impl Machine<'_> {
    pub(super) fn binary(&mut self, op: Operator, in_place: bool) -> PyResult<()> {
        if op == Operator::Add && self.append_in_place()? {
            return Ok(());
        }
        let result = self.outcome(apply(op, in_place, self.peek(2), self.peek(1)))?;
        self.discard_left_first();
        self.push(result);
        Ok(())
    }

    /// Lets go of two operands in the order that CPython's `BINARY_OP` does.
    #[inline(always)]
    pub fn discard_left_first(&mut self) {
        let (right, left) = (self.pop(), self.pop());
        [left, right].into_iter().for_each(|value| crate::spares::release(Some(value)));
    }

    /// `name += text` and `name = name + text`, without which a loop that builds a string
    /// would copy it at every turn. Says whether it could be done. A trace is shown the slot.
    fn append_in_place(&mut self) -> PyResult<bool> {
        let strings =
            [2, 1].map(|down| downcast_exact::<PyUnicodeObject>(self.peek(down)));
        let ([Some(text), Some(tail)], false) = (strings, trace::is_recording()) else {
            return Ok(false);
        };
        let Some(Instruction::StoreFast(i)) =
            self.routine.instruction_at(self.next + 1)
        else {
            return Ok(false);
        };
        let is_counted =
            |held: Option<&StackRef>| held.is_some_and(|held| !held.is_borrowed());
        let holders = 1 + u32::from(is_counted(self.peek_or_null(2)));
        let variable = self.look_at(i).filter(|held| held.is(text));
        if !is_counted(variable) || text.ob_refcnt.get() != holders || text.is(tail) {
            return Ok(false);
        }
        check_size(text.as_str().len() + tail.as_str().len())?;
        let mut text = text.new_ref();
        self.place(2).set(None);
        self.variable(i).set(None);
        assert!(
            PyUnicodeObject::append(&mut text, tail.as_str()),
            "nobody else has it"
        );
        self.discard(2);
        self.push(text.into_object());
        Ok(true)
    }
}
