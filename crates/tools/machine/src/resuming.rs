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

/// The frame of a generator that can be sent this value, and its routine.
#[inline(always)]
fn waiting(
    generator: &Generator,
    sent: &PyObject,
) -> Option<(Rc<Frame>, *const Routine)> {
    let can_take_it = match generator.gi_frame_state.get() {
        FrameState::Suspended => true,
        FrameState::Created => sent.is(&NONE),
        _ => false,
    };
    (can_take_it && is_calm() && CALL_DEPTH.get() < CALL_LIMIT.get()).then_some(())?;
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
    let (frame, routine) = waiting(generator, sent)?;
    let outcome = go_on(generator, frame, routine, sent);
    Some(match generator.gi_frame_state.get() {
        FrameState::Suspended => outcome.map(Exit::Yield),
        _ => outcome.map(Exit::Return),
    })
}

/// Runs a generator until it yields or ends. Its state then says which.
#[inline(never)]
fn go_on(
    generator: &Generator,
    held: Rc<Frame>,
    routine: *const Routine,
    sent: &PyObject,
) -> PyResult {
    // SAFETY: the frame is on the chain while it runs, and it holds its code.
    let (frame, routine) = unsafe { (&*Rc::as_ptr(&held), &*routine) };
    let position = frame.position.get();
    // A `yield from` is done again, and most generators throw away what they are sent.
    let (next, wants_it) = match routine.compiled.instructions[position.max(1) - 1..] {
        _ if position == 0 => (0, false),
        [Instruction::YieldFrom, ..] => (position - 1, true),
        [_, Instruction::Pop, ..] => (position + 1, false),
        _ => (position, true),
    };
    let mut context = Context::new(frame, routine);
    generator.gi_frame_state.set(FrameState::Executing);
    let outcome = recursing(|| {
        enter_frame(held)?;
        if wants_it {
            let top = routine.compiled.variables.len() + frame.stack_depth.get();
            frame.store(top, sent.new_ref());
        }
        // SAFETY: it is only looked at.
        if unsafe { generator.gi_exc_state.peek() }.is_some() {
            HANDLED.set(generator.gi_exc_state.take());
        }
        let outcome =
            calling_back(|| context.go_from(Cursor::at(frame, routine, next)));
        if !is_calm() {
            generator.gi_exc_state.set(HANDLED.take());
        }
        leave_frame();
        outcome
    });
    if context.has_yielded {
        generator.gi_frame_state.set(FrameState::Suspended);
        return outcome;
    }
    generator.end();
    outcome.map_err(|error| hide_stop_iteration(generator, error))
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
