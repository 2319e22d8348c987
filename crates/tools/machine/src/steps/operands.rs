//! Where a short cut finds an operand. It can read a variable or a constant where that lies,
//! and so spare the instruction that would have pushed it.

use super::{Cursor, plain};
use crate::eval::{Context, perform};
use crate::prelude::*;

pub type Source = u8;
pub const STACK: Source = 0;
pub const VARIABLE: Source = 1;
pub const CONSTANT: Source = 2;

impl<'a> Cursor<'a> {
    /// The first operand or the second, unless it is a variable with no value.
    #[inline(always)]
    pub(super) fn operand(self, source: Source, which: usize) -> Option<&'a PyObject> {
        let held = || self.look_at(self.this().operands[which]).map(|value| &**value);
        // SAFETY: the routine holds its constants, and an operand on the stack is never NULL.
        unsafe {
            match source {
                CONSTANT => Some(&*self.this().constant),
                STACK => Some(held().unwrap_unchecked()),
                _ => held(),
            }
        }
    }

    #[inline(always)]
    pub(super) fn both(
        self,
        a: Source,
        b: Source,
    ) -> Option<(&'a PyObject, &'a PyObject)> {
        self.operand(a, 0).zip(self.operand(b, 1))
    }

    /// Lets go of an operand, if it is on the stack.
    #[inline(always)]
    pub(super) fn consume(self, source: Source, which: usize) {
        if source == STACK {
            self.store(self.this().operands[which], None);
        }
    }
}

/// Carries out only the first of the instructions that a short cut stands for.
#[inline(always)]
pub fn step_back<'a>(
    a: Source,
    b: Source,
    at: Cursor<'a>,
    cx: &mut Context<'a>,
) -> Cursor<'a> {
    match (a, b) {
        (VARIABLE, _) => plain::load_borrowed::<0>(at, cx),
        (STACK, VARIABLE) => plain::load_borrowed::<1>(at, cx),
        (STACK, STACK) => perform(at, cx),
        _ => plain::load_const(at, cx),
    }
}
