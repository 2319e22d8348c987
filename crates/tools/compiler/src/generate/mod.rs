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

use ruff_python_ast::Mod;
use ruff_text_size::{Ranged, TextRange};

use self::scope::Draft;
use crate::Instruction::*;
use crate::flow::{Label, Note, Op, Step};
use crate::fold::Folder;
use crate::parse::{Future, Tree};
use crate::source::{Line, NO_LINE, Source};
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
            let line =
                module.body.first().map_or(1, |first| generator.statement_line(first));
            generator.namespace_body(&module.body, line);
            generator.constant(NO_LINE, Constant::None);
        }
        Mod::Expression(expression) => generator.expression(&expression.body),
    }
    generator.emit(NO_LINE, Return);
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

    fn line(&self, node: impl Ranged) -> Line {
        self.source.line_at(node.start())
    }

    fn emit(&mut self, line: Line, op: impl Into<Op>) {
        let before = std::mem::take(&mut self.draft.notes);
        self.draft.steps.push(Step { before, ..Step::new(op, line) });
        self.steps_written += 1;
    }

    fn emit_all<T: Into<Op>>(&mut self, line: Line, ops: impl IntoIterator<Item = T>) {
        ops.into_iter().for_each(|op| self.emit(line, op));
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
    fn operation(&mut self, line: Line, op: impl Into<Op>, node: impl Ranged) {
        self.emit(line, op);
        self.mark(MarkKind::Operation, node);
    }

    fn labels<const N: usize>(&mut self) -> [Label; N] {
        std::array::from_fn(|_| {
            self.draft.labels += 1;
            self.draft.labels
        })
    }

    fn place(&mut self, label: Label) {
        self.emit(NO_LINE, Op::Label(label));
    }

    fn load(&mut self, line: Line, id: ConstantId) {
        self.draft.first_constant.get_or_insert(Some(id));
        self.emit(line, LoadConst(id));
    }

    fn constant(&mut self, line: Line, constant: Constant) {
        let id = self.folder.pool.add(constant);
        self.load(line, id);
    }

    fn text(&mut self, line: Line, text: &str) {
        self.constant(line, Constant::Str(text.into()));
    }

    fn number(&mut self, line: Line, number: usize) {
        self.constant(line, Constant::Int(number.into()));
    }

    fn texts<'t>(&mut self, line: Line, texts: impl IntoIterator<Item = &'t str>) {
        let add = |text: &str| self.folder.pool.add(Constant::Str(text.into()));
        let items = texts.into_iter().map(add).collect();
        self.constant(line, Constant::Tuple(items));
    }
}
