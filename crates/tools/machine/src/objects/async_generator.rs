//! An `async def` with a `yield` in it. Each of its methods gives something to await.

use super::coroutine::warn_of_neglect;
use super::generator::{
    Resumable, add_attributes, add_iteration, raise_in, throw_into, thrown,
};
use crate::instructions::{awaitable, stop_iteration, stop_with};
use crate::prelude::*;

#[repr(C)]
pub struct AsyncGenerator {
    ob_base: PyObject,
    pub generator: Generator,
    /// Whether something is awaiting it.
    is_busy: Cell<bool>,
    is_closed: Cell<bool>,
}

static_types! {
    unsafe ASYNC_GENERATOR_TYPE: AsyncGenerator = c"async_generator", flags::HAVE_GC;
}

// SAFETY: it visits only what its generator owns.
unsafe impl Traverse for AsyncGenerator {
    fn traverse(&self, visit: Visit) {
        self.generator.traverse(visit);
    }
}

/// How far one of those awaitables has got.
#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
pub enum Progress {
    Fresh = 0,
    Started,
    Spent,
}

native_type! {
    SENDING_TYPE = c"async_generator_asend",
    struct Sending { source: AsyncGenerator, value; progress: Cell<Progress> }
}
native_type! {
    /// With no arguments, it is an `aclose()`.
    THROWING_TYPE = c"async_generator_athrow",
    struct Throwing { source: AsyncGenerator, arguments: PyTupleObject; progress: Cell<Progress> }
}
native_type! { DEFAULTING_TYPE = c"anext_awaitable", struct Defaulting { awaited, default } }

pub(super) fn new_async_generator(frame: Rc<Frame>) -> PyResult {
    let new = new_instance::<AsyncGenerator>(&ASYNC_GENERATOR_TYPE)?;
    new.generator.adopt(frame);
    Ok(new.into_object())
}

pub(super) fn is_awaiter(ty: &PyTypeObject) -> bool {
    [&SENDING_TYPE, &THROWING_TYPE, &DEFAULTING_TYPE].iter().any(|known| ty.is(known))
}

impl AsyncGenerator {
    /// Passes on what an `await` inside has yielded. Anything else ends the awaitable.
    fn unwrap(
        &self,
        exit: PyResult<Exit>,
        progress: &Cell<Progress>,
        closing: bool,
    ) -> PyResult {
        let error = match exit {
            Ok(Exit::Yield(item)) if self.generator.delegate().is_some() => {
                return Ok(item);
            }
            Ok(Exit::Yield(_)) if closing => {
                PyErr::new(&RUNTIME_ERROR, "async generator ignored GeneratorExit")
            }
            Ok(Exit::Yield(item)) => stop_with(&item),
            Ok(Exit::Return(_)) => PyErr::new(&STOP_ASYNC_ITERATION, ""),
            Err(error) => error,
        };
        self.is_busy.set(false);
        progress.set(Progress::Spent);
        let has_ended =
            error.matches(&STOP_ASYNC_ITERATION) || error.matches(&GENERATOR_EXIT);
        self.is_closed.update(|was| was || has_ended);
        Err(if has_ended && closing { stop_iteration(&NONE) } else { error })
    }

    /// Lets an awaitable take its first step, or another. `method` is for the complaint.
    fn admit(&self, progress: &Cell<Progress>, method: &str) -> PyResult<()> {
        if progress.get() == Progress::Fresh && self.is_busy.get() {
            progress.set(Progress::Spent);
            raise!(
                RUNTIME_ERROR,
                "{method}(): asynchronous generator is already running"
            );
        }
        progress.set(Progress::Started);
        self.is_busy.set(true);
        Ok(())
    }
}

