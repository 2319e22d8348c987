//! Python 2's integer: a header and one machine word.

use std::cell::{Cell, OnceCell};

use crate::{BareType, Guarded, Layout, Owned, PyObject, TypeHead};
use crate::{downcast_exact, new_object};

/// An integer that fits in 64 bits.
#[repr(C)]
pub struct PyIntObject {
    /// The header.
    pub ob_base: PyObject,
    /// The number.
    pub ob_ival: Cell<i64>,
}

/// The type of a [`PyIntObject`].
// SAFETY: it goes in a static.
pub static INT_TYPE: BareType = unsafe { BareType::new::<PyIntObject>(c"int") };

// SAFETY: the header comes first, and zero is a valid `ob_ival`.
unsafe impl Layout for PyIntObject {
    const TYPE: *const TypeHead = INT_TYPE.address();
}

/// Allocates an integer, whatever its value.
pub fn new_int(value: i64) -> Owned {
    let int = new_object::<PyIntObject>(&INT_TYPE);
    int.ob_ival.set(value);
    int.into_object()
}

/// Adds two objects, if both are integers and the sum fits.
pub fn int_add(left: &PyObject, right: &PyObject) -> Option<Owned> {
    let left = downcast_exact::<PyIntObject>(left)?;
    let right = downcast_exact::<PyIntObject>(right)?;
    let sum = left.ob_ival.get().checked_add(right.ob_ival.get())?;
    Some(new_int(sum))
}

static SMALL_INTS: Guarded<[OnceCell<&PyObject>; 262]> =
    // SAFETY: an immortal object belongs to no thread.
    unsafe { Guarded::new([const { OnceCell::new() }; 262]) };

/// `PyInt_FromLong`: an integer, shared and immortal if it is from -5 to 256.
pub fn int_from_long(value: i64) -> Owned {
    if !(-5..=256).contains(&value) {
        return new_int(value);
    }
    let shared = &SMALL_INTS[(value + 5) as usize];
    shared.get_or_init(|| new_int(value).immortalize()).new_ref()
}
