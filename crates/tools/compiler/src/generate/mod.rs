//! Writes each scope out as steps.

mod annotations;
mod assignments;
mod calls;
mod classes;
mod comprehensions;
mod conditions;
mod displays;
mod expressions;
mod functions;
mod generics;
mod handlers;
mod imports;
mod literals;
mod loops;
mod names;
mod patterns;
mod scope;
mod statements;
mod strings;
mod structures;
mod unparse;
mod unparse_literals;
mod unwinding;

use ruff_python_ast::token::{Token, TokenKind};
use ruff_python_ast::{Expr, Mod};
use ruff_text_size::{Ranged, TextRange};

use self::scope::Draft;
use crate::Instruction::*;
use crate::flow::{Label, Note, Op, Step};
use crate::fold::Folder;
use crate::parse::{Future, Tree};
use crate::source::{NO_SPAN, Source, Span};
use crate::symbols::Scopes;
use crate::{Constant, ConstantId, MarkKind, Options, Rejection, Unit};

/// CPython collects more values than this one at a time, and not on the stack.
const MAX_STACKED: usize = 30;
/// A `finally` is written out once for each way into it, so a short program can be huge.
const MAX_STEPS: usize = 2 << 20;

struct Generator<'a> {
    source: &'a Source<'a>,
    tree: &'a Tree,
    scopes: Scopes,
    future: Future,
    options: Options,
    folder: Folder,
    /// The code that is being written.
    draft: Draft<'a>,
    /// The code round about it, outermost first.
    outer: Vec<Draft<'a>>,
    steps_written: usize,
    /// The first fault. After one, the walk goes on but nothing is assembled.
    error: Option<Rejection>,
}

pub fn unit(
    source: &Source,
    tree: &Tree,
    scopes: Scopes,
    future: Future,
    options: Options,
) -> Result<Unit, Rejection> {
    let mut generator = Generator {
        source,
        tree,
        draft: Draft::new(0, &scopes.all[0], "<module>", 1),
        scopes,
        future,
        options,
        folder: Folder {
            pool: Default::default(),
            operands: Vec::new(),
            evaluate: options.fold,
        },
        outer: Vec::new(),
        steps_written: 0,
        error: None,
    };
    match tree.syntax() {
        Mod::Module(module) => {
            let span = module
                .body
                .first()
                .map_or(Span::on(1), |first| generator.statement_span(first));
            generator.namespace_body(&module.body, span);
            generator.constant(NO_SPAN, Constant::None);
        }
        Mod::Expression(expression) => generator.expression(&expression.body),
    }
    generator.emit(NO_SPAN, Return);
    let code = generator.finish(Draft::default());
    let Generator { error, folder, .. } = generator;
    error.map_or_else(|| Ok(folder.pool.finish(code, &folder.operands)), Err)
}

impl Generator<'_> {
    fn fail(&mut self, node: impl Ranged, message: impl Into<String>) {
        self.error.get_or_insert_with(|| self.source.error(node, message));
    }

    fn refuse(&mut self, node: impl Ranged, what: &str) {
        self.error.get_or_insert_with(|| self.source.unsupported(node, what));
    }

    fn has_room(&mut self, node: impl Ranged) -> bool {
        if self.steps_written > MAX_STEPS {
            self.refuse(node, "a program that compiles to so much code");
        }
        self.steps_written <= MAX_STEPS
    }

    fn span(&self, node: impl Ranged) -> Span {
        let [first, last] =
            [node.start(), node.end()].map(|at| self.source.line_at(at));
        Span { first, last, anchors: None }
    }

    /// The same for an expression, which may have anchors.
    fn anchored(&self, node: &Expr) -> Span {
        let span = self.span(node);
        let left = match node {
            _ if span.first == span.last => return span,
            Expr::BinOp(binary) => &binary.left,
            Expr::Call(call) => &call.func,
            Expr::Subscript(item) => &item.value,
            _ => return span,
        };
        let is_sign = |token: &&Token| {
            !token.kind().is_trivia() && token.kind() != TokenKind::Rpar
        };
        let sign = self.tree.tokens().after(left.end()).iter().find(is_sign);
        let line = sign.map_or(span.first, |sign| self.source.line_at(sign.start()));
        Span {
            anchors: Some([line, if node.is_bin_op_expr() { line } else { span.last }]),
            ..span
        }
    }

    fn emit(&mut self, span: Span, op: impl Into<Op>) {
        let before = std::mem::take(&mut self.draft.notes);
        self.draft.steps.push(Step { before, ..Step::new(op, span) });
        self.steps_written += 1;
    }

    fn emit_all<T: Into<Op>>(&mut self, span: Span, ops: impl IntoIterator<Item = T>) {
        ops.into_iter().for_each(|op| self.emit(span, op));
    }

    fn note(&self, kind: MarkKind, range: TextRange) -> Note {
        Note { kind, range, depth: self.draft.depth, is_decorated: false }
    }

    /// Gives the last step a mark.
    fn mark(&mut self, kind: MarkKind, node: impl Ranged) {
        let note = self.note(kind, node.range());
        self.draft.steps.last_mut().expect("there is a step to mark").about =
            Some(note);
    }

    /// Writes a step that a trace shows as an operation.
    fn operation(&mut self, span: Span, op: impl Into<Op>, node: impl Ranged) {
        self.emit(span, op);
        self.mark(MarkKind::Operation, node);
    }

    fn labels<const N: usize>(&mut self) -> [Label; N] {
        std::array::from_fn(|_| {
            self.draft.labels += 1;
            self.draft.labels
        })
    }

    fn place(&mut self, label: Label) {
        self.emit(NO_SPAN, Op::Label(label));
    }

    fn load(&mut self, span: Span, id: ConstantId) {
        self.draft.first_constant.get_or_insert(Some(id));
        self.emit(span, LoadConst(id));
    }

    fn constant(&mut self, span: Span, constant: Constant) {
        let id = self.folder.pool.add(constant);
        self.load(span, id);
    }

    fn text(&mut self, span: Span, text: &str) {
        self.constant(span, Constant::Str(text.into()));
    }

    fn number(&mut self, span: Span, number: usize) {
        self.constant(span, Constant::Int(number.into()));
    }

    fn texts<'t>(&mut self, span: Span, texts: impl IntoIterator<Item = &'t str>) {
        let add = |text: &str| self.folder.pool.add(Constant::Str(text.into()));
        let items = texts.into_iter().map(add).collect();
        self.constant(span, Constant::Tuple(items));
    }
}
