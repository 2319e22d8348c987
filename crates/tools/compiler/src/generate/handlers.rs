//! `try` and `with`.

use ruff_python_ast::{self as ast, ExceptHandler};

use super::Generator;
use super::unwinding::Enclosure;
use crate::Instruction::*;
use crate::flow::{Label, Op};
use crate::source::{NO_SPAN, Span};
use crate::{Constant, MarkKind, Special};

impl<'a> Generator<'a> {
    pub fn try_(&mut self, span: Span, node: &'a ast::StmtTry) {
        if node.finalbody.is_empty() {
            return self.try_except(span, node);
        }
        let [handler, end] = self.labels();
        self.emit(span, Op::Protect(handler, 0));
        self.enclosed(
            node,
            Enclosure::TryFinally(&node.finalbody, self.draft.depth),
            |this| {
                if node.handlers.is_empty() {
                    this.body(&node.body);
                } else {
                    this.try_except(span, node);
                }
                this.emit(NO_SPAN, Op::Unprotect);
            },
        );
        self.body(&node.finalbody);
        self.emit(NO_SPAN, Jump(end));
        self.handling(handler, NO_SPAN, |this| {
            this.enclosed(node, Enclosure::Finally, |this| this.body(&node.finalbody));
            this.emit(NO_SPAN, Reraise);
        });
        self.place(end);
    }

    /// Writes a handler, during which its exception is the one being handled. `write` must
    /// not fall through.
    fn handling(&mut self, handler: Label, span: Span, write: impl FnOnce(&mut Self)) {
        let [failed] = self.labels();
        self.place(handler);
        self.emit_all(span, [Op::Protect(failed, 0), PushExcInfo.into()]);
        write(self);
        self.place(failed);
        self.emit_all(NO_SPAN, [Swap(2), PopExcept, EndCleanup]);
    }

    fn stop_handling(&mut self) {
        self.emit_all(NO_SPAN, [Op::Unprotect, PopExcept.into()]);
    }

    fn try_except(&mut self, span: Span, node: &'a ast::StmtTry) {
        let [handler, otherwise, end] = self.labels();
        self.emit(span, Op::Protect(handler, 0));
        self.enclosed(node, Enclosure::Try, |this| this.body(&node.body));
        self.emit(NO_SPAN, Op::Unprotect);
        if !node.is_star {
            self.body(&node.orelse);
        }
        self.emit(NO_SPAN, Jump(otherwise));
        self.handling(handler, NO_SPAN, |this| {
            this.enclosed(node, Enclosure::Handlers(node.is_star), |this| {
                if node.is_star {
                    this.star_clauses(&node.handlers, end);
                } else {
                    this.clauses(&node.handlers, end);
                }
            })
        });
        self.place(otherwise);
        if node.is_star {
            self.body(&node.orelse);
        }
        self.place(end);
    }

    fn clauses(&mut self, clauses: &'a [ExceptHandler], end: Label) {
        for (index, ExceptHandler::ExceptHandler(clause)) in clauses.iter().enumerate()
        {
            let (span, name) = (self.span(clause), clause.name.as_deref());
            let [next, failed] = self.labels();
            if let Some(classes) = &clause.type_ {
                self.expression(classes);
                self.emit_all(span, [CheckExcMatch, JumpIfFalse(next)]);
            } else if index + 1 < clauses.len() {
                self.fail(clause, "default 'except:' must be last");
            }
            self.clause_body(clause, name.map(|_| failed));
            self.stop_handling();
            self.forget(NO_SPAN, name);
            self.emit(NO_SPAN, Jump(end));
            if name.is_some() {
                self.place(failed);
                self.forget(NO_SPAN, name);
                self.emit(NO_SPAN, EndCleanup);
            }
            self.place(next);
        }
        self.emit(NO_SPAN, Reraise);
    }

    /// Binds or drops the exception, and runs a clause. A further one may lead to `failed`.
    fn clause_body(
        &mut self,
        clause: &'a ast::ExceptHandlerExceptHandler,
        failed: Option<Label>,
    ) {
        let (span, name) = (self.span(clause), clause.name.as_deref());
        match name {
            Some(name) => self.store(span, name),
            None => self.emit(span, Pop),
        }
        self.emit_all(span, failed.map(|failed| Op::Protect(failed, 0)));
        self.enclosed(clause, Enclosure::Handler(name), |this| this.body(&clause.body));
        self.emit_all(NO_SPAN, failed.map(|_| Op::Unprotect));
    }

