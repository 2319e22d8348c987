//! The machine's registers, and the stack that they point into.
//!
//! Nothing here checks a bound. The compiler has verified that every instruction finds its
//! operands, that the stack stays within its size, and that every jump lands in the code.

use compiler::Target;

use crate::prelude::*;
use crate::steps::Step;
use crate::trace::{self, Outcome};

/// The frame that is running, and where it has got to. The chain of frames keeps all of
/// this alive. It is copied in and out of calls, so that the loop can keep it in registers.
#[derive(Clone, Copy)]
pub struct Machine<'a> {
    pub frame: &'a Frame,
    pub routine: &'a Routine,
    steps: *const Step,
    /// The next instruction.
    pub next: usize,
    variables: *const Place,
    /// The first empty place of the stack. All those above it are empty too.
    top: *const Place,
}

/// What the loop is to do after an instruction that it did not do itself.
pub enum Flow {
    /// Go on with this frame.
    Next,
    /// Run this one, and push what it returns.
    Enter(Rc<Frame>),
    /// Suspend this frame.
    Yield(Owned),
    /// Send an exception on its way, with no new line in its traceback.
    Reraise(PyErr),
}

impl<'a> Machine<'a> {
    /// Takes up a frame where it left off.
    ///
    /// # Safety
    /// `routine` must be the frame's own, and the frame must be running while this is used.
    #[inline(always)]
    pub unsafe fn at(frame: &Frame, routine: &Routine) -> Self {
        let variables = frame.localsplus.as_ptr();
        let used = routine.compiled.variables.len() + frame.stack_depth.get();
        // SAFETY: the caller vouches for the lifetimes, and `suspend` stored the depth.
        unsafe {
            Self {
                frame: &*std::ptr::from_ref(frame),
                routine: &*std::ptr::from_ref(routine),
                steps: routine.steps().as_ptr(),
                next: frame.position.get(),
                variables,
                top: variables.add(used),
            }
        }
    }

    /// Notes how deep the stack is, for when the frame is taken up again.
    #[inline(always)]
    pub fn suspend(&self) {
        self.frame.stack_depth.set(self.depth());
    }

    #[inline(always)]
    pub fn depth(&self) -> usize {
        let used = (self.top.addr() - self.variables.addr()) / size_of::<Place>();
        used - self.routine.compiled.variables.len()
    }

    /// Moves on to the next instruction, and gives its step.
    #[inline(always)]
    pub fn fetch(&mut self) -> &'a Step {
        // SAFETY: no path runs off the end.
        let step = unsafe { &*self.steps.add(self.next) };
        self.skip(1);
        step
    }

    /// Moves past instructions that a step has done the work of.
    #[inline(always)]
    pub fn skip(&mut self, count: usize) {
        self.next += count;
        self.frame.position.set(self.next);
    }

    #[inline(always)]
    pub fn jump(&mut self, target: Target) {
        self.next = target as usize;
    }

    #[inline(always)]
    pub fn variable(&self, i: u32) -> &'a Place {
        // SAFETY: it is one of the code's variables.
        unsafe { &*self.variables.add(i as usize) }
    }

    /// A variable's reference, which must not be used once the variable may have changed.
    #[inline(always)]
    pub fn look_at(&self, i: u32) -> Option<&'a StackRef> {
        // SAFETY: see above.
        unsafe { (*self.variable(i).as_ptr()).as_ref() }
    }

    /// The place so far down the stack, where the top is 1.
    #[inline(always)]
    pub fn place(&self, down: u32) -> &'a Place {
        // SAFETY: the stack is that deep.
        unsafe { &*self.top.sub(down as usize) }
    }

    /// The value there, which may be NULL. It is good until that place changes.
    #[inline(always)]
    pub fn peek_or_null(&self, down: u32) -> Option<&'a StackRef> {
        // SAFETY: only this machine changes the stack of a running frame.
        unsafe { (*self.place(down).as_ptr()).as_ref() }
    }

    #[inline(always)]
    pub fn peek(&self, down: u32) -> &'a PyObject {
        // SAFETY: the compiler puts NULL only where an instruction expects it.
        unsafe { self.peek_or_null(down).unwrap_unchecked() }
    }

    #[inline(always)]
    pub fn push_or_null(&mut self, value: Option<StackRef>) {
        // SAFETY: there is room, and the place is empty.
        unsafe {
            (*self.top).as_ptr().write(value);
            self.top = self.top.add(1);
        }
    }

    #[inline(always)]
    pub fn push(&mut self, value: Owned) {
        self.push_or_null(Some(StackRef::new(value)));
    }

    #[inline(always)]
    pub fn pop_or_null(&mut self) -> Option<StackRef> {
        let place = self.place(1);
        self.top = place;
        place.take()
    }

    #[inline(always)]
    pub fn pop(&mut self) -> StackRef {
        // SAFETY: as for `peek`.
        unsafe { self.pop_or_null().unwrap_unchecked() }
    }

    #[inline(always)]
    pub fn pop_owned(&mut self) -> Owned {
        self.pop().into_owned()
    }

    /// Takes the top places off the stack. The caller must empty them before the next push.
    #[inline(always)]
    pub fn pop_places(&mut self, count: u32) -> &'a [Place] {
        // SAFETY: the stack is that deep.
        unsafe {
            self.top = self.top.sub(count as usize);
            std::slice::from_raw_parts(self.top, count as usize)
        }
    }

    /// The top values, deepest first.
    pub fn pop_all(&mut self, count: u32) -> Vec<Owned> {
        let places = self.pop_places(count).iter();
        places
            .map(|place| place.take().map_or_else(none, StackRef::into_owned))
            .collect()
    }

    /// Lets go of the top values, last first.
    #[inline(always)]
    pub fn discard(&mut self, count: u32) {
        for _ in 0..count {
            drop(self.pop_or_null());
        }
    }

    /// Takes the outcome of an operation, of which a trace is told before anything dies.
    #[inline]
    pub fn outcome<T: Outcome>(&self, result: PyResult<T>) -> PyResult<T> {
        if !self.routine.compiled.marks.is_empty() {
            trace::conclude(result.as_ref().map(|value| value as _));
        }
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
