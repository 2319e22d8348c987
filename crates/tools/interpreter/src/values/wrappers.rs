//! What `staticmethod` and `classmethod` copy from the callable that they wrap.

use crate::prelude::*;
use crate::real_names::{is_stand_in, or_stand_in, unless_stand_in};

fn wrapped(wrapper: &PyObject) -> PyResult {
    let field = downcast::<PyStaticMethodObject>(wrapper).map(|this| &this.callable);
    field
        .map_or_else(
            || cast::<PyClassMethodObject>(wrapper).map(|this| &this.callable),
            Ok,
        )
        .map(or_none)
}

thread_local! {
    /// Whether `type.__new__` is at the stage where it wraps three methods unasked.
    pub static IMPLICIT: Cell<bool> = const { Cell::new(false) };
}

fn copy_attributes(wrapper: &PyObject) -> PyResult<()> {
    if IMPLICIT.get() {
        return Ok(());
    }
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
    around!(STATICMETHOD_TYPE.tp_init, InitProc, |original, obj, args| original(
        obj, args
    )
    .and_then(|()| copy_attributes(obj)));
    around!(CLASSMETHOD_TYPE.tp_init, InitProc, |original, obj, args| original(
        obj, args
    )
    .and_then(|()| copy_attributes(obj)));
    for ty in [&STATICMETHOD_TYPE, &CLASSMETHOD_TYPE] {
        ty.tp_getattro
            .set(|obj, name| generic_get_attr(obj, name).and_then(unless_stand_in));
        getset(ty, "__dict__", own_dict, DICT_GETSET.set.expect("it is writable"));
        getters(ty, &[("__wrapped__", wrapped), ("__isabstractmethod__", is_abstract)]);
    }
}
