//! The instructions of a stack machine. Most have a namesake in CPython 3.14's `dis`.
//!
//! In the comments, `a, b -> c` takes `b` from the top of the stack and `a` from under it,
//! and leaves `c`. A value on both sides is only looked at.

/// A position in [`Code::instructions`](crate::Code::instructions).
pub type Target = u32;
/// A position in [`Code::variables`](crate::Code::variables).
pub type Local = u32;
/// A position in [`Code::names`](crate::Code::names).
pub type Name = u32;

/// One step of a program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Instruction {
    /// Tells a trace of one of [`Code::marks`](crate::Code::marks), and does nothing else.
    Mark(u32),
    /// `a ->`.
    Pop,
    /// `-> NULL`.
    PushNull,
    /// Pushes the value so far down, where the top is 1.
    Copy(u32),
    /// Exchanges the top with the value so far down.
    Swap(u32),
    /// Pushes one of [`Code::constants`](crate::Code::constants).
    LoadConst(u32),
    /// Pushes a built-in that the program cannot rebind.
    LoadCommon(Common),

    /// Pushes a variable, or raises if it has no value. Given a cell, it pushes the cell.
    LoadFast(Local),
    /// The same without counting, exactly where CPython has `LOAD_FAST_BORROW`.
    LoadFastBorrow(Local),
    /// Moves a variable to the stack, even if it is NULL.
    LoadFastAndClear(Local),
    /// `value ->`, which may be NULL.
    StoreFast(Local),
    /// `del name`.
    DeleteFast(Local),
    /// Puts a new cell round a comprehension's variable. A frame starts with its other
    /// cells made, and with its free variables in place.
    MakeCell(Local),
    /// Pushes what a cell holds.
    LoadDeref(Local),
    /// `value ->`.
    StoreDeref(Local),
    /// Empties a cell.
    DeleteDeref(Local),
    /// `-> namespace`.
    LoadLocals,
    /// `mapping -> value`, from the mapping or else the cell.
    LoadFromDictOrDeref(Local),
    /// `mapping -> value`, from the mapping, the globals or the built-ins.
    LoadFromDictOrGlobals(Name),
    /// Reads the namespace, the globals or the built-ins.
    LoadName(Name),
    /// `value ->`.
    StoreName(Name),
    /// `del name`, in a namespace.
    DeleteName(Name),
    /// Reads the globals or the built-ins.
    LoadGlobal(Name),
    /// `value ->`.
    StoreGlobal(Name),
    /// `del name`, for a global.
    DeleteGlobal(Name),

    /// `obj -> value`.
    LoadAttr(Name),
    /// `obj -> callable, self or NULL`.
    LoadMethod(Name),
    /// `obj -> callable, self or NULL`, found on the type.
    LoadSpecial(Special),
    /// `value, obj ->`.
    StoreAttr(Name),
    /// `obj ->`.
    DeleteAttr(Name),
    /// `obj, key -> value`.
    GetItem,
    /// `value, obj, key ->`.
    SetItem,
    /// `obj, key ->`.
    DelItem,
    /// `obj, start, stop -> value`.
    GetSlice,
    /// `value, obj, start, stop ->`.
    SetSlice,

    /// `a, b -> result`.
    Binary(Operator),
    /// `a, b -> result`, for an augmented assignment.
    InPlace(Operator),
    /// `a -> result`.
    Unary(UnaryOperator),
    /// `a, b -> result`, which can be any object.
    Compare(Comparison),
    /// `a, b -> a is b`, or if this is true, the opposite.
    Is(bool),
    /// `a, b -> a in b`, or if this is true, the opposite.
    In(bool),

    /// Jumps.
    Jump(Target),
    /// Jumps back to the start of a loop, where the program can be interrupted.
    Loop(Target),
    /// `value ->`, which is asked for its truth.
    JumpIfFalse(Target),
    /// `value ->`, likewise.
    JumpIfTrue(Target),
    /// `value ->`.
    JumpIfNone(Target),
    /// `iterable -> iterator`.
    GetIter,
    /// `iterator -> iterator, item`. At the end it drops the iterator and jumps.
    ForIter(Target),
    /// `iterable ->` so many items, with the first on top.
    Unpack(u32),
    /// The same, with a list between so many items before it and after it.
    UnpackStar(u16, u16),

    /// So many items `-> tuple`.
    BuildTuple(u32),
    /// So many items `-> list`.
    BuildList(u32),
    /// So many items `-> set`.
    BuildSet(u32),
    /// So many pairs of a key and a value `-> dict`.
    BuildMap(u32),
    /// Two or three bounds `-> slice`.
    BuildSlice(u32),
    /// `item ->`, into the list that is then so far down.
    ListAppend(u32),
    /// `item ->`, into the set that is then so far down.
    SetAdd(u32),
    /// `key, value ->`, into the dictionary that is then so far down.
    MapAdd(u32),
    /// `list, iterable -> list`.
    ListExtend,
    /// `set, iterable -> set`.
    SetUpdate,
    /// `dict, mapping -> dict`.
    DictUpdate,
    /// `callable, NULL, args, dict, mapping -> callable, NULL, args, dict`.
    DictMerge,
    /// `list -> tuple`.
    ListToTuple,

    /// `value -> text`, by `!s`, `!r` or `!a`.
    Convert(char),
    /// `value -> text`, or if this is true, `value, specification -> text`.
    Format(bool),
    /// So many strings `-> string`.
    BuildString(u32),
    /// `value, source, specification -> interpolation`, with any conversion.
    BuildInterpolation(Option<char>),
    /// `strings, interpolations -> template`. Both are tuples.
    BuildTemplate,

    /// `callable, self or NULL`, so many arguments `-> result`.
    Call(u32),
    /// The same, under a constant tuple that names the last few arguments.
    CallKw(u32),
    /// `callable, NULL, iterable, dict or NULL -> result`.
    CallEx,
    /// `-> function`, for one of [`Code::children`](crate::Code::children).
    MakeFunction(u32),
    /// `value, function -> function`.
    SetFunctionPart(FunctionPart),
    /// `-> __build_class__`, from the built-ins.
    LoadBuildClass,
    /// `value ->`, with nothing under it.
    Return,

    /// `raise`, `raise exception` or `raise exception from cause`, by the count of operands.
    Raise(u8),
    /// `exception ->`, which goes on its way with no new line in its traceback.
    Reraise,
    /// The same, but a frame that it ends stays where the exception was last raised.
    EndCleanup,
    /// `exception -> previous, exception`, which is now the one being handled.
    PushExcInfo,
    /// `previous ->`, which is being handled once more.
    PopExcept,
    /// `exception, classes -> exception, bool`.
    CheckExcMatch,
    /// `exception, classes -> rest or None, match or None`, for `except*`.
    CheckGroupMatch,
    /// `original, list of what the clauses raised -> exception or None`.
    PrepareReraiseStar,
    /// `exit, self or NULL, previous, exception ->` the same, and what `exit` answers.
    WithExceptStart,

    /// `value -> what is sent`. Nothing is pushed when a generator is first started. The
    /// machine turns an escaping `StopIteration` into `RuntimeError`, and tells an
    /// asynchronous generator's `yield` from its `await`.
    Yield,
    /// `iterator, None -> result`: all of a `yield from` or an `await`, however often it
    /// suspends the frame.
    YieldFrom,
    /// `iterable -> iterator`.
    GetYieldFromIter,
    /// `awaitable -> iterator`. It may be what one of the special methods returned.
    GetAwaitable(Option<Special>),
    /// `iterable -> asynchronous iterator`.
    GetAIter,
    /// `iterator -> iterator, what to await for its next item`.
    GetANext,
    /// `iterator, exception ->`, which goes on its way unless it is `StopAsyncIteration`.
    EndAsyncFor,

    /// `level, names or None -> module`.
    ImportName(Name),
    /// `module -> module, value`.
    ImportFrom(Name),
    /// `module ->`.
    ImportStar,

    /// `subject -> subject, bool`.
    MatchSequence,
    /// `subject -> subject, bool`.
    MatchMapping,
    /// `subject, keys -> subject, keys, values or None`.
    MatchKeys,
    /// `subject, class, names -> values or None`, with so many positional patterns.
    MatchClass(u32),
    /// `subject -> subject, length`.
    GetLen,

    /// Makes or changes one of the objects behind type parameters.
    Typing(Typing),
    /// Gives the namespace an `__annotations__`, unless it has one.
    SetupAnnotations,
    /// `value ->`, which is shown as at the `>>>` prompt.
    Display,
}

