//! The variables of one running piece of code.

use crate::prelude::*;
use crate::runtime::arguments::Parameters;
use crate::runtime::block::Block;
use crate::runtime::exception;
use crate::runtime::operands::Stack;
use crate::runtime::variables::Variables;

/// How deeply Python calls can nest, counting the module as one.
pub const RECURSION_DEPTH: usize = 1000;

/// A compiled expression.
pub type Eval = Box<dyn Fn(&Frame) -> PyResult>;
/// A compiled expression of which only the truth is wanted.
pub type Test = Box<dyn Fn(&Frame) -> PyResult<bool>>;
/// A compiled target: stores a value or, given none, deletes.
pub type Store = Box<dyn Fn(&Frame, Option<Owned>) -> PyResult<()>>;
/// A compiled statement.
pub type Exec = Box<dyn Fn(&Frame) -> PyResult<Flow>>;

/// Where to go after a statement.
pub enum Flow {
    Next,
    Break,
    Continue,
    Return(Owned),
}

/// A compiled module, class body, function or comprehension.
pub struct Code {
    pub name: String,
    pub qualname: String,
    pub first_line: u32,
    /// The name of each local variable. Parameters come first.
    pub variables: Vec<String>,
    /// Which of them an inner scope uses, and so live in a cell.
    pub cells: Vec<usize>,
    /// The order in which they die: cells, and then the rest, each last first.
    pub dying_order: Vec<usize>,
    /// For each variable borrowed from the scope outside: its place there, and here.
    pub captures: Vec<(usize, usize)>,
    pub parameters: Parameters,
    /// How many there are, if all of them can be given by position.
    pub plain_arity: Option<usize>,
    pub body: Block,
    /// Whether any variable lives in a cell, its own or a borrowed one.
    pub has_cells: bool,
    /// Whether it is called `__init__`.
    pub is_initialiser: bool,
    /// Whether the program calls `sys.getrefcount`, and so loans must be noted.
    pub counted: bool,
}

pub use built_ins::prelude::{CELL_TYPE, PyCellObject};

pub struct Frame<'a> {
    pub code: &'a Code,
    pub locals: &'a [Field],
    pub globals: &'a Variables,
    /// The mapping that a class body runs in.
    pub namespace: Option<&'a PyObject>,
    /// Made when a traceback first refers to this frame, to take over its variables.
    remains: Field<Variables>,
}

thread_local! {
    pub static DEPTH: Cell<usize> = const { Cell::new(0) };
    /// What `sys.getrecursionlimit` gives.
    pub static DEPTH_LIMIT: Cell<usize> = const { Cell::new(RECURSION_DEPTH) };
    static RUNNING: Cell<*const ()> = const { Cell::new(std::ptr::null()) };
}

/// Gives `act` the innermost frame that is running, if there is one.
pub fn with_running<R>(act: impl FnOnce(&Frame) -> R) -> Option<R> {
    // SAFETY: `run` stores a frame only for as long as it has it borrowed.
    unsafe { RUNNING.get().cast::<Frame>().as_ref() }.map(act)
}

pub fn set_recursion_limit(_: &PyObject, args: Args) -> PyResult {
    match word(only_argument("sys.setrecursionlimit", args)?)? {
        ..1 => raise!(VALUE_ERROR, "recursion limit must be greater or equal than 1"),
        limit if limit as usize <= DEPTH.get() || i32::try_from(limit).is_err() => {
            unsupported!("a recursion limit of {limit} here")
        }
        limit => DEPTH_LIMIT.set(limit as usize),
    }
    Ok(none())
}

impl<'a> Frame<'a> {
    pub fn new(
        code: &'a Code,
        locals: &'a [Field],
        globals: &'a Variables,
        namespace: Option<&'a PyObject>,
    ) -> Self {
        Self { code, locals, globals, namespace, remains: Field::default() }
    }

