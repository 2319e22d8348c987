//! Calls of slot wrappers that can give more than the model's slot has room for.

use super::conversions::str_by_name;
use super::iterators::next_by_name;
use crate::prelude::*;
use crate::real_names::unless_stand_in;

fn answer(wrapper: &PyWrapperDescrObject, this: &PyObject) -> Option<PyResult> {
    next_by_name(wrapper, this).or_else(|| str_by_name(wrapper, this))
}

pub fn install() {
    CALL_WRAPPER.set(|wrapper, this, args| {
        let answered = args.is_empty().then(|| answer(wrapper, this)).flatten();
        answered.unwrap_or_else(|| wrapper.invoke(this, args)).and_then(unless_stand_in)
    });
}
