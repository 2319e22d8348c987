//! What a program can see of chapter 11's objects, and their relatives that it leaves out.

mod annotations;
mod async_generator;
mod code;
mod coroutine;
mod frame;
mod function;
mod generator;
mod locals_proxy;

pub use self::async_generator::{builtin_aiter, builtin_anext};
pub use self::coroutine::{is_coroutine, is_generator_coroutine};
pub use self::frame::LongEntry;
pub use self::generator::{HAS_GUARDED_GENERATORS, Resumable, as_generator};
pub use self::locals_proxy::extra_locals;
use crate::prelude::*;

native_type! { LOADER_TYPE = c"SourceFileLoader", struct Loader { unused } }

/// A module's `__loader__`, which can be passed around and no more.
pub fn loader() -> PyResult {
    Loader::blank().map(Owned::into_object)
}

/// Stores an instance of `T`, or NULL for `None` or nothing.
fn set_optional<T: Layout>(
    field: &Field<T>,
    value: Given,
    complaint: &str,
) -> PyResult<()> {
    let checked =
        |value| downcast::<T>(value).ok_or_else(|| PyErr::new(&TYPE_ERROR, complaint));
    field.set(unless_none(value).map(checked).transpose()?.map(Layout::new_ref));
    Ok(())
}

pub fn install() {
    let ty = Loader::install();
    ty.tp_repr.set(|_| unsupported!("a module's __loader__"));
    ty.tp_getattro.set(|_, _| unsupported!("a module's __loader__"));
    annotations::install();
    async_generator::install();
    code::install();
    coroutine::install();
    frame::install();
    function::install();
    generator::install();
    locals_proxy::install();
}
