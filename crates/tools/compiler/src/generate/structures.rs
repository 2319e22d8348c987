//! The patterns that take their subject apart: sequences, mappings and classes.

use std::collections::HashSet;

use num_bigint::BigInt;
use num_traits::FromPrimitive;
use ruff_python_ast::{self as ast, Expr, Pattern};

use super::Generator;
use super::literals::value_of;
use super::patterns::{Attempt, is_wildcard};
use crate::Instruction::*;
use crate::source::Span;
use crate::{Comparison, Constant, Operator};

impl<'a> Generator<'a> {
    fn require_length(
        &mut self,
        span: Span,
        attempt: &mut Attempt,
        test: Comparison,
        length: usize,
    ) {
        self.emit(span, GetLen);
        self.number(span, length);
        self.require(span, attempt, Compare(test));
    }

    /// Fails if the top value is `None`, and otherwise matches a pattern to each item.
    fn match_items(
        &mut self,
        span: Span,
        patterns: &[&'a Pattern],
        attempt: &mut Attempt<'a>,
    ) {
        self.emit(span, Copy(1));
        self.constant(span, Constant::None);
        attempt.above += 1;
        self.require(span, attempt, Is(true));
        attempt.above -= 1;
        self.emit(span, Unpack(patterns.len() as u32));
        self.match_unpacked(patterns.iter().copied(), attempt);
    }

    fn match_unpacked(
        &mut self,
        patterns: impl ExactSizeIterator<Item = &'a Pattern>,
        attempt: &mut Attempt<'a>,
    ) {
        attempt.above += patterns.len();
        for pattern in patterns {
            attempt.above -= 1;
            self.subpattern(pattern, attempt);
        }
    }

    pub fn sequence_pattern(
        &mut self,
        node: &'a ast::PatternMatchSequence,
        attempt: &mut Attempt<'a>,
    ) {
        const SEVERAL: &str = "multiple starred names in sequence pattern";
        let (span, patterns) = (self.span(node), &node.patterns);
        let star = patterns.iter().position(Pattern::is_match_star);
        if star != patterns.iter().rposition(Pattern::is_match_star) {
            return self.fail(node, SEVERAL);
        }
        attempt.above += 1;
        self.require(span, attempt, MatchSequence);
        match (star, patterns.len()) {
            (None, count) => self.require_length(span, attempt, Comparison::Eq, count),
            (Some(_), 1) => {}
            (Some(_), count) => {
                self.require_length(span, attempt, Comparison::Ge, count - 1)
            }
        }
        let is_skipped = |star: &usize| is_wildcard(&patterns[*star]);
        if star.filter(is_skipped).is_none() && !patterns.iter().all(is_wildcard) {
            attempt.above -= 1;
            self.unpack(node, patterns.iter().map(Pattern::is_match_star), SEVERAL);
            return self.match_unpacked(patterns.iter(), attempt);
        }
        // Only the items that are wanted are fetched.
        for (index, pattern) in
            patterns.iter().enumerate().filter(|(_, p)| !is_wildcard(p))
        {
            self.emit(span, Copy(1));
            if Some(index) < star {
                self.number(span, index);
            } else {
                self.emit(span, GetLen);
                self.number(span, patterns.len() - index);
                self.emit(span, Binary(Operator::Subtract));
            }
            self.emit(span, GetItem);
            self.subpattern(pattern, attempt);
        }
        attempt.above -= 1;
        self.emit(span, Pop);
    }

    pub fn mapping_pattern(
        &mut self,
        whole: &Pattern,
        node: &'a ast::PatternMatchMapping,
        attempt: &mut Attempt<'a>,
    ) {
        let (span, count) = (self.span(node), node.keys.len() as u32);
        attempt.above += 1;
        self.require(span, attempt, MatchMapping);
        if count > 0 {
            self.require_length(span, attempt, Comparison::Ge, node.keys.len());
        } else if node.rest.is_none() {
            attempt.above -= 1;
            return self.emit(span, Pop);
        }
        let mut seen = HashSet::new();
        for key in &node.keys {
            if !key.is_attribute_expr() && !seen.insert(key_value(key)) {
                let key = self.source.of(key);
                self.fail(
                    node,
                    format!("mapping pattern checks duplicate key ({key})"),
                );
            }
            self.pattern_value(key);
        }
        self.emit_all(span, [BuildTuple(count), MatchKeys]);
        attempt.above += 1;
        self.match_items(span, &Vec::from_iter(&node.patterns), attempt);
        attempt.above -= 2;
        if node.rest.is_none() {
            return self.emit_all(span, [Pop, Pop]);
        }
        // The rest is a copy of the subject, less the keys.
        self.emit_all(
            span,
            [BuildMap(0), Swap(2), Swap(3), DictUpdate, Swap(2), Unpack(count)],
        );
        for left in (1..=count).rev() {
            self.emit_all(span, [Copy(left + 1), Swap(2), DelItem]);
        }
        self.capture(whole, node.rest.as_ref(), attempt);
    }

    pub fn class_pattern(
        &mut self,
        node: &'a ast::PatternMatchClass,
        attempt: &mut Attempt<'a>,
    ) {
        let (span, positional) = (self.span(node), &node.arguments.patterns);
        let (keywords, mut seen) = (&node.arguments.keywords, HashSet::new());
        if let Some(again) = keywords.iter().find(|one| !seen.insert(one.attr.as_str()))
        {
            let problem = "attribute name repeated in class pattern";
            self.fail(&again.pattern, format!("{problem}: {}", again.attr));
        }
        self.expression(&node.cls);
        self.texts(span, keywords.iter().map(|keyword| keyword.attr.as_str()));
        self.emit(span, MatchClass(positional.len() as u32));
        let all =
            positional.iter().chain(keywords.iter().map(|keyword| &keyword.pattern));
        self.match_items(span, &Vec::from_iter(all), attempt);
    }
}

/// A literal key, in a form that is the same for keys that are equal.
fn key_value(key: &Expr) -> [Constant; 2] {
    let exact = |number: f64| match BigInt::from_f64(number)
        .filter(|_| number.fract() == 0.0)
    {
        Some(whole) => Constant::Int(whole),
        None => Constant::Float(number.to_bits()),
    };
    let negate = |part| match part {
        Constant::Int(number) => Constant::Int(-number),
        Constant::Float(bits) => Constant::Float((-f64::from_bits(bits)).to_bits()),
        other => other,
    };
    match key {
        Expr::UnaryOp(unary) => key_value(&unary.operand).map(negate),
        Expr::BinOp(sum) => {
            let ([real, _], [_, imag]) = (key_value(&sum.left), key_value(&sum.right));
            [real, if sum.op.is_sub() { negate(imag) } else { imag }]
        }
        _ => match value_of(key) {
            Constant::Bool(value) => [exact(f64::from(u8::from(value))), exact(0.0)],
            Constant::Float(bits) => [exact(f64::from_bits(bits)), exact(0.0)],
            Constant::Complex(_, bits) => [exact(0.0), exact(f64::from_bits(bits))],
            other => [other, exact(0.0)],
        },
    }
}
