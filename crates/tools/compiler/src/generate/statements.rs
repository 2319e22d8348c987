//! Bodies, and the statements that need no file of their own.

use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::{Ranged, TextRange};

use super::Generator;
use super::literals::{docstring, is_literal};
use crate::Instruction::*;
use crate::flow::Op;
use crate::source::{NO_SPAN, Span};
use crate::{Common, MarkKind, Mode};

impl<'a> Generator<'a> {
    /// The body of a module or a class.
    pub fn namespace_body(&mut self, mut body: &'a [Stmt], span: Span) {
        let start = self.draft.steps.len();
        self.prepare_annotations(span);
        if let Some(text) = docstring(body).filter(|_| !self.is_at_prompt()) {
            self.begin_statement(&body[0]);
            self.text(self.span(&body[0]), &text);
            self.store(NO_SPAN, "__doc__");
            body = &body[1..];
        }
        self.body(body);
        self.deferred_annotations(start, span);
    }

    fn is_at_prompt(&self) -> bool {
        self.options.mode == Mode::Single && self.outer.is_empty()
    }

    pub fn body(&mut self, body: &'a [Stmt]) {
        for statement in body {
            if !self.has_room(statement) {
                return;
            }
            let written = self.draft.steps.len();
            self.begin_statement(statement);
            self.draft.depth += 1;
            self.statement(statement);
            self.draft.depth -= 1;
            // One with nothing to run, such as `size: int`, would be marked on the next line.
            if self.draft.steps.len() == written {
                self.draft.notes.pop();
            }
        }
    }

    /// A statement, less any decorators.
    fn proper(&self, statement: &Stmt) -> TextRange {
        match statement {
            Stmt::FunctionDef(ast::StmtFunctionDef {
                name, decorator_list, ..
            })
            | Stmt::ClassDef(ast::StmtClassDef { name, decorator_list, .. })
                if !decorator_list.is_empty() =>
            {
                TextRange::new(self.source.line_start(name.start()), statement.end())
            }
            _ => statement.range(),
        }
    }

    pub fn statement_span(&self, statement: &Stmt) -> Span {
        self.span(self.proper(statement))
    }

    pub fn begin_statement(&mut self, statement: &Stmt) {
        let note = self.note(MarkKind::Statement, self.proper(statement));
        self.draft.notes.push(note);
    }

    fn statement(&mut self, statement: &'a Stmt) {
        let span = self.statement_span(statement);
        match statement {
            Stmt::FunctionDef(def) => self.function(span, def),
            Stmt::ClassDef(class) => self.class(span, class),
            Stmt::TypeAlias(alias) => self.type_alias(span, alias),
            Stmt::Return(node) => self.return_(span, node),
            Stmt::Break(_) | Stmt::Continue(_) => self.leave_loop(span, statement),
            Stmt::Delete(node) => {
                node.targets.iter().for_each(|one| self.expression(one))
            }
            Stmt::Assign(node) => self.assignment(span, node),
            Stmt::AugAssign(node) => self.augmented_assignment(span, node),
            Stmt::AnnAssign(node) => self.annotated_assignment(span, node),
            Stmt::For(node) => self.for_(span, node),
            Stmt::While(node) => self.while_(node),
            Stmt::If(node) => self.if_(node),
            Stmt::With(node) => self.with(node, &node.items),
            Stmt::Match(node) => self.match_(node),
            Stmt::Try(node) => self.try_(span, node),
            Stmt::Assert(node) => self.assert(span, node),
            Stmt::Import(node) => {
                node.names.iter().for_each(|one| self.import(span, one))
            }
            Stmt::ImportFrom(node) => self.import_from(span, node),
            Stmt::Raise(node) => {
                let operands = node.exc.iter().chain(&node.cause);
                // The parser makes one up for `raise; x`.
                let operands = operands.filter(|operand| !operand.range().is_empty());
                let count = operands.map(|operand| self.expression(operand)).count();
                self.emit(span, Raise(count as u8));
            }
            Stmt::Expr(node) => self.expression_statement(span, &node.value),
            Stmt::Pass(_) => self.emit(span, Op::Nop),
            Stmt::Global(_) | Stmt::Nonlocal(_) => {}
            Stmt::IpyEscapeCommand(_) => self.fail(statement, "invalid syntax"),
        }
    }

    fn expression_statement(&mut self, span: Span, value: &'a Expr) {
        if self.is_at_prompt() {
            self.expression(value);
            self.emit(span, Display);
        } else if is_literal(value) {
            self.emit(span, Op::Nop);
        } else {
            self.expression(value);
            self.emit(NO_SPAN, Pop);
        }
    }

    fn if_(&mut self, node: &'a ast::StmtIf) {
        let [end] = self.labels();
        let later =
            node.elif_else_clauses.iter().map(|one| (one.test.as_ref(), &one.body[..]));
        let clauses = [(Some(&*node.test), &node.body[..])].into_iter().chain(later);
        for (index, (test, body)) in clauses.enumerate() {
            let [next] = self.labels();
            test.into_iter().for_each(|test| self.jump_if(test, false, next));
            self.body(body);
            if index < node.elif_else_clauses.len() {
                self.emit(NO_SPAN, Jump(end));
            }
            self.place(next);
        }
        self.place(end);
    }

    fn assert(&mut self, span: Span, node: &'a ast::StmtAssert) {
        let [end] = self.labels();
        self.jump_if(&node.test, true, end);
        self.emit(span, LoadCommon(Common::AssertionError));
        if let Some(message) = &node.msg {
            self.expression(message);
            self.emit(span, Call(0));
        }
        self.emit(self.anchored(&node.test), Raise(1));
        self.place(end);
    }
}
