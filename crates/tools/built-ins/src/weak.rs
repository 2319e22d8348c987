//! What chapter 13 leaves out: the rest of the operations that a proxy passes on.

use crate::exceptions::ending::unraisable;
use crate::prelude::*;
use crate::values::generic_alias::make_generic;
use crate::values::identity::{Mark, mark};

/// The slot of each operator, and of its in-place form if it has one.
macro_rules! forward_operators {
    ($nb:ident: $($op:ident)+) => {$(
        Op::$op.slot($nb).set(|a, b| both(a, b, |a, b| binary_op(Op::$op, a, b)));
        if let Some(slot) = Op::$op.inplace_slot($nb) {
            slot.set(|a, b| both(a, b, |a, b| inplace_op(Op::$op, a, b)));
        }
    )+};
}

/// Either operand may be the proxy, or both may.
fn both(
    a: &PyObject,
    b: &PyObject,
    operation: impl FnOnce(&PyObject, &PyObject) -> PyResult,
) -> PyResult {
    operation(&*unwrap_proxy(a)?, &*unwrap_proxy(b)?)
}

fn forward_numbers(nb: &PyNumberMethods) {
    forward_operators!(nb: Add Subtract Multiply MatrixMultiply TrueDivide FloorDivide
        Remainder Lshift Rshift And Xor Or Divmod);
    nb.nb_power.set(|a, b, m| both(a, b, |a, b| power(a, b, &*unwrap_proxy(m)?)));
    nb.nb_inplace_power.set(|a, b, _| both(a, b, inplace_power));
    nb.nb_negative.set(|p| negative(&*unwrap_proxy(p)?));
    nb.nb_positive.set(|p| positive(&*unwrap_proxy(p)?));
    nb.nb_absolute.set(|p| absolute(&*unwrap_proxy(p)?));
    nb.nb_invert.set(|p| invert(&*unwrap_proxy(p)?));
    nb.nb_bool.set(|p| is_true(&*unwrap_proxy(p)?));
    nb.nb_int.set(|p| call(&INT_TYPE, &[&*unwrap_proxy(p)?]));
    nb.nb_float.set(|p| call(&FLOAT_TYPE, &[&*unwrap_proxy(p)?]));
    nb.nb_index.set(|p| index(&*unwrap_proxy(p)?).map(Owned::into_object));
}

fn forward_items(ty: &'static PyTypeObject) {
    let (sq, mp) = (PySequenceMethods::add_to(ty), PyMappingMethods::add_to(ty));
    sq.sq_length.set(|p| len(&*unwrap_proxy(p)?));
    sq.sq_contains.set(|p, item| contains(&*unwrap_proxy(p)?, item));
    mp.mp_length.set(|p| len(&*unwrap_proxy(p)?));
    mp.mp_subscript.set(|p, key| both(p, key, get_item));
    mp.mp_ass_subscript.set(|p, key, value| match value {
        Some(value) => set_item(&*unwrap_proxy(p)?, key, value),
        None => del_item(&*unwrap_proxy(p)?, key),
    });
    ty.tp_iter.set(|p| get_iter(&*unwrap_proxy(p)?));
    ty.tp_iternext.set(|p| {
        let referent = unwrap_proxy(p)?;
        let ty = type_of(&referent);
        match ty.tp_iternext.get() {
            Some(next) => next(&referent),
            None => {
                raise!(
                    TYPE_ERROR,
                    "Weakref proxy referenced a non-iterator '{ty}' object"
                )
            }
        }
    });
}

fn callback_failed(callback: &PyObject, error: PyErr) {
    if !host::halts(&error) {
        let callback = repr(callback).unwrap_or_default();
        let heading =
            format!("Exception ignored while calling weakref callback {callback}");
        unraisable(&heading, &error);
    }
}

/// What chapter 13 does about the weak references to some dying objects.
static CLEAR_EARLIER: Hook<Clearer> = Hook::new(|_, _| 0);

/// In CPython a base's list of subclasses is of weak references, which are cleared too.
///
/// # Safety
/// Every one of the objects must be alive.
unsafe fn clear_with_subclasses(dying: &[*mut PyObject], death: Death) -> usize {
    // SAFETY: the caller vouches for them.
    unsafe {
        for obj in dying.iter().map(|&obj| &*obj) {
            if death == Death::Unreachable && downcast::<PyTypeObject>(obj).is_some() {
                mark(obj, Mark::Unlisted);
            }
        }
        CLEAR_EARLIER.get()(dying, death)
    }
}

pub(crate) fn install() {
    CLEAR_EARLIER.set(CLEAR_WEAK_REFERENCES.get());
    // SAFETY: it clears all that the earlier one did.
    unsafe { CLEAR_WEAK_REFERENCES.set(clear_with_subclasses) };
    CALLBACK_FAILED.set(callback_failed);
    make_generic(&REF_TYPE);
    for ty in [&PROXY_TYPE, &CALLABLE_PROXY_TYPE] {
        ty.tp_str.set(|p| str_of(&*unwrap_proxy(p)?));
        ty.tp_richcompare.set(|a, b, op| both(a, b, |a, b| rich_compare(a, b, op)));
        forward_numbers(PyNumberMethods::add_to(ty));
        forward_items(ty);
    }
    methods0(
        &PROXY_TYPE,
        &[
            ("__bytes__", |p| call_method(&*unwrap_proxy(p)?, "__bytes__", &[])),
            ("__reversed__", |p| call_method(&*unwrap_proxy(p)?, "__reversed__", &[])),
        ],
    );
}
