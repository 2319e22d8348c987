//! Calls.

use std::collections::HashSet;

use ruff_python_ast::{self as ast, Expr, ExprContext, Keyword};

use super::displays::{Collection, Entry};
use super::{Generator, MAX_STACKED};
use crate::Instruction::*;
use crate::MarkKind;
use crate::flow::Op;
use crate::source::Span;

fn has_stars(positional: &[Expr], keywords: &[Keyword]) -> bool {
    positional.iter().any(Expr::is_starred_expr)
        || keywords.iter().any(|one| one.arg.is_none())
}

/// Whether CPython has a loop of its own for this call, in case the name is the built-in.
fn has_short_cut(call: &ast::ExprCall) -> bool {
    let name = call.func.as_name_expr().map_or("", |name| &name.id);
    matches!(name, "all" | "any" | "tuple")
        && matches!(&*call.arguments.args, [Expr::Generator(_)])
        && call.arguments.keywords.is_empty()
}

impl<'a> Generator<'a> {
    pub fn call(&mut self, span: Span, call: &'a ast::ExprCall) {
        let (positional, keywords) = (&*call.arguments.args, &*call.arguments.keywords);
        self.check_keywords(keywords);
        let stacked =
            positional.len() + keywords.len() + usize::from(!keywords.is_empty());
        if let Expr::Attribute(dot) = &*call.func
            && !self.is_imported(&dot.value)
            && stacked < MAX_STACKED
            && !has_stars(positional, keywords)
        {
            self.expression(&dot.value);
            let (own, name) = (self.span(&dot.attr), self.name(&dot.attr));
            self.operation(own, LoadMethod(name), dot);
            let span = Span { first: own.first, ..span };
            self.stacked_call(span, 0, positional, None, keywords);
            return self.mark(MarkKind::Operation, call);
        }
        let split = has_short_cut(call).then_some(Op::Split);
        self.expression(&call.func);
        self.emit_all(span, split);
        self.emit(self.span(&*call.func), PushNull);
        self.arguments(span, 0, positional, None, keywords);
        self.mark(MarkKind::Operation, call);
        self.emit_all(span, split);
    }

    pub fn check_keywords(&mut self, keywords: &[Keyword]) {
        let mut seen = HashSet::new();
        let mut names = keywords.iter().filter_map(|keyword| keyword.arg.as_ref());
        if let Some(name) = names.find(|name| !seen.insert(name.as_str())) {
            self.fail(name, format!("keyword argument repeated: {name}"));
        }
    }

    /// Calls with so many arguments that are on the stack, the positional ones, a
    /// variable, and the keywords.
    pub fn arguments(
        &mut self,
        span: Span,
        pushed: usize,
        positional: &'a [Expr],
        last: Option<&str>,
        keywords: &'a [Keyword],
    ) {
        if positional.len() + 2 * keywords.len() <= MAX_STACKED
            && !has_stars(positional, keywords)
        {
            return self.stacked_call(span, pushed, positional, last, keywords);
        }
        match positional {
            [Expr::Starred(star)] if pushed == 0 => self.expression(&star.value),
            _ => self.collect(span, Collection::Tuple, pushed, positional, last),
        }
        let entry = |keyword: &'a Keyword| match &keyword.arg {
            Some(name) => Entry::Keyword(name, &keyword.value),
            None => Entry::Spread(&keyword.value),
        };
        match &keywords.iter().map(entry).collect::<Vec<_>>()[..] {
            [] => self.emit(span, PushNull),
            entries => self.mapping(span, entries, usize::MAX, DictMerge),
        }
        self.emit(span, CallEx);
    }

    fn stacked_call(
        &mut self,
        span: Span,
        pushed: usize,
        positional: &'a [Expr],
        last: Option<&str>,
        keywords: &'a [Keyword],
    ) {
        positional.iter().for_each(|argument| self.expression(argument));
        last.into_iter().for_each(|name| self.variable(span, name, ExprContext::Load));
        keywords.iter().for_each(|keyword| self.expression(&keyword.value));
        let count =
            pushed + positional.len() + usize::from(last.is_some()) + keywords.len();
        if keywords.is_empty() {
            return self.emit(span, Call(count as u32));
        }
        self.texts(span, keywords.iter().filter_map(|keyword| keyword.arg.as_deref()));
        self.emit(span, CallKw(count as u32));
    }
}
