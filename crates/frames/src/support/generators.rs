//! A generator's errors, and what the collector sees of one.

use std::rc::Rc;

use cycle_collector::{Hook, PyErr, PyResult, RUNTIME_ERROR, STOP_ITERATION};
use cycle_collector::{Visit, string, visit_field};

use crate::{Frame, GENERATOR_EXIT, Generator, Owner, STOP_ASYNC_ITERATION};
use crate::{error_from, error_of_class, instance_of, new_exception, new_generator};

/// The bit of `co_flags` for an `async def`.
pub const CO_COROUTINE: u32 = 0x80;
/// The bit for one with a `yield` in it.
pub const CO_ASYNC_GENERATOR: u32 = 0x200;

/// Is given the frame of a call that does not run at once. An interpreter makes coroutines
/// here too.
pub static SUSPEND: Hook<fn(Rc<Frame>) -> PyResult> = Hook::new(new_generator);

impl Generator {
    /// Its frame, until it has ended.
    #[inline]
    pub fn frame(&self) -> Option<Rc<Frame>> {
        let frame = self.gi_frame.take();
        self.gi_frame.set(frame.clone());
        frame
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

pub(crate) fn generator_exit() -> PyErr {
    error_of_class(&GENERATOR_EXIT, &[])
}

/// A `StopIteration` that got out of a generator would pass for the generator's own end.
pub(crate) fn hide_stop_iteration(generator: &Generator, error: PyErr) -> PyErr {
    let is_async = generator.noun() == "async generator";
    let name = match &error {
        error if error.matches(&STOP_ITERATION) => "StopIteration",
        error if error.matches(&STOP_ASYNC_ITERATION) && is_async => {
            "StopAsyncIteration"
        }
        _ => return error,
    };
    let message = string(format!("{} raised {name}", generator.noun()));
    let hidden = new_exception(&RUNTIME_ERROR, &[&message]).and_then(|new| {
        new.cause.set(instance_of(&error)?);
        new.context.set(new.cause.get());
        new.suppress_context.set(true);
        Ok(new)
    });
    hidden.map_or_else(|another| another, error_from)
}
