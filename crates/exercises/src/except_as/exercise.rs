use frames::*;

/// The cell that variable `i` is kept in, if it is shared with another function.
pub fn cell_of(frame: &Frame, i: usize) -> Option<Owned<PyCellObject>> {
    if frame.code.variables[i].kind == VariableKind::Local {
        return None;
    }
    Some(downcast::<PyCellObject>(&*frame.load(i)?)?.new_ref())
}

/// Gives an error its object, whose context is whatever is being handled just now.
pub fn settled(result: PyResult) -> PyResult {
    result.or_else(|error| Err(error_from(instance_of(&error)?)))
}

#[cfg(not(test))]
pub fn except_as(
    frame: &Frame,
    i: usize,
    exception: Exception,
    body: impl FnOnce() -> PyResult,
) -> PyResult {
    todo!()
}
#[cfg(test)]
pub fn except_as(
    frame: &Frame,
    i: usize,
    exception: Exception,
    body: impl FnOnce() -> PyResult,
) -> PyResult {
    let assign = |value: Option<Owned>| match cell_of(frame, i) {
        Some(cell) => cell.ob_ref.set(value),
        None => frame.localsplus[i].set(value.map(StackRef::new)),
    };
    assign(Some(exception.clone().into_object()));
    let earlier = HANDLED.replace(Some(exception));
    let result = settled(body());
    HANDLED.set(earlier);
    assign(None);
    result
}
