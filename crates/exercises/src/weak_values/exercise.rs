use weak_references::*;

/// `table[key] = value`, as a `WeakValueDictionary` does it.
#[cfg(not(test))]
pub fn store(table: &PyDictObject, key: &PyObject, value: &PyObject) -> PyResult<()> {
    let weak = new_weak_ref(value, None)?;
    table.insert(key, weak.as_object())?;
    Ok(())
}
#[cfg(test)]
pub fn store(table: &PyDictObject, key: &PyObject, value: &PyObject) -> PyResult<()> {
    let (held, name) = (table.new_ref(), key.new_ref());
    let remove = def("remove", ["weak"], move |[weak]| {
        if let Some(entry) = held.get(&name)?
            && entry.is(weak)
        {
            held.remove(&name)?;
        }
        Ok(none())
    });
    let weak = new_weak_ref(value, Some(&remove))?;
    table.insert(key, weak.as_object())?;
    Ok(())
}
