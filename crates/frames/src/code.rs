//! What the compiler makes of a function's text. It never changes, and holds no variable.

use std::{any::Any, cell::OnceCell, rc::Rc};

use containers::PyUnicodeObject;
use object_header::{Owned, PyObject, ThreadBound};
use type_object::{PyResult, new_instance};

use crate::{CODE_TYPE, Frame, Label, Parameters};

/// A code object: a header in front of a [`CodeInfo`].
#[repr(C)]
pub struct PyCodeObject {
    /// The header.
    pub ob_base: PyObject,
    pub(crate) contents: OnceCell<Box<CodeInfo>>,
}

/// All that can be known of a function before it is called.
pub struct CodeInfo {
    /// What it is called, and where it was written.
    pub label: Label,
    /// How it takes its arguments.
    pub parameters: Parameters,
    /// Its variables: the parameters first, and any free ones last.
    pub variables: Vec<Variable>,
    /// The most values that it ever has in hand at once.
    pub stack_size: usize,
    /// Whether it has a `yield`, or is `async`.
    pub suspends: bool,
    /// What it does.
    pub body: ThreadBound<Rc<dyn Runnable>>,
}

/// A name, and what a frame keeps in its place.
#[derive(Clone, Copy)]
pub struct Variable {
    /// The name, interned.
    pub name: &'static PyUnicodeObject,
    /// Who else can see it.
    pub kind: VariableKind,
}

/// Who can see a variable.
#[derive(Clone, Copy, PartialEq)]
pub enum VariableKind {
    /// Nobody else. The frame holds the value.
    Local,
    /// A function inside this one. The frame holds a cell that it made.
    Cell,
    /// It belongs to a function outside. The frame holds that function's cell.
    Free,
}

/// Whatever carries the code out. An interpreter has instructions here.
pub trait Runnable: Any {
    /// Runs from the frame's position. `sent` is the value of the `yield` that it stopped
    /// at, or an exception to raise there.
    fn run(&self, frame: &Rc<Frame>, sent: PyResult) -> PyResult<Exit>;

    /// The line of the source that a position is on.
    fn line(&self, position: usize) -> u32;
}

/// How a body stopped, if it did not raise.
pub enum Exit {
    /// For good.
    Return(Owned),
    /// Until it is wanted again.
    Yield(Owned),
}

/// `PyCode_New`.
pub fn new_code(code: CodeInfo) -> PyResult<Owned<PyCodeObject>> {
    let new = new_instance::<PyCodeObject>(&CODE_TYPE)?;
    new.contents.get_or_init(|| Box::new(code));
    Ok(new)
}
