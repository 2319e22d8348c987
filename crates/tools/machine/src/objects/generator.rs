//! The methods and attributes that generators share with coroutines of both kinds.

use built_ins::values::iterators::RELAY;
use built_ins::values::names::set_text;

use super::async_generator::{AsyncGenerator, new_async_generator};
use super::coroutine::{Coroutine, new_coroutine};
use crate::instructions::{PASSES_EXIT_ON, THROWN_AS, delegate_of, stop_iteration};
use crate::prelude::*;
use crate::resuming::resume_quickly;

thread_local! {
    /// Whether any generator has been made that could run code as it dies.
    pub static HAS_GUARDED_GENERATORS: Cell<bool> = const { Cell::new(false) };
}

/// The part of a generator or a coroutine that the two have in common.
#[inline]
pub fn as_generator(obj: &PyObject) -> Option<&Generator> {
    let plain = downcast_exact::<PyGenObject>(obj).map(|plain| &plain.generator);
    plain.or_else(|| {
        downcast_exact::<Coroutine>(obj).map(|coroutine| &coroutine.generator)
    })
}

/// The same, of an asynchronous generator too.
pub(super) fn core(obj: &PyObject) -> PyResult<&Generator> {
    as_generator(obj)
        .map_or_else(|| cast::<AsyncGenerator>(obj).map(|a| &a.generator), Ok)
}

/// What the machine adds to chapter 11's generator.
pub trait Resumable {
    /// `resume`, but a coroutine minds being used again.
    fn go_on(&self, sent: PyResult) -> PyResult<Exit>;
    /// What it is suspended in a `yield from` or an `await` of.
    fn delegate(&self) -> Option<Owned>;
}

impl Resumable for Generator {
    #[inline]
    fn go_on(&self, sent: PyResult) -> PyResult<Exit> {
        if self.gi_frame_state.get() == FrameState::Cleared
            && self.noun() == "coroutine"
        {
            raise!(RUNTIME_ERROR, "cannot reuse already awaited coroutine");
        }
        self.resume(sent)
    }

    fn delegate(&self) -> Option<Owned> {
        delegate_of(
            &*self
                .frame()
                .filter(|_| self.gi_frame_state.get() == FrameState::Suspended)?,
        )
    }
}

fn item_or_stop(exit: Exit) -> PyResult {
    match exit {
        Exit::Yield(item) => Ok(item),
        Exit::Return(value) => Err(stop_iteration(&value)),
    }
}

pub(super) fn send(obj: &PyObject, value: &PyObject) -> PyResult {
    let plain = downcast_exact::<PyGenObject>(obj).filter(|_| is_specialising());
    match plain.and_then(|plain| resume_quickly(&plain.generator, value)) {
        Some(exit) => exit,
        None => core(obj)?.go_on(Ok(value.new_ref())),
    }
    .and_then(item_or_stop)
}

/// The exception that the arguments of `throw` stand for.
pub(super) fn thrown(function: &str, args: Args) -> PyResult<PyErr> {
    let [Some(first), value, traceback] = args.unpack(function, 1)? else {
        unreachable!("one is required")
    };
    if value.is_some() {
        deprecated(&format!(
            "the (type, exc, tb) signature of {function}() is deprecated, use the \
             single-arg signature instead."
        ))?;
    }
    let (value, traceback) = (unless_none(value), unless_none(traceback));
    if traceback.is_some_and(|given| !type_of(given).is(&TRACEBACK_TYPE)) {
        raise!(TYPE_ERROR, "throw() third argument must be a traceback object");
    }
    let class =
        downcast::<PyTypeObject>(first).filter(|ty| ty.is_subtype(&BASE_EXCEPTION));
    let made = match (class, value) {
        (Some(class), Some(value)) if type_of(value).is_subtype(class) => {
            value.new_ref()
        }
        (Some(class), _) => {
            let several = value
                .and_then(downcast::<PyTupleObject>)
                .map(|t| borrow_all(t.items()));
            match call(class, several.unwrap_or(value.as_slice())) {
                Ok(made) => made,
                Err(instead) => return Ok(instead),
            }
        }
        _ if downcast::<PyBaseExceptionObject>(first).is_none() => {
            let wanted = "classes or instances deriving from BaseException";
            raise!(TYPE_ERROR, "exceptions must be {wanted}, not {}", type_of(first))
        }
        (None, Some(_)) => {
            raise!(TYPE_ERROR, "instance exception may not have a separate value")
        }
        (None, None) => first.new_ref(),
    };
    let exception = cast::<PyBaseExceptionObject>(&made)?.new_ref();
    if let Some(traceback) = traceback {
        exception.traceback.set(cast::<PyTracebackObject>(traceback)?.new_ref());
    }
    Ok(error_from(exception))
}

