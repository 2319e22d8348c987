//! An expression inside another. Most are a variable or a constant, and need no call.

use ruff_python_ast::Expr;

use super::scope::Variable;
use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::frame::{Eval, Frame, Store};

pub struct Operand {
    variable: Option<Rc<Variable>>,
    constant: Option<Owned>,
    in_full: Eval,
}

impl Operand {
    #[inline(always)]
    pub fn get(&self, frame: &Frame) -> PyResult {
        self.peek(frame)
            .map_or_else(|| (self.in_full)(frame), |value| Ok(value.new_ref()))
    }

    /// The value, uncounted if it is at hand, and otherwise kept in `holder`.
    #[inline(always)]
    pub fn lend<'a>(
        &'a self,
        frame: &Frame<'a>,
        holder: &'a mut Option<Owned>,
    ) -> PyResult<&'a PyObject> {
        match self.peek(frame) {
            Some(value) => Ok(value),
            None => Ok(holder.insert((self.in_full)(frame)?)),
        }
    }

    #[inline(always)]
    fn peek<'a>(&'a self, frame: &Frame<'a>) -> Option<&'a PyObject> {
        match &self.variable {
            // SAFETY: only its own frame can change a variable that is in no cell, and only
            // `:=` can do so in the middle of an expression.
            Some(variable) => unsafe { variable.plain_field(frame)?.peek() },
            None => self.constant.as_deref(),
        }
    }
}

impl From<Eval> for Operand {
    fn from(in_full: Eval) -> Self {
        Self { variable: None, constant: None, in_full }
    }
}

/// The same for a target.
pub struct Destination {
    variable: Option<Rc<Variable>>,
    in_full: Store,
}

impl Destination {
    #[inline(always)]
    pub fn set(&self, frame: &Frame, value: Owned) -> PyResult<()> {
        match self.variable.as_ref().and_then(|variable| variable.plain_field(frame)) {
            Some(field) => field.set(value),
            None => (self.in_full)(frame, Some(value))?,
        }
        Ok(())
    }
}

impl Variable {
    /// The field that holds the value, unless that is in a cell.
    #[inline(always)]
    pub fn plain_field<'a>(&self, frame: &Frame<'a>) -> Option<&'a Field> {
        frame.locals.get(self.index).filter(|_| !self.in_cell.get())
    }
}

impl Compiler<'_> {
    pub fn inner(&mut self, node: &Expr) -> Compiled<Operand> {
        let in_full = self.expression(node)?;
        Ok(self.at_hand(node, in_full))
    }

    pub fn destination(&mut self, node: &Expr) -> Compiled<Destination> {
        let in_full = self.target(node)?;
        Ok(Destination { variable: self.local(node), in_full })
    }

    /// `in_full` is `node`, compiled. A program that is watched closely always uses it.
    pub fn at_hand(&mut self, node: &Expr, in_full: Eval) -> Operand {
        if self.counted || self.traced {
            return in_full.into();
        }
        let variable = self.local(node).filter(|_| !self.assigns_in_expressions);
        Operand { variable, constant: self.constant(node), in_full }
    }
}
