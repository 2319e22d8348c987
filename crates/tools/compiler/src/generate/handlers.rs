//! `try` and `with`.

use ruff_python_ast::{self as ast, ExceptHandler};

use super::Generator;
use super::unwinding::Enclosure;
use crate::Instruction::*;
use crate::flow::{Label, Op};
use crate::source::{Line, NO_LINE};
use crate::{Constant, MarkKind, Special};

impl<'a> Generator<'a> {
    pub fn try_(&mut self, line: Line, node: &'a ast::StmtTry) {
        if node.finalbody.is_empty() {
            return self.try_except(line, node);
        }
        let [handler, end] = self.labels();
        self.emit(line, Op::Protect(handler, 0));
        self.enclosed(
            node,
            Enclosure::TryFinally(&node.finalbody, self.draft.depth),
            |this| {
                if node.handlers.is_empty() {
                    this.body(&node.body);
                } else {
                    this.try_except(line, node);
                }
                this.emit(NO_LINE, Op::Unprotect);
            },
        );
        self.body(&node.finalbody);
        self.emit(NO_LINE, Jump(end));
        self.handling(handler, NO_LINE, |this| {
            this.enclosed(node, Enclosure::Finally, |this| this.body(&node.finalbody));
            this.emit(NO_LINE, Reraise);
        });
        self.place(end);
    }

    /// Writes a handler, during which its exception is the one being handled. `write` must
    /// not fall through.
    fn handling(&mut self, handler: Label, line: Line, write: impl FnOnce(&mut Self)) {
        let [failed] = self.labels();
        self.place(handler);
        self.emit_all(line, [Op::Protect(failed, 0), PushExcInfo.into()]);
        write(self);
        self.place(failed);
        self.emit_all(NO_LINE, [Swap(2), PopExcept, EndCleanup]);
    }

    fn stop_handling(&mut self) {
        self.emit_all(NO_LINE, [Op::Unprotect, PopExcept.into()]);
    }

