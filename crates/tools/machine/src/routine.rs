//! What the machine keeps inside a code object.

use std::any::Any;
use std::cell::OnceCell;
use std::ops::Range;

use built_ins::classes::pins::calling_back;
use compiler::{Handler, Instruction, MarkKind};

use crate::formulas::{Leaf, Parts, SetUp};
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
    /// The places of its free variables, if it has no cells but those.
    pub closure: Option<Range<usize>>,
    /// How many parameters it has, if they all go by position.
    arity: Option<usize>,
    /// Whether it has been run with a namespace other than the globals.
    pub has_own_names: Cell<bool>,
    pub leaf: Leaf,
    pub set_up: SetUp,
    /// What its steps and formulas point to.
    pub parts: Parts,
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
        let has_others = compiled.keyword_only > 0
            || compiled.flags & (CO_VARARGS | CO_VARKEYWORDS) != 0;
        let variables = &compiled.variables;
        let first_shared = variables.iter().position(|v| v.is_cell || v.is_free);
        let only_free = |&first: &usize| variables[first..].iter().all(|v| v.is_free);
        Self {
            arity: (!has_others).then_some(compiled.positional as usize),
            has_own_names: Cell::new(false),
            leaf: Leaf::default(),
            set_up: SetUp::default(),
            parts: Parts::default(),
            constants: compiled.constants.iter().copied().map(constant).collect(),
            names: compiled.names.iter().map(|name| intern(name)).collect(),
            folded: folded.collect(),
            has_cells: first_shared.is_some(),
            closure: first_shared.filter(only_free).map(|first| first..variables.len()),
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
    pub fn takes_exactly(&self, count: usize) -> bool {
        self.arity == Some(count)
    }

    /// Puts the arguments in an empty frame. There may be nothing to sort out.
    #[inline(always)]
    pub fn bind(
        &self,
        frame: &Frame,
        positional: impl ExactSizeIterator<Item = StackRef>,
        keywords: impl Iterator<Item = (Owned, StackRef)>,
    ) -> PyResult<()> {
        let has_keywords = keywords.size_hint().1 != Some(0);
        let given = positional.len();
        // SAFETY: it is only counted.
        let defaults =
            || unsafe { frame.function.func_defaults.peek() }.map_or(0, Items::count);
        let missing = self.arity.and_then(|arity| arity.checked_sub(given));
        if has_keywords
            || missing.is_none_or(|missing| missing > 0 && missing > defaults())
        {
            return bind_arguments(frame, positional, keywords.collect());
        }
        for (value, place) in positional.zip(&frame.localsplus) {
            std::mem::forget(place.replace(Some(value)));
        }
        if missing != Some(0) {
            fill_in_defaults(frame);
        }
        Ok(())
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

thread_local! {
 /// How many routines have died. While it stays the same, no code has had its address reused.
 pub static DEATHS: Cell<u64> = const { Cell::new(0) };
}

impl Drop for Routine {
    fn drop(&mut self) {
        DEATHS.set(DEATHS.get() + 1);
    }
}

impl Runnable for Routine {
    #[inline]
    fn run(&self, frame: &Rc<Frame>, sent: PyResult) -> PyResult<Exit> {
        // SAFETY: no Python runs before the comparison.
        if let Some(namespace) = unsafe { frame.namespace.peek() }
            && !namespace.is(frame.function.globals()?.as_object())
        {
            self.has_own_names.set(true);
        }
        calling_back(|| counts::entering(frame, || eval::run(frame, self, sent)))
    }

    fn line(&self, position: usize) -> u32 {
        let at = position.checked_sub(1).and_then(|i| self.compiled.lines.get(i));
        at.copied().unwrap_or(self.compiled.first_line)
    }
}

/// The routine inside some code, unless its body is written in Rust.
#[inline(always)]
pub fn routine_of(code: &CodeInfo) -> Option<&Routine> {
    let body = &**code.body.get()?;
    let guess = std::ptr::from_ref(body).cast::<Routine>();
    // Having a routine's table of methods proves it, and is quicker to ask than its type.
    if std::ptr::eq(body, guess as *const dyn Runnable) {
        // SAFETY: see above.
        return Some(unsafe { &*guess });
    }
    (body as &dyn Any).downcast_ref()
}

/// The function and its routine, if a call of it runs instructions at once. They are good
/// until any Python runs, unless a frame holds them.
#[inline(always)]
pub fn runnable(callable: &PyObject) -> Option<(&Function, &Routine)> {
    let function = downcast_exact::<Function>(callable)?;
    // SAFETY: see above.
    let code = unsafe { function.func_code.peek() }.filter(|code| !code.suspends)?;
    Some((function, routine_of(code)?))
}
