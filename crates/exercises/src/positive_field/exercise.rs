use attributes::*;

/// `instance.name = value` or, with no value, `del instance.name`.
#[cfg(not(test))]
pub fn positive_set(
    descriptor: &PyObject,
    instance: &PyObject,
    value: Option<&PyObject>,
) -> PyResult<()> {
    let (name, dict) = (&*name_in(descriptor)?, dict_of(instance)?);
    todo!("write positive_set")
}
#[cfg(test)]
pub fn positive_set(
    descriptor: &PyObject,
    instance: &PyObject,
    value: Option<&PyObject>,
) -> PyResult<()> {
    let (name, dict) = (&*name_in(descriptor)?, dict_of(instance)?);
    let Some(value) = value else {
        return if dict.remove(name)?.is_some() { Ok(()) } else { unset(name) };
    };
    if !is_true(&*rich_compare(value, &int(0), CompareOp::Gt)?)? {
        raise!(VALUE_ERROR, "{name} must be positive");
    }
    dict.insert(name, value)?;
    Ok(())
}

/// `instance.name`.
pub fn positive_get(
    descriptor: &PyObject,
    instance: Option<&PyObject>,
    _class: Option<&PyObject>,
) -> PyResult {
    let Some(instance) = instance else { return Ok(descriptor.new_ref()) };
    let name = &*name_in(descriptor)?;
    dict_of(instance)?.get(name)?.map_or_else(|| unset(name), Ok)
}

fn name_in(descriptor: &PyObject) -> PyResult<Owned<PyUnicodeObject>> {
    Ok(cast::<Positive>(descriptor)?.name.get().unwrap())
}

fn dict_of(instance: &PyObject) -> PyResult<Owned<PyDictObject>> {
    instance_dict(instance)?.ok_or_else(|| PyErr::new(&TYPE_ERROR, "no __dict__"))
}

fn unset<T>(name: &PyUnicodeObject) -> PyResult<T> {
    raise!(ATTRIBUTE_ERROR, "{name} is not set")
}

/// A descriptor that knows its attribute's name.
#[repr(C)]
pub struct Positive {
    ob_base: PyObject,
    pub name: Field<PyUnicodeObject>,
}

// SAFETY: the type goes straight into a static.
pub static POSITIVE_TYPE: StaticType =
    unsafe { StaticType::new::<Positive>(c"Positive") };

// SAFETY: `Positive` is `repr(C)`, starts with a header, and is valid when zeroed.
unsafe impl Layout for Positive {
    const TYPE: *const TypeHead = POSITIVE_TYPE.address();
}