    fn try_except(&mut self, line: Line, node: &'a ast::StmtTry) {
        let [handler, otherwise, end] = self.labels();
        self.emit(line, Op::Protect(handler, 0));
        self.enclosed(node, Enclosure::Try, |this| this.body(&node.body));
        self.emit(NO_LINE, Op::Unprotect);
        if !node.is_star {
            self.body(&node.orelse);
        }
        self.emit(NO_LINE, Jump(otherwise));
        self.handling(handler, NO_LINE, |this| {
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
            let (line, name) = (self.line(clause), clause.name.as_deref());
            let [next, failed] = self.labels();
            if let Some(classes) = &clause.type_ {
                self.expression(classes);
                self.emit_all(line, [CheckExcMatch, JumpIfFalse(next)]);
            } else if index + 1 < clauses.len() {
                self.fail(clause, "default 'except:' must be last");
            }
            self.clause_body(clause, name.map(|_| failed));
            self.stop_handling();
            self.forget(NO_LINE, name);
            self.emit(NO_LINE, Jump(end));
            if name.is_some() {
                self.place(failed);
                self.forget(NO_LINE, name);
                self.emit(NO_LINE, EndCleanup);
            }
            self.place(next);
        }
        self.emit(NO_LINE, Reraise);
    }

    /// Binds or drops the exception, and runs a clause. A further one may lead to `failed`.
    fn clause_body(
        &mut self,
        clause: &'a ast::ExceptHandlerExceptHandler,
        failed: Option<Label>,
    ) {
        let (line, name) = (self.line(clause), clause.name.as_deref());
        match name {
            Some(name) => self.store(line, name),
            None => self.emit(line, Pop),
        }
        self.emit_all(line, failed.map(|failed| Op::Protect(failed, 0)));
        self.enclosed(clause, Enclosure::Handler(name), |this| this.body(&clause.body));
        self.emit_all(NO_LINE, failed.map(|_| Op::Unprotect));
    }

    /// The stack holds the original exception, a list of what the clauses have raised,
    /// and the part of the original that none has matched.
    fn star_clauses(&mut self, clauses: &'a [ExceptHandler], end: Label) {
        self.emit_all(self.line(&clauses[0]), [BuildList(0), Copy(2)]);
        for ExceptHandler::ExceptHandler(clause) in clauses {
            let (line, name) = (self.line(clause), clause.name.as_deref());
            let [no_match, failed, ended, next] = self.labels();
            clause.type_.iter().for_each(|classes| self.expression(classes));
            self.emit_all(line, [CheckGroupMatch, Copy(1), JumpIfNone(no_match)]);
            self.clause_body(clause, Some(failed));
            self.forget(NO_LINE, name);
            self.emit(NO_LINE, Jump(ended));
            self.place(failed);
            self.forget(NO_LINE, name);
            self.emit_all(NO_LINE, [ListAppend(2), Jump(next)]);
            self.place(ended);
            self.emit_all(NO_LINE, [Op::Nop, Jump(next).into()]);
            self.place(no_match);
            self.emit(line, Pop);
            self.place(next);
        }
        let [all_tried, handled] = self.labels();
        self.emit_all(NO_LINE, [ListAppend(1), Jump(all_tried)]);
        self.place(all_tried);
        self.emit_all(NO_LINE, [PrepareReraiseStar, Copy(1), JumpIfNone(handled)]);
        self.emit(NO_LINE, Op::Unprotect);
        self.emit_all(NO_LINE, [Swap(2), PopExcept, Reraise]);
        self.place(handled);
        self.emit(NO_LINE, Pop);
        self.stop_handling();
        self.emit(NO_LINE, Jump(end));
    }

    /// The part of a `with` from the first of these items on.
    pub fn with(&mut self, node: &'a ast::StmtWith, items: &'a [ast::WithItem]) {
        let [item, rest @ ..] = items else { return self.body(&node.body) };
        let (manager, is_async) = (&item.context_expr, node.is_async);
        let (line, [handler, suppressed, end]) = (self.line(manager), self.labels());
        let (enter, exit) = if is_async {
            (Special::AsyncEnter, Special::AsyncExit)
        } else {
            (Special::Enter, Special::Exit)
        };
        self.expression(manager);
        self.emit_all(line, [Copy(1), LoadSpecial(exit), Swap(2), Swap(3)]);
        self.emit_all(line, [LoadSpecial(enter), Call(0)]);
        self.mark(MarkKind::Enter, manager);
        if is_async {
            self.await_(line, Some(enter));
        }
        self.emit(line, Op::Protect(handler, 1));
        self.enclosed(manager, Enclosure::With(item, is_async), |this| {
            match &item.optional_vars {
                Some(target) => this.expression(target),
                None => this.emit(line, Pop),
            }
            this.with(node, rest);
        });
        self.emit(if is_async { line } else { NO_LINE }, Op::Unprotect);
        self.exit_quietly(item, is_async);
        self.emit(line, Loop(end));
        self.handling(handler, line, |this| {
            this.emit(line, WithExceptStart);
            this.mark(MarkKind::Leave, manager);
            if is_async {
                this.await_(line, Some(exit));
            }
            this.emit_all(NO_LINE, [JumpIfTrue(suppressed), EndCleanup]);
            this.place(suppressed);
            this.emit(NO_LINE, Pop);
            this.stop_handling();
            this.emit_all(NO_LINE, [Pop, Pop, Loop(end)]);
        });
        self.place(end);
    }

    /// Tells a context manager that its block has ended with no exception.
    pub fn exit_quietly(&mut self, item: &ast::WithItem, is_async: bool) {
        let line = self.line(&item.context_expr);
        (0..3).for_each(|_| self.constant(line, Constant::None));
        self.emit(line, Call(3));
        self.mark(MarkKind::Leave, &item.context_expr);
        if is_async {
            self.await_(line, Some(Special::AsyncExit));
        }
        self.emit(line, Pop);
    }
}
