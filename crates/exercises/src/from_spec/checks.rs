use std::ffi::c_int;
use std::mem::offset_of;
use std::ptr::null;

use classes::*;
use extension_types::{Py_nb_add, Py_tp_new, Py_tp_repr, PyType_Slot};

use super::exercise::*;

fn my_repr(_: &PyObject) -> PyResult<String> {
    Ok("from tp_repr".into())
}

fn my_add(_: &PyObject, _: &PyObject) -> PyResult {
    Ok(string("from nb_add"))
}

fn my_new(_: &PyTypeObject, _: Args) -> PyResult {
    Ok(string("from tp_new"))
}

/// A type made from a spec that has these numbers.
fn type_with(numbers: &[c_int]) -> PyResult {
    let class = new_class("Amount", &[], &[])?;
    let functions = [
        (Py_tp_repr, my_repr as _),
        (Py_nb_add, my_add as _),
        (Py_tp_new, my_new as _),
    ];
    let slot = |&slot: &c_int| {
        let known = functions.iter().find(|(number, _)| *number == slot);
        PyType_Slot { slot, pfunc: known.map_or(null(), |(_, function)| *function) }
    };
    let ty = as_heap_type(cast::<PyTypeObject>(&class)?).unwrap();
    // A function in the wrong slot would crash the checks before they could explain.
    for (number, offset) in [
        (Py_tp_repr, offset_of!(PyTypeObject, tp_repr)),
        (Py_tp_new, offset_of!(PyTypeObject, tp_new)),
        (Py_nb_add, offset_of!(PyHeapTypeObject, as_number.nb_add)),
    ] {
        let why = "Count from the start of the heap type.";
        same!(
            format!("place_of({number})"),
            place_of(number).unwrap_or(offset),
            offset,
            why
        );
    }
    // SAFETY: each function suits its number.
    unsafe { fill_slots(ty, &Vec::from_iter(numbers.iter().map(slot))) }?;
    Ok(class.into_object())
}

#[test]
fn a_slot_in_the_type_itself() {
    run(|| {
        let class = type_with(&[Py_tp_new, 0])?;
        gives!("Amount()", call(&class, &[]), "'from tp_new'", "Add it to `place_of`.");
        Ok(())
    });
}

#[test]
fn every_slot_of_the_list_is_filled() {
    run(|| {
        let amount = call(&*type_with(&[Py_tp_repr, Py_nb_add, 0])?, &[])?;
        let why =
            "Go through all the slots. `nb_add` is in the type's own `as_number`.";
        gives!("amount", Ok(amount.clone()), "from tp_repr", why);
        gives!(
            "1 + amount",
            binary_op(Op::Add, &int(1), &amount),
            "'from nb_add'",
            why
        );
        Ok(())
    });
}

#[test]
fn zero_ends_the_list() {
    run(|| {
        let class = type_with(&[Py_tp_repr, 0, Py_tp_new])?;
        let why = "In C, what follows the zero is not part of the list at all.";
        gives!("Amount()", call(&class, &[]), "from tp_repr", why);
        Ok(())
    });
}

#[test]
fn a_number_from_the_future_is_refused() {
    run(|| {
        gives!(
            "A spec with slot 999",
            type_with(&[Py_tp_repr, 999, 0]),
            "RuntimeError: invalid slot offset",
            "To pass over it would make a type that quietly lacks something."
        );
        Ok(())
    });
}