/// What is done to an awaitable: `send` or `throw`.
#[derive(Clone, Copy)]
enum Push<'a> {
    Send(&'a PyObject),
    Throw(Args<'a>),
}

fn push_sending(this: &Sending, push: Push) -> PyResult {
    let (source, is_first) =
        (filled(&this.source)?, this.progress.get() == Progress::Fresh);
    if this.progress.get() == Progress::Spent {
        raise!(RUNTIME_ERROR, "cannot reuse already awaited __anext__()/asend()");
    }
    source.admit(&this.progress, "anext")?;
    let exit = match push {
        Push::Send(value) if is_first && value.is(&NONE) => {
            source.generator.resume(Ok(or_none(&this.value)))
        }
        Push::Send(value) => source.generator.resume(Ok(value.new_ref())),
        Push::Throw(args) => throw_into(&source.generator, args),
    };
    source.unwrap(exit, &this.progress, false)
}

fn push_throwing(this: &Throwing, push: Push) -> PyResult {
    let (source, arguments) = (filled(&this.source)?, this.arguments.get());
    let (generator, is_first) =
        (&source.generator, this.progress.get() == Progress::Fresh);
    if this.progress.get() == Progress::Spent {
        raise!(RUNTIME_ERROR, "cannot reuse already awaited aclose()/athrow()");
    }
    if let Push::Send(value) = push {
        let is_over = generator.gi_frame_state.get() == FrameState::Cleared;
        if is_over || is_first && !source.is_busy.get() && source.is_closed.get() {
            this.progress.set(Progress::Spent);
            return Err(PyErr::new(
                if is_over { &STOP_ITERATION } else { &STOP_ASYNC_ITERATION },
                "",
            ));
        } else if is_first && !source.is_busy.get() && !value.is(&NONE) {
            raise!(
                RUNTIME_ERROR,
                "can't send non-None value to a just-started coroutine"
            );
        }
    }
    source
        .admit(&this.progress, if arguments.is_some() { "athrow" } else { "aclose" })?;
    // What is being awaited may go on awaiting as it ends, so it is not closed.
    let pass_in = |error| raise_in(generator, error, false);
    let exit = match (push, &arguments) {
        // CPython does not count an `athrow` as spent if it ends at a later `send`.
        (Push::Send(value), Some(_)) if !is_first => {
            let exit = generator.resume(Ok(value.new_ref()));
            return source.unwrap(exit, &Cell::new(Progress::Started), false);
        }
        (Push::Throw(args), _) => throw_into(generator, args),
        (Push::Send(value), None) if !is_first => generator.resume(Ok(value.new_ref())),
        (_, Some(given)) => {
            let args = Args { positional: borrow_all(given.items()), keywords: &[] };
            thrown("athrow", args).and_then(pass_in)
        }
        (_, None) => {
            source.is_closed.set(true);
            // It is thrown, and so has no context.
            let args = Args { positional: &[&GENERATOR_EXIT], keywords: &[] };
            thrown("aclose", args).and_then(pass_in)
        }
    };
    source.unwrap(exit, &this.progress, arguments.is_none())
}

/// Passes a step on, and ends with the default where the iterator would have run out.
fn push_defaulting(this: &Defaulting, push: Push) -> PyResult {
    let iterator = awaitable(&*filled(&this.awaited)?)?;
    let result = match push {
        Push::Send(value)
            if value.is(&NONE) && type_of(&iterator).tp_iternext.get().is_some() =>
        {
            call_method(&iterator, "__next__", &[])
        }
        Push::Send(value) => call_method(&iterator, "send", &[value]),
        Push::Throw(args) => call_with(&*get_attr(&iterator, "throw")?, args),
    };
    catch(&STOP_ASYNC_ITERATION, result)?
        .ok_or_else(|| stop_with(&or_none(&this.default)))
}

fn push(obj: &PyObject, push: Push) -> PyResult {
    if let Some(this) = downcast::<Sending>(obj) {
        push_sending(this, push)
    } else if let Some(this) = downcast::<Throwing>(obj) {
        push_throwing(this, push)
    } else {
        push_defaulting(cast(obj)?, push)
    }
}

fn close(obj: &PyObject) -> PyResult {
    if let Some(this) = downcast::<Defaulting>(obj) {
        return call_method(&*awaitable(&*filled(&this.awaited)?)?, "close", &[]);
    }
    let progress = downcast::<Sending>(obj).map(|this| &this.progress);
    if progress
        .map_or_else(|| cast::<Throwing>(obj).map(|this| &this.progress), Ok)?
        .get()
        == Progress::Spent
    {
        return Ok(none());
    }
    let result =
        push(obj, Push::Throw(Args { positional: &[&GENERATOR_EXIT], keywords: &[] }));
    let endings = [&STOP_ITERATION, &STOP_ASYNC_ITERATION, &GENERATOR_EXIT];
    match result {
        Ok(_) => raise!(RUNTIME_ERROR, "coroutine ignored GeneratorExit"),
        Err(error) if endings.iter().any(|class| error.matches(class)) => Ok(none()),
        Err(error) => Err(error),
    }
}

/// The `tp_finalize` of what `asend`, `athrow` and `aclose` give.
fn warn_if_fresh(obj: &PyObject) {
    let (source, progress, method) =
        match (downcast::<Sending>(obj), downcast::<Throwing>(obj)) {
            (Some(this), _) => (&this.source, &this.progress, "asend"),
            (_, Some(this)) => {
                let method =
                    if this.arguments.get().is_some() { "athrow" } else { "aclose" };
                (&this.source, &this.progress, method)
            }
            _ => return,
        };
    if progress.get() == Progress::Fresh
        && let Some(source) = source.get()
    {
        warn_of_neglect(obj, &format!("method '{method}' of "), &source.generator);
    }
}

fn asend(obj: &PyObject, value: &PyObject) -> PyResult {
    let new = Sending::blank()?;
    new.source.set(cast::<AsyncGenerator>(obj)?.new_ref());
    new.value.set(value.new_ref());
    Ok(new.into_object())
}

fn athrow(obj: &PyObject, arguments: Option<&[&PyObject]>) -> PyResult {
    let new = Throwing::blank()?;
    new.source.set(cast::<AsyncGenerator>(obj)?.new_ref());
    new.arguments.set(
        arguments.map(|given| PyTupleObject::new(&TUPLE_TYPE, given)).transpose()?,
    );
    Ok(new.into_object())
}

pub fn builtin_aiter(_: &PyObject, args: Args) -> PyResult {
    let obj = only_argument("aiter", args)?;
    let Some(method) = lookup_special(obj, "__aiter__")? else {
        raise!(TYPE_ERROR, "'{}' object is not an async iterable", type_of(obj));
    };
    let iterator = call(&method, &[])?;
    if type_lookup(type_of(&iterator), intern("__anext__"))?.is_none() {
        let ty = type_of(&iterator);
        raise!(TYPE_ERROR, "aiter() returned not an async iterator of type '{ty}'");
    }
    Ok(iterator)
}

pub fn builtin_anext(_: &PyObject, args: Args) -> PyResult {
    let [Some(obj), default] = args.unpack("anext", 1)? else {
        unreachable!("one is required")
    };
    let Some(method) = lookup_special(obj, "__anext__")? else {
        raise!(TYPE_ERROR, "'{}' object is not an async iterator", type_of(obj));
    };
    let awaited = call(&method, &[])?;
    let Some(default) = default else { return Ok(awaited) };
    let new = Defaulting::blank()?;
    new.awaited.set(awaited);
    new.default.set(default.new_ref());
    Ok(new.into_object())
}

pub fn install() {
    let ty = &ASYNC_GENERATOR_TYPE;
    // SAFETY: it was declared with this struct, and with `HAVE_GC`.
    unsafe {
        make_collectable::<AsyncGenerator>(ty);
        clear_weak_references_first::<AsyncGenerator>(ty);
    }
    ty.tp_finalize.set(super::coroutine::finalize);
    add_attributes(ty, ["ag_frame", "ag_code", "ag_suspended", "ag_await"]);
    getters(
        ty,
        &[("ag_running", |obj| {
            Ok(boolean(cast::<AsyncGenerator>(obj)?.is_busy.get()))
        })],
    );
    methods0(
        ty,
        &[
            ("__aiter__", |obj| Ok(obj.new_ref())),
            ("__anext__", |obj| asend(obj, &NONE)),
            ("aclose", |obj| athrow(obj, None)),
        ],
    );
    methods1(ty, &[("asend", asend)]);
    methods(ty, &[("athrow", |obj, args| athrow(obj, Some(args.positional)))]);
    add_type(ty);

    SENDING_TYPE.tp_finalize.set(warn_if_fresh);
    THROWING_TYPE.tp_finalize.set(warn_if_fresh);
    for ty in [Sending::install(), Throwing::install(), Defaulting::install()] {
        add_iteration(ty);
        methods0(ty, &[("__await__", |obj| Ok(obj.new_ref())), ("close", close)]);
        methods1(ty, &[("send", |obj, value| push(obj, Push::Send(value)))]);
        methods(ty, &[("throw", |obj, args| push(obj, Push::Throw(args)))]);
    }
}
