//! Taking an exception to its handler.

use crate::eval::{Context, Purpose};
use crate::instructions::blame_attribute;
use crate::objects::LongEntry;
use crate::prelude::*;
use crate::spares::release;
use crate::steps::Cursor;
use crate::trace;

impl<'a> Context<'a> {
    /// Raises an exception in the running frame.
    #[cold]
    #[inline(never)]
    pub fn raise(&mut self, error: PyErr) -> Cursor<'a> {
        self.unwind(error, true)
    }

    /// Raises an exception again, with no new line in its traceback.
    #[cold]
    pub fn reraise(&mut self, error: PyErr) -> Cursor<'a> {
        if let Some(entry) = self.own_entry(&error) {
            entry.reraised_at.set(self.frame.position.get());
        }
        self.unwind(error, false)
    }

    /// `is_fresh` says that the running frame is not yet in the traceback.
    pub fn unwind(&mut self, mut error: PyErr, mut is_fresh: bool) -> Cursor<'a> {
        loop {
            let can_be_caught = !host::halts(&error);
            trace::conclude(Err(&error));
            if can_be_caught && is_fresh {
                let frame = current_frame().expect("it is running");
                error = untraced(|| add_traceback(error, &frame));
            }
            trace::note_error(self.frame, &error, is_fresh);
            let handler = self.routine.handler_at(self.frame.position.get());
            if let Some(handler) = handler.filter(|_| can_be_caught)
                && let Ok(exception) = instance_of(&error)
            {
                drop(error);
                let top = self.cut_stack(handler.depth);
                self.frame.store(top, exception.into_object());
                return Cursor::at(self.frame, self.routine, handler.target as usize);
            }
            self.cut_stack(0);
            // The frame stays where it last raised, whatever cleaning up it has done since.
            if let Some(entry) = self.own_entry(&error) {
                self.frame.position.set(match entry.reraised_at.get() {
                    0 => entry.base.tb_lasti.get(),
                    again => again,
                });
            }
            let Some(caller) = self.callers.pop() else { return self.stop(Err(error)) };
            self.leave(&caller);
            if caller.purpose == Purpose::Getter {
                let instance = caller.next.peek(1);
                error = blame_attribute(error, instance, self.routine, self.frame);
            }
            is_fresh = true;
        }
    }

    /// Lets go of all but the deepest values, last first, and gives the place above those.
    fn cut_stack(&self, depth: u32) -> usize {
        let top = self.routine.compiled.variables.len() + depth as usize;
        self.frame.localsplus[top..]
            .iter()
            .rev()
            .for_each(|place| release(place.take()));
        top
    }

    /// The line of the exception's traceback that belongs to this frame, if it is the latest.
    fn own_entry(&self, error: &PyErr) -> Option<Owned<LongEntry>> {
        let exception = downcast::<PyBaseExceptionObject>(error.instance()?)?;
        let entry = exception.traceback.get()?;
        let object = entry.tb_frame.get()?;
        let is_own = std::ptr::eq(&**object.frame().ok()?, self.frame);
        downcast(entry.as_object()).filter(|_| is_own).map(Layout::new_ref)
    }
}
