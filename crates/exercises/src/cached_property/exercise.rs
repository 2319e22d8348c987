use property::*;

/// `descriptor.__get__(instance, class)`.
#[cfg(not(test))]
pub fn cached_get(
    descriptor: &PyObject,
    instance: Option<&PyObject>,
    _class: Option<&PyObject>,
) -> PyResult {
    let (function, name) = parts(descriptor)?;
    todo!("write cached_get")
}
#[cfg(test)]
pub fn cached_get(
    descriptor: &PyObject,
    instance: Option<&PyObject>,
    _class: Option<&PyObject>,
) -> PyResult {
    let (function, name) = parts(descriptor)?;
    let Some(instance) = instance else { return Ok(descriptor.new_ref()) };
    let Some(dict) = instance_dict(instance)? else { return no_dict(instance, &name) };
    let value = call(&function, &[instance])?;
    dict.insert(&name, &value)?;
    Ok(value)
}

/// The function, and the name that the class gave the descriptor.
fn parts(descriptor: &PyObject) -> PyResult<(Owned, Owned)> {
    let this = cast::<Cached>(descriptor)?;
    Ok((or_none(&this.function), or_none(&this.name)))
}

/// The error for an instance that has nowhere to keep the value.
fn no_dict(instance: &PyObject, name: &PyObject) -> PyResult {
    let (ty, name) = (type_of(instance), repr(name)?);
    raise!(
        TYPE_ERROR,
        "No '__dict__' attribute on '{ty}' instance to cache {name} property."
    )
}

/// `__set_name__`, which the `class` statement calls.
pub fn cached_set_name(descriptor: &PyObject, args: Args) -> PyResult {
    let [_class, name] = args.exactly("__set_name__")?;
    cast::<Cached>(descriptor)?.name.set(name.new_ref());
    Ok(none())
}

/// A descriptor that has a function and a name, and never holds a value.
#[repr(C)]
pub struct Cached {
    ob_base: PyObject,
    pub function: Field,
    name: Field,
}

// SAFETY: the type goes straight into a static.
pub static CACHED_TYPE: StaticType =
    unsafe { StaticType::new::<Cached>(c"cached_property") };

// SAFETY: `Cached` is `repr(C)`, starts with a header, and is valid when zeroed.
unsafe impl Layout for Cached {
    const TYPE: *const TypeHead = CACHED_TYPE.address();
}
