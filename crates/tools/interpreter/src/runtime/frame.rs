//! The variables of one running piece of code.

use crate::prelude::*;
use crate::runtime::arguments::Parameters;
use crate::runtime::{exception, stack};

/// How deeply Python calls may nest, counting the module as one.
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
    /// The name of each local variable. Parameters come first.
    pub variables: Vec<String>,
    /// Which of them an inner scope uses, and so live in a cell.
    pub cells: Vec<usize>,
    /// For each variable borrowed from the scope outside: its place there, and here.
    pub captures: Vec<(usize, usize)>,
    pub parameters: Parameters,
    pub body: Exec,
}

native_type! {
    /// A variable that more than one scope can see.
    CELL_TYPE = c"cell", struct PyCellObject { contents }
}

/// A row of variables that the collector can see: the globals, or a suspended frame.
#[repr(C)]
pub struct Slots {
    ob_base: PyObject,
    fields: Payload<Vec<Field>>,
}

// SAFETY: it goes in a static.
static SLOTS_TYPE: StaticType =
    unsafe { StaticType::new::<Slots>(c"variables").with_flags(flags::HAVE_GC) };

// SAFETY: a payload may be zero.
unsafe impl Layout for Slots {
    const TYPE: *const TypeHead = SLOTS_TYPE.address();
}

// SAFETY: a field owns what it refers to.
unsafe impl Traverse for Slots {
    fn traverse(&self, visit: Visit) {
        self.fields().iter().for_each(|field| visit_field(field, visit));
    }

    fn clear(&self) {
        self.fields().iter().for_each(|field| field.set(None));
    }
}

impl Slots {
    pub fn new(fields: Vec<Field>) -> PyResult<Owned<Self>> {
        new_instance::<Self>(&SLOTS_TYPE).inspect(|new| new.fields.init(fields))
    }

    pub fn empty(size: usize) -> PyResult<Owned<Self>> {
        Self::new((0..size).map(|_| Field::default()).collect())
    }

    #[inline]
    pub fn fields(&self) -> &[Field] {
        self.fields.get().map_or(&[], Vec::as_slice)
    }
}

pub struct Frame<'a> {
    pub code: &'a Code,
    pub locals: &'a [Field],
    pub globals: &'a Slots,
    /// The mapping that a class body runs in.
    pub namespace: Option<&'a PyObject>,
    /// Made when a traceback first refers to this frame, to take over its variables.
    remains: Field<Slots>,
}

thread_local!(pub static DEPTH: Cell<usize> = const { Cell::new(0) });

impl<'a> Frame<'a> {
    pub fn new(
        code: &'a Code,
        locals: &'a [Field],
        globals: &'a Slots,
        namespace: Option<&'a PyObject>,
    ) -> Self {
        Self { code, locals, globals, namespace, remains: Field::default() }
    }

    /// Runs `body` as one level of Python's stack.
    #[inline]
    pub fn run<T>(&self, body: impl FnOnce(&Self) -> PyResult<T>) -> PyResult<T> {
        let (depth, line) = (DEPTH.get(), vm::LINE.get());
        if depth >= RECURSION_DEPTH {
            raise!(RECURSION_ERROR, "maximum recursion depth exceeded");
        }
        DEPTH.set(depth + 1);
        let run = || {
            if is_tracing() {
                crate::trace::inside(self, || body(self))
            } else {
                body(self)
            }
        };
        let result = stack::with_room(depth, run);
        DEPTH.set(depth);
        let result = result.map_err(|error| exception::passing_through(self, error));
        vm::LINE.set(line);
        result
    }

    /// The object by which a traceback keeps this frame's variables alive.
    pub fn remains(&self) -> PyResult<Owned<Slots>> {
        if self.remains.get().is_none() {
            self.remains.set(Slots::empty(self.locals.len())?);
        }
        filled(&self.remains)
    }

    /// Ends the frame. Its variables die, last first, unless a traceback wants them.
    #[inline]
    pub fn finish(self) {
        match self.remains.take().filter(|kept| kept.as_object().ob_refcnt.get() > 1) {
            Some(kept) => kept
                .fields()
                .iter()
                .zip(self.locals)
                .for_each(|(to, from)| to.set(from.take())),
            None => self.locals.iter().rev().for_each(|field| field.set(None)),
        }
    }

    /// The cells that `inner` borrows from this frame, as a tuple.
    pub fn cells_for(&self, inner: &Code) -> PyResult {
        let cells =
            inner.captures.iter().map(|&(outside, _)| filled(&self.locals[outside]));
        Ok(tuple(cells.collect::<PyResult<Vec<_>>>()?))
    }
}

impl Code {
    pub fn blank_locals(&self) -> Vec<Field> {
        self.variables.iter().map(|_| Field::default()).collect()
    }

    /// Moves shared variables into cells, and brings in the cells from outside.
    #[inline]
    pub fn connect(&self, locals: &[Field], outside: &PyObject) -> PyResult<()> {
        for &i in &self.cells {
            let cell = PyCellObject::blank()?;
            cell.contents.set(locals[i].take());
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

pub fn install() {
    PyCellObject::install();
    // SAFETY: it was declared with this struct, and with `HAVE_GC`.
    unsafe { make_collectable::<Slots>(&SLOTS_TYPE) };
    add_type(&SLOTS_TYPE);
}
