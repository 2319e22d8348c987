use number_methods::*;

use super::exercise::*;

fn over(top: i64, bottom: i64) -> PyResult {
    let nb = PyNumberMethods::add_to(&FRACTION_TYPE);
    nb.nb_add.set(fraction_add);
    nb.nb_subtract.set(fraction_subtract);
    FRACTION_TYPE
        .tp_repr
        .set(|obj| Ok(format!("Fraction{:?}", cast::<Fraction>(obj)?.parts())));
    ready(&FRACTION_TYPE)?;
    fraction(top.into(), bottom.into())
}

#[test]
fn two_fractions_add_and_subtract() {
    run(|| {
        let (a, b) = (over(1, 6)?, over(1, 2)?);
        let why = "Bring both over the product of the denominators.";
        gives!(
            "Fraction(1, 6) + Fraction(1, 2)",
            binary_op(Op::Add, &a, &b),
            "Fraction(2, 3)",
            why
        );
        gives!(
            "Fraction(1, 6) - Fraction(1, 2)",
            binary_op(Op::Subtract, &a, &b),
            "Fraction(-1, 3)",
            why
        );
        Ok(())
    });
}

#[test]
fn an_int_may_stand_on_either_side() {
    run(|| {
        let (third, two) = (over(1, 3)?, int(2));
        let why =
            "`int` declines, and your slot gets the operands in their written order.";
        gives!(
            "2 + Fraction(1, 3)",
            binary_op(Op::Add, &two, &third),
            "Fraction(7, 3)",
            why
        );
        gives!(
            "2 - Fraction(1, 3)",
            binary_op(Op::Subtract, &two, &third),
            "Fraction(5, 3)",
            why
        );
        gives!(
            "Fraction(1, 3) - 2",
            binary_op(Op::Subtract, &third, &two),
            "Fraction(-5, 3)",
            "The integer n is the ratio n over 1."
        );
        Ok(())
    });
}

#[test]
fn every_int_counts() {
    run(|| {
        let (half, big) = (over(1, 2)?, power(&int(2), &int(70), &NONE)?);
        gives!(
            "Fraction(1, 2) + True",
            binary_op(Op::Add, &half, &boolean(true)),
            "Fraction(3, 2)",
            "`bool` is a subtype of `int`. `downcast` accepts subtypes."
        );
        gives!(
            "Fraction(1, 2) + 2**70",
            binary_op(Op::Add, &half, &big),
            "Fraction(2361183241434822606849, 2)",
            "`compact` reads only one digit. `to_big` reads them all."
        );
        Ok(())
    });
}

#[test]
fn strangers_are_declined() {
    run(|| {
        let half = over(1, 2)?;
        let why =
            "Return `not_implemented()`. To raise would deny the other type its turn.";
        gives!(
            "Fraction.__add__(half, None)",
            fraction_add(&half, &NONE),
            "NotImplemented",
            why
        );
        gives!(
            "Fraction.__rsub__(half, None)",
            fraction_subtract(&NONE, &half),
            "NotImplemented",
            why
        );
        Ok(())
    });
}
