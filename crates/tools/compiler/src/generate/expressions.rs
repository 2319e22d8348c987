//! Expressions, and the operators among them.

use ruff_python_ast::{self as ast, Expr, ExprContext, UnaryOp};

use super::Generator;
use super::comprehensions::Element;
use super::displays::Collection;
use super::literals::{is_literal, is_literal_slice};
use crate::Instruction::*;
use crate::flow::Op;
use crate::source::Span;
use crate::symbols::{CLASS_DICT, Home};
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
        let span = self.anchored(node);
        match node {
            // Once the class is made, that cell holds the class, and not its dictionary.
            Expr::Name(name)
                if name.id == CLASS_DICT
                    && self.scope().symbol(&name.id).home == Home::Free =>
            {
                self.refuse(node, "a class's __classdict__")
            }
            Expr::Name(name) if !is_literal(node) => {
                self.variable(span, &name.id, name.ctx)
            }
            Expr::Name(_)
            | Expr::StringLiteral(_)
            | Expr::BytesLiteral(_)
            | Expr::NumberLiteral(_)
            | Expr::BooleanLiteral(_)
            | Expr::NoneLiteral(_)
            | Expr::EllipsisLiteral(_) => self.literal(span, node),
            Expr::Attribute(dot) => self.attribute(dot),
            Expr::Subscript(item) => self.subscript(span, item),
            Expr::Slice(slice) => self.slice(span, slice),
            Expr::Call(call) => self.call(span, call),
            Expr::BinOp(binary) => self.binary(span, binary),
            Expr::UnaryOp(unary) => self.unary(span, unary),
            Expr::BoolOp(logic) => self.logic(span, logic),
            Expr::Compare(chain) => self.comparison(span, chain),
            Expr::If(choice) => self.choice(choice, Self::expression),
            Expr::Named(named) => {
                self.expression(&named.value);
                self.emit(span, Copy(1));
                self.expression(&named.target);
            }
            Expr::Lambda(lambda) => self.lambda(span, lambda),
            Expr::List(ast::ExprList { elts, ctx, .. })
            | Expr::Tuple(ast::ExprTuple { elts, ctx, .. }) => match ctx {
                ExprContext::Store => self.unpacking(node, elts),
                ExprContext::Del => {
                    elts.iter().for_each(|target| self.expression(target))
                }
                _ if node.is_list_expr() => self.display(span, Collection::List, elts),
                _ => self.display(span, Collection::Tuple, elts),
            },
            Expr::Set(set) => self.display(span, Collection::Set, &set.elts),
            Expr::Dict(dict) => self.dict(span, dict),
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
            Expr::FString(text) => self.f_string(span, text),
            Expr::TString(text) => self.t_string(span, text),
            Expr::Await(wait) => {
                self.expression(&wait.value);
                self.await_(span, None);
            }
            Expr::Yield(one) => self.yield_(span, one),
            Expr::YieldFrom(all) => self.yield_from(span, all),
            Expr::Starred(star) if star.ctx.is_store() => {
                self.fail(node, "starred assignment target must be in a list or tuple")
            }
            Expr::Starred(_) => self.fail(node, "can't use starred expression here"),
            Expr::IpyEscapeCommand(_) => self.fail(node, "invalid syntax"),
        }
    }

    fn or_none(&mut self, span: Span, node: Option<&'a Expr>) {
        match node {
            Some(node) => self.expression(node),
            None => self.constant(span, Constant::None),
        }
    }

    fn binary(&mut self, span: Span, node: &'a ast::ExprBinOp) {
        if !self.percent_format(span, node) {
            self.expression(&node.left);
            self.expression(&node.right);
            self.operation(span, Binary(operator(node.op)), node);
        }
    }

    fn unary(&mut self, span: Span, node: &'a ast::ExprUnaryOp) {
        self.expression(&node.operand);
        let operator = match node.op {
            UnaryOp::Invert => UnaryOperator::Invert,
            UnaryOp::Not => UnaryOperator::Not,
            UnaryOp::UAdd => UnaryOperator::Positive,
            UnaryOp::USub => UnaryOperator::Negative,
        };
        self.operation(span, Unary(operator), node);
    }

    fn slice(&mut self, span: Span, slice: &'a ast::ExprSlice) {
        if is_literal_slice(slice) {
            return self.literal_slice(span, slice);
        }
        self.bounds(slice);
        slice.step.iter().for_each(|step| self.expression(step));
        self.emit(span, BuildSlice(2 + u32::from(slice.step.is_some())));
    }

    pub fn bounds(&mut self, slice: &'a ast::ExprSlice) {
        self.or_none(self.span(slice), slice.lower.as_deref());
        self.or_none(self.span(slice), slice.upper.as_deref());
    }

    fn yield_(&mut self, span: Span, node: &'a ast::ExprYield) {
        if !self.scope().kind.is_like_function() {
            self.fail(node, "'yield' outside function");
        }
        self.or_none(span, node.value.as_deref());
        self.emit(span, Yield);
    }

    fn yield_from(&mut self, span: Span, node: &'a ast::ExprYieldFrom) {
        if !self.scope().kind.is_like_function() {
            self.fail(node, "'yield from' outside function");
        } else if self.scope().is_coroutine {
            self.fail(node, "'yield from' inside async function");
        }
        self.expression(&node.value);
        self.emit(span, GetYieldFromIter);
        self.delegate(span);
    }

    pub fn await_(&mut self, span: Span, from: Option<Special>) {
        self.emit(span, GetAwaitable(from));
        self.delegate(span);
    }

    /// Runs the iterator on the stack to its end, passing on whatever it yields.
    pub fn delegate(&mut self, span: Span) {
        self.constant(span, Constant::None);
        self.emit_all(span, [YieldFrom.into(), Op::Ghost]);
    }
}
