//! `raise`, `except`, and leaving a `with` by an exception.

use built_ins::exceptions::match_group;
use built_ins::exceptions::raising::{is_caught_by, raise_value};

use crate::prelude::*;

impl Machine<'_> {
    fn pop_exception(&mut self) -> PyResult<Exception> {
        Ok(cast::<PyBaseExceptionObject>(&self.pop())?.new_ref())
    }

    pub(super) fn raise(&mut self, operands: u8) -> PyResult<Flow> {
        if operands == 0 {
            let Some(handled) = currently_handled() else {
                raise!(RUNTIME_ERROR, "No active exception to reraise");
            };
            return Ok(Flow::Reraise(error_from(handled)));
        }
        let cause = (operands == 2).then(|| self.peek(1));
        Err(raise_value(self.peek(operands.into()), cause)?)
    }

    pub(super) fn reraise(&mut self) -> PyResult<Flow> {
        Ok(Flow::Reraise(error_from(self.pop_exception()?)))
    }

    pub(super) fn end_cleanup(&mut self) -> PyResult<Flow> {
        Ok(Flow::EndCleanup(error_from(self.pop_exception()?)))
    }

    pub(super) fn end_async_for(&mut self) -> PyResult<Flow> {
        if !type_of(self.peek(1)).is_subtype(&STOP_ASYNC_ITERATION) {
            return self.reraise();
        }
        self.discard(2);
        Ok(Flow::Next)
    }

    pub(super) fn push_exc_info(&mut self) -> PyResult<()> {
        let exception = self.pop_exception()?;
        let previous = HANDLED.replace(Some(exception.clone()));
        self.push(previous.map_or_else(none, Owned::into_object));
        self.push(exception.into_object());
        Ok(())
    }

    pub(super) fn check_exc_match(&mut self) -> PyResult<()> {
        self.answer(1, is_caught_by(self.peek(2), self.peek(1)).map(boolean))
    }

    pub(super) fn check_group_match(&mut self) -> PyResult<()> {
        let [rest, matched] = match_group(self.peek(2), self.peek(1))?;
        if let Some(matched) = downcast::<PyBaseExceptionObject>(&matched) {
            HANDLED.set(Some(matched.new_ref()));
        }
        self.answer(2, Ok(rest))?;
        self.push(matched);
        Ok(())
    }

    pub(super) fn with_except_start(&mut self) -> PyResult<()> {
        let (exit, value) = (self.peek(4), self.peek(1));
        let traceback = or_none(&cast::<PyBaseExceptionObject>(value)?.traceback);
        let instance = self.peek_or_null(3).map(|instance| &**instance);
        let class = held_type_of(value);
        let arguments =
            instance.into_iter().chain([class.as_object(), value, &traceback]);
        self.answer(0, call(exit, &Vec::from_iter(arguments)))
    }
}