    /// The stack holds the original exception, a list of what the clauses have raised,
    /// and the part of the original that none has matched.
    fn star_clauses(&mut self, clauses: &'a [ExceptHandler], end: Label) {
        self.emit_all(self.span(&clauses[0]), [BuildList(0), Copy(2)]);
        for ExceptHandler::ExceptHandler(clause) in clauses {
            let (span, name) = (self.span(clause), clause.name.as_deref());
            let [no_match, failed, ended, next] = self.labels();
            clause.type_.iter().for_each(|classes| self.expression(classes));
            self.emit_all(span, [CheckGroupMatch, Copy(1), JumpIfNone(no_match)]);
            self.clause_body(clause, Some(failed));
            self.forget(NO_SPAN, name);
            self.emit(NO_SPAN, Jump(ended));
            self.place(failed);
            self.forget(NO_SPAN, name);
            self.emit_all(NO_SPAN, [ListAppend(2), Jump(next)]);
            self.place(ended);
            self.emit_all(NO_SPAN, [Op::Nop, Jump(next).into()]);
            self.place(no_match);
            self.emit(span, Pop);
            self.place(next);
        }
        let [all_tried, handled] = self.labels();
        self.emit_all(NO_SPAN, [ListAppend(1), Jump(all_tried)]);
        self.place(all_tried);
        self.emit_all(NO_SPAN, [PrepareReraiseStar, Copy(1), JumpIfNone(handled)]);
        self.emit(NO_SPAN, Op::Unprotect);
        self.emit_all(NO_SPAN, [Swap(2), PopExcept, Reraise]);
        self.place(handled);
        self.emit(NO_SPAN, Pop);
        self.stop_handling();
        self.emit(NO_SPAN, Jump(end));
    }

    /// The part of a `with` from the first of these items on.
    pub fn with(&mut self, node: &'a ast::StmtWith, items: &'a [ast::WithItem]) {
        let [item, rest @ ..] = items else { return self.body(&node.body) };
        let (manager, is_async) = (&item.context_expr, node.is_async);
        let (span, [handler, suppressed, end]) =
            (self.anchored(manager), self.labels());
        let (enter, exit) = if is_async {
            (Special::AsyncEnter, Special::AsyncExit)
        } else {
            (Special::Enter, Special::Exit)
        };
        self.expression(manager);
        self.emit_all(span, [Copy(1), LoadSpecial(exit), Swap(2), Swap(3)]);
        self.emit_all(span, [LoadSpecial(enter), Call(0)]);
        self.mark(MarkKind::Enter, manager);
        if is_async {
            self.await_(span, Some(enter));
        }
        self.emit(span, Op::Protect(handler, 1));
        self.enclosed(manager, Enclosure::With(item, is_async), |this| {
            match &item.optional_vars {
                Some(target) => this.expression(target),
                None => this.emit(span, Pop),
            }
            this.with(node, rest);
        });
        self.emit(if is_async { span } else { NO_SPAN }, Op::Unprotect);
        self.exit_quietly(item, is_async);
        self.emit(span, Loop(end));
        self.handling(handler, span, |this| {
            this.emit(span, WithExceptStart);
            this.mark(MarkKind::Leave, manager);
            if is_async {
                this.await_(span, Some(exit));
            }
            this.emit_all(NO_SPAN, [JumpIfTrue(suppressed), EndCleanup]);
            this.place(suppressed);
            this.emit(NO_SPAN, Pop);
            this.stop_handling();
            this.emit_all(NO_SPAN, [Pop, Pop, Loop(end)]);
        });
        self.place(end);
    }

    /// Tells a context manager that its block has ended with no exception.
    pub fn exit_quietly(&mut self, item: &ast::WithItem, is_async: bool) {
        let span = self.anchored(&item.context_expr);
        (0..3).for_each(|_| self.constant(span, Constant::None));
        self.emit(span, Call(3));
        self.mark(MarkKind::Leave, &item.context_expr);
        if is_async {
            self.await_(span, Some(Special::AsyncExit));
        }
        self.emit(span, Pop);
    }
}
