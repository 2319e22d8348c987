use number_methods::*;

/// The slot alone, with no dispatch around it.
fn add(a: &PyObject, b: &PyObject) -> PyResult {
    slot_of(&INT_TYPE, Op::Add)(a, b)
}

#[test]
fn compact_integers_are_added() {
    run(|| {
        gives!(
            "3 + 4",
            add(&int(3), &int(4)),
            "7",
            "Add the two compact values, and make an `int` of the sum."
        );
        gives!(
            "3 + -10",
            add(&int(3), &int(-10)),
            "-7",
            "`compact` gives the value with its sign."
        );
        gives!(
            "True + True",
            add(&boolean(true), &boolean(true)),
            "2",
            "A `bool` is an integer, and `both_ints` accepts it."
        );
        gives!(
            "True + 0",
            add(&boolean(true), &int(0)),
            "1",
            "The sum is always a plain `int`, so never hand back an operand."
        );
        Ok(())
    });
}

#[test]
fn anything_else_is_declined() {
    run(|| {
        gives!(
            "The slot, given 1 and 2.5",
            add(&int(1), &float(2.5)),
            "NotImplemented",
            "Decline, so that `float` gets its turn."
        );
        gives!(
            "The slot, given None and 1",
            add(&NONE, &int(1)),
            "NotImplemented",
            "The stranger may be on the left."
        );
        Ok(())
    });
}

#[test]
fn a_sum_never_overflows() {
    run(|| {
        let big = big_int(&BigInt::from(2).pow(64))?;
        gives!(
            "2**64 + 2**64",
            add(&big, &big),
            "36893488147419103232",
            "These are not compact, so add them as `BigInt`s."
        );
        gives!(
            "2**64 + -1",
            add(&big, &int(-1)),
            "18446744073709551615",
            "The short way needs both operands to be compact."
        );
        gives!(
            "1 + 2**64",
            add(&int(1), &big),
            "18446744073709551617",
            "The short way needs both operands to be compact."
        );
        Ok(())
    });
}
