//! `a + b`.

use object_header::{PyObject, TypeHead};

use crate::support::{PyExc_ValueError, PyType_IsSubtype};
use crate::support::{equal, not_implemented, set_error};
use crate::{Amount, Ref, amount::new_amount, state::amount_type_of};

/// `ty` must be an `Amount` type.
unsafe fn as_amount<'a>(obj: &'a PyObject, ty: &TypeHead) -> Option<&'a Amount> {
    if PyType_IsSubtype(obj.type_head(), ty) == 0 {
        return None;
    }
    // SAFETY: an instance of `ty` begins with an `Amount`.
    Some(unsafe { &*obj.as_ptr().cast() })
}

/// `nb_add`.
pub(crate) extern "C" fn amount_add(left: &PyObject, right: &PyObject) -> Option<Ref> {
    let Some(ty) = amount_type_of(left) else { return not_implemented() };
    // SAFETY: `ty` came from our module's state.
    let operands = unsafe { (as_amount(left, &ty), as_amount(right, &ty)) };
    let (Some(a), Some(b)) = operands else { return not_implemented() };

    let unit = a.unit();
    if !equal(&unit, &b.unit())? {
        set_error(PyExc_ValueError, c"the units differ");
        return None;
    }
    // SAFETY: as above.
    unsafe { new_amount(&ty, a.value.get() + b.value.get(), unit) }
}
