//! What the machine keeps inside a code object.

use std::any::Any;
use std::cell::OnceCell;

use built_ins::classes::pins::calling_back;
use compiler::{Handler, Instruction, MarkKind};

use crate::loading::{CO_VARARGS, CO_VARKEYWORDS};
use crate::prelude::*;
use crate::steps::{Step, steps_for};
use crate::{counts, eval};

/// The instructions of one function, class body or module, and the objects that they name.
pub struct Routine {
    pub compiled: compiler::Code,
    pub constants: Box<[Owned]>,
    pub names: Box<[&'static PyUnicodeObject]>,
    pub children: Box<[Owned<PyCodeObject>]>,
    /// For each mark, the operands of any operation that the compiler has done already.
    pub folded: Box<[Option<[Owned; 2]>]>,
    pub has_cells: bool,
    /// Empty frames, for its next calls.
    pub spares: RefCell<Vec<Rc<Frame>>>,
    /// One for each instruction. Much of a library is never run, so they are made late.
    steps: OnceCell<Box<[Step]>>,
}

impl Routine {
    pub fn new(
        compiled: compiler::Code,
        constants: &[Owned],
        children: Box<[Owned<PyCodeObject>]>,
    ) -> Self {
        let constant = |id: u32| constants[id as usize].clone();
        let folded = compiled.marks.iter().map(|mark| match mark.kind {
            MarkKind::Folded(_, a, b) => Some([constant(a), constant(b)]),
            _ => None,
        });
        Self {
            constants: compiled.constants.iter().copied().map(constant).collect(),
            names: compiled.names.iter().map(|name| intern(name)).collect(),
            folded: folded.collect(),
            has_cells: compiled.variables.iter().any(|v| v.is_cell || v.is_free),
            spares: RefCell::default(),
            steps: OnceCell::new(),
            children,
            compiled,
        }
    }

    #[inline(always)]
    pub fn steps(&self) -> &[Step] {
        self.steps.get_or_init(|| steps_for(self))
    }

    /// Whether its parameters are so many, all of which go by position.
    #[inline]
    pub fn takes_exactly(&self, count: u32) -> bool {
        let compiler::Code { positional, keyword_only, flags, .. } = self.compiled;
        (positional, keyword_only, flags & (CO_VARARGS | CO_VARKEYWORDS))
            == (count, 0, 0)
    }

    /// A frame's position is one past the instruction that it is at, and 0 before the first.
    #[inline]
    pub fn instruction_at(&self, position: usize) -> Option<Instruction> {
        self.compiled.instructions.get(position.checked_sub(1)?).copied()
    }

    /// Where an exception goes that is raised at a position.
    pub fn handler_at(&self, position: usize) -> Option<&Handler> {
        let (handlers, at) = (&self.compiled.handlers, position.checked_sub(1)? as u32);
        let first = handlers.partition_point(|handler| handler.covers.end <= at);
        handlers.get(first).filter(|handler| handler.covers.contains(&at))
    }
}

impl Runnable for Routine {
    fn run(&self, frame: &Rc<Frame>, sent: PyResult) -> PyResult<Exit> {
        calling_back(|| counts::entering(frame, || eval::run(frame, self, sent)))
    }

    fn line(&self, position: usize) -> u32 {
        let at = position.checked_sub(1).and_then(|i| self.compiled.lines.get(i));
        at.copied().unwrap_or(self.compiled.first_line)
    }
}

/// The routine inside some code, unless its body is written in Rust.
#[inline]
pub fn routine_of(code: &CodeInfo) -> Option<&Routine> {
    (&**code.body.get()? as &dyn Any).downcast_ref()
}
