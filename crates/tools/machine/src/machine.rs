//! The stack, as the instructions that are done the long way see it.

use compiler::Target;

use crate::prelude::*;
use crate::steps::Cursor;
use crate::trace::{self, Outcome};

/// The frame that is running, and where it has got to.
pub struct Machine<'a> {
    pub frame: &'a Frame,
    pub routine: &'a Routine,
    /// The next instruction.
    pub next: usize,
    /// The first empty place of the stack. All those above it are empty too.
    top: usize,
}

/// What the loop is to do after an instruction that it did not do itself.
pub enum Flow {
    /// Go on with this frame.
    Next,
    /// Run this one, and push what it returns.
    Enter(Rc<Frame>),
    /// Suspend this frame.
    Yield(Owned),
    /// End this frame where it is, with its stack as it stands.
    Abandon,
    /// Send an exception on its way, with no new line in its traceback.
    Reraise(PyErr),
    /// The same, after cleaning up that the program did not write.
    EndCleanup(PyErr),
}

impl<'a> Machine<'a> {
    /// A frame that is at a step.
    #[inline]
    pub fn at(frame: &'a Frame, routine: &'a Routine, at: Cursor) -> Self {
        Self {
            frame,
            routine,
            next: at.this().position as usize,
            top: at.this().top as usize,
        }
    }

    /// A frame that has not started, or that has yielded.
    #[inline]
    pub fn resuming(frame: &'a Frame, routine: &'a Routine) -> Self {
        let top = routine.compiled.variables.len() + frame.stack_depth.get();
        Self { frame, routine, next: frame.position.get(), top }
    }

    /// The step to take next.
    #[inline]
    pub fn cursor(&self) -> Cursor<'a> {
        Cursor::at(self.frame, self.routine, self.next)
    }

    pub fn depth(&self) -> usize {
        self.top - self.routine.compiled.variables.len()
    }

    #[inline]
    pub fn jump(&mut self, target: Target) {
        self.next = target as usize;
    }

    #[inline]
    pub fn variable(&self, i: u32) -> &'a Place {
        &self.frame.localsplus[i as usize]
    }

    /// A variable's reference, which must not be used once the variable may have changed.
    #[inline]
    pub fn look_at(&self, i: u32) -> Option<&'a StackRef> {
        // SAFETY: see above.
        unsafe { (*self.variable(i).as_ptr()).as_ref() }
    }

    /// The place so far down the stack, where the top is 1.
    #[inline]
    pub fn place(&self, down: u32) -> &'a Place {
        &self.frame.localsplus[self.top - down as usize]
    }

    /// The value there, which may be NULL. It is good until that place changes.
    #[inline]
    pub fn peek_or_null(&self, down: u32) -> Option<&'a StackRef> {
        // SAFETY: only this machine changes the stack of a running frame.
        unsafe { (*self.place(down).as_ptr()).as_ref() }
    }

    #[inline(always)]
    pub fn peek(&self, down: u32) -> &'a PyObject {
        self.peek_or_null(down).expect("an operand is never NULL")
    }

    #[inline]
    pub fn push_or_null(&mut self, value: Option<StackRef>) {
        std::mem::forget(self.frame.localsplus[self.top].replace(value));
        self.top += 1;
    }

    #[inline]
    pub fn push(&mut self, value: Owned) {
        self.push_or_null(Some(StackRef::new(value)));
    }

    #[inline]
    pub fn pop_or_null(&mut self) -> Option<StackRef> {
        self.top -= 1;
        self.frame.localsplus[self.top].take()
    }

    #[inline(always)]
    pub fn pop(&mut self) -> StackRef {
        self.pop_or_null().expect("an operand is never NULL")
    }

    #[inline]
    pub fn pop_owned(&mut self) -> Owned {
        self.pop().into_owned()
    }

    /// Takes the top places off the stack. The caller must empty them before the next push.
    #[inline]
    pub fn pop_places(&mut self, count: u32) -> &'a [Place] {
        self.top -= count as usize;
        &self.frame.localsplus[self.top..][..count as usize]
    }

    /// The top values, deepest first.
    pub fn pop_all(&mut self, count: u32) -> Vec<Owned> {
        let places = self.pop_places(count).iter();
        places
            .map(|place| place.take().map_or_else(none, StackRef::into_owned))
            .collect()
    }

    /// Lets go of the top values, last first.
    #[inline]
    pub fn discard(&mut self, count: u32) {
        for _ in 0..count {
            crate::spares::release(self.pop_or_null());
        }
    }

    /// Takes the outcome of an operation, of which a trace is told before anything dies.
    #[inline]
    pub fn outcome<T: Outcome>(&self, result: PyResult<T>) -> PyResult<T> {
        trace::conclude(result.as_ref().map(|value| value as _));
        result
    }

    /// Replaces an operation's operands by its result.
    #[inline]
    pub fn answer(&mut self, operands: u32, result: PyResult) -> PyResult<()> {
        let result = self.outcome(result)?;
        self.discard(operands);
        self.push(result);
        Ok(())
    }

    /// Lets go of the operands of an operation that has no result.
    #[inline]
    pub fn done(&mut self, operands: u32, result: PyResult<()>) -> PyResult<()> {
        self.outcome(result)?;
        self.discard(operands);
        Ok(())
    }

    pub fn name(&self, i: u32) -> &'static PyUnicodeObject {
        self.routine.names[i as usize]
    }
}
