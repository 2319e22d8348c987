use number_methods::*;

fn compact(value: i64) -> PyResult<String> {
    Ok(format!("{:?}", cast::<PyLongObject>(&int(value))?.compact()))
}

#[test]
fn one_digit_is_the_value() {
    run(|| {
        same!(
            "compact() of 7",
            compact(7)?,
            "Some(7)",
            "Read the one digit, and widen it."
        );
        same!(
            "compact() of 2**30 - 1",
            compact((1 << 30) - 1)?,
            "Some(1073741823)",
            "This is the largest value that fits in one digit."
        );
        Ok(())
    });
}

#[test]
fn zero_has_no_digits() {
    run(|| {
        same!(
            "compact() of 0",
            compact(0)?,
            "Some(0)",
            "Zero is compact, and its slice of digits is empty."
        );
        Ok(())
    });
}

#[test]
fn the_sign_is_kept_apart() {
    run(|| {
        same!(
            "compact() of -7",
            compact(-7)?,
            "Some(-7)",
            "The digit is 7. Ask `is_negative` for the sign."
        );
        Ok(())
    });
}

#[test]
fn longer_integers_are_not_compact() {
    run(|| {
        let why = "Two digits are too many, even though the value fits in an `i64`.";
        same!("compact() of 2**30", compact(1 << 30)?, "None", why);
        same!("compact() of -2**30", compact(-(1 << 30))?, "None", why);
        same!("compact() of 2**60", compact(1 << 60)?, "None", "It has three digits.");
        Ok(())
    });
}
