//! `__abstractmethods__`, which stops a class from making instances.

use std::convert::Infallible;

use super::introspection::heap_only;
use crate::prelude::*;

fn set_abstract_methods(class: &PyObject, names: Option<&PyObject>) -> PyResult<()> {
    let class = heap_only(class, "__abstractmethods__")?;
    let flag = if names.map_or(Ok(false), is_true)? { flags::IS_ABSTRACT } else { 0 };
    if set_own_attribute(class, intern("__abstractmethods__"), names)?.is_none()
        && names.is_none()
    {
        raise!(ATTRIBUTE_ERROR, "__abstractmethods__");
    }
    // SAFETY: the flag says nothing about layout.
    unsafe { class.tp_flags.set(class.tp_flags.get() & !flags::IS_ABSTRACT | flag) };
    Ok(())
}

fn refuse_abstract(class: &PyTypeObject) -> PyResult<Infallible> {
    let names = list(all_items(&*get_attr(class.as_object(), "__abstractmethods__")?)?);
    call_method(&names, "sort", &[])?;
    raise!(
        TYPE_ERROR,
        "Can't instantiate abstract class {class} without an implementation for abstract method{} '{}'",
        plural(len(&names)?),
        str_of(&*call_method(&string("', '"), "join", &[&names])?)?
    )
}

pub(crate) fn install() {
    ABSTRACT_ERROR.set(|class| refuse_abstract(class).unwrap_err());
    getset(
        TYPE_TYPE,
        "__abstractmethods__",
        |class| {
            let own = own_attribute(cast(class)?, intern("__abstractmethods__"))?;
            own.filter(|_| !class.is(TYPE_TYPE))
                .ok_or_else(|| PyErr::new(&ATTRIBUTE_ERROR, "__abstractmethods__"))
        },
        set_abstract_methods,
    );
}
