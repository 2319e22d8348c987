//! An expression inside another. Most are a variable, an attribute of one or a constant,
//! and need no call. In the page, where size matters more, they make do with one.

use ruff_python_ast::Expr;

use super::dot::Dot;
use super::scope::Variable;
use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::frame::{Eval, Frame, Store};

pub struct Operand {
    variable: Option<Rc<Variable>>,
    /// What follows the variable.
    dot: Option<Box<Dot>>,
    constant: Option<Owned>,
    in_full: Eval,
}

impl Operand {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn get(&self, frame: &Frame) -> PyResult {
        match (self.peek(frame), &self.dot) {
            (Some(value), None) => Ok(value.new_ref()),
            (Some(obj), Some(dot)) => dot.of(obj),
            (None, _) => (self.in_full)(frame),
        }
    }

    /// The value, uncounted if it is at hand, and otherwise kept in `holder`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn lend<'a>(
        &'a self,
        frame: &Frame<'a>,
        holder: &'a mut Option<Owned>,
    ) -> PyResult<&'a PyObject> {
        let value = match (self.peek(frame), &self.dot) {
            (Some(value), None) => return Ok(value),
            (Some(obj), Some(dot)) => dot.of(obj)?,
            (None, _) => (self.in_full)(frame)?,
        };
        Ok(holder.insert(value))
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
        Self { variable: None, dot: None, constant: None, in_full }
    }
}

/// The same for a target.
pub struct Destination {
    variable: Option<Rc<Variable>>,
    dot: Option<Box<Dot>>,
    in_full: Store,
}

impl Destination {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn set(&self, frame: &Frame, value: Owned) -> PyResult<()> {
        let field =
            self.variable.as_ref().and_then(|variable| variable.plain_field(frame));
        match (field, &self.dot) {
            (Some(field), None) => field.set(value),
            // SAFETY: only its own frame can change a variable that is in no cell.
            (Some(field), Some(dot)) if let Some(obj) = unsafe { field.peek() } => {
                dot.store(obj, Some(&value))?;
            }
            _ => (self.in_full)(frame, Some(value))?,
        }
        Ok(())
    }
}

impl Compiler<'_> {
    pub fn inner(&mut self, node: &Expr) -> Compiled<Operand> {
        let in_full = self.expression(node)?;
        Ok(self.at_hand(node, in_full))
    }

    pub fn destination(&mut self, node: &Expr) -> Compiled<Destination> {
        let in_full = self.target(node)?;
        let dotted = node.as_attribute_expr().filter(|_| !self.is_watched());
        Ok(Destination {
            variable: self.local(dotted.map_or(node, |dotted| &dotted.value)),
            dot: dotted.map(|dotted| Box::new(self.target_dot(dotted))),
            in_full,
        })
    }

    /// `in_full` is `node`, compiled. A program that is watched closely always uses it.
    pub fn at_hand(&mut self, node: &Expr, in_full: Eval) -> Operand {
        if self.is_watched() {
            return in_full.into();
        }
        let dotted = node.as_attribute_expr();
        let variable = self.local(dotted.map_or(node, |dotted| &dotted.value));
        Operand {
            variable: variable.filter(|_| !self.assigns_in_expressions),
            dot: dotted.map(|dotted| Box::new(self.dot(dotted))),
            constant: self.constant(node).filter(|_| dotted.is_none()),
            in_full,
        }
    }

    fn is_watched(&self) -> bool {
        self.counted || self.traced
    }
}