/// Raises an error where a generator has stopped. One that has not started passes it straight
/// back, even a `StopIteration`. `closes` says that a `GeneratorExit` is to close its delegate.
pub(super) fn raise_in(
    generator: &Generator,
    error: PyErr,
    closes: bool,
) -> PyResult<Exit> {
    let is_fresh = generator.gi_frame_state.get() == FrameState::Created;
    let exception = is_fresh.then(|| instance_of(&error)).transpose()?;
    PASSES_EXIT_ON.set(!closes);
    let exit = generator.go_on(Err(exception.clone().map_or(error, error_from)));
    PASSES_EXIT_ON.set(false);
    exit.map_err(|error| exception.map_or(error, error_from))
}

/// Raises in a generator what the arguments of `throw` stand for.
pub(super) fn throw_into(generator: &Generator, args: Args) -> PyResult<Exit> {
    let error = thrown("throw", args)?;
    let is_delegating = generator.delegate().is_some();
    THROWN_AS.set(is_delegating.then(|| tuple_of(args.positional)));
    let exit = raise_in(generator, error, is_delegating);
    THROWN_AS.set(None);
    exit
}

pub(super) fn throw(obj: &PyObject, args: Args) -> PyResult {
    throw_into(core(obj)?, args).and_then(item_or_stop)
}

pub(super) fn close(obj: &PyObject) -> PyResult {
    core(obj)?.close()
}

pub(super) fn is_in(obj: &PyObject, state: FrameState) -> PyResult {
    Ok(boolean(core(obj)?.gi_frame_state.get() == state))
}

/// Gives a type its `repr`, its names, and under the names given, its frame, its code,
/// whether it is suspended, and its delegate.
pub(super) fn add_attributes(
    ty: &PyTypeObject,
    [frame, code, suspended, delegate]: [&'static str; 4],
) {
    ty.tp_repr.set(|obj| {
        let name = str_of(&or_none(&core(obj)?.gi_qualname))?;
        Ok(format!("<{} object {name} at {:#x}>", type_of(obj), obj.id()))
    });
    getset(
        ty,
        "__name__",
        |obj| Ok(or_none(&core(obj)?.gi_name)),
        |obj, value| set_text(&core(obj)?.gi_name, "__name__", value),
    );
    getset(
        ty,
        "__qualname__",
        |obj| Ok(or_none(&core(obj)?.gi_qualname)),
        |obj, value| set_text(&core(obj)?.gi_qualname, "__qualname__", value),
    );
    getters(
        ty,
        &[
            (frame, |obj| match core(obj)?.frame() {
                Some(frame) => frame_object(&frame).map(Owned::into_object),
                None => Ok(none()),
            }),
            (code, |obj| Ok(or_none(&core(obj)?.gi_code))),
            (suspended, |obj| is_in(obj, FrameState::Suspended)),
            (delegate, |obj| Ok(core(obj)?.delegate().unwrap_or_else(none))),
        ],
    );
    built_ins::values::generic_alias::make_generic(ty);
}

fn suspend(frame: Rc<Frame>) -> PyResult {
    if routine_of(&frame.code)
        .is_some_and(|routine| !routine.compiled.handlers.is_empty())
    {
        HAS_GUARDED_GENERATORS.set(true);
    }
    match frame.code.label.flags {
        flags if flags & CO_COROUTINE != 0 => new_coroutine(frame),
        flags if flags & CO_ASYNC_GENERATOR != 0 => new_async_generator(frame),
        _ => new_generator(frame),
    }
}

/// The step of one of the machine's iterators, with its `StopIteration` left whole.
fn relay(ty: &PyTypeObject) -> Option<IterNextFunc> {
    if ty.is(&GENERATOR_TYPE) {
        return Some(|obj| send(obj, &NONE).map(Some));
    }
    let is_awaiter =
        super::coroutine::is_wrapper(ty) || super::async_generator::is_awaiter(ty);
    is_awaiter.then_some(|obj| call_method(obj, "send", &[&NONE]).map(Some))
}

/// Makes a type an iterator whose steps are its `send(None)`.
pub(super) fn add_iteration(ty: &PyTypeObject) {
    built_ins::values::iterators::install_iterator(ty, |obj| {
        catch(&STOP_ITERATION, call_method(obj, "send", &[&NONE]))
    });
}

pub fn install() {
    SUSPEND.set(suspend);
    RELAY.set(relay);
    let ty = &GENERATOR_TYPE;
    add_attributes(ty, ["gi_frame", "gi_code", "gi_suspended", "gi_yieldfrom"]);
    getters(ty, &[("gi_running", |obj| is_in(obj, FrameState::Executing))]);
    methods0(ty, &[("close", close)]);
    methods1(ty, &[("send", send)]);
    methods(ty, &[("throw", throw)]);
}
