//! Taking an exception to its handler.

use crate::prelude::*;

pub enum Unwound {
    /// The machine is at a handler, with the exception on its stack.
    Caught,
    /// It has left the frame that the loop began with.
    Escaped(PyErr),
}

impl Machine<'_> {
    /// `is_fresh` says that the running frame is not yet in the traceback.
    #[cold]
    #[inline(never)]
    pub fn unwind(
        &mut self,
        mut error: PyErr,
        mut is_fresh: bool,
        first: *const Frame,
    ) -> Unwound {
        loop {
            let can_be_caught = !host::halts(&error);
            error = self.outcome::<()>(Err(error)).expect_err("it was an error");
            if can_be_caught && is_fresh {
                let frame = current_frame().expect("it is running");
                error = untraced(|| add_traceback(error, &frame));
            }
            let handler = self.routine.handler_at(self.frame.position.get());
            if let Some(handler) = handler.filter(|_| can_be_caught)
                && let Ok(exception) = instance_of(&error)
            {
                drop(error);
                self.discard(self.depth() as u32 - handler.depth);
                self.push(exception.into_object());
                self.jump(handler.target);
                return Unwound::Caught;
            }
            self.discard(self.depth() as u32);
            self.go_back_to_the_raise(&error);
            if std::ptr::eq(self.frame, first) {
                return Unwound::Escaped(error);
            }
            self.leave();
            is_fresh = true;
        }
    }

    /// A frame that an exception has ended stays at the line that raised it, whatever
    /// cleaning up has been done since.
    fn go_back_to_the_raise(&self, error: &PyErr) {
        let exception = error.instance().and_then(downcast::<PyBaseExceptionObject>);
        if let Some(entry) = exception.and_then(|exception| exception.traceback.get())
            && let Some(object) = entry.tb_frame.get()
            && object.frame().is_ok_and(|frame| std::ptr::eq(&**frame, self.frame))
        {
            self.frame.position.set(entry.tb_lasti.get());
        }
    }
}
