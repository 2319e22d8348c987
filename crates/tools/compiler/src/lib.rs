//! Turns Python into instructions. It knows nothing of objects.
//!
//! There are four stages: `parse` makes a tree, `symbols` decides where each name lives,
//! `generate` writes each scope out as steps, and `flow` tidies and assembles those. They
//! make CPython's choices, since counts, lifetimes and tracebacks show which were made.

mod code;
mod effect;
mod flow;
mod fold;
mod generate;
mod instruction;
mod listing;
mod parse;
mod pool;
mod source;
mod suspicions;
mod symbols;
mod verify;

pub use self::{code::*, instruction::*, source::Span};

/// Compiles a module, an expression, or one statement typed at the prompt. Its lines must
/// end in `\n` alone.
pub fn compile(source: &str, options: Options) -> Result<Unit, Rejection> {
    let source = source::Source::new(source);
    let tree = parse::parse(&source, options.mode)?;
    let future = parse::future(&source, tree.syntax(), options)?;
    let scopes = symbols::scopes(&source, tree.syntax(), future.annotations)?;
    let unit = generate::unit(&source, &tree, scopes, future, options)?;
    Ok(Unit { warnings: suspicions::find(&source, &tree), ..unit })
}

/// What kind of source it is: the third argument of Python's `compile`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Mode {
    Exec,
    Eval,
    Single,
}

/// How to compile.
#[derive(Clone, Copy)]
pub struct Options {
    /// What kind of source it is.
    pub mode: Mode,
    /// Whether to keep the [`Instruction::Mark`]s. Nothing else depends on this.
    pub marked: bool,
    /// Whether to behave as if it began with `from __future__ import annotations`.
    pub future_annotations: bool,
    /// Does arithmetic on constants, as the program would, or answers `None` if the
    /// operation raises. It is not asked about tuples. It is asked for `"%r" % constant`
    /// when an annotation has to be turned into text.
    pub fold: fn(Folding) -> Option<Constant>,
}

/// An operation on numbers, strings or bytes.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Folding<'a> {
    Unary(UnaryOperator, &'a Constant),
    Binary(Operator, &'a Constant, &'a Constant),
    Item(&'a Constant, &'a Constant),
    Slice(&'a Constant, [&'a Constant; 3]),
}

/// Why some source cannot be run.
#[derive(Debug)]
pub struct Rejection {
    /// What sort of fault it is.
    pub kind: RejectionKind,
    /// The error's message, or the name of what is unsupported.
    pub message: String,
    /// The line and the column, in characters, where it starts. Both count from one.
    pub start: (u32, u32),
    /// The same for where it ends.
    pub end: (u32, u32),
}

/// The class of exception to raise, or that the model cannot say.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum RejectionKind {
    Syntax,
    Indentation,
    Tab,
    Unsupported,
}
