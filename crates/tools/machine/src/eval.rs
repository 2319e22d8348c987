//! The loop. One Python function calls another without leaving it.

use std::mem::{ManuallyDrop, forget, replace};
use std::ptr;

use crate::prelude::*;
use crate::steps::{Cursor, Step};
use crate::trace;

/// What one run of the loop knows, besides where it is.
pub struct Context<'a> {
    pub frame: &'a Frame,
    pub routine: &'a Routine,
    /// The frames that are waiting for that one, back to the one that the loop began with.
    pub callers: Vec<Caller<'a>>,
    /// What ended the loop. It is always taken out again, so there is nothing to drop.
    outcome: ManuallyDrop<PyResult>,
    /// Whether that was yielded. Apart from this, it fits in two registers.
    pub has_yielded: bool,
}

/// A frame that is waiting for a call to end.
pub struct Caller<'a> {
    pub frame: &'a Frame,
    pub routine: &'a Routine,
    /// Where it goes on. The top of the stack there is the call's result.
    pub next: Cursor<'a>,
    pub purpose: Purpose,
}

/// Why a function was called.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// For what it returns. The caller has given up its operands.
    Call,
    /// As a property's getter. The caller still has the instance.
    Getter,
    /// As `__init__`. The caller still has the class, the instance and the arguments.
    Init,
}

/// Runs a frame that has just been entered, until it returns, raises or yields.
pub fn run(frame: &Frame, routine: &Routine, sent: PyResult) -> PyResult<Exit> {
    trace::enter(frame);
    let mut context = Context::new(frame, routine);
    let mut machine = Machine::resuming(frame, routine);
    let mut at = match machine.take_up(sent) {
        Ok(Flow::Next) => machine.cursor(),
        flow => context.follow(&machine, flow),
    };
    if trace::is_counting() {
        at = trace::follow(at, &mut context);
    }
    let outcome = context.go_from(at);
    trace::leave();
    outcome.map(if context.has_yielded { Exit::Yield } else { Exit::Return })
}

/// The step that leaves an instruction to `Machine::perform`.
#[inline(never)]
pub fn perform<'a>(at: Cursor<'a>, context: &mut Context<'a>) -> Cursor<'a> {
    let mut machine = Machine::at(context.frame, context.routine, at);
    match machine.perform() {
        Ok(Flow::Next) => machine.cursor(),
        flow => context.follow(&machine, flow),
    }
}

/// The same, for an instruction that is known to go on with this frame or raise.
#[inline(never)]
pub fn operate<'a>(at: Cursor<'a>, context: &mut Context<'a>) -> Cursor<'a> {
    let mut machine = Machine::at(context.frame, context.routine, at);
    let outcome = machine.operate(machine.instruction());
    context.unless_raised(outcome, machine.cursor())
}

/// Whichever of those two suits an instruction.
pub fn long_way(instruction: compiler::Instruction) -> Action {
    if crate::instructions::directs_the_flow(instruction) { perform } else { operate }
}

impl<'a> Context<'a> {
    #[inline(always)]
    pub fn new(frame: &'a Frame, routine: &'a Routine) -> Self {
        let outcome = ManuallyDrop::new(Ok(none()));
        Self { frame, routine, callers: Vec::new(), outcome, has_yielded: false }
    }

    /// The loop itself.
    #[inline(always)]
    pub fn go_from(&mut self, mut at: Cursor<'a>) -> PyResult {
        while let Some(step) = at.step() {
            self.frame.position.set(step.position as usize);
            at = (step.run.get())(at, self);
        }
        replace(&mut *self.outcome, Ok(none()))
    }

    #[inline(never)]
    fn follow(&mut self, machine: &Machine<'a>, flow: PyResult<Flow>) -> Cursor<'a> {
        match flow {
            Ok(Flow::Next) => machine.cursor(),
            Ok(Flow::Enter(callee)) => {
                match routine_of(&callee.code).map(ptr::from_ref) {
                    Some(routine) => {
                        self.enter(callee, routine, machine.cursor(), Purpose::Call)
                    }
                    None => self.raise(blank()),
                }
            }
            Ok(Flow::Yield(value)) => self.suspend(machine.depth(), value),
            Ok(Flow::Abandon) => self.stop(Ok(none())),
            Ok(Flow::Reraise(error)) => self.reraise(error),
            Ok(Flow::EndCleanup(error)) => self.unwind(error, false),
            Err(error) => self.raise(error),
        }
    }

    /// Ends the loop.
    #[inline]
    pub fn stop(&mut self, outcome: PyResult) -> Cursor<'a> {
        forget(replace(&mut *self.outcome, outcome));
        Cursor::END
    }

    /// Ends the loop with a `yield`, which leaves so many values on the stack.
    #[inline]
    pub fn suspend(&mut self, depth: usize, item: Owned) -> Cursor<'a> {
        self.frame.stack_depth.set(depth);
        self.has_yielded = true;
        self.stop(Ok(item))
    }

    /// Goes on in a frame that the running one has made. `routine` is that of its code.
    #[inline(always)]
    pub fn enter(
        &mut self,
        callee: Rc<Frame>,
        routine: *const Routine,
        next: Cursor<'a>,
        purpose: Purpose,
    ) -> Cursor<'a> {
        // SAFETY: the frame is on the chain from here until `leave`, and it holds its code.
        let (frame, routine) = unsafe { (&*Rc::as_ptr(&callee), &*routine) };
        if let Err(error) = enter_frame(callee) {
            return self.raise(error);
        }
        self.callers.push(Caller {
            frame: self.frame,
            routine: self.routine,
            next,
            purpose,
        });
        (self.frame, self.routine) = (frame, routine);
        trace::enter(frame);
        self.attend(Cursor::at(frame, routine, 0))
    }

    /// Ends the running frame, which this loop entered, and goes back to `caller`.
    #[inline(always)]
    pub fn leave(&mut self, caller: &Caller<'a>) {
        trace::leave();
        let (ended, routine) = (leave_frame().expect("it was entered"), self.routine);
        (self.frame, self.routine) = (caller.frame, caller.routine);
        routine.retire(ended);
    }

    /// Goes on to `next`, after seeing to what must not wait long.
    #[inline(always)]
    pub fn attend(&mut self, next: Cursor<'a>) -> Cursor<'a> {
        if host::needs_attention() { self.attend_now(next) } else { next }
    }

    #[cold]
    #[inline(never)]
    fn attend_now(&mut self, next: Cursor<'a>) -> Cursor<'a> {
        self.unless_raised(attend(), next)
    }

    #[inline(always)]
    pub fn unless_raised(
        &mut self,
        outcome: PyResult<()>,
        next: Cursor<'a>,
    ) -> Cursor<'a> {
        outcome.map_or_else(|error| self.raise(error), |()| next)
    }
}

/// Sees to a refusal in a finalizer, a collection that is due, or Ctrl-C.
#[inline]
pub fn attend() -> PyResult<()> {
    host::check_halt()?;
    host::safe_point()
}

/// What a step does. It answers with the step to take next.
pub type Action = for<'a> fn(Cursor<'a>, &mut Context<'a>) -> Cursor<'a>;

const _: () = assert!(size_of::<Step>() <= 64, "a step should fit a line of the cache");
