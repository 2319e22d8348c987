use number_methods::*;

use super::exercise::*;

const ZERO: &str = "ZeroDivisionError: division by zero";

#[test]
fn a_result_is_wrapped_in_ok() {
    run(|| {
        gives!(
            "divide(7.0, 2.0)",
            divide(7.0, 2.0).map(float),
            "3.5",
            "Return `a / b`."
        );
        gives!(
            "divide(0.0, -2.0)",
            divide(0.0, -2.0).map(float),
            "-0.0",
            "Only a zero in `b` is an error."
        );
        Ok(())
    });
}

#[test]
fn dividing_by_zero_raises() {
    run(|| {
        gives!(
            "divide(7.0, 0.0)",
            divide(7.0, 0.0).map(float),
            ZERO,
            "Rust's own `/` does not object to a float zero. Test `b` first."
        );
        Ok(())
    });
}

#[test]
fn objects_are_converted_and_divided() {
    run(|| {
        gives!(
            "divide_objects(7, 2.0)",
            divide_objects(&int(7), &float(2.0)),
            "3.5",
            "Convert each with `to_float`, and the quotient with `float`."
        );
        Ok(())
    });
}

#[test]
fn every_error_is_passed_on() {
    run(|| {
        let (one, why) = (int(1), "Put a `?` after each call that can fail.");
        gives!("divide_objects(1, 0)", divide_objects(&one, &int(0)), ZERO, why);
        let refusal = error_of(to_float(&NONE)).to_string();
        gives!("divide_objects(None, 1)", divide_objects(&NONE, &one), refusal, why);
        gives!("divide_objects(1, None)", divide_objects(&one, &NONE), refusal, why);
        Ok(())
    });
}
