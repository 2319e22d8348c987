//! Arithmetic, comparison and logic.

use ruff_python_ast::{self as ast, BoolOp, CmpOp, Expr, Operator, UnaryOp};

use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::frame::{Eval, Frame, Test};

/// Gives a value, and its truth if that has been asked for already.
type Decided = Box<dyn Fn(&Frame) -> PyResult<(Owned, Option<bool>)>>;

/// `a op b`, or with `inplace` the value of `a op= b`.
#[inline(always)]
pub fn apply(op: Operator, inplace: bool, a: &PyObject, b: &PyObject) -> PyResult {
    let op = match op {
        Operator::Pow if inplace => return inplace_power(a, b),
        Operator::Pow => return power(a, b, &NONE),
        Operator::Add => Op::Add,
        Operator::Sub => Op::Subtract,
        Operator::Mult => Op::Multiply,
        Operator::MatMult => Op::MatrixMultiply,
        Operator::Div => Op::TrueDivide,
        Operator::FloorDiv => Op::FloorDivide,
        Operator::Mod => Op::Remainder,
        Operator::LShift => Op::Lshift,
        Operator::RShift => Op::Rshift,
        Operator::BitOr => Op::Or,
        Operator::BitXor => Op::Xor,
        Operator::BitAnd => Op::And,
    };
    if inplace { inplace_op(op, a, b) } else { binary_op(op, a, b) }
}

pub fn unary_function(op: UnaryOp) -> UnaryFunc {
    match op {
        UnaryOp::Invert => invert,
        UnaryOp::UAdd => positive,
        UnaryOp::USub => negative,
        UnaryOp::Not => |obj| Ok(boolean(!is_true(obj)?)),
    }
}

#[inline(always)]
fn compare(op: CmpOp, a: &PyObject, b: &PyObject) -> PyResult {
    let op = match op {
        CmpOp::Is | CmpOp::IsNot => {
            return Ok(boolean(is_same(a, b) == (op == CmpOp::Is)));
        }
        CmpOp::In | CmpOp::NotIn => {
            return Ok(boolean(contains(b, a)? == (op == CmpOp::In)));
        }
        CmpOp::Eq => CompareOp::Eq,
        CmpOp::NotEq => CompareOp::Ne,
        CmpOp::Lt => CompareOp::Lt,
        CmpOp::LtE => CompareOp::Le,
        CmpOp::Gt => CompareOp::Gt,
        CmpOp::GtE => CompareOp::Ge,
    };
    rich_compare(a, b, op)
}

/// CPython has one empty tuple, one empty string, and one of each Latin-1 character.
#[inline]
pub fn is_singleton_in_cpython(obj: &PyObject) -> bool {
    let short = |s: &PyUnicodeObject| {
        s.length.get() < 2 && s.as_str().chars().all(|c| c <= 'ÿ')
    };
    downcast_exact(obj).is_some_and(short)
        || downcast_exact::<PyTupleObject>(obj).is_some_and(|t| t.items().is_empty())
}

fn is_same(a: &PyObject, b: &PyObject) -> bool {
    a.is(b)
        || is_singleton_in_cpython(a)
            && is_singleton_in_cpython(b)
            && as_str(a) == as_str(b)
}

