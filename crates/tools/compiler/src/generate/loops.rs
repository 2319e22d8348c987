//! `while`, `for` and `async for`.

use ruff_python_ast as ast;

use super::Generator;
use super::unwinding::Enclosure;
use crate::Instruction::*;
use crate::flow::{Label, Op};
use crate::source::{NO_SPAN, Span};

impl<'a> Generator<'a> {
    pub fn while_(&mut self, node: &'a ast::StmtWhile) {
        let [start, otherwise, end] = self.labels();
        self.place(start);
        self.enclosed(
            node,
            Enclosure::Loop { start, end, has_iterator: false },
            |this| {
                this.jump_if(&node.test, false, otherwise);
                this.body(&node.body);
                this.emit(NO_SPAN, Loop(start));
            },
        );
        self.place(otherwise);
        self.body(&node.orelse);
        self.place(end);
    }

    pub fn for_(&mut self, span: Span, node: &'a ast::StmtFor) {
        let [start, done, end] = self.labels();
        let (iterable, iterable_span) = (&*node.iter, self.anchored(&node.iter));
        self.expression(iterable);
        if node.is_async {
            self.emit(iterable_span, GetAIter);
            self.place(start);
            self.await_next(span, done);
        } else {
            self.operation(iterable_span, GetIter, iterable);
            self.place(start);
            self.operation(iterable_span, ForIter(done), iterable);
            self.emit(self.span(&*node.target), Op::Nop);
        }
        self.enclosed(
            node,
            Enclosure::Loop { start, end, has_iterator: true },
            |this| {
                this.expression(&node.target);
                this.body(&node.body);
                this.emit(NO_SPAN, Loop(start));
            },
        );
        self.end_iteration(iterable_span, done, node.is_async);
        self.body(&node.orelse);
        self.place(end);
    }

    /// Gets the next item of an asynchronous iterator. An exception leads to `done`.
    pub fn await_next(&mut self, span: Span, done: Label) {
        self.emit_all(span, [Op::Protect(done, 0), GetANext.into()]);
        self.delegate(span);
        self.emit(span, Op::Unprotect);
    }

    pub fn end_iteration(&mut self, span: Span, done: Label, is_async: bool) {
        self.place(done);
        if is_async {
            self.emit(span, EndAsyncFor);
        } else {
            self.emit_all(NO_SPAN, [Op::Ghost; 2]);
        }
    }
}
