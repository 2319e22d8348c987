//! The arguments of `int(...)` and `float(...)`.

use object_header::PyObject;
use type_object::{Args, OTHER_FORMS, PyResult, PyTypeObject, TYPE_ERROR, flags};
use type_object::{raise, type_of};

use crate::support::FLOAT_TYPE;
use crate::{BOOL_TYPE, INT_TYPE, float_as, int, int_as, to_float, to_int};

fn is_text(obj: &PyObject) -> bool {
    let has_buffer = |ty: &PyTypeObject| ty.tp_as_buffer.get() != 0;
    type_of(obj).has(flags::UNICODE_SUBCLASS)
        || type_of(obj).base_chain().any(has_buffer)
}

pub(crate) fn long_new(ty: &PyTypeObject, args: Args) -> PyResult {
    if ty.is(&BOOL_TYPE) {
        raise!(TYPE_ERROR, "int.__new__(bool) is not safe, use bool.__new__()");
    }
    let value = match (args.positional, args.keywords) {
        ([], []) => to_int(&int(0))?,
        ([obj], []) if !is_text(obj) => to_int(obj)?,
        _ => return OTHER_FORMS.get()(&INT_TYPE, ty, args),
    };
    Ok(int_as(ty, &value)?.into_object())
}

pub(crate) fn float_new(ty: &PyTypeObject, args: Args) -> PyResult {
    match args.for_constructor(&FLOAT_TYPE, ty)? {
        Some(obj) if is_text(obj) => OTHER_FORMS.get()(&FLOAT_TYPE, ty, args),
        Some(obj) if ty.is(&FLOAT_TYPE) && type_of(obj).is(ty) => Ok(obj.new_ref()),
        Some(obj) => float_as(ty, to_float(obj)?),
        None => float_as(ty, 0.0),
    }
}