impl Compiler<'_> {
    pub fn binary(&mut self, node: &ast::ExprBinOp) -> Compiled<Eval> {
        let (left, right, op) =
            (self.inner(&node.left)?, self.inner(&node.right)?, node.op);
        let site =
            self.site(node, if op == Operator::Pow { "power" } else { "binary_op1" });
        Ok(Box::new(move |frame| {
            let a = left.get(frame)?;
            let b = right.get(frame)?;
            let result =
                site.run("Work out", &[&a, &b], || apply(op, false, &a, &b))?;
            drop(a);
            Ok(result)
        }))
    }

    pub fn unary(&mut self, node: &ast::ExprUnaryOp) -> Compiled<Eval> {
        let (operand, function) =
            (self.expression(&node.operand)?, unary_function(node.op));
        let site = self
            .site(node, if node.op == UnaryOp::Not { "is_true" } else { "unary_op" });
        Ok(Box::new(move |frame| {
            let value = operand(frame)?;
            site.run("Work out", &[&value], || function(&value))
        }))
    }

    /// The result, and whether it is already known to be false.
    fn chain(
        &mut self,
        node: &ast::ExprCompare,
    ) -> Compiled<impl Fn(&Frame) -> PyResult<(Owned, bool)> + use<>> {
        let first = self.inner(&node.left)?;
        let link = |(&op, operand): (&CmpOp, _)| {
            let entry = match op {
                CmpOp::Is | CmpOp::IsNot => "PyObject::is",
                CmpOp::In | CmpOp::NotIn => "contains",
                _ => "rich_compare",
            };
            Ok((op, self.inner(operand)?, self.site(node, entry)))
        };
        let links = node
            .ops
            .iter()
            .zip(&node.comparators)
            .map(link)
            .collect::<Compiled<Vec<_>>>()?;
        Ok(move |frame: &Frame| {
            let mut a = first.get(frame)?;
            for (i, (op, operand, site)) in links.iter().enumerate() {
                let b = operand.get(frame)?;
                let result =
                    site.run("Work out", &[&a, &b], || compare(*op, &a, &b))?;
                let is_last = i + 1 == links.len();
                if is_last || !is_true(&result)? {
                    return Ok((result, !is_last));
                }
                a = b;
            }
            Ok((a, false))
        })
    }

    pub fn comparison(&mut self, node: &ast::ExprCompare) -> Compiled<Eval> {
        let chain = self.chain(node)?;
        Ok(Box::new(move |frame| Ok(chain(frame)?.0)))
    }

    pub fn logical(&mut self, node: &ast::ExprBoolOp) -> Compiled<Eval> {
        let decided = self.decided(node)?;
        Ok(Box::new(move |frame| Ok(decided(frame)?.0)))
    }

    /// An `and` or an `or`. One inside another passes on the truth that it has found.
    fn decided(&mut self, node: &ast::ExprBoolOp) -> Compiled<Decided> {
        let operand = |node: &Expr| -> Compiled<Decided> {
            if let Expr::BoolOp(inner) = node {
                return self.decided(inner);
            }
            let value = self.expression(node)?;
            Ok(Box::new(move |frame| Ok((value(frame)?, None))))
        };
        let operands = node.values.iter().map(operand).collect::<Compiled<Vec<_>>>()?;
        let (decisive, site) = (node.op == BoolOp::Or, self.site(node, "is_true"));
        Ok(Box::new(move |frame| {
            let (last, others) = operands.split_last().expect("there are at least two");
            for operand in others {
                let (value, known) = operand(frame)?;
                let ask =
                    || site.run("Test an operand of", &[&value], || is_true(&value));
                if known.map_or_else(ask, Ok)? == decisive {
                    return Ok((value, Some(decisive)));
                }
            }
            last(frame)
        }))
    }

    /// A condition. No operand is asked for its truth twice.
    pub fn test(&mut self, node: &Expr) -> Compiled<Test> {
        Ok(match node {
            Expr::UnaryOp(unary) if unary.op == UnaryOp::Not => {
                let inner = self.test(&unary.operand)?;
                Box::new(move |frame| Ok(!inner(frame)?))
            }
            Expr::BoolOp(logic) => {
                let tests = logic
                    .values
                    .iter()
                    .map(|value| self.test(value))
                    .collect::<Compiled<Vec<_>>>()?;
                let decisive = logic.op == BoolOp::Or;
                Box::new(move |frame| {
                    let mut answers = tests.iter().map(|test| test(frame));
                    answers
                        .find(|answer| !answer.as_ref().is_ok_and(|&a| a != decisive))
                        .unwrap_or(Ok(!decisive))
                })
            }
            Expr::If(choice) => {
                let (test, yes, no) = (
                    self.test(&choice.test)?,
                    self.test(&choice.body)?,
                    self.test(&choice.orelse)?,
                );
                Box::new(move |frame| if test(frame)? { yes(frame) } else { no(frame) })
            }
            Expr::Compare(compare) => {
                let chain = self.chain(compare)?;
                Box::new(move |frame| {
                    chain(frame).and_then(|(result, is_false)| {
                        Ok(!is_false && is_true(&result)?)
                    })
                })
            }
            _ => {
                let (value, site) =
                    (self.expression(node)?, self.site(node, "is_true"));
                Box::new(move |frame| {
                    let value = value(frame)?;
                    site.run("Test", &[&value], || is_true(&value))
                })
            }
        })
    }
}
