//! Comparisons, one at a time or in a chain.

use ruff_python_ast::{self as ast, CmpOp};

use super::operand::Operand;
use super::site::Site;
use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::frame::{Eval, Frame, Test};
pub use crate::values::identity::{is_same, is_singleton_in_cpython};

/// The model's name for a comparison, unless it is `is` or `in`.
fn rich(op: CmpOp) -> Option<CompareOp> {
    Some(match op {
        CmpOp::Is | CmpOp::IsNot | CmpOp::In | CmpOp::NotIn => return None,
        CmpOp::Eq => CompareOp::Eq,
        CmpOp::NotEq => CompareOp::Ne,
        CmpOp::Lt => CompareOp::Lt,
        CmpOp::LtE => CompareOp::Le,
        CmpOp::Gt => CompareOp::Gt,
        CmpOp::GtE => CompareOp::Ge,
    })
}

/// One comparison operator in the program, and the operand on its right.
struct Link {
    op: CmpOp,
    rich: Option<CompareOp>,
    operand: Operand,
    site: Site,
}

impl Link {
    #[inline(always)]
    fn quickly(&self, a: &PyObject, b: &PyObject) -> Option<bool> {
        quick_comparison(a, b, self.rich?)
    }

    #[inline(never)]
    fn in_full(&self, a: &PyObject, b: &PyObject) -> PyResult {
        self.site.run("Work out", &[a, b], || match (self.rich, self.op) {
            (Some(op), _) => rich_compare(a, b, op),
            (_, op @ (CmpOp::Is | CmpOp::IsNot)) => {
                Ok(boolean(is_same(a, b) == (op == CmpOp::Is)))
            }
            (_, op) => Ok(boolean(contains(b, a)? == (op == CmpOp::In))),
        })
    }
}

/// `a < b`, or `a < b < c` and so on.
struct Chain {
    first: Operand,
    links: Vec<Link>,
}

impl Chain {
    /// Gives `answer` or `other` the result, which is a plain truth value or any object.
    #[inline(always)]
    fn conclude<R>(
        &self,
        frame: &Frame,
        answer: impl FnOnce(bool) -> R,
        other: impl FnOnce(Owned, bool) -> PyResult<R>,
    ) -> PyResult<R> {
        let (result, is_false) = if let [only] = &self.links[..] {
            let (mut first, mut second) = (None, None);
            let a = self.first.lend(frame, &mut first)?;
            let b = only.operand.lend(frame, &mut second)?;
            if let Some(holds) = only.quickly(a, b) {
                return Ok(answer(holds));
            }
            (only.in_full(a, b)?, false)
        } else {
            self.of_several(frame)?
        };
        other(result, is_false)
    }

    /// The result, and whether it is already known to be false.
    #[inline(never)]
    fn of_several(&self, frame: &Frame) -> PyResult<(Owned, bool)> {
        let mut a = self.first.get(frame)?;
        for (i, link) in self.links.iter().enumerate() {
            let b = link.operand.get(frame)?;
            let (result, is_last) = (link.in_full(&a, &b)?, i + 1 == self.links.len());
            if is_last {
                return Ok((result, false));
            }
            a = b;
            if !is_true(&result)? {
                return Ok((result, true));
            }
        }
        Ok((a, false))
    }
}

impl Compiler<'_> {
    fn chain(&mut self, node: &ast::ExprCompare) -> Compiled<Chain> {
        let first = self.inner(&node.left)?;
        let link = |(&op, operand): (&CmpOp, _)| {
            let entry = match op {
                CmpOp::Is | CmpOp::IsNot => "PyObject::is",
                CmpOp::In | CmpOp::NotIn => "contains",
                _ => "rich_compare",
            };
            Ok(Link {
                op,
                rich: rich(op),
                operand: self.inner(operand)?,
                site: self.site(node, entry),
            })
        };
        let links = node
            .ops
            .iter()
            .zip(&node.comparators)
            .map(link)
            .collect::<Compiled<Vec<_>>>()?;
        Ok(Chain { first, links })
    }

    pub fn comparison(&mut self, node: &ast::ExprCompare) -> Compiled<Eval> {
        let chain = self.chain(node)?;
        Ok(Box::new(move |frame| {
            chain.conclude(frame, boolean, |result, _| Ok(result))
        }))
    }

    /// The same, where only the truth of the result is wanted.
    pub fn comparison_test(&mut self, node: &ast::ExprCompare) -> Compiled<Test> {
        let chain = self.chain(node)?;
        Ok(Box::new(move |frame| {
            let truth =
                |result: Owned, is_false: bool| Ok(!is_false && is_true(&result)?);
            chain.conclude(frame, |holds| holds, truth)
        }))
    }
}