/// An arithmetic operator.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    MatrixMultiply,
    TrueDivide,
    FloorDivide,
    Remainder,
    Lshift,
    Rshift,
    And,
    Xor,
    Or,
    Power,
}

/// An operator with one operand.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum UnaryOperator {
    Negative,
    Positive,
    Invert,
    Not,
}

/// One of the six rich comparisons.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Comparison {
    Lt,
    Le,
    Eq,
    Ne,
    Gt,
    Ge,
}

/// An exception class that compiled code raises by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Common {
    AssertionError,
    NotImplementedError,
}

/// A method of a context manager.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Special {
    Enter,
    Exit,
    AsyncEnter,
    AsyncExit,
}

/// What `def` gives a function besides its code.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum FunctionPart {
    Defaults,
    KeywordDefaults,
    Closure,
    Annotations,
    Annotate,
}

/// The operations behind type parameters and the `type` statement.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Typing {
    /// `name -> parameter`.
    TypeVar,
    /// `name -> parameter`.
    ParamSpec,
    /// `name -> parameter`.
    TypeVarTuple,
    /// `parameters -> Generic[parameters]`.
    SubscriptGeneric,
    /// `(name, parameters or None, function) -> alias`.
    TypeAlias,
    /// `name, function -> parameter`.
    TypeVarWithBound,
    /// `name, function -> parameter`.
    TypeVarWithConstraints,
    /// `parameter, function -> parameter`.
    SetDefault,
    /// `function, parameters -> function`.
    SetFunctionParameters,
}
