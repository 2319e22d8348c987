//! Bodies, and the statements that need no file of their own.

use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::{Ranged, TextRange};

use super::Generator;
use super::literals::{docstring, is_literal};
use crate::Instruction::*;
use crate::flow::Op;
use crate::source::{Line, NO_LINE};
use crate::{Common, MarkKind, Mode};

impl<'a> Generator<'a> {
    /// The body of a module or a class.
    pub fn namespace_body(&mut self, mut body: &'a [Stmt], line: Line) {
        let start = self.draft.steps.len();
        self.prepare_annotations(line);
        if let Some(text) = docstring(body).filter(|_| !self.is_at_prompt()) {
            self.begin_statement(&body[0]);
            self.text(self.line(&body[0]), &text);
            self.store(NO_LINE, "__doc__");
            body = &body[1..];
        }
        self.body(body);
        self.deferred_annotations(start, line);
    }

    fn is_at_prompt(&self) -> bool {
        self.options.mode == Mode::Single && self.outer.is_empty()
    }

    pub fn body(&mut self, body: &'a [Stmt]) {
        for statement in body {
            if !self.has_room(statement) {
                return;
            }
            self.begin_statement(statement);
            self.draft.depth += 1;
            self.statement(statement);
            self.draft.depth -= 1;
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

    pub fn statement_line(&self, statement: &Stmt) -> Line {
        self.line(self.proper(statement))
    }

    pub fn begin_statement(&mut self, statement: &Stmt) {
        let note = self.note(MarkKind::Statement, self.proper(statement));
        self.draft.notes.push(note);
    }

    fn statement(&mut self, statement: &'a Stmt) {
        let line = self.statement_line(statement);
        match statement {
            Stmt::FunctionDef(def) => self.function(line, def),
            Stmt::ClassDef(class) => self.class(line, class),
            Stmt::TypeAlias(alias) => self.type_alias(line, alias),
            Stmt::Return(node) => self.return_(line, node),
            Stmt::Break(_) | Stmt::Continue(_) => self.leave_loop(line, statement),
            Stmt::Delete(node) => {
                node.targets.iter().for_each(|one| self.expression(one))
            }
            Stmt::Assign(node) => self.assignment(line, node),
            Stmt::AugAssign(node) => self.augmented_assignment(line, node),
            Stmt::AnnAssign(node) => self.annotated_assignment(line, node),
            Stmt::For(node) => self.for_(line, node),
            Stmt::While(node) => self.while_(node),
            Stmt::If(node) => self.if_(node),
            Stmt::With(node) => self.with(node, &node.items),
            Stmt::Match(node) => self.match_(node),
            Stmt::Try(node) => self.try_(line, node),
            Stmt::Assert(node) => self.assert(line, node),
            Stmt::Import(node) => {
                node.names.iter().for_each(|one| self.import(line, one))
            }
            Stmt::ImportFrom(node) => self.import_from(line, node),
            Stmt::Raise(node) => {
                let operands = node.exc.iter().chain(&node.cause);
                let count = operands.map(|operand| self.expression(operand)).count();
                self.emit(line, Raise(count as u8));
            }
            Stmt::Expr(node) => self.expression_statement(line, &node.value),
            Stmt::Pass(_) => self.emit(line, Op::Nop),
            Stmt::Global(_) | Stmt::Nonlocal(_) => {}
            Stmt::IpyEscapeCommand(_) => self.fail(statement, "invalid syntax"),
        }
    }

    fn expression_statement(&mut self, line: Line, value: &'a Expr) {
        if self.is_at_prompt() {
            self.expression(value);
            self.emit(line, Display);
        } else if is_literal(value) {
            self.emit(line, Op::Nop);
        } else {
            self.expression(value);
            self.emit(NO_LINE, Pop);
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
                self.emit(NO_LINE, Jump(end));
            }
            self.place(next);
        }
        self.place(end);
    }

    fn assert(&mut self, line: Line, node: &'a ast::StmtAssert) {
        let [end] = self.labels();
        self.jump_if(&node.test, true, end);
        self.emit(line, LoadCommon(Common::AssertionError));
        if let Some(message) = &node.msg {
            self.expression(message);
            self.emit(line, Call(0));
        }
        self.emit(self.line(&*node.test), Raise(1));
        self.place(end);
    }
}
