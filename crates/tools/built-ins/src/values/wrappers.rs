//! What `staticmethod` and `classmethod` copy from the callable that they wrap.

use crate::prelude::*;
use crate::real_names::{
    get_unless_stand_in, is_stand_in, or_stand_in, unless_stand_in,
};

fn wrapped(wrapper: &PyObject) -> PyResult {
    wrapped_field(wrapper).map(or_none)
}

fn copy_attributes(wrapper: &PyObject) -> PyResult<()> {
    for name in ["__module__", "__name__", "__qualname__", "__doc__"] {
        let value = object_get_attr(&*wrapped(wrapper)?, intern(name));
        if let Some(value) =
            catch(&ATTRIBUTE_ERROR, or_stand_in(value, static_base(type_of(wrapper))))?
        {
            object_set_attr(wrapper, intern(name), Some(&value))?;
        }
    }
    Ok(())
}

fn own_dict(wrapper: &PyObject) -> PyResult {
    let dict = (DICT_GETSET.get)(wrapper)?;
    let missing =
        cast::<PyDictObject>(&dict)?.pairs().find(|(_, value)| is_stand_in(value));
    unless_stand_in(missing.map_or(dict, |(_, value)| value))
}

fn is_abstract(wrapper: &PyObject) -> PyResult {
    let mark = optional_attr(&*wrapped(wrapper)?, "__isabstractmethod__")?;
    mark.map_or(Ok(false), |mark| is_true(&mark)).map(boolean)
}

pub fn install() {
    WRAPPED.set(copy_attributes);
    for ty in [&STATICMETHOD_TYPE, &CLASSMETHOD_TYPE] {
        ty.tp_getattro.set(get_unless_stand_in);
        getset(ty, "__dict__", own_dict, DICT_GETSET.set.expect("it is writable"));
        getters(ty, &[("__wrapped__", wrapped), ("__isabstractmethod__", is_abstract)]);
    }
}
