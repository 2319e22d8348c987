//! Reading the parts of code, functions, frames and generators, and writing a body in Rust.

use std::{cell::Cell, ops::Deref, rc::Rc};

use attributes::blank;
use containers::{PyDictObject, intern, string};
use cycle_collector::{Visit, visit_field};
use object_header::{Hook, NONE, Owned, PyObject, ThreadBound, downcast_exact, none};
use type_object::{PyErr, PyResult, UNSUPPORTED};

use crate::{CodeInfo, Exit, Frame, Function, Generator, Owner, Parameters, Runnable};
use crate::{PyCellObject, PyCodeObject, PyFrameObject, StackRef, Variable};
use crate::{VariableKind, add_traceback, new_code, new_function, new_generator};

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

    fn deref(&self) -> &CodeInfo {
        self.contents.get().expect("a code object is made by `new_code`")
    }
}

impl CodeInfo {
    /// Code written in Rust. The first `positional` of its variables are its parameters.
    pub fn written(
        name: &str,
        positional: usize,
        variables: &[(&str, VariableKind)],
        body: impl Fn(&Rc<Frame>, PyResult) -> PyResult<Exit> + 'static,
    ) -> Self {
        let (name, qualname, filename) = (string(name), string(name), string("<rust>"));
        let named = |&(name, kind): &(&str, _)| Variable { name: intern(name), kind };
        Self {
            label: Label { name, qualname, filename, first_line: 1, flags: 0 },
            parameters: Parameters { positional, ..Parameters::default() },
            variables: variables.iter().map(named).collect(),
            stack_size: 0,
            suspends: false,
            body: ThreadBound::new(Rc::new(body)),
        }
    }

    /// Makes the code object, and runs its `def` once, with no globals.
    pub fn define(self) -> PyResult<Owned<Function>> {
        new_function(&*new_code(self)?, &*PyDictObject::new()?, none())
    }

    /// The body, unless it belongs to a run that has ended.
    pub fn body(&self) -> PyResult<&dyn Runnable> {
        let stale = || PyErr::new(&UNSUPPORTED, "code that an earlier run made");
        self.body.get().map(|body| &**body).ok_or_else(stale)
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
    pub fn named(&self) -> usize {
        self.positional + self.keyword_only
    }
}

impl Function {
    /// `__globals__`. A function whose body is chapter 6's has none.
    pub fn globals(&self) -> PyResult<&PyDictObject> {
        self.func_globals.get().map(|globals| &**globals).ok_or_else(blank)
    }

    /// `__builtins__`.
    pub fn builtins(&self) -> &PyObject {
        self.func_builtins.get().map_or(&NONE, |builtins| builtins)
    }
}

impl Frame {
    /// What is in one of its places. For a shared variable, that is the cell.
    pub fn load(&self, i: usize) -> Option<Owned> {
        copy_of(&self.localsplus[i]).map(StackRef::into_owned)
    }

    /// Fills one of its places.
    pub fn store(&self, i: usize, value: Owned) {
        self.localsplus[i].set(Some(StackRef::new(value)));
    }

    pub(crate) fn is_filled(&self, i: usize) -> bool {
        // SAFETY: nothing changes it meanwhile.
        unsafe { (*self.localsplus[i].as_ptr()).is_some() }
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
    pub fn caller(&self) -> Option<Rc<Frame>> {
        copy_of(&self.previous)
    }

    /// Its frame object, if it has been given one and has not ended.
    pub fn known_object(&self) -> Option<Owned<PyFrameObject>> {
        self.object.get()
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

/// Reads a cell whose contents cannot simply be copied, as `Field::get` does.
pub(crate) fn copy_of<T: Clone>(cell: &Cell<Option<T>>) -> Option<T> {
    let value = cell.take();
    cell.set(value.clone());
    value
}

/// The bit of `co_flags` for an `async def`.
pub const CO_COROUTINE: u32 = 0x80;
/// The bit for one with a `yield` in it.
pub const CO_ASYNC_GENERATOR: u32 = 0x200;

/// Is given the frame of a call that does not run at once. An interpreter makes coroutines
/// here too.
pub static SUSPEND: Hook<fn(Rc<Frame>) -> PyResult> = Hook::new(new_generator);

impl Generator {
    /// Its frame, until it has ended.
    pub fn frame(&self) -> Option<Rc<Frame>> {
        copy_of(&self.gi_frame)
    }

    /// What an error message calls it.
    pub fn noun(&self) -> &'static str {
        match self.gi_code.get().map_or(0, |code| code.label.flags) {
            flags if flags & CO_COROUTINE != 0 => "coroutine",
            flags if flags & CO_ASYNC_GENERATOR != 0 => "async generator",
            _ => "generator",
        }
    }

    /// Visits what it owns.
    pub fn traverse(&self, visit: Visit) {
        visit_field(&self.gi_name, visit);
        visit_field(&self.gi_qualname, visit);
        let own = self.frame().filter(|frame| frame.owner() == Owner::Generator);
        own.inspect(|frame| frame.traverse(visit));
        visit_field(&self.gi_exc_state, visit);
    }
}
