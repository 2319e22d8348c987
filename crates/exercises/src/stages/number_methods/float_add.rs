use number_methods::*;

/// The slot alone, with no dispatch around it.
fn add(a: &PyObject, b: &PyObject) -> PyResult {
    slot_of(&FLOAT_TYPE, Op::Add)(a, b)
}

#[test]
fn two_floats_are_added() {
    run(|| {
        gives!(
            "1.5 + 2.25",
            add(&float(1.5), &float(2.25)),
            "3.75",
            "Make a new float from the sum of the two values."
        );
        Ok(())
    });
}

#[test]
fn an_integer_may_be_on_either_side() {
    run(|| {
        gives!(
            "2.5 + 1",
            add(&float(2.5), &int(1)),
            "3.5",
            "`operand` converts an integer for you."
        );
        gives!(
            "The slot, given 1 and 2.5",
            add(&int(1), &float(2.5)),
            "3.5",
            "A number slot has no `self`: `a` need not be the float."
        );
        Ok(())
    });
}

#[test]
fn anything_else_is_declined() {
    run(|| {
        gives!(
            "The slot, given 2.5 and None",
            add(&float(2.5), &NONE),
            "NotImplemented",
            "Decline, so that the other type gets its turn."
        );
        gives!(
            "The slot, given None and 2.5",
            add(&NONE, &float(2.5)),
            "NotImplemented",
            "The stranger may be on the left."
        );
        Ok(())
    });
}

#[test]
fn a_huge_integer_is_an_error() {
    run(|| {
        let huge = big_int(&BigInt::from(10).pow(400))?;
        gives!(
            "2.5 + 10**400",
            add(&float(2.5), &huge),
            "OverflowError: int too large to convert to float",
            "An error is not a refusal. Pass it on with `?`."
        );
        gives!(
            "10**400 + 2.5",
            add(&huge, &float(2.5)),
            "OverflowError: int too large to convert to float",
            "An error is not a refusal. Pass it on with `?`."
        );
        Ok(())
    });
}

#[test]
fn a_zero_keeps_its_sign() {
    run(|| {
        gives!(
            "-0.0 + -0.0",
            binary_op(Op::Add, &float(-0.0), &float(-0.0)),
            "-0.0",
            "Add the two values, and nothing else."
        );
        Ok(())
    });
}
