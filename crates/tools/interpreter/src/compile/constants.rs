//! Constants, folded and shared as CPython's compiler does it, since `is` can tell.

use std::collections::HashSet;

use ruff_python_ast::{Expr, Int, Number, Operator, UnaryOp};

use super::Compiler;
use super::operators::{apply, unary_function};
use super::scope::Kind;
use crate::prelude::*;
use crate::values::numerals::parse_int;
use crate::values::slice::ELLIPSIS;

/// A constant, and what is needed to give CPython's count for it.
pub struct Constant {
    pub value: Owned,
    uses: usize,
    /// The functions and so on that use it, each of which holds it once in CPython.
    users: HashSet<String>,
    /// Whether it was first met as a literal, which CPython's syntax tree goes on holding.
    is_literal: bool,
    in_tuple: bool,
}

impl Constant {
    /// How many more references we hold than CPython does, if that is known.
    pub fn surplus(&self) -> Option<usize> {
        (!self.in_tuple)
            .then(|| 1 + self.uses - self.users.len() - usize::from(self.is_literal))
    }
}

impl Compiler<'_> {
    /// The one object for this expression's value, if that is known before the program runs.
    pub fn constant(&mut self, expression: &Expr) -> Option<Owned> {
        evaluate(expression)
            .map(|value| self.share(value, expression.is_literal_expr(), false))
    }

    pub fn shared(&mut self, value: Owned) -> Owned {
        self.share(value, false, false)
    }

    fn share(&mut self, value: Owned, is_literal: bool, in_tuple: bool) -> Owned {
        let is_name = |text: &&str| {
            text.bytes().all(|byte| byte == b'_' || byte.is_ascii_alphanumeric())
        };
        if let Some(name) = as_str(&value).filter(is_name) {
            return intern(name).as_object().new_ref();
        }
        let value = match downcast::<PyTupleObject>(&value) {
            Some(items) => tuple(
                items
                    .items()
                    .iter()
                    .map(|item| self.share(item.clone(), false, true))
                    .collect::<Vec<_>>(),
            ),
            None => value,
        };
        let key = repr(&value).unwrap_or_else(|_| value.id().to_string());
        let host =
            self.scopes.iter().rev().find(|scope| scope.kind != Kind::Comprehension);
        let new =
            Constant { value, uses: 0, users: HashSet::new(), is_literal, in_tuple };
        let constant = self.constants.entry(key).or_insert(new);
        constant.uses += 1;
        constant.users.extend(host.map(|scope| scope.qualname.clone()));
        constant.in_tuple |= in_tuple;
        constant.value.clone()
    }
}

pub fn evaluate(expression: &Expr) -> Option<Owned> {
    Some(match expression {
        Expr::NoneLiteral(_) => none(),
        Expr::EllipsisLiteral(_) => ELLIPSIS.new_ref(),
        Expr::BooleanLiteral(literal) => boolean(literal.value),
        Expr::StringLiteral(literal) => string(literal.value.to_str()),
        Expr::FString(text) => {
            let plain = text.as_single_part_fstring()?.elements.iter();
            string(
                plain
                    .map(|part| Some(&*part.as_literal()?.value))
                    .collect::<Option<String>>()?,
            )
        }
        Expr::NumberLiteral(literal) => match &literal.value {
            Number::Int(n) => integer(n)?,
            Number::Float(x) => float(*x),
            Number::Complex { .. } => return None,
        },
        Expr::Tuple(items) => {
            tuple(items.elts.iter().map(evaluate).collect::<Option<Vec<_>>>()?)
        }
        Expr::UnaryOp(unary) if unary.op != UnaryOp::Not => {
            unary_function(unary.op)(&*evaluate(&unary.operand)?).ok()?
        }
        Expr::Subscript(item) => {
            get_item(&*evaluate(&item.value)?, &*evaluate(&item.slice)?).ok()?
        }
        Expr::BinOp(binary) => {
            let (b, a) = (evaluate(&binary.right)?, evaluate(&binary.left)?);
            stays_small(binary.op, &a, &b)
                .then(|| apply(binary.op, false, &a, &b).ok())??
        }
        _ => return None,
    })
}

fn integer(literal: &Int) -> Option<Owned> {
    literal
        .as_i64()
        .map(int)
        .or_else(|| big_int(&parse_int(&literal.to_string(), 0)?).ok())
}

/// CPython folds no integer past 128 bits, tuple past 256 items or string past 4096.
fn stays_small(op: Operator, a: &PyObject, b: &PyObject) -> bool {
    let number = |obj| downcast::<PyLongObject>(obj).map(PyLongObject::to_big);
    let fits = |sequence: &PyObject, times: BigInt| {
        let most = if as_str(sequence).is_some() { 4096 } else { 256 };
        len(sequence)
            .map_or(true, |length| times >= 0.into() && times * length <= most.into())
    };
    match (op, number(a), number(b)) {
        (Operator::Mult, Some(x), Some(y)) => x.bits() + y.bits() <= 128,
        (Operator::Mult, Some(times), None) => fits(b, times),
        (Operator::Mult, None, Some(times)) => fits(a, times),
        (Operator::Pow, Some(x), Some(y)) => y * x.bits() <= 128.into(),
        (Operator::LShift, Some(x), Some(y)) => y + x.bits() <= 128.into(),
        (Operator::Mod, ..) => as_str(a).is_none(),
        _ => true,
    }
}
