//! `yield from` and `await`: a frame that stands aside for another iterator.

use built_ins::exceptions::with_attribute;
use built_ins::values::iterators::pull;
use compiler::{Instruction, Special};

use super::attributes::method_name;
use crate::loading::CO_ITERABLE_COROUTINE;
use crate::objects::{Resumable, as_generator, is_coroutine, is_generator_coroutine};
use crate::prelude::*;

thread_local! {
    /// The arguments of the `throw` that is being carried out, for a delegate's own `throw`.
    pub static THROWN_AS: Cell<Option<Owned>> = const { Cell::new(None) };
    /// Whether a `GeneratorExit` on its way in is only thrown, and closes nothing.
    pub static PASSES_EXIT_ON: Cell<bool> = const { Cell::new(false) };
}

/// The exception that carries a value out of an iterator. CPython gives it no context.
pub fn stop_with(value: &PyObject) -> PyErr {
    new_exception(&STOP_ITERATION, &[value]).map_or_else(|another| another, error_from)
}

/// The exception that tells of an iterator's end, and of what it returned, if anything.
pub fn stop_iteration(value: &PyObject) -> PyErr {
    if value.is(&NONE) {
        error_of_class(&STOP_ITERATION, &[])
    } else {
        stop_with(value)
    }
}

/// The other way about: an item, or the value in a `StopIteration`.
fn as_exit(result: PyResult) -> PyResult<Exit> {
    match result {
        Ok(item) => Ok(Exit::Yield(item)),
        Err(error) if error.matches(&STOP_ITERATION) => {
            let stop = instance_of(&error)?.into_object();
            Ok(Exit::Return(or_none(&cast::<PyStopIterationObject>(&stop)?.value)))
        }
        Err(error) => Err(error),
    }
}

fn send_to(delegate: &PyObject, value: Owned) -> PyResult<Exit> {
    if let Some(generator) = as_generator(delegate) {
        return generator.go_on(Ok(value));
    } else if !value.is(&NONE) || type_of(delegate).tp_iternext.get().is_none() {
        let send = get_attr(delegate, "send")
            .map_err(|error| with_attribute(error, delegate, intern("send")))?;
        return as_exit(call(&send, &[&value]));
    }
    pull(delegate).transpose().map_or(Ok(Exit::Return(none())), as_exit)
}

/// `closes` says that `GeneratorExit` is to close the delegate, and is not passed on.
fn throw_to(delegate: &PyObject, error: PyErr, closes: bool) -> PyResult<Exit> {
    if closes && error.matches(&GENERATOR_EXIT) {
        let close = optional_attr(delegate, "close")?;
        let failure = close.and_then(|close| call(&close, &[]).err());
        return as_exit(Err(failure.unwrap_or(error)));
    } else if let Some(generator) = as_generator(delegate) {
        PASSES_EXIT_ON.set(!closes);
        let exit = generator.go_on(Err(error));
        PASSES_EXIT_ON.set(false);
        return exit;
    }
    let Some(throw) = optional_attr(delegate, "throw")? else {
        return as_exit(Err(error));
    };
    let arguments = match THROWN_AS.take() {
        Some(arguments) => arguments,
        None => tuple([instance_of(&error)?.into_object()]),
    };
    as_exit(call(&throw, borrow_all(cast::<PyTupleObject>(&arguments)?.items())))
}

/// The iterator that a suspended frame is standing aside for, if any.
pub fn delegate_of(frame: &Frame) -> Option<Owned> {
    let at = routine_of(&frame.code)?.instruction_at(frame.position.get())?;
    let top = (frame.code.variables.len() + frame.stack_depth.get()).checked_sub(1)?;
    frame.load(top).filter(|_| at == Instruction::YieldFrom)
}

/// The iterator to delegate to, in order to await `obj`.
pub fn awaitable(obj: &PyObject) -> PyResult {
    if is_coroutine(obj) || is_generator_coroutine(obj) {
        return Ok(obj.new_ref());
    }
    let Some(method) = lookup_special(obj, "__await__")? else {
        raise!(TYPE_ERROR, "'{}' object can't be awaited", type_of(obj));
    };
    let iterator = call(&method, &[])?;
    if is_coroutine(&iterator) || is_generator_coroutine(&iterator) {
        raise!(TYPE_ERROR, "__await__() returned a coroutine");
    } else if type_of(&iterator).tp_iternext.get().is_none() {
        raise!(
            TYPE_ERROR,
            "__await__() returned non-iterator of type '{}'",
            type_of(&iterator)
        );
    }
    Ok(iterator)
}

fn has_method(obj: &PyObject, name: &str) -> PyResult<bool> {
    Ok(type_lookup(type_of(obj), intern(name))?.is_some())
}

