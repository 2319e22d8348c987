//! What calling an `async def` gives: a generator that is awaited, and not iterated.

use super::generator::{
    add_attributes, add_iteration, close, core, is_in, send, throw,
};
use crate::prelude::*;

#[repr(C)]
pub struct Coroutine {
    ob_base: PyObject,
    pub generator: Generator,
}

static_types! {
    unsafe COROUTINE_TYPE: Coroutine = c"coroutine", flags::HAVE_GC;
}

// SAFETY: it visits only what its generator owns.
unsafe impl Traverse for Coroutine {
    fn traverse(&self, visit: Visit) {
        self.generator.traverse(visit);
    }
}

native_type! {
    /// What a coroutine's `__await__` gives.
    WRAPPER_TYPE = c"coroutine_wrapper", struct Wrapper { coroutine }
}

pub(super) fn new_coroutine(frame: Rc<Frame>) -> PyResult {
    let new = new_instance::<Coroutine>(&COROUTINE_TYPE)?;
    new.generator.adopt(frame);
    Ok(new.into_object())
}

pub fn is_coroutine(obj: &PyObject) -> bool {
    type_of(obj).is(&COROUTINE_TYPE)
}

/// Whether this is a generator whose function has been through `types.coroutine`.
pub fn is_generator_coroutine(obj: &PyObject) -> bool {
    let code =
        downcast_exact::<PyGenObject>(obj).and_then(|g| g.generator.gi_code.get());
    code.is_some_and(|code| {
        code.label.flags & crate::loading::CO_ITERABLE_COROUTINE != 0
    })
}

pub(super) fn is_wrapper(ty: &PyTypeObject) -> bool {
    ty.is(&WRAPPER_TYPE)
}

fn wrapped(wrapper: &PyObject) -> PyResult {
    filled(&cast::<Wrapper>(wrapper)?.coroutine)
}

/// The `tp_finalize` of a coroutine or an asynchronous generator.
pub(super) fn finalize(obj: &PyObject) {
    core(obj)
        .and_then(Generator::close)
        .map_or_else(|error| report_unraisable(obj, error), drop);
}

/// A coroutine that has never run was most likely meant to be awaited.
fn finalize_coroutine(obj: &PyObject) {
    let unstarted =
        core(obj).ok().filter(|it| it.gi_frame_state.get() == FrameState::Created);
    unstarted
        .map_or_else(|| finalize(obj), |generator| warn_of_neglect(obj, "", generator));
}

/// Says that `obj` was never awaited. It is the generator's own object, or this `part` of it.
pub(super) fn warn_of_neglect(obj: &PyObject, part: &str, generator: &Generator) {
    let warned = repr(&or_none(&generator.gi_qualname)).and_then(|name| {
        let message = format!("coroutine {part}{name} was never awaited");
        WARN.get()(&RUNTIME_WARNING, &message, None)
    });
    warned.unwrap_or_else(|error| report_unraisable(obj, error));
}

pub fn install() {
    let ty = &COROUTINE_TYPE;
    // SAFETY: it was declared with this struct, and with `HAVE_GC`.
    unsafe {
        make_collectable::<Coroutine>(ty);
        clear_weak_references_first::<Coroutine>(ty);
    }
    ty.tp_finalize.set(finalize_coroutine);
    add_attributes(ty, ["cr_frame", "cr_code", "cr_suspended", "cr_await"]);
    getters(ty, &[("cr_running", |obj| is_in(obj, FrameState::Executing))]);
    methods0(
        ty,
        &[
            ("close", close),
            ("__await__", |obj| {
                Wrapper::blank()
                    .inspect(|new| new.coroutine.set(obj.new_ref()))
                    .map(Owned::into_object)
            }),
        ],
    );
    methods1(ty, &[("send", send)]);
    methods(ty, &[("throw", throw)]);
    add_type(ty);

    let ty = Wrapper::install();
    add_iteration(ty);
    methods0(ty, &[("close", |obj| close(&*wrapped(obj)?))]);
    methods1(ty, &[("send", |obj, value| send(&*wrapped(obj)?, value))]);
    methods(ty, &[("throw", |obj, args| throw(&*wrapped(obj)?, args))]);
}
