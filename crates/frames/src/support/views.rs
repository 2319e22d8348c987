//! Reading the parts of code, functions and frames, and writing a body in Rust.

use std::ops::Deref;
use std::rc::Rc;

use cycle_collector::{NONE, Owned, PyDictObject, PyObject, PyResult, UNSUPPORTED};
use cycle_collector::{blank, downcast_exact, raise};

use crate::{
    CodeInfo, Exit, Frame, Function, Owner, Parameters, PyCellObject, Runnable,
};
use crate::{PyCodeObject, PyFrameObject, StackRef, VariableKind, add_traceback};

/// What some code is called, and where it was written.
#[derive(Clone)]
pub struct Label {
    /// `co_name`.
    pub name: Owned,
    /// `co_qualname`.
    pub qualname: Owned,
    /// `co_filename`.
    pub filename: Owned,
    /// `co_firstlineno`.
    pub first_line: u32,
    /// `co_flags`.
    pub flags: u32,
}

impl Deref for PyCodeObject {
    type Target = CodeInfo;

    #[inline]
    fn deref(&self) -> &CodeInfo {
        self.contents.get().expect("a code object is made by `new_code`")
    }
}

impl CodeInfo {
    /// The body, unless it belongs to a run that has ended.
    #[inline]
    pub fn body(&self) -> PyResult<&dyn Runnable> {
        match self.body.get() {
            Some(body) => Ok(&**body),
            None => raise!(UNSUPPORTED, "code that an earlier run made"),
        }
    }
}

/// A closure can be a body. Its positions are its line numbers.
impl<F: Fn(&Rc<Frame>, PyResult) -> PyResult<Exit> + 'static> Runnable for F {
    fn run(&self, frame: &Rc<Frame>, sent: PyResult) -> PyResult<Exit> {
        self(frame, sent).map_err(|error| add_traceback(error, frame))
    }

    fn line(&self, position: usize) -> u32 {
        position as u32
    }
}

impl Parameters {
    /// How many there are, apart from `*args` and `**kwargs`.
    #[inline]
    pub fn named(&self) -> usize {
        self.positional + self.keyword_only
    }
}

impl Function {
    /// `__globals__`. A function whose body is chapter 6's has none.
    #[inline]
    pub fn globals(&self) -> PyResult<&PyDictObject> {
        self.func_globals.get().map(|globals| &**globals).ok_or_else(blank)
    }

    /// `__builtins__`.
    #[inline]
    pub fn builtins(&self) -> &PyObject {
        self.func_builtins.get().map_or(&NONE, |builtins| builtins)
    }
}

impl Frame {
    /// What is in one of its places. For a shared variable, that is the cell.
    #[inline]
    pub fn load(&self, i: usize) -> Option<Owned> {
        let value = self.localsplus[i].take();
        self.localsplus[i].set(value.clone());
        value.map(StackRef::into_owned)
    }

    /// Fills one of its places.
    #[inline]
    pub fn store(&self, i: usize, value: Owned) {
        self.localsplus[i].set(Some(StackRef::new(value)));
    }

    #[inline]
    pub(crate) fn is_filled(&self, i: usize) -> bool {
        self.load(i).is_some()
    }

    /// A variable's value, whether or not it is in a cell.
    pub fn value_of(&self, i: usize) -> Option<Owned> {
        let held = self.load(i)?;
        match (self.code.variables[i].kind, downcast_exact::<PyCellObject>(&held)) {
            (VariableKind::Local, _) | (_, None) => Some(held),
            (_, Some(cell)) => cell.ob_ref.get(),
        }
    }

    /// The line that it is on.
    pub fn line(&self) -> u32 {
        self.code.body().map_or(0, |body| body.line(self.position.get()))
    }

    /// The frame that called it, while it is running.
    #[inline]
    pub fn caller(&self) -> Option<Rc<Frame>> {
        let previous = self.previous.take();
        self.previous.set(previous.clone());
        previous
    }

    /// Who answers for it.
    pub fn owner(&self) -> Owner {
        self.owner.get()
    }
}

impl PyFrameObject {
    /// The frame that it stands for.
    pub fn frame(&self) -> PyResult<&Rc<Frame>> {
        self.f_frame.get().ok_or_else(blank)
    }
}
