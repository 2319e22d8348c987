//! A frame's names as a program can ask for them.

use crate::prelude::*;

const CO_OPTIMIZED: u32 = 1;

pub(crate) fn running() -> PyResult<Rc<Frame>> {
    current_frame()
        .ok_or_else(|| PyErr::new(&UNSUPPORTED, "a frame's names, outside any frame"))
}

/// Whether the frame keeps its names in its variables, as a function does.
pub(crate) fn has_fast_names(frame: &Frame) -> bool {
    frame.code.label.flags & CO_OPTIMIZED != 0
}

/// Whether a variable belongs to a comprehension, in a module or a class body.
pub(crate) fn is_hidden(frame: &Frame, i: usize) -> bool {
    routine_of(&frame.code)
        .is_some_and(|routine| routine.compiled.variables[i].is_hidden)
}

/// Whether such a comprehension is running.
pub(crate) fn has_hidden_values(frame: &Frame) -> bool {
    (0..frame.code.variables.len())
        .any(|i| is_hidden(frame, i) && frame.value_of(i).is_some())
}

/// Adds each variable that has a value. Of two with one name, the first is a comprehension's.
pub(crate) fn copy_variables(frame: &Frame, target: &PyDictObject) -> PyResult<()> {
    for (i, variable) in frame.code.variables.iter().enumerate() {
        let is_shadowed = || {
            let mut earlier = frame.code.variables[..i].iter().enumerate();
            earlier
                .any(|(j, v)| v.name.is(variable.name) && frame.value_of(j).is_some())
        };
        if let Some(value) = frame.value_of(i)
            && !is_shadowed()
        {
            target.insert(variable.name, &value)?;
        }
    }
    Ok(())
}

/// `locals()`: the namespace of a module or a class body, or a copy of a function's variables.
pub fn locals() -> PyResult {
    let frame = running()?;
    let namespace = frame.namespace.get().filter(|_| !has_fast_names(&frame));
    if let Some(namespace) = namespace.filter(|_| !has_hidden_values(&frame)) {
        return Ok(namespace);
    }
    let copy = PyDictObject::new()?;
    copy_variables(&frame, &copy)?;
    if let Some(extra) = crate::objects::extra_locals(&frame) {
        copy.merge(&extra)?;
    }
    Ok(copy.into_object())
}

/// `globals()`.
pub fn globals() -> PyResult {
    Ok(running()?.function.globals()?.as_object().new_ref())
}
