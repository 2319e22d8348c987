//! A short cut for resuming a generator, while no exception is being handled.

use built_ins::classes::pins::calling_back;
use compiler::Instruction;

use crate::eval::Context;
use crate::prelude::*;
use crate::steps::Cursor;

#[inline(always)]
fn is_calm() -> bool {
    // SAFETY: it is only looked at.
    HANDLED.with(|handled| unsafe { &*handled.as_ptr() }.is_none())
}

/// The frame of a generator that is waiting for any value, and its routine.
#[inline(always)]
fn waiting(generator: &Generator) -> Option<(Rc<Frame>, *const Routine)> {
    (is_calm() && generator.gi_frame_state.get() == FrameState::Suspended)
        .then_some(())?;
    (CALL_DEPTH.get() < CALL_LIMIT.get()).then_some(())?;
    let frame = generator.frame()?;
    let routine = std::ptr::from_ref(routine_of(&frame.code)?);
    Some((frame, routine))
}

/// What `Generator::resume` does with a value.
#[inline(always)]
pub fn resume_quickly(
    generator: &Generator,
    sent: &PyObject,
) -> Option<PyResult<Exit>> {
    let (held, routine) = waiting(generator)?;
    // SAFETY: the frame is on the chain while it runs, and it holds its code.
    let (frame, routine) = unsafe { (&*Rc::as_ptr(&held), &*routine) };
    let position = frame.position.get();
    // A `yield from` is done again, and most generators throw away what they are sent.
    let (next, wants_it) = match routine.compiled.instructions[position - 1..] {
        [Instruction::YieldFrom, ..] => (position - 1, true),
        [_, Instruction::Pop, ..] => (position + 1, false),
        _ => (position, true),
    };
    let top = routine.compiled.variables.len() + frame.stack_depth.get();
    generator.gi_frame_state.set(FrameState::Executing);
    let exit = recursing(
        #[inline(always)]
        || {
            enter_frame(held)?;
            if wants_it {
                frame.store(top, sent.new_ref());
            }
            // SAFETY: it is only looked at.
            if unsafe { generator.gi_exc_state.peek() }.is_some() {
                HANDLED.set(generator.gi_exc_state.take());
            }
            let at = Cursor::at(frame, routine, next);
            let exit = calling_back(|| Context::new(frame, routine).go_from(at));
            if !is_calm() {
                generator.gi_exc_state.set(HANDLED.take());
            }
            leave_frame();
            exit
        },
    );
    if let Ok(Exit::Yield(item)) = exit {
        generator.gi_frame_state.set(FrameState::Suspended);
        return Some(Ok(Exit::Yield(item)));
    }
    generator.end();
    Some(exit.map_err(|error| hide_stop_iteration(generator, error)))
}

/// The next item of a generator, or `None` at the end.
#[inline(never)]
pub fn next_of_generator(obj: &PyObject) -> PyResult<Option<Owned>> {
    let quickly = downcast_exact::<PyGenObject>(obj)
        .and_then(|g| resume_quickly(&g.generator, &NONE));
    match quickly {
        Some(Ok(Exit::Yield(item))) => Ok(Some(item)),
        Some(other) => other.map(|_| None),
        None => type_of(obj).tp_iternext.get().map_or(Ok(None), |next| next(obj)),
    }
}
