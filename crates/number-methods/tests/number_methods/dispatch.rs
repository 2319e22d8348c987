//! Whose slot runs, and in what order.

use std::cell::Cell;

use number_methods::*;

use crate::shown;

/// The types whose slots were tried, in order.
fn asked(operation: impl FnOnce() -> PyResult) -> Vec<String> {
    let (_, events) = traced(operation);
    let tries = events.iter().filter(|event| event.text.starts_with("Try"));
    tries.map(|event| event.text.split('`').nth(3).unwrap().to_string()).collect()
}

fn subtype_of_int(ty: &'static StaticType, fill: fn(&PyNumberMethods)) -> PyResult {
    fill(PyNumberMethods::add_to(ty));
    ready(ty)?;
    call(ty, &[&int(5)])
}

#[test]
fn the_right_operand_is_asked_only_if_the_left_declines() {
    run(|| {
        let (one, half) = (int(1), float(0.5));
        assert_eq!(asked(|| binary_op(Op::Add, &one, &half)), ["int", "float"]);
        assert_eq!(asked(|| binary_op(Op::Add, &half, &one)), ["float"]);
        assert_eq!(asked(|| binary_op(Op::Add, &NONE, &half)), ["float"]);
        Ok(())
    });
}

#[test]
fn a_subclass_with_its_own_slot_goes_first_and_the_base_still_gets_a_turn() {
    // SAFETY: it goes in a static.
    static SHY: StaticType = unsafe { StaticType::subtype(c"Shy", &INT_TYPE) };
    run(|| {
        let shy = subtype_of_int(&SHY, |nb| {
            nb.nb_subtract.set(|_, _| not_implemented());
            nb.nb_power.set(|_, _, _| not_implemented());
        })?;
        assert_eq!(asked(|| binary_op(Op::Subtract, &int(1), &shy)), ["Shy", "int"]);
        assert_eq!(shown(binary_op(Op::Subtract, &int(1), &shy)), "-4");
        assert_eq!(asked(|| power(&int(2), &shy, &NONE)), ["Shy", "int"]);
        assert_eq!(asked(|| binary_op(Op::Subtract, &float(1.0), &shy)), ["float"]);
        assert_eq!(asked(|| binary_op(Op::Add, &int(1), &shy)), ["int"]);
        Ok(())
    });
}

#[test]
fn a_shared_slot_is_asked_once() {
    // SAFETY: it goes in a static.
    static COY: StaticType = unsafe { StaticType::subtype(c"Coy", &INT_TYPE) };
    run(|| {
        let coy = subtype_of_int(&COY, |nb| nb.nb_add.set(|_, _| not_implemented()))?;
        assert_eq!(asked(|| binary_op(Op::Add, &coy, &coy)), ["Coy"]);
        assert_eq!(
            shown(binary_op(Op::Add, &coy, &coy)),
            "TypeError: unsupported operand type(s) for +: 'Coy' and 'Coy'"
        );
        assert_eq!(asked(|| power(&int(2), &int(3), &float(5.0))), ["int", "float"]);
        Ok(())
    });
}

#[test]
fn an_exception_ends_the_search() {
    // SAFETY: it goes in a static.
    static RUDE: StaticType = unsafe { StaticType::subtype(c"Rude", &INT_TYPE) };
    run(|| {
        let rude =
            subtype_of_int(&RUDE, |nb| nb.nb_add.set(|_, _| raise!(TYPE_ERROR, "no")))?;
        assert_eq!(shown(binary_op(Op::Add, &rude, &float(1.0))), "TypeError: no");
        Ok(())
    });
}

#[test]
fn a_slot_may_use_the_operator_again_and_may_replace_itself() {
    // SAFETY: it goes in a static.
    static ONCE: StaticType = unsafe { StaticType::subtype(c"Once", &INT_TYPE) };
    run(|| {
        let once = subtype_of_int(&ONCE, |nb| {
            nb.nb_add.set(|a, b| {
                PyNumberMethods::add_to(&ONCE).nb_add.assign(None);
                negative(&*binary_op(Op::Add, a, b)?)
            })
        })?;
        assert_eq!(shown(binary_op(Op::Add, &int(1000), &once)), "-1005");
        assert_eq!(shown(binary_op(Op::Add, &int(1000), &once)), "1005");
        Ok(())
    });
}

#[test]
fn only_the_left_operand_may_change_in_place() {
    #[repr(C)]
    struct Tally(PyObject, Cell<i64>);
    // SAFETY: it goes in a static.
    static TALLY: StaticType = unsafe { StaticType::new::<Tally>(c"Tally") };
    // SAFETY: it starts with a header, and zero is a valid total.
    unsafe impl Layout for Tally {
        const TYPE: *const TypeHead = TALLY.address();
    }
    run(|| {
        let nb = PyNumberMethods::add_to(&TALLY);
        nb.nb_inplace_add.set(|a, b| {
            let Some(more) = downcast(b).and_then(PyLongObject::compact) else {
                return not_implemented();
            };
            cast::<Tally>(a)?.1.update(|total| total + more);
            Ok(a.new_ref())
        });
        nb.nb_inplace_power.set(|a, _, _| Ok(a.new_ref()));
        ready(&TALLY)?;
        let tally = new_instance::<Tally>(&TALLY)?;
        let obj = tally.as_object();
        assert!(inplace_op(Op::Add, obj, &int(3))?.is(obj));
        assert_eq!(tally.1.get(), 3);
        assert!(inplace_power(obj, &int(2))?.is(obj));
        assert_eq!(asked(|| inplace_op(Op::Add, obj, &float(1.0))), ["Tally", "float"]);
        assert_eq!(
            shown(inplace_op(Op::Add, &int(3), obj)),
            "TypeError: unsupported operand type(s) for +=: 'int' and 'Tally'"
        );
        Ok(())
    });
}
