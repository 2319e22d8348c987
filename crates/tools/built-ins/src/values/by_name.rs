//! Calls of slot wrappers that can give more than the model's slot has room for.

use super::conversions::str_by_name;
use super::iterators::next_by_name;
use crate::exceptions::{if_absent, with_target};
use crate::module::MODULE_TYPE;
use crate::prelude::*;
use crate::real_names::unless_stand_in;

fn answer(wrapper: &PyWrapperDescrObject, this: &PyObject) -> Option<PyResult> {
    next_by_name(wrapper, this).or_else(|| str_by_name(wrapper, this))
}

/// `object`'s own ways to get, set and delete say which attribute of what they missed.
#[cold]
fn remembering(
    error: PyErr,
    wrapper: &PyWrapperDescrObject,
    this: &PyObject,
    args: Args,
) -> PyErr {
    let is_generic =
        ![TYPE_TYPE, &MODULE_TYPE].iter().any(|ty| wrapper.d_common.owner().is(ty));
    match (wrapper.d_common.name(), args.positional) {
        ("__getattribute__", [name]) if is_generic => if_absent(error, this, name),
        ("__setattr__" | "__delattr__", [name, ..]) => with_target(error, this, name),
        _ => error,
    }
}

pub(crate) fn install() {
    CALL_WRAPPER.set(|wrapper, this, args| {
        let answered = args.is_empty().then(|| answer(wrapper, this)).flatten();
        answered
            .unwrap_or_else(|| wrapper.invoke(this, args))
            .and_then(unless_stand_in)
            .map_err(|error| remembering(error, wrapper, this, args))
    });
}
