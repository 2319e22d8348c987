//! The `match` statement, and the patterns that do not take their subject apart.
//!
//! A pattern consumes the subject. What it captures waits on the stack, so that nothing is
//! bound unless all of it matches.

use ruff_python_ast::{self as ast, Expr, Identifier, Pattern, Singleton};
use ruff_text_size::Ranged;

use super::Generator;
use crate::Instruction::{self, *};
use crate::flow::Label;
use crate::source::{NO_SPAN, Span};
use crate::{Comparison, Constant};

/// How far the matching of one case, or of one alternative, has got.
#[derive(Default)]
pub struct Attempt<'a> {
    /// The names of the values that are waiting, from the top of the stack down.
    captures: Vec<&'a str>,
    /// How many values are above them.
    pub above: usize,
    /// Where to go on failure, by the number of values that then have to be dropped.
    failures: Vec<Label>,
    /// Whether something comes after it that it must leave a chance of matching.
    must_be_refutable: bool,
}

pub fn is_wildcard(pattern: &Pattern) -> bool {
    matches!(
        pattern,
        Pattern::MatchAs(ast::PatternMatchAs { name: None, .. })
            | Pattern::MatchStar(ast::PatternMatchStar { name: None, .. })
    )
}

/// Whether a dotted name starts with `_`, which in a pattern is never a variable.
fn starts_with_wildcard(name: &Expr) -> bool {
    match name {
        Expr::Attribute(dot) => starts_with_wildcard(&dot.value),
        _ => name.as_name_expr().is_some_and(|name| name.id == "_"),
    }
}

impl<'a> Generator<'a> {
    pub fn match_(&mut self, node: &'a ast::StmtMatch) {
        let [end] = self.labels();
        let (cases, default) = match &node.cases[..] {
            [cases @ .., last] if !cases.is_empty() && is_wildcard(&last.pattern) => {
                (cases, Some(last))
            }
            cases => (cases, None),
        };
        self.expression(&node.subject);
        for (index, case) in cases.iter().enumerate() {
            let (span, keeps_subject) =
                (self.span(&case.pattern), index + 1 < cases.len());
            let must_be_refutable =
                case.guard.is_none() && index + 1 < node.cases.len();
            let mut attempt = Attempt { must_be_refutable, ..Attempt::default() };
            self.emit_all(span, keeps_subject.then_some(Copy(1)));
            self.pattern(&case.pattern, &mut attempt);
            attempt.captures.iter().for_each(|name| self.store(span, name));
            if let Some(guard) = &case.guard {
                let failure = self.failure(&mut attempt, 0);
                self.jump_if(guard, false, failure);
            }
            self.emit_all(
                self.statement_span(&case.body[0]),
                keeps_subject.then_some(Pop),
            );
            self.body(&case.body);
            self.emit(NO_SPAN, Loop(end));
            self.place_failures(span, &attempt);
        }
        if let Some(case) = default {
            self.emit(self.span(&case.pattern), crate::flow::Op::Nop);
            case.guard.iter().for_each(|guard| self.jump_if(guard, false, end));
            self.body(&case.body);
        }
        self.place(end);
    }

    fn failure(&mut self, attempt: &mut Attempt, dropped: usize) -> Label {
        while attempt.failures.len() <= dropped {
            attempt.failures.extend(self.labels::<1>());
        }
        attempt.failures[dropped]
    }

    fn place_failures(&mut self, span: Span, attempt: &Attempt) {
        for (dropped, &label) in attempt.failures.iter().enumerate().rev() {
            self.place(label);
            self.emit_all(span, (dropped > 0).then_some(Pop));
        }
    }

    fn give_up(
        &mut self,
        span: Span,
        attempt: &mut Attempt,
        jump: fn(Label) -> Instruction,
    ) {
        let failure = self.failure(attempt, attempt.above + attempt.captures.len());
        self.emit(span, jump(failure));
    }

    /// Fails unless `test` pushes something true.
    pub fn require(&mut self, span: Span, attempt: &mut Attempt, test: Instruction) {
        self.emit(span, test);
        self.give_up(span, attempt, JumpIfFalse);
    }

    /// Moves the top value down, so that it is the last of so many.
    fn bury(&mut self, span: Span, count: usize) {
        self.emit_all(span, (2..=count as u32).rev().map(Swap));
    }

    pub fn capture(
        &mut self,
        node: &Pattern,
        name: Option<&'a Identifier>,
        attempt: &mut Attempt<'a>,
    ) {
        let Some(name) = name else { return self.emit(self.span(node), Pop) };
        self.add_capture(
            node,
            name,
            attempt.above + attempt.captures.len() + 1,
            attempt,
        );
    }