impl Machine<'_> {
    /// Starts a frame, or gives it what it was waiting for.
    #[inline]
    pub fn take_up(&mut self, sent: PyResult) -> PyResult<Flow> {
        let is_delegating = matches!(
            self.routine.instruction_at(self.next),
            Some(Instruction::YieldFrom)
        );
        match sent {
            Ok(_) if self.next == 0 => Ok(Flow::Next),
            Ok(value) => {
                self.push(value);
                self.next -= usize::from(is_delegating);
                Ok(Flow::Next)
            }
            Err(error) => self.take_thrown(error, is_delegating),
        }
    }

    #[cold]
    fn take_thrown(&mut self, error: PyErr, is_delegating: bool) -> PyResult<Flow> {
        let closes = !PASSES_EXIT_ON.replace(false);
        // With no `try` in force, `close` has nothing to run.
        if closes
            && !is_delegating
            && error.matches(&GENERATOR_EXIT)
            && self.routine.handler_at(self.next).is_none()
        {
            return Ok(Flow::Abandon);
        }
        // CPython goes to the delegate before it resumes this frame.
        let own = HANDLED.take();
        let outcome = match is_delegating {
            true => throw_to(self.peek(1), error, closes),
            false => Err(error),
        };
        HANDLED.set(own.clone());
        THROWN_AS.set(None);
        self.after_delegate(outcome).inspect_err(|error| {
            _ = instance_of(error).map(|exception| set_context(&exception, own));
        })
    }

    pub(super) fn yield_from(&mut self) -> PyResult<Flow> {
        let value = self.pop_owned();
        self.after_delegate(send_to(self.peek(1), value))
    }

    fn after_delegate(&mut self, outcome: PyResult<Exit>) -> PyResult<Flow> {
        match outcome? {
            Exit::Yield(item) => Ok(Flow::Yield(item)),
            Exit::Return(value) => self.answer(1, Ok(value)).map(|()| Flow::Next),
        }
    }

    pub(super) fn get_yield_from_iter(&mut self) -> PyResult<()> {
        if !is_coroutine(self.peek(1)) {
            return self.answer(1, get_iter(self.peek(1)));
        } else if self.frame.code.label.flags & (CO_COROUTINE | CO_ITERABLE_COROUTINE)
            == 0
        {
            let place = "in a non-coroutine generator";
            raise!(TYPE_ERROR, "cannot 'yield from' a coroutine object {place}");
        }
        Ok(())
    }

    pub(super) fn get_awaitable(&mut self, from: Option<Special>) -> PyResult<()> {
        let obj = self.peek(1);
        if let Some(method) = from.map(method_name)
            && !is_generator_coroutine(obj)
            && !has_method(obj, "__await__")?
        {
            let (what, ty) = ("that does not implement __await__", type_of(obj));
            raise!(
                TYPE_ERROR,
                "'async with' received an object from {method} {what}: {ty}"
            );
        }
        let iterator = awaitable(obj)?;
        if is_coroutine(&iterator)
            && as_generator(&iterator).and_then(|g| g.delegate()).is_some()
        {
            raise!(RUNTIME_ERROR, "coroutine is being awaited already");
        }
        self.answer(1, Ok(iterator))
    }

    pub(super) fn get_aiter(&mut self) -> PyResult<()> {
        let Some(method) = lookup_special(self.peek(1), "__aiter__")? else {
            let ty = type_of(self.peek(1));
            raise!(
                TYPE_ERROR,
                "'async for' requires an object with __aiter__ method, got {ty}"
            );
        };
        let iterator = call(&method, &[])?;
        if !has_method(&iterator, "__anext__")? {
            let (what, ty) = ("that does not implement __anext__", type_of(&iterator));
            raise!(
                TYPE_ERROR,
                "'async for' received an object from __aiter__ {what}: {ty}"
            );
        }
        drop(method);
        self.answer(1, Ok(iterator))
    }

    pub(super) fn get_anext(&mut self) -> PyResult<()> {
        let Some(method) = lookup_special(self.peek(1), "__anext__")? else {
            let ty = type_of(self.peek(1));
            raise!(
                TYPE_ERROR,
                "'async for' requires an iterator with __anext__ method, got {ty}"
            );
        };
        let next = call(&method, &[])?;
        let iterator = match awaitable(&next) {
            Err(error) if !host::halts(&error) => {
                let complaint = "'async for' received an invalid object from __anext__";
                let message = format!("{complaint}: {}", type_of(&next));
                let new = instance_of(&PyErr::new(&TYPE_ERROR, message))?;
                new.cause.set(instance_of(&error)?);
                new.context.set(new.cause.get());
                new.suppress_context.set(true);
                return Err(error_from(new));
            }
            result => result?,
        };
        self.push(iterator);
        Ok(())
    }
}
