use std::cell::Cell;

use type_object::*;

/// `repr(counter)`.
#[cfg(not(test))]
fn counter_repr(obj: &PyObject) -> PyResult<String> {
    todo!("write counter_repr")
}
#[cfg(test)]
fn counter_repr(obj: &PyObject) -> PyResult<String> {
    Ok(format!("Counter({})", cast::<Counter>(obj)?.count.get()))
}

/// `counter()`.
#[cfg(not(test))]
fn counter_call(obj: &PyObject, args: Args) -> PyResult {
    todo!("write counter_call")
}
#[cfg(test)]
fn counter_call(obj: &PyObject, args: Args) -> PyResult {
    args.exactly::<0>("Counter")?;
    let counter = cast::<Counter>(obj)?;
    counter.count.set(counter.count.get() + 1);
    Ok(obj.new_ref())
}

/// Runs before the type is readied.
#[cfg(not(test))]
pub fn fill_slots() {
    COUNTER_TYPE.tp_new.set(generic_new);
}
#[cfg(test)]
pub fn fill_slots() {
    COUNTER_TYPE.tp_new.set(generic_new);
    COUNTER_TYPE.tp_repr.set(counter_repr);
    COUNTER_TYPE.tp_call.set(counter_call);
}

/// An object that knows how often it has been called.
#[repr(C)]
struct Counter {
    ob_base: PyObject,
    count: Cell<u64>,
}

// SAFETY: the type goes straight into a static.
pub static COUNTER_TYPE: StaticType = unsafe { StaticType::new::<Counter>(c"Counter") };

// SAFETY: `Counter` is `repr(C)`, starts with a header, and is valid when zeroed.
unsafe impl Layout for Counter {
    const TYPE: *const TypeHead = COUNTER_TYPE.address();
}
