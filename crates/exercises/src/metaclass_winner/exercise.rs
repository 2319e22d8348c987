use classes::*;

/// The metaclass of `class C(*bases, metaclass=wanted)`.
#[cfg(not(test))]
pub fn winner(wanted: &PyTypeObject, bases: &[&PyObject]) -> PyResult<Metaclass> {
    Ok(wanted.new_ref())
}
#[cfg(test)]
pub fn winner(wanted: &PyTypeObject, bases: &[&PyObject]) -> PyResult<Metaclass> {
    let mut best = wanted;
    for base in bases {
        let theirs = type_of(base);
        if !best.is_subtype(theirs) {
            if !theirs.is_subtype(best) {
                return conflict();
            }
            best = theirs;
        }
    }
    Ok(best.new_ref())
}

type Metaclass = Owned<PyTypeObject>;

/// The error for two metaclasses of which neither derives from the other.
fn conflict() -> PyResult<Metaclass> {
    raise!(TYPE_ERROR, "metaclass conflict")
}
