//! Instructions as the loop likes them: each a function, with its operands and its cache.
//!
//! The depth of the stack at each instruction is known beforehand, so a step finds its
//! operands at fixed places in the frame. `plain` has the steps that are always used. The
//! rest are short cuts, which change nothing unless they are sure, and otherwise leave the
//! instruction to `Machine::perform`.
//!
//! A short cut that does the work of several instructions takes the place of the first only.
//! The others are still there, for when it is not sure, and for any jump that lands on one.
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
mod dots;
mod loops;
mod operands;
mod operators;
mod plain;

use std::any::Any;
use std::marker::PhantomData;
use std::ptr;

pub use self::choosing::steps_for;
use crate::eval::Action;
use crate::prelude::*;
use crate::spares::release;

/// What the loop does at one instruction.
pub struct Step {
    pub run: Action,
    /// The frame's position while it runs.
    pub position: u32,
    /// The first empty place of the frame's stack. All those above it are empty too.
    pub top: u32,
    /// The places of its operands, or a count.
    operands: [u32; 2],
    /// The place for its result, or how many steps away a jump lands.
    destination: i32,
    /// How many instructions it does the work of.
    length: u32,
    /// An operand that is a constant. The routine holds it.
    constant: *const PyObject,
    cache: Option<Box<dyn Any>>,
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
        self.moved(self.this().length as i32)
    }

    #[inline(always)]
    fn jumping_if(self, jumps: bool) -> Self {
        if jumps { self.moved(self.this().destination) } else { self.next() }
    }

    /// # Safety
    /// The step must have been given a `T`.
    #[inline(always)]
    unsafe fn cache<T>(self) -> &'a T {
        // SAFETY: the caller vouches for it.
        unsafe {
            &*ptr::from_ref(self.this().cache.as_deref().unwrap_unchecked()).cast()
        }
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

    /// Pushes a value, and goes on to the very next instruction.
    #[inline(always)]
    fn push(self, value: Owned) -> Self {
        self.fill(self.this().top, Some(StackRef::new(value)));
        self.moved(1)
    }

    /// Stores the step's result, on the stack or straight in a variable, and goes on.
    #[inline(always)]
    fn give(self, result: Owned) -> Self {
        self.store(self.this().destination as u32, Some(StackRef::new(result)));
        self.next()
    }

    /// Lets go of the top values, last first.
    #[inline(always)]
    fn discard(self, count: u32) {
        (1..=count).for_each(|down| self.store(self.down(down), None));
    }
}
