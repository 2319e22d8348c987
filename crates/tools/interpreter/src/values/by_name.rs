//! Calls of slot wrappers that can give more than the model's slot has room for.

use super::conversions::str_by_name;
use super::iterators::next_by_name;
use crate::prelude::*;

fn answer(wrapper: &PyWrapperDescrObject, this: &PyObject) -> Option<PyResult> {
    next_by_name(wrapper, this).or_else(|| str_by_name(wrapper, this))
}

pub fn install() {
    around!(WRAPPER_DESCRIPTOR_TYPE.tp_call, CallFunc, |original, wrapper, args| {
        let answered = match (args.positional, args.keywords) {
            ([this], []) => answer(cast(wrapper)?, this),
            _ => None,
        };
        answered.unwrap_or_else(|| original(wrapper, args))
    });
    around!(METHOD_WRAPPER_TYPE.tp_call, CallFunc, |original, obj, args| {
        let bound = cast::<PyMethodWrapperObject>(obj)?;
        let ask = || answer(&*bound.descr.get()?, &*bound.this.get()?);
        args.is_empty().then(ask).flatten().unwrap_or_else(|| original(obj, args))
    });
}
