use number_methods::*;

fn divide(x: i64, y: i64) -> String {
    let show = |op| binary_op(op, &int(x), &int(y)).and_then(|result| repr(&result));
    match (show(Op::FloorDivide), show(Op::Remainder)) {
        (Ok(quotient), Ok(remainder)) => format!("({quotient}, {remainder})"),
        (Err(error), _) | (_, Err(error)) => error.to_string(),
    }
}

#[test]
fn positive_numbers_divide_as_in_rust() {
    run(|| {
        same!(
            "(17 // 5, 17 % 5)",
            divide(17, 5),
            "(3, 2)",
            "Return the quotient, and then the remainder."
        );
        Ok(())
    });
}

#[test]
fn a_negative_quotient_is_rounded_down() {
    run(|| {
        same!(
            "(-17 // 5, -17 % 5)",
            divide(-17, 5),
            "(-4, 3)",
            "Take one from the quotient, and add the divisor to the remainder."
        );
        same!(
            "(17 // -5, 17 % -5)",
            divide(17, -5),
            "(-4, -3)",
            "The remainder takes the sign of the divisor."
        );
        same!(
            "(-1 // 5, -1 % 5)",
            divide(-1, 5),
            "(-1, 4)",
            "Rust's quotient is 0 here, so look at the remainder's sign."
        );
        Ok(())
    });
}

#[test]
fn two_negatives_need_no_correction() {
    run(|| {
        same!(
            "(-17 // -5, -17 % -5)",
            divide(-17, -5),
            "(3, -2)",
            "This remainder has the sign of the divisor already."
        );
        Ok(())
    });
}

#[test]
fn an_exact_division_needs_no_correction() {
    run(|| {
        same!(
            "(15 // -5, 15 % -5)",
            divide(15, -5),
            "(-3, 0)",
            "With no remainder, nothing was rounded."
        );
        same!(
            "(-15 // 5, -15 % 5)",
            divide(-15, 5),
            "(-3, 0)",
            "With no remainder, nothing was rounded."
        );
        same!(
            "(0 // -5, 0 % -5)",
            divide(0, -5),
            "(0, 0)",
            "Only the divisor may not be zero."
        );
        Ok(())
    });
}

#[test]
fn dividing_by_zero_raises() {
    run(|| {
        same!(
            "1 // 0",
            divide(1, 0),
            "ZeroDivisionError: division by zero",
            "Return `division_by_zero()` before you divide."
        );
        Ok(())
    });
}
