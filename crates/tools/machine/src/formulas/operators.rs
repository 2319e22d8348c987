//! Formulas for arithmetic, comparisons and tests, on plain values.

use compiler::{Operator, UnaryOperator};

use super::{Parts, Term, Value};
use crate::instructions::operator_for;
use crate::prelude::*;

#[inline(always)]
fn arithmetic(op: Op, a: Value, b: Value) -> Option<Value> {
    match (a.opened(), b.opened()) {
        (Value::Int(x), Value::Int(y)) if op != Op::TrueDivide => {
            on_words(op, x, y).map(Value::Int)
        }
        (Value::Float(x), Value::Float(y)) if op != Op::Remainder => {
            on_reals(op, f64::from_bits(x), f64::from_bits(y)).map(Value::float)
        }
        (a, b) => rarer_arithmetic(op, a, b),
    }
}

/// Longer integers, a mixture of types, or a `bool` that counts as 0 or 1.
#[inline(never)]
fn rarer_arithmetic(op: Op, a: Value, b: Value) -> Option<Value> {
    let counts_truth = matches!(op, Op::Add | Op::Subtract | Op::Multiply);
    let number = |value: Value| {
        let truth =
            value.object().filter(|obj| counts_truth && type_of(obj).is(&BOOL_TYPE));
        value.unboxed().or_else(|| Some(Value::Int(plain_truth(truth?)?.into())))
    };
    match (number(a)?, number(b)?) {
        (Value::Int(x), Value::Int(y)) if op != Op::TrueDivide => {
            on_words(op, x, y).map(Value::Int)
        }
        (x, y) => on_reals(op, x.real()?, y.real()?).map(Value::float),
    }
}

fn power(base: Value, exponent: Value) -> Option<Value> {
    if let (Value::Int(x), Value::Int(y)) = (base, exponent) {
        return x.checked_pow(y.try_into().ok()?).map(Value::Int);
    }
    let (x, y) = (base.real()?, exponent.real()?);
    Some(x.powf(y))
        .filter(|z| z.is_finite() && x.is_finite() && y.is_finite())
        .map(Value::float)
}

/// How two unboxed values compare, if they are numbers.
#[inline(always)]
pub(super) fn order_of(a: Value, b: Value) -> Option<Option<std::cmp::Ordering>> {
    match (a, b) {
        (Value::Int(x), Value::Int(y)) => Some(Some(x.cmp(&y))),
        _ => Some(a.real()?.partial_cmp(&b.real()?)),
    }
}

#[inline(never)]
fn compare_others(a: Value, b: Value, op: CompareOp) -> Option<Value> {
    let truth = match (a.object(), b.object()) {
        (Some(a), Some(b)) => {
            plain_comparison(a, b, op).or_else(|| foreseen_comparison(a, b, op))?
        }
        _ => match a.unboxed().zip(b.unboxed()) {
            Some((x, y)) => satisfied_by(op, order_of(x, y)?),
            None => a.lent(|a| b.lent(|b| plain_comparison(a, b, op)))?,
        },
    };
    Some(Value::boolean(truth))
}

impl Parts {
    pub(super) fn binary(&self, op: Operator, a: Term, b: Term) -> Term {
        macro_rules! with {
            ($op:expr) => {
                self.of_two(
                    a,
                    b,
                    #[inline(always)]
                    move |a, b| arithmetic($op, a, b),
                )
            };
        }
        match operator_for(op) {
            Some(Op::Add) => with!(Op::Add),
            Some(Op::Subtract) => with!(Op::Subtract),
            Some(Op::Multiply) => with!(Op::Multiply),
            Some(op) => with!(op),
            None => self.term(move |scope| {
                power(
                    a.value_apart(scope)?.unboxed()?,
                    b.value_apart(scope)?.unboxed()?,
                )
            }),
        }
    }

    pub(super) fn unary(&self, op: UnaryOperator, a: Term) -> Term {
        self.term(move |scope| {
            match (op, a.value(scope).map(|value| value.unboxed().unwrap_or(value))?) {
                (UnaryOperator::Not, value) => Some(Value::boolean(!value.truth()?)),
                (UnaryOperator::Negative, Value::Int(n)) => {
                    n.checked_neg().map(Value::Int)
                }
                (UnaryOperator::Negative, x) => Some(Value::float(-x.real()?)),
                (UnaryOperator::Invert, Value::Int(n)) => Some(Value::Int(!n)),
                _ => None,
            }
        })
    }

    pub(super) fn compare(&self, op: CompareOp, a: Term, b: Term) -> Term {
        use std::cmp::Ordering::*;
        let answers = [Some(Less), Some(Equal), Some(Greater), None]
            .map(|order| super::seen(&boolean(satisfied_by(op, order))));
        self.of_two(
            a,
            b,
            #[inline(always)]
            move |a, b| {
                let order = match (a.opened(), b.opened()) {
                    (Value::Int(x), Value::Int(y)) => Some(x.cmp(&y)),
                    (Value::Float(x), Value::Float(y)) => {
                        f64::from_bits(x).partial_cmp(&f64::from_bits(y))
                    }
                    (Value::Float(x), Value::Int(y @ 0..1_000_000_000)) => {
                        f64::from_bits(x).partial_cmp(&(y as f64))
                    }
                    (x, y) => return compare_others(x, y, op),
                };
                Some(Value::Object(
                    answers[order.map_or(3, |order| order as isize + 1) as usize],
                ))
            },
        )
    }

    pub(super) fn identify(&self, opposite: bool, a: Term, b: Term) -> Term {
        let answers = [opposite, !opposite].map(|truth| super::seen(&boolean(truth)));
        let answer = move |same: bool| Some(Value::Object(answers[usize::from(same)]));
        match b {
            Term::Constant(b) if b.is(&NONE) => self.term(move |scope| {
                answer(a.value(scope)?.object().is_some_and(|a| a.is(b)))
            }),
            _ => self.term(move |scope| {
                answer(built_ins::values::identity::is_same(
                    a.object(scope)?,
                    b.object(scope)?,
                ))
            }),
        }
    }

    /// `yes if test else no`. A branch that is not a formula is a miss.
    pub(super) fn choice(
        &self,
        test: Term,
        yes: Option<Term>,
        no: Option<Term>,
    ) -> Term {
        self.term(move |scope| {
            let branch = if test.value(scope)?.truth()? { &yes } else { &no };
            branch.as_ref()?.value(scope)
        })
    }
}
