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

/// One of the callable's annotations, which is copied when it is first asked for.
fn borrowed(wrapper: &PyObject, name: &'static str) -> PyResult {
    let own = (DICT_GETSET.get)(wrapper)?;
    if let Some(known) = cast::<PyDictObject>(&own)?.get(intern(name))? {
        return Ok(known);
    }
    let value = get_attr(&*wrapped(wrapper)?, name)?;
    set_item(&own, intern(name), &value).map(|()| value)
}

fn store(wrapper: &PyObject, name: &str, value: Given) -> PyResult<()> {
    if set_instance_attribute(wrapper, intern(name), value)?.is_none()
        && value.is_none()
    {
        let ty = static_base(type_of(wrapper));
        raise!(ATTRIBUTE_ERROR, "'{ty}' object has no attribute '{name}'");
    }
    Ok(())
}

pub(crate) fn install() {
    WRAPPED.set(copy_attributes);
    for ty in [&STATICMETHOD_TYPE, &CLASSMETHOD_TYPE] {
        ty.tp_getattro.set(get_unless_stand_in);
        super::generic_alias::make_generic(ty);
        getset(
            ty,
            "__annotations__",
            |w| borrowed(w, "__annotations__"),
            |w, value| store(w, "__annotations__", value),
        );
        getset(
            ty,
            "__annotate__",
            |w| borrowed(w, "__annotate__"),
            |w, value| store(w, "__annotate__", value),
        );
        getset(ty, "__dict__", own_dict, DICT_GETSET.set.expect("it is writable"));
        getters(ty, &[("__wrapped__", wrapped), ("__isabstractmethod__", is_abstract)]);
    }
}