    fn add_capture(
        &mut self,
        node: &Pattern,
        name: &'a str,
        down: usize,
        attempt: &mut Attempt<'a>,
    ) {
        if attempt.captures.contains(&name) {
            self.fail(
                node,
                format!("multiple assignments to name '{name}' in pattern"),
            );
        }
        if self.has_room(node) {
            self.bury(self.span(node), down);
            attempt.captures.push(name);
        }
    }

    pub fn subpattern(&mut self, node: &'a Pattern, attempt: &mut Attempt<'a>) {
        let outer = std::mem::take(&mut attempt.must_be_refutable);
        self.pattern(node, attempt);
        attempt.must_be_refutable = outer;
    }

    fn pattern(&mut self, node: &'a Pattern, attempt: &mut Attempt<'a>) {
        let span = self.span(node);
        match node {
            Pattern::MatchValue(ast::PatternMatchValue { value: name, .. })
            | Pattern::MatchClass(ast::PatternMatchClass { cls: name, .. })
                if starts_with_wildcard(name) =>
            {
                self.fail(node, "invalid syntax")
            }
            Pattern::MatchValue(pattern) => {
                self.pattern_value(&pattern.value);
                self.require(span, attempt, Compare(Comparison::Eq));
            }
            Pattern::MatchSingleton(pattern) => {
                let value = match pattern.value {
                    Singleton::None => Constant::None,
                    other => Constant::Bool(other == Singleton::True),
                };
                self.constant(span, value);
                self.require(span, attempt, Is(false));
            }
            Pattern::MatchSequence(pattern) => self.sequence_pattern(pattern, attempt),
            Pattern::MatchMapping(pattern) => {
                self.mapping_pattern(node, pattern, attempt)
            }
            Pattern::MatchClass(pattern) => self.class_pattern(pattern, attempt),
            Pattern::MatchStar(pattern) => {
                self.capture(node, pattern.name.as_ref(), attempt)
            }
            Pattern::MatchAs(ast::PatternMatchAs { pattern, name, .. }) => {
                if let Some(inner) = pattern {
                    self.emit(span, Copy(1));
                    attempt.above += 1;
                    self.pattern(inner, attempt);
                    attempt.above -= 1;
                } else if attempt.must_be_refutable {
                    let what =
                        name.as_ref().map(|name| format!("name capture '{name}'"));
                    let what = what.as_deref().unwrap_or("wildcard");
                    self.fail(
                        node,
                        format!("{what} makes remaining patterns unreachable"),
                    );
                }
                self.capture(node, name.as_ref(), attempt);
            }
            Pattern::MatchOr(pattern) => {
                self.alternatives(node, &pattern.patterns, attempt)
            }
        }
    }

    pub fn pattern_value(&mut self, value: &'a Expr) {
        if value.is_f_string_expr() || value.is_t_string_expr() {
            self.fail(value, "patterns may only match literals and attribute lookups");
        }
        self.expression(value);
    }

    fn alternatives(
        &mut self,
        node: &Pattern,
        all: &'a [Pattern],
        outer: &mut Attempt<'a>,
    ) {
        let (span, [matched], mut names) = (self.span(node), self.labels(), Vec::new());
        for (index, alternative) in all.iter().enumerate() {
            let span = self.span(alternative);
            let must_be_refutable = outer.must_be_refutable || index + 1 < all.len();
            let mut attempt = Attempt { must_be_refutable, ..Attempt::default() };
            self.emit(span, Copy(1));
            self.pattern(alternative, &mut attempt);
            if index == 0 {
                names = attempt.captures.clone();
            } else if self.reorder(alternative, &mut attempt.captures, &names).is_none()
            {
                self.fail(node, "alternative patterns bind different names");
            }
            self.emit(span, Loop(matched));
            self.place_failures(span, &attempt);
        }
        self.emit(span, Pop);
        self.give_up(span, outer, Loop);
        self.place(matched);
        // The captures go under the subject, and under all that was there before it.
        let down = names.len() + 1 + outer.above + outer.captures.len();
        names.into_iter().for_each(|name| self.add_capture(node, name, down, outer));
        self.emit(span, Pop);
    }

    /// Puts an alternative's captures in the order that the first one had.
    fn reorder(
        &mut self,
        node: &Pattern,
        captures: &mut [&str],
        wanted: &[&str],
    ) -> Option<()> {
        if captures.len() != wanted.len() {
            return None;
        }
        for (place, name) in wanted.iter().enumerate().rev() {
            let found =
                captures[..=place].iter().position(|capture| capture == name)?;
            if found != place && self.has_room(node.range()) {
                captures[..=place].rotate_left(found + 1);
                (0..=found).for_each(|_| self.bury(self.span(node), place + 1));
            }
        }
        Some(())
    }
}
