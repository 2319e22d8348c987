use number_methods::*;

// SAFETY: it goes in a static.
static HOUR: StaticType = unsafe { StaticType::subtype(c"Hour", &INT_TYPE) };
// SAFETY: it goes in a static.
static BROKEN: StaticType = unsafe { StaticType::subtype(c"Broken", &OBJECT_TYPE) };

/// Readies a type whose slots have been filled, and makes one of it.
fn instance(ty: &PyTypeObject) -> PyResult {
    ty.tp_new.set(generic_new);
    ready(ty)?;
    call(ty, &[])
}

/// The answer, or Python's `None` if there was none.
fn offer(op: Op, a: &PyObject, b: &PyObject) -> PyResult {
    Ok(binary_op1(op, a, b)?.unwrap_or_else(none))
}

#[test]
fn the_left_slot_answers() {
    run(|| {
        gives!(
            "7 + 2",
            offer(Op::Add, &int(7), &int(2)),
            "9",
            "Call the slot, and return its answer in `Ok(Some(...))`."
        );
        gives!(
            "7 - 2",
            offer(Op::Subtract, &int(7), &int(2)),
            "5",
            "Let `op` choose the slot, and call it with `a` and then `b`."
        );
        Ok(())
    });
}

#[test]
fn the_right_slot_answers_if_the_left_declines() {
    run(|| {
        gives!(
            "1 + 2.5",
            offer(Op::Add, &int(1), &float(2.5)),
            "3.5",
            "`int` declines, which `answered` will tell you. Go on to `float`."
        );
        gives!(
            "1 - 2.5",
            offer(Op::Subtract, &int(1), &float(2.5)),
            "-1.5",
            "The operands are never swapped: always call `slot(a, b)`."
        );
        Ok(())
    });
}

#[test]
fn an_empty_slot_is_skipped() {
    run(|| {
        PyNumberMethods::add_to(&BROKEN).nb_or.set(|_, _| Ok(int(42)));
        let x = instance(&BROKEN)?;
        gives!(
            "None | x, where the slot of x answers 42",
            offer(Op::Or, &NONE, &x),
            "42",
            "An empty slot means `continue`, and not `return`."
        );
        Ok(())
    });
}

#[test]
fn nobody_may_answer() {
    run(|| {
        gives!(
            "binary_op1 for 1 + None",
            offer(Op::Add, &int(1), &NONE),
            "None",
            "Return `Ok(None)`, and leave the error to the caller."
        );
        gives!(
            "binary_op1 for None + None",
            offer(Op::Add, &NONE, &NONE),
            "None",
            "With no slots to ask, return `Ok(None)`."
        );
        Ok(())
    });
}

#[test]
fn an_exception_ends_the_search() {
    run(|| {
        PyNumberMethods::add_to(&BROKEN).nb_add.set(|_, _| raise!(TYPE_ERROR, "a bug"));
        let x = instance(&BROKEN)?;
        gives!(
            "x + 1, where the slot of x raises TypeError('a bug')",
            offer(Op::Add, &x, &int(1)),
            "TypeError: a bug",
            "An exception is not a refusal. Pass it on with `?`."
        );
        Ok(())
    });
}

#[test]
fn a_subclass_goes_first() {
    run(|| {
        PyNumberMethods::add_to(&HOUR).nb_add.set(|_, _| Ok(int(3)));
        ready(&HOUR)?;
        let five = call(&HOUR, &[&int(5)])?;
        gives!(
            "10 + Hour(5), where Hour is a subclass of int whose slot answers 3",
            offer(Op::Add, &int(10), &five),
            "3",
            "Let `order_of_asking` decide who goes first."
        );
        Ok(())
    });
}
