//! What the compiler hands over: plain data, with no objects in it.

use std::ops::Range;

use num_bigint::BigInt;

use crate::{Instruction, Operator, Span, Target};

/// One file, or one string given to `exec` or `eval`.
#[derive(Debug)]
pub struct Unit {
    /// Its top level.
    pub code: Code,
    /// Every constant, each once, and each after any that it is made of.
    pub constants: Vec<Constant>,
    /// Those that are the very object in CPython's syntax tree, which goes on holding them.
    pub literals: Vec<ConstantId>,
    /// The line and the message of each `SyntaxWarning`.
    pub warnings: Vec<(u32, String)>,
}

/// A position in [`Unit::constants`].
pub type ConstantId = u32;

/// A value that is known before the program runs.
#[derive(Clone, Debug, Eq, Hash, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Constant {
    None,
    Ellipsis,
    Bool(bool),
    Int(BigInt),
    /// By its bits, so that `0.0` and `-0.0` are two constants.
    Float(u64),
    /// The bits of the real part and of the imaginary.
    Complex(u64, u64),
    Str(String),
    Bytes(Vec<u8>),
    Tuple(Vec<ConstantId>),
    /// The items in the order that they were written.
    FrozenSet(Vec<ConstantId>),
    Slice([ConstantId; 3]),
}

/// A module, a class body, a function, or a scope that the compiler made up.
#[derive(Debug, Default)]
pub struct Code {
    /// `co_name`.
    pub name: String,
    /// `co_qualname`.
    pub qualname: String,
    /// `co_firstlineno`.
    pub first_line: u32,
    /// `co_flags`, with CPython's values. If 0x4000000 is set, the first constant is the
    /// docstring.
    pub flags: u32,
    /// `co_argcount`, which includes those that are positional only.
    pub positional: u32,
    /// `co_posonlyargcount`.
    pub positional_only: u32,
    /// `co_kwonlyargcount`.
    pub keyword_only: u32,
    /// In CPython's order: parameters, other locals, other cells, and free variables.
    pub variables: Vec<Variable>,
    /// `co_names`.
    pub names: Vec<String>,
    /// The constants that it uses, each once.
    pub constants: Vec<ConstantId>,
    /// The code of the functions and classes inside it.
    pub children: Vec<Code>,
    /// The most values that are ever on its stack. The machine relies on this.
    pub stack_size: u32,
    /// No path runs off their end, and every path to one has the same depth of stack.
    pub instructions: Vec<Instruction>,
    /// How many values are on the stack before each instruction that can be reached.
    pub depths: Vec<Option<u32>>,
    /// The line of each instruction, which is 0 for a `Reraise` that has none.
    pub lines: Vec<u32>,
    /// The instructions whose source takes several lines, in order.
    pub long_spans: Vec<(Target, Span)>,
    /// In order, with no overlaps.
    pub handlers: Vec<Handler>,
    /// Empty unless [`Options::marked`](crate::Options::marked).
    pub marks: Vec<Mark>,
}

/// One of a frame's variables.
#[derive(Clone, Debug, Default)]
pub struct Variable {
    /// As mangled.
    pub name: String,
    /// Whether it is in `co_varnames`.
    pub is_local: bool,
    /// Whether it is in `co_cellvars`. A parameter can be in both.
    pub is_cell: bool,
    /// Whether it is in `co_freevars`.
    pub is_free: bool,
    /// Whether it belongs to a comprehension in a module or a class body.
    pub is_hidden: bool,
}

/// Where an exception goes. The stack is cut to `depth`, and the exception is pushed.
#[derive(Clone, Debug)]
pub struct Handler {
    /// The instructions that it covers.
    pub covers: Range<Target>,
    /// The first instruction of the handler.
    pub target: Target,
    /// How many values stay on the stack.
    pub depth: u32,
}

/// Something for a trace to show.
#[derive(Clone, Debug)]
pub struct Mark {
    /// What it is.
    pub kind: MarkKind,
    /// The first line of its source that is not a decorator, trimmed, or all if it is one.
    /// A very long line is cut short.
    pub text: String,
    /// How many statements of this code it is inside.
    pub depth: u32,
    /// Whether its line counts as being run here. A statement's does. A line on which none
    /// begins, such as a lambda's or an `elif`'s, is run each time that its first operation is.
    pub begins_line: bool,
}

/// Unless it says otherwise, a mark is about the instruction that comes next.
#[derive(Clone, Debug, PartialEq)]
pub enum MarkKind {
    /// A statement begins.
    Statement,
    /// An operation that the instruction speaks for: an operator, a dot, a call and so on.
    Operation,
    /// A test of an operand of `and` or `or`, whose value is wanted.
    Operand,
    /// A call of a decorator.
    Decorator,
    /// The call of `__build_class__`. The text is the class's name.
    Class,
    /// The call of `__enter__` or `__aenter__`.
    Enter,
    /// The call of `__exit__` or `__aexit__`.
    Leave,
    /// An operator that was applied at compile time, or with none, a subscript. It stands
    /// alone, before the load of the constant.
    Folded(Option<Operator>, ConstantId, ConstantId),
}
