//! Instructions as the loop likes them: each a function, with its operands and its cache.
//!
//! The depth of the stack at each instruction is known beforehand, so a step finds its
//! operands at fixed places in the frame. `plain` has the steps that are always used. The
//! rest are short cuts, which change nothing unless they are sure, and otherwise leave the
//! instruction to `Machine::perform`.
//!
//! Nothing here checks a bound. The compiler has verified that every instruction finds its
//! operands, that the stack stays within its size, and that every jump lands in the code.

/// Gives up on a short cut, unless there is a value.
macro_rules! sure {
    ($value:expr, $otherwise:expr) => {
        match $value {
            Some(value) => value,
            None => return $otherwise,
        }
    };
}

mod calls;
mod choosing;
mod displays;
mod dots;
mod dunders;
mod fused;
mod loops;
mod operators;
mod plain;
mod pushing;

use std::marker::PhantomData;
use std::ptr;

pub use self::choosing::steps_for;
use crate::eval::{Action, Context};
use crate::prelude::*;
use crate::spares::release;

/// What the loop does at one instruction.
pub struct Step {
    pub run: Cell<Action>,
    /// What does this instruction alone.
    single: Action,
    /// The frame's position while it runs.
    pub position: u32,
    /// The first empty place of the frame's stack. All those above it are empty too.
    pub top: u32,
    /// A place, a count, or how many steps away a jump lands.
    operand: u32,
    /// The place for its result.
    destination: u32,
    /// How many instructions `single` does the work of.
    length: u16,
    /// How often it has run, until it is fused.
    runs: Cell<u16>,
    /// A constant, a name or a cache. The routine holds it.
    data: *const (),
    fused: Cell<*const fused::Fused>,
    /// The step after those that are fused.
    after: Cell<*const Step>,
}

/// A step, and the frame that it is to be taken in. It fits in two registers.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    step: *const Step,
    places: *const Place,
    frame: PhantomData<&'a Frame>,
}

impl<'a> Cursor<'a> {
    /// Ends the loop.
    pub const END: Self =
        Self { step: ptr::null(), places: ptr::null(), frame: PhantomData };

    /// The instruction with this number. `routine` must be the frame's own.
    #[inline(always)]
    pub fn at(frame: &'a Frame, routine: &'a Routine, i: usize) -> Self {
        Self {
            step: &routine.steps()[i],
            places: frame.localsplus.as_ptr(),
            frame: PhantomData,
        }
    }

    #[inline(always)]
    pub fn step(self) -> Option<&'a Step> {
        // SAFETY: it is NULL, or one of a running routine's.
        unsafe { self.step.as_ref() }
    }

    /// The same, where the loop has seen that there is one.
    #[inline(always)]
    pub fn this(self) -> &'a Step {
        // SAFETY: no step is run at the end.
        unsafe { &*self.step }
    }

    /// The step so many further on.
    #[inline(always)]
    fn moved(self, steps: i32) -> Self {
        Self { step: self.step.wrapping_offset(steps as isize), ..self }
    }

    /// The step after all that this one stands for.
    #[inline(always)]
    fn next(self) -> Self {
        self.moved(self.this().length.into())
    }

    #[inline(always)]
    fn jumping_if(self, jumps: bool) -> Self {
        self.moved(if jumps { self.this().operand.cast_signed() } else { 1 })
    }

    /// # Safety
    /// The step must have been given a `T`.
    #[inline(always)]
    unsafe fn data<T>(self) -> &'a T {
        // SAFETY: the caller vouches for it.
        unsafe { &*self.this().data.cast() }
    }

    #[inline(always)]
    fn place(self, i: u32) -> &'a Place {
        // SAFETY: the frame has as many places as its code needs.
        unsafe { &*self.places.add(i as usize) }
    }

    /// What is in a place. It is good until that place changes.
    #[inline(always)]
    fn look_at(self, i: u32) -> Option<&'a StackRef> {
        // SAFETY: see above.
        unsafe { (*self.place(i).as_ptr()).as_ref() }
    }

    /// The place so far down the stack, where the top is 1.
    #[inline(always)]
    fn down(self, down: u32) -> u32 {
        self.this().top - down
    }

    #[inline(always)]
    pub fn peek(self, down: u32) -> &'a PyObject {
        // SAFETY: the compiler puts NULL only where an instruction expects it.
        unsafe { self.look_at(self.down(down)).unwrap_unchecked() }
    }

    /// Fills a place that is known to be empty.
    #[inline(always)]
    fn fill(self, i: u32, value: Option<StackRef>) {
        std::mem::forget(self.place(i).replace(value));
    }

    /// Puts a value in a place, and lets go of what was there.
    #[inline(always)]
    fn store(self, i: u32, value: Option<StackRef>) {
        release(self.place(i).replace(value));
    }

    /// Lets go of a value, and then goes on from here. It leaves a step nothing to do after a call.
    #[inline(always)]
    fn without(self, value: Option<StackRef>) -> Self {
        match value {
            Some(last) if !last.is_borrowed() && last.ob_refcnt.get() == 1 => {
                // SAFETY: it is the last.
                unsafe { self.without_last(last.into_owned()) }
            }
            value => {
                release(value);
                self
            }
        }
    }

    #[inline(never)]
    unsafe fn without_last(self, value: Owned) -> Self {
        // SAFETY: the caller vouches for it.
        unsafe { drop_last(value) };
        self
    }

    /// Pushes a value, and goes on to the very next instruction.
    #[inline(always)]
    fn push(self, value: Owned) -> Self {
        self.fill(self.this().top, Some(StackRef::new(value)));
        self.moved(1)
    }

    /// Stores the step's result, on the stack or straight in a variable, and goes on.
    #[inline(always)]
    fn give(self, result: Owned) -> Self {
        self.next().without(
            self.place(self.this().destination).replace(Some(StackRef::new(result))),
        )
    }

    /// Replaces so many operands by a result, or raises.
    #[inline(always)]
    fn answer(self, operands: u32, result: PyResult, cx: &mut Context<'a>) -> Self {
        match result {
            Ok(result) => {
                self.discard(operands);
                self.fill(self.down(operands), Some(StackRef::new(result)));
                self.moved(1)
            }
            Err(error) => cx.raise(error),
        }
    }

    /// The same for two operands, of which the left goes first.
    #[inline(always)]
    fn answer_left_first(self, result: PyResult, cx: &mut Context<'a>) -> Self {
        if result.is_ok() {
            self.store(self.down(2), None);
        }
        self.answer(2, result, cx)
    }

    /// Lets go of the operands of something that has no result, or raises.
    #[inline(always)]
    fn done(self, operands: u32, result: PyResult<()>, cx: &mut Context<'a>) -> Self {
        cx.unless_raised(result.map(|()| self.discard(operands)), self.moved(1))
    }

    /// Lets go of the top values, last first.
    #[inline(always)]
    fn discard(self, count: u32) {
        (self.down(count)..self.this().top).rev().for_each(|i| self.store(i, None));
    }
}
