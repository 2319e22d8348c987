//! `return`, `break` and `continue`, which have to clean up whatever they leave.

use ruff_python_ast::{self as ast, ExprContext, Stmt};
use ruff_text_size::Ranged;

use super::Generator;
use super::literals::is_literal;
use crate::Constant;
use crate::Instruction::*;
use crate::flow::{Label, Op};
use crate::source::{NO_SPAN, Span};

const MAX_ENCLOSURES: usize = 21;

/// Something that the current step is inside.
#[derive(Clone, Copy)]
pub enum Enclosure<'a> {
    Loop {
        start: Label,
        end: Label,
        has_iterator: bool,
    },
    /// The body of a `try` that has handlers.
    Try,
    /// The body of a `try` that has this `finally`, whose statements are so deep.
    TryFinally(&'a [Stmt], u32),
    /// A `finally` that was entered by an exception.
    Finally,
    /// A `finally` that was entered by a `return`, whose value is on the stack.
    Returning,
    /// The clauses of a `try`, and whether they are `except*`.
    Handlers(bool),
    /// The body of one of them, and the name that it binds.
    Handler(Option<&'a str>),
    With(&'a ast::WithItem, bool),
}

impl<'a> Generator<'a> {
    pub fn enclosed(
        &mut self,
        node: impl Ranged,
        enclosure: Enclosure<'a>,
        write: impl FnOnce(&mut Self),
    ) {
        // CPython puts one more round the body of anything that can be suspended.
        let extra = usize::from(self.scope().is_generator || self.scope().is_coroutine);
        if self.draft.enclosures.len() + extra >= MAX_ENCLOSURES {
            return self.fail(node, "too many statically nested blocks");
        }
        self.draft.enclosures.push(enclosure);
        write(self);
        self.draft.enclosures.pop();
    }

    pub fn return_(&mut self, span: Span, node: &'a ast::StmtReturn) {
        let (scope, value) = (self.scope(), node.value.as_deref());
        if !scope.kind.is_like_function() {
            return self.fail(node, "'return' outside function");
        } else if value.is_some() && scope.is_generator && scope.is_coroutine {
            return self.fail(node, "'return' with value in async generator");
        }
        let computed = value.filter(|value| !is_literal(value));
        computed.into_iter().for_each(|value| self.expression(value));
        if computed.is_none_or(|value| self.span(value).first != span.first) {
            self.emit(span, Op::Nop);
        }
        let (span, _) = self.unwind(node, span, computed.is_some(), false);
        match value {
            None => self.constant(span, Constant::None),
            Some(value) if computed.is_none() => self.literal(span, value),
            Some(_) => {}
        }
        self.emit(span, Return);
    }

    pub fn leave_loop(&mut self, span: Span, node: &Stmt) {
        self.emit(span, Op::Nop);
        match self.unwind(node, span, false, true) {
            (span, Some(Enclosure::Loop { end, has_iterator, .. }))
                if node.is_break_stmt() =>
            {
                self.emit_all(span, has_iterator.then_some(Pop));
                self.emit(span, Loop(end));
            }
            (span, Some(Enclosure::Loop { start, .. })) => self.emit(span, Loop(start)),
            _ if node.is_break_stmt() => self.fail(node, "'break' outside loop"),
            _ => self.fail(node, "'continue' not properly in loop"),
        }
    }

    /// Leaves every enclosure, or those inside the nearest loop. It answers with the line
    /// for what comes next, and with that loop.
    fn unwind(
        &mut self,
        node: impl Ranged,
        mut span: Span,
        keeps_top: bool,
        stops_at_loop: bool,
    ) -> (Span, Option<Enclosure<'a>>) {
        let all = self.draft.enclosures.clone();
        let found = loop {
            match self.draft.enclosures.pop() {
                found @ Some(Enclosure::Loop { .. }) if stops_at_loop => break found,
                Some(Enclosure::Handlers(true)) => {
                    let words = "'break', 'continue' and 'return'";
                    self.fail(
                        node.range(),
                        format!("{words} cannot appear in an except* block"),
                    );
                }
                Some(enclosure) => {
                    span = self.leave_enclosure(enclosure, span, keeps_top)
                }
                None => break None,
            }
        };
        self.draft.enclosures = all;
        (span, found)
    }

    fn leave_enclosure(
        &mut self,
        enclosure: Enclosure<'a>,
        span: Span,
        keeps_top: bool,
    ) -> Span {
        let lift = keeps_top.then_some(Swap(2));
        match enclosure {
            Enclosure::Loop { has_iterator: false, .. } | Enclosure::Handlers(_) => {}
            Enclosure::Loop { .. } | Enclosure::Returning => {
                self.emit_all(span, lift.into_iter().chain([Pop]))
            }
            Enclosure::Try => self.emit(span, Op::Unprotect),
            Enclosure::TryFinally(body, depth) => {
                self.emit(span, Op::Unprotect);
                let depth = std::mem::replace(&mut self.draft.depth, depth);
                if keeps_top {
                    self.enclosed(&body[0], Enclosure::Returning, |this| {
                        this.body(body)
                    });
                } else {
                    self.body(body);
                }
                self.draft.depth = depth;
                return NO_SPAN;
            }
            Enclosure::Finally => {
                self.emit_all(span, lift.into_iter().chain([Pop]).chain(lift));
                self.emit_all(span, [Op::Unprotect, PopExcept.into()]);
            }
            Enclosure::Handler(name) => {
                self.emit_all(span, name.map(|_| Op::Unprotect));
                self.emit_all(span, lift);
                self.emit_all(span, [Op::Unprotect, PopExcept.into()]);
                self.forget(span, name);
            }
            Enclosure::With(item, is_async) => {
                let span = self.anchored(&item.context_expr);
                self.emit(span, Op::Unprotect);
                self.emit_all(
                    span,
                    [Swap(3), Swap(2)].into_iter().filter(|_| keeps_top),
                );
                self.exit_quietly(item, is_async);
                return NO_SPAN;
            }
        }
        span
    }

    /// Deletes the name that an `except` bound, even if its body has done so already.
    pub fn forget(&mut self, span: Span, name: Option<&str>) {
        if let Some(name) = name {
            self.constant(span, Constant::None);
            self.store(span, name);
            self.variable(span, name, ExprContext::Del);
        }
    }
}
