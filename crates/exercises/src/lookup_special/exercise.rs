use special_methods::*;

/// The special method `name` of `obj`, ready to call, if there is one.
#[cfg(not(test))]
pub fn find_special(obj: &PyObject, name: &'static str) -> PyResult<Option<Owned>> {
    optional_attr(obj, name)
}
#[cfg(test)]
pub fn find_special(obj: &PyObject, name: &'static str) -> PyResult<Option<Owned>> {
    let ty = type_of(obj);
    let Some(found) = type_lookup(ty, intern(name))? else { return Ok(None) };
    match type_of(&found).tp_descr_get.get() {
        Some(get) => Ok(Some(get(&found, Some(obj), Some(ty))?)),
        None => Ok(Some(found)),
    }
}

/// The value that `with obj as value:` binds.
pub fn enter(obj: &PyObject) -> PyResult {
    let Some(method) = find_special(obj, "__enter__")? else {
        let ty = type_of(obj);
        raise!(
            TYPE_ERROR,
            "'{ty}' object does not support the context manager protocol \
             (missed __enter__ method)"
        );
    };
    call(&method, &[])
}