    /// Runs `body` as one level of Python's stack.
    #[inline(always)]
    pub fn run<T>(&self, body: impl FnOnce(&Self) -> PyResult<T>) -> PyResult<T> {
        let (depth, line) = (DEPTH.get(), vm::LINE.get());
        if depth >= DEPTH_LIMIT.get() {
            raise!(RECURSION_ERROR, "maximum recursion depth exceeded");
        } else if depth >= RECURSION_DEPTH {
            unsupported!("calls nested more than {RECURSION_DEPTH} deep");
        }
        DEPTH.set(depth + 1);
        let caller = RUNNING.replace(std::ptr::from_ref(self).cast());
        let run = || {
            if is_tracing() {
                crate::trace::inside(self, || body(self))
            } else {
                body(self)
            }
        };
        let result = with_room(depth, run);
        DEPTH.set(depth);
        RUNNING.set(caller);
        let result = result.map_err(|error| exception::passing_through(self, error));
        vm::LINE.set(line);
        result
    }

    /// The object by which a traceback keeps this frame's variables alive.
    pub fn remains(&self) -> PyResult<Owned<Variables>> {
        if self.remains.get().is_none() {
            self.remains.set(Variables::empty(self.locals.len() + 2)?);
        }
        filled(&self.remains)
    }

    /// Ends the frame. Its variables die, unless a traceback wants them. In that case it
    /// also keeps the frame that called it.
    #[inline(always)]
    pub fn finish(&self) {
        match self.remains.take().filter(|kept| kept.as_object().ob_refcnt.get() > 1) {
            Some(kept) => self.move_to(&kept),
            None if self.code.has_cells => self.dying().for_each(drop),
            None => self.locals.iter().rev().for_each(|field| field.set(None)),
        }
    }

    #[inline(always)]
    fn dying(&self) -> impl Iterator<Item = Option<Owned>> {
        self.code.dying_order.iter().map(|&i| self.locals[i].take())
    }

    #[cold]
    #[inline(never)]
    fn move_to(&self, kept: &Variables) {
        let caller = with_running(|caller| caller.remains().ok()).flatten();
        let others =
            [self.namespace.map(PyObject::new_ref), caller.map(Owned::into_object)];
        kept.fields()
            .iter()
            .rev()
            .zip(self.dying().chain(others))
            .for_each(|(to, value)| to.set(value));
    }

    /// A variable's value, whether or not it lives in a cell.
    pub fn value_of(&self, index: usize) -> Option<Owned> {
        let value = self.locals[index].get()?;
        if self.code.cells.contains(&index) || self.code.is_free(index) {
            return downcast::<PyCellObject>(&value)?.ob_ref.get();
        }
        Some(value)
    }

    /// The cells that `inner` borrows from this frame, as a tuple.
    pub fn cells_for(&self, inner: &Code) -> PyResult {
        let cells =
            inner.captures.iter().map(|&(outside, _)| filled(&self.locals[outside]));
        Ok(tuple(cells.collect::<PyResult<Vec<_>>>()?))
    }
}

impl Code {
    pub fn is_free(&self, index: usize) -> bool {
        self.captures.iter().any(|&(_, here)| here == index)
    }

    pub fn blank_locals(&self) -> Stack<Field> {
        self.variables.iter().map(|_| Field::default()).collect()
    }

    /// Moves shared variables into cells, and brings in the cells from outside.
    #[inline(always)]
    pub fn connect(&self, locals: &[Field], outside: &PyObject) -> PyResult<()> {
        if !self.has_cells {
            return Ok(());
        }
        self.connect_cells(locals, outside)
    }

    #[inline(never)]
    fn connect_cells(&self, locals: &[Field], outside: &PyObject) -> PyResult<()> {
        for &i in &self.cells {
            let cell = new_cell(None)?;
            cell.ob_ref.set(locals[i].take());
            locals[i].set(cell.into_object());
        }
        for (&(_, here), cell) in
            self.captures.iter().zip(cast::<PyTupleObject>(outside)?.items())
        {
            locals[here].set(cell.clone());
        }
        Ok(())
    }
}

pub fn install() {}
