//! `itertools`.

mod combinatoric;
mod endless;
mod filters;
mod groups;
mod joining;
mod tee;

use built_ins::values::iterators::{install_iterator, without_keywords_for_init};

use crate::prelude::*;

type Next = PyResult<Option<Owned>>;

/// One of the module's classes.
trait Tool: Layout {
    /// Fills in an instance from the arguments of the call that makes it.
    fn start(&self, args: Args) -> PyResult<()>;

    /// The next item. A `StopIteration` from a program's function also means the end.
    fn step(&self) -> Next;

    /// The arguments of a class that takes none by name, unless they are for a subclass.
    fn positional<'a>(&self, args: Args<'a>) -> Args<'a> {
        without_keywords_for_init(type_of(self.as_object()), args)
    }
}

fn install_sealed<T: Tool>(ty: &PyTypeObject) {
    ty.tp_new.set(|ty, args| {
        let new = new_instance::<T>(ty)?;
        new.start(args).map(|()| new.into_object())
    });
    install_iterator(ty, |it| {
        catch(&STOP_ITERATION, recursing(|| cast::<T>(it)?.step())).map(Option::flatten)
    });
}

fn install_tool<T: Tool>(ty: &PyTypeObject) {
    // SAFETY: nothing about these types depends on their having no subclass.
    unsafe { ty.add_flags(flags::BASETYPE) };
    install_sealed::<T>(ty);
}

/// The next item of the iterator in a field. An empty field has none.
#[inline]
fn pull(source: &Field) -> Next {
    source.get().map_or(Ok(None), |source| iter_next(&source))
}

/// The same, letting go of the iterator once it has run out or failed.
#[inline]
fn pull_or_drop(source: &Field) -> Next {
    let next = pull(source);
    if !matches!(next, Ok(Some(_))) {
        source.set(None);
    }
    next
}

pub fn module() -> Module {
    install_once(&tee::TEE, || {
        combinatoric::install();
        endless::install();
        filters::install();
        groups::install();
        joining::install();
        tee::install();
    })?;
    static FUNCTIONS: &[PyMethodDef] = &[f("tee", tee::tee)];
    let new = native_module("itertools", FUNCTIONS)?;
    let ours = builtin_types()
        .into_iter()
        .filter(|ty| ty.to_string().starts_with("itertools."));
    ours.into_iter().try_for_each(|ty| new.add_type(ty)).map(|()| new)
}
