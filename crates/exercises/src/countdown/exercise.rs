use std::cell::Cell;

use containers::*;

/// `iter(countdown)`.
#[cfg(not(test))]
fn countdown_iter(obj: &PyObject) -> PyResult {
    todo!("write countdown_iter")
}
#[cfg(test)]
fn countdown_iter(obj: &PyObject) -> PyResult {
    Ok(obj.new_ref())
}

/// `next(countdown)`.
#[cfg(not(test))]
fn countdown_next(obj: &PyObject) -> PyResult<Option<Owned>> {
    todo!("write countdown_next")
}
#[cfg(test)]
fn countdown_next(obj: &PyObject) -> PyResult<Option<Owned>> {
    let left = &cast::<Countdown>(obj)?.left;
    let n = left.get();
    if n <= 0 {
        return Ok(None);
    }
    left.set(n - 1);
    Ok(Some(int(n)))
}

/// An iterator over `left`, `left - 1` and so on, down to 1.
#[repr(C)]
struct Countdown {
    ob_base: PyObject,
    left: Cell<i64>,
}

// SAFETY: the type goes straight into a static.
pub static COUNTDOWN_TYPE: StaticType =
    unsafe { StaticType::new::<Countdown>(c"Countdown") };

// SAFETY: `Countdown` is `repr(C)`, starts with a header, and is valid when zeroed.
unsafe impl Layout for Countdown {
    const TYPE: *const TypeHead = COUNTDOWN_TYPE.address();
}

/// `Countdown(start)`.
pub fn countdown(start: i64) -> PyResult {
    COUNTDOWN_TYPE.tp_iter.set(countdown_iter);
    COUNTDOWN_TYPE.tp_iternext.set(countdown_next);
    ready(&COUNTDOWN_TYPE)?;
    let new = new_instance::<Countdown>(&COUNTDOWN_TYPE)?;
    new.left.set(start);
    Ok(new.into_object())
}
