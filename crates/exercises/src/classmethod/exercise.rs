use attributes::*;

/// `descriptor.__get__(instance, class)`.
#[cfg(not(test))]
pub fn classmethod_get(
    descriptor: &PyObject,
    instance: Option<&PyObject>,
    class: Option<&PyObject>,
) -> PyResult {
    let function = cast::<ClassMethod>(descriptor)?.function.get().unwrap();
    Ok(function)
}
#[cfg(test)]
pub fn classmethod_get(
    descriptor: &PyObject,
    instance: Option<&PyObject>,
    class: Option<&PyObject>,
) -> PyResult {
    let function = cast::<ClassMethod>(descriptor)?.function.get().unwrap();
    match (class, instance) {
        (Some(class), _) => new_method(&function, class),
        (None, Some(instance)) => new_method(&function, type_of(instance)),
        (None, None) => raise!(TYPE_ERROR, "__get__(None, None) is invalid"),
    }
}

/// A wrapper around one function.
#[repr(C)]
struct ClassMethod {
    ob_base: PyObject,
    function: Field,
}

// SAFETY: the type goes straight into a static.
pub static CLASS_METHOD_TYPE: StaticType =
    unsafe { StaticType::new::<ClassMethod>(c"ClassMethod") };

// SAFETY: `ClassMethod` is `repr(C)`, starts with a header, and is valid when zeroed.
unsafe impl Layout for ClassMethod {
    const TYPE: *const TypeHead = CLASS_METHOD_TYPE.address();
}

/// `@classmethod`.
pub fn classmethod(function: Owned) -> PyResult {
    CLASS_METHOD_TYPE.tp_descr_get.set(classmethod_get);
    ready(&CLASS_METHOD_TYPE)?;
    let new = new_instance::<ClassMethod>(&CLASS_METHOD_TYPE)?;
    new.function.set(function);
    Ok(new.into_object())
}
