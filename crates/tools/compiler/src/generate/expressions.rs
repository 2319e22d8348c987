//! Expressions, and the operators among them.

use ruff_python_ast::{self as ast, Expr, ExprContext, UnaryOp};

use super::Generator;
use super::comprehensions::Element;
use super::displays::Collection;
use super::literals::{is_literal, is_literal_slice};
use crate::Instruction::*;
use crate::flow::Op;
use crate::source::Line;
use crate::{Constant, Operator, Special, UnaryOperator};

pub fn operator(operator: ast::Operator) -> Operator {
    match operator {
        ast::Operator::Add => Operator::Add,
        ast::Operator::Sub => Operator::Subtract,
        ast::Operator::Mult => Operator::Multiply,
        ast::Operator::MatMult => Operator::MatrixMultiply,
        ast::Operator::Div => Operator::TrueDivide,
        ast::Operator::Mod => Operator::Remainder,
        ast::Operator::Pow => Operator::Power,
        ast::Operator::LShift => Operator::Lshift,
        ast::Operator::RShift => Operator::Rshift,
        ast::Operator::BitOr => Operator::Or,
        ast::Operator::BitXor => Operator::Xor,
        ast::Operator::BitAnd => Operator::And,
        ast::Operator::FloorDiv => Operator::FloorDivide,
    }
}

impl<'a> Generator<'a> {
    /// Pushes its value, or if it is a target, stores to it or deletes it.
    pub fn expression(&mut self, node: &'a Expr) {
        let line = self.line(node);
        match node {
            Expr::Name(name) if !is_literal(node) => {
                self.variable(line, &name.id, name.ctx)
            }
            Expr::Name(_)
            | Expr::StringLiteral(_)
            | Expr::BytesLiteral(_)
            | Expr::NumberLiteral(_)
            | Expr::BooleanLiteral(_)
            | Expr::NoneLiteral(_)
            | Expr::EllipsisLiteral(_) => self.literal(line, node),
            Expr::Attribute(dot) => self.attribute(dot),
            Expr::Subscript(item) => self.subscript(item),
            Expr::Slice(slice) => self.slice(line, slice),
            Expr::Call(call) => self.call(line, call),
            Expr::BinOp(binary) => self.binary(line, binary),
            Expr::UnaryOp(unary) => self.unary(line, unary),
            Expr::BoolOp(logic) => self.logic(line, logic),
            Expr::Compare(chain) => self.comparison(line, chain),
            Expr::If(choice) => self.choice(choice, Self::expression),
            Expr::Named(named) => {
                self.expression(&named.value);
                self.emit(line, Copy(1));
                self.expression(&named.target);
            }
            Expr::Lambda(lambda) => self.lambda(line, lambda),
            Expr::List(ast::ExprList { elts, ctx, .. })
            | Expr::Tuple(ast::ExprTuple { elts, ctx, .. }) => match ctx {
                ExprContext::Store => self.unpacking(node, elts),
                ExprContext::Del => {
                    elts.iter().for_each(|target| self.expression(target))
                }
                _ if node.is_list_expr() => self.display(line, Collection::List, elts),
                _ => self.display(line, Collection::Tuple, elts),
            },
            Expr::Set(set) => self.display(line, Collection::Set, &set.elts),
            Expr::Dict(dict) => self.dict(line, dict),
            Expr::ListComp(c) => {
                self.comprehension(node, &c.generators, Element::List(&c.elt))
            }
            Expr::SetComp(c) => {
                self.comprehension(node, &c.generators, Element::Set(&c.elt))
            }
            Expr::Generator(c) => {
                self.comprehension(node, &c.generators, Element::Lazy(&c.elt))
            }
            Expr::DictComp(c) => match &c.key {
                Some(key) => self.comprehension(
                    node,
                    &c.generators,
                    Element::Dict(key, &c.value),
                ),
                None => self
                    .fail(node, "dict unpacking cannot be used in dict comprehension"),
            },
            Expr::FString(text) => self.f_string(line, text),
            Expr::TString(text) => self.t_string(line, text),
            Expr::Await(wait) => {
                self.expression(&wait.value);
                self.await_(line, None);
            }
            Expr::Yield(one) => self.yield_(line, one),
            Expr::YieldFrom(all) => self.yield_from(line, all),
            Expr::Starred(star) if star.ctx.is_store() => {
                self.fail(node, "starred assignment target must be in a list or tuple")
            }
            Expr::Starred(_) => self.fail(node, "can't use starred expression here"),
            Expr::IpyEscapeCommand(_) => self.fail(node, "invalid syntax"),
        }
    }

    fn or_none(&mut self, line: Line, node: Option<&'a Expr>) {
        match node {
            Some(node) => self.expression(node),
            None => self.constant(line, Constant::None),
        }
    }

    fn binary(&mut self, line: Line, node: &'a ast::ExprBinOp) {
        if !self.percent_format(line, node) {
            self.expression(&node.left);
            self.expression(&node.right);
            self.operation(line, Binary(operator(node.op)), node);
        }
    }

    fn unary(&mut self, line: Line, node: &'a ast::ExprUnaryOp) {
        self.expression(&node.operand);
        let operator = match node.op {
            UnaryOp::Invert => UnaryOperator::Invert,
            UnaryOp::Not => UnaryOperator::Not,
            UnaryOp::UAdd => UnaryOperator::Positive,
            UnaryOp::USub => UnaryOperator::Negative,
        };
        self.operation(line, Unary(operator), node);
    }

    fn slice(&mut self, line: Line, slice: &'a ast::ExprSlice) {
        if is_literal_slice(slice) {
            return self.literal_slice(line, slice);
        }
        self.bounds(slice);
        slice.step.iter().for_each(|step| self.expression(step));
        self.emit(line, BuildSlice(2 + u32::from(slice.step.is_some())));
    }

    pub fn bounds(&mut self, slice: &'a ast::ExprSlice) {
        self.or_none(self.line(slice), slice.lower.as_deref());
        self.or_none(self.line(slice), slice.upper.as_deref());
    }

    fn yield_(&mut self, line: Line, node: &'a ast::ExprYield) {
        if !self.scope().kind.is_like_function() {
            self.fail(node, "'yield' outside function");
        }
        self.or_none(line, node.value.as_deref());
        self.emit(line, Yield);
    }

    fn yield_from(&mut self, line: Line, node: &'a ast::ExprYieldFrom) {
        if !self.scope().kind.is_like_function() {
            self.fail(node, "'yield from' outside function");
        } else if self.scope().is_coroutine {
            self.fail(node, "'yield from' inside async function");
        }
        self.expression(&node.value);
        self.emit(line, GetYieldFromIter);
        self.delegate(line);
    }

    pub fn await_(&mut self, line: Line, from: Option<Special>) {
        self.emit(line, GetAwaitable(from));
        self.delegate(line);
    }

    /// Runs the iterator on the stack to its end, passing on whatever it yields.
    pub fn delegate(&mut self, line: Line) {
        self.constant(line, Constant::None);
        self.emit_all(line, [YieldFrom.into(), Op::Ghost]);
    }
}
