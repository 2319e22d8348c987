use number_methods::*;

// SAFETY: it goes in a static.
static BAG: StaticType = unsafe { StaticType::subtype(c"Bag", &OBJECT_TYPE) };

/// Readies a type whose slots have been filled, and makes one of it.
fn instance(ty: &PyTypeObject) -> PyResult {
    ty.tp_new.set(generic_new);
    ready(ty)?;
    call(ty, &[])
}

/// Its `+` answers 1. Its `+=` returns an integer that it is given, and declines
/// anything else. Its `-=` raises.
fn bag() -> PyResult {
    let nb = PyNumberMethods::add_to(&BAG);
    nb.nb_add.set(|_, _| Ok(int(1)));
    nb.nb_inplace_add
        .set(|_, b| if has_index(b) { Ok(b.new_ref()) } else { not_implemented() });
    nb.nb_inplace_subtract.set(|_, _| raise!(TYPE_ERROR, "a bug"));
    instance(&BAG)
}

#[test]
fn without_the_slot_the_ordinary_operator_is_used() {
    run(|| {
        gives!(
            "x = 7; x -= 2; x",
            inplace_op(Op::Subtract, &int(7), &int(2)),
            "5",
            "`int` has no in-place slots. Fall back on `binary_op1`."
        );
        gives!(
            "x = 7; x += None",
            inplace_op(Op::Add, &int(7), &NONE),
            "TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'",
            "Return what `binary_op1` does. The caller words the error."
        );
        Ok(())
    });
}

#[test]
fn the_in_place_slot_goes_first() {
    run(|| {
        gives!(
            "bag += 5, where += returns its right operand and + returns 1",
            inplace_op(Op::Add, &*bag()?, &int(5)),
            "5",
            "Try the in-place slot first, as `slot(a, b)`."
        );
        Ok(())
    });
}

#[test]
fn the_in_place_slot_may_decline() {
    run(|| {
        gives!(
            "bag += None, where += declines and + returns 1",
            inplace_op(Op::Add, &*bag()?, &NONE),
            "1",
            "If `answered` gives `None`, go on to the ordinary operator."
        );
        Ok(())
    });
}

#[test]
fn only_the_left_operand_is_asked_to_change() {
    run(|| {
        gives!(
            "x = 5; x -= bag, where only the bag has a -= slot",
            inplace_op(Op::Subtract, &int(5), &*bag()?),
            "TypeError: unsupported operand type(s) for -=: 'int' and 'Bag'",
            "The in-place slot of `b` is never asked."
        );
        gives!(
            "x = object(); x += bag, where + returns 1",
            inplace_op(Op::Add, &*call(&OBJECT_TYPE, &[])?, &*bag()?),
            "1",
            "A type may have no suite at all. Fall back then too."
        );
        Ok(())
    });
}

#[test]
fn an_exception_is_passed_on() {
    run(|| {
        gives!(
            "bag -= 5, where -= raises TypeError('a bug')",
            inplace_op(Op::Subtract, &*bag()?, &int(5)),
            "TypeError: a bug",
            "Let `op` choose the slot, and pass on its error with `?`."
        );
        Ok(())
    });
}
