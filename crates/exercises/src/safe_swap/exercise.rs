use object_header::*;

/// `pair.first = new`.
#[cfg(not(test))]
pub fn set_first(pair: &Pair, new: &PyObject) {
    drop(pair.first.take());
    pair.first.set(new.new_ref());
}
#[cfg(test)]
pub fn set_first(pair: &Pair, new: &PyObject) {
    pair.first.set(new.new_ref());
}

/// Replaces both values, as one step.
#[cfg(not(test))]
pub fn set_both(pair: &Pair, first: &PyObject, second: &PyObject) {
    pair.first.set(first.new_ref());
    pair.second.set(second.new_ref());
}
#[cfg(test)]
pub fn set_both(pair: &Pair, first: &PyObject, second: &PyObject) {
    // While we hold the old values, neither can die.
    let old = (pair.first.take(), pair.second.take());
    pair.first.set(first.new_ref());
    pair.second.set(second.new_ref());
    drop(old);
}

/// An object with two attributes.
#[repr(C)]
pub struct Pair {
    ob_base: PyObject,
    pub first: Field,
    pub second: Field,
}

// SAFETY: the type goes straight into a static.
pub static PAIR_TYPE: BareType = unsafe { BareType::new::<Pair>(c"Pair") };

// SAFETY: `Pair` is `repr(C)`, starts with a header, and is valid when zeroed.
unsafe impl Layout for Pair {
    const TYPE: *const TypeHead = PAIR_TYPE.address();
}
