//! Arithmetic and logic.

use ruff_python_ast::{self as ast, BoolOp, Expr, Operator, UnaryOp};

use super::site::Site;
use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::frame::{Eval, Frame, Test};
use crate::values::sizes::unsure;

/// Gives a value, and its truth if that has been asked for already.
type Decided = Box<dyn Fn(&Frame) -> PyResult<(Owned, Option<bool>)>>;

/// The model's name for an operator. `**` takes three operands, and so has none.
fn operator(op: Operator) -> Option<Op> {
    Some(match op {
        Operator::Pow => return None,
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
    })
}

/// `a op b`, or with `inplace` the value of `a op= b`.
#[inline]
pub fn apply(op: Operator, inplace: bool, a: &PyObject, b: &PyObject) -> PyResult {
    match (operator(op), inplace) {
        (Some(op), false) => binary_op(op, a, b),
        (Some(Op::Multiply), true) if type_of(a).is_subtype(&LIST_TYPE) => {
            unsure(inplace_op(Op::Multiply, a, b))
        }
        (Some(op), true) => inplace_op(op, a, b),
        (None, false) => power(a, b, &NONE),
        (None, true) => inplace_power(a, b),
    }
}

/// One operator in the program.
pub struct Arithmetic {
    op: Operator,
    inplace: bool,
    /// `**` has no short cut, and nor has the `@` that stands in for it here.
    quick: Op,
    site: Site,
}

impl Arithmetic {
    pub fn new(op: Operator, inplace: bool, site: Site) -> Self {
        Self { op, inplace, quick: operator(op).unwrap_or(Op::MatrixMultiply), site }
    }

    pub fn is_addition(&self) -> bool {
        self.op == Operator::Add
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn of(&self, a: &PyObject, b: &PyObject) -> PyResult {
        quick_arithmetic(self.quick, a, b).map_or_else(|| self.in_full(a, b), Ok)
    }

    #[inline(never)]
    fn in_full(&self, a: &PyObject, b: &PyObject) -> PyResult {
        let verb = if self.inplace { "Work out the new value in" } else { "Work out" };
        self.site.run(verb, &[a, b], || apply(self.op, self.inplace, a, b))
    }
}

pub fn unary_function(op: UnaryOp) -> UnaryFunc {
    match op {
        UnaryOp::Invert => invert,
        UnaryOp::UAdd => positive,
        UnaryOp::USub => negative,
        UnaryOp::Not => |obj| Ok(boolean(!is_true(obj)?)),
    }
}

impl Compiler<'_> {
    pub fn binary(&mut self, node: &ast::ExprBinOp) -> Compiled<Eval> {
        let (left, right, op) =
            (self.inner(&node.left)?, self.inner(&node.right)?, node.op);
        let site =
            self.site(node, if op == Operator::Pow { "power" } else { "binary_op1" });
        let arithmetic = Arithmetic::new(op, false, site);
        Ok(Box::new(move |frame| {
            let (mut first, mut second) = (None, None);
            let (a, b) =
                (left.lend(frame, &mut first)?, right.lend(frame, &mut second)?);
            let result = arithmetic.of(a, b)?;
            drop(first);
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
            Expr::Compare(compare) => self.comparison_test(compare)?,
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
