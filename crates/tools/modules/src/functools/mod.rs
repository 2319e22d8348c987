//! `_functools`: the native half of `functools`.

mod cache;
mod partial;

use crate::prelude::*;

native_type! {
    /// What `cmp_to_key` gives and, with an `obj`, what that gives in turn.
    KEY_WRAPPER = c"functools.KeyWrapper", struct KeyWrapper { function, obj }
}

fn key_wrapper(function: Owned, obj: Option<Owned>) -> PyResult {
    let new = KeyWrapper::blank()?;
    new.function.set(function);
    new.obj.set(obj);
    Ok(new.into_object())
}

fn compare_keys(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    let (a, Some(b)) = (cast::<KeyWrapper>(a)?, downcast::<KeyWrapper>(b)) else {
        raise!(TYPE_ERROR, "other argument must be K instance")
    };
    let Some((x, y)) = a.obj.get().zip(b.obj.get()) else {
        raise!(ATTRIBUTE_ERROR, "object")
    };
    rich_compare(&*call(&*filled(&a.function)?, &[&x, &y])?, &int(0), op)
}

fn cmp_to_key(_: &PyObject, args: Args) -> PyResult {
    let [function] = with_nones("cmp_to_key", ["mycmp"], 1, args)?;
    key_wrapper(function.new_ref(), None)
}

fn reduce(_: &PyObject, args: Args) -> PyResult {
    let [function, iterable, initial] =
        signature("reduce", ["", "", "initial"], 2, args)?;
    let [function, iterable] = [function, iterable].map(|given| given.unwrap_or(&NONE));
    let Some(mut items) = catch(&TYPE_ERROR, iterate(iterable))? else {
        raise!(TYPE_ERROR, "reduce() arg 2 must support iteration")
    };
    let Some(first) = initial.map(|first| Ok(first.new_ref())).or_else(|| items.next())
    else {
        raise!(TYPE_ERROR, "reduce() of empty iterable with no initial value")
    };
    items.try_fold(first?, |result, item| call(function, &[&result, &*item?]))
}

/// The `tp_descr_get` of something that becomes a method, as a function does.
fn bind_as_method(callable: &PyObject, instance: Given, _: Given) -> PyResult {
    unless_none(instance)
        .map_or_else(|| Ok(callable.new_ref()), |this| new_method(callable, this))
}

fn install() {
    let ty = KeyWrapper::install();
    ty.tp_richcompare.set(compare_keys);
    ty.tp_hash.set(unhashable);
    ty.tp_call.set(|this, args| {
        let [obj] = with_nones("K", ["obj"], 1, args)?;
        key_wrapper(filled(&cast::<KeyWrapper>(this)?.function)?, Some(obj.new_ref()))
    });
    members!(KeyWrapper: ; mut obj);
    getters(ty, &[("__text_signature__", |_| Ok(string("(obj)")))]);
    cache::install();
    partial::install();
}

pub fn module() -> Module {
    static FUNCTIONS: &[PyMethodDef] =
        &[f("reduce", reduce), f("cmp_to_key", cmp_to_key)];
    install_once(&KEY_WRAPPER, install)?;
    let new = native_module("_functools", FUNCTIONS)?;
    new.add("Placeholder", partial::PLACEHOLDER.new_ref())?;
    let types = [&partial::PLACEHOLDER_TYPE, &partial::PARTIAL, &cache::CACHE];
    types.iter().try_for_each(|ty| new.add_type(ty)).map(|()| new)
}
