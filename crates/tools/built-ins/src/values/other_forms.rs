//! Calls of the chapters' types in the forms that the chapters leave out.

use super::dicts::update;
use super::numerals::{float_new, int_new};
use super::strings::str_new;
use crate::classes::super_forms;
use crate::prelude::*;

/// `target` is the class to make an instance of or, for `dict` and `super`, the instance.
fn call_in_other_form(
    builtin: &PyTypeObject,
    target: &PyObject,
    args: Args,
) -> PyResult {
    match builtin {
        _ if builtin.is(&INT_TYPE) => int_new(cast(target)?, args),
        _ if builtin.is(&FLOAT_TYPE) => float_new(cast(target)?, args),
        _ if builtin.is(&STR_TYPE) => str_new(cast(target)?, args),
        _ if builtin.is(&DICT_TYPE) => update("dict", target, args).map(|()| none()),
        _ if builtin.is(&SUPER_TYPE) => {
            super_forms::initialise(target, args).map(|()| none())
        }
        _ => unsupported!("{builtin}() with these arguments"),
    }
}

pub(crate) fn install() {
    OTHER_FORMS.set(call_in_other_form);
}
