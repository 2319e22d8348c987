use std::cell::Cell;

use number_methods::*;

/// `a + b`, where at least one of the two is a `Metres`.
#[cfg(not(test))]
fn metres_add(a: &PyObject, b: &PyObject) -> PyResult {
    todo!("write metres_add")
}
#[cfg(test)]
fn metres_add(a: &PyObject, b: &PyObject) -> PyResult {
    let Some(a) = downcast::<Metres>(a) else { return not_implemented() };
    let Some(b) = downcast::<Metres>(b) else { return not_implemented() };
    metres(a.value.get() + b.value.get())
}

/// `Metres(value)`.
pub fn metres(value: f64) -> PyResult {
    let new = new_instance::<Metres>(&METRES_TYPE)?;
    new.value.set(value);
    Ok(new.into_object())
}

/// A length.
#[repr(C)]
struct Metres {
    ob_base: PyObject,
    value: Cell<f64>,
}

// SAFETY: the type goes straight into a static.
pub static METRES_TYPE: StaticType = unsafe { StaticType::new::<Metres>(c"Metres") };

// SAFETY: `Metres` is `repr(C)`, starts with a header, and is valid when zeroed.
unsafe impl Layout for Metres {
    const TYPE: *const TypeHead = METRES_TYPE.address();
}

pub fn set_up() -> PyResult<()> {
    PyNumberMethods::add_to(&METRES_TYPE).nb_add.set(metres_add);
    METRES_TYPE
        .tp_repr
        .set(|obj| Ok(format!("Metres({:?})", cast::<Metres>(obj)?.value.get())));
    ready(&METRES_TYPE)
}
