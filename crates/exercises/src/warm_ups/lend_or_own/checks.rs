use number_methods::*;

use super::exercise::*;

#[test]
fn a_returned_reference_is_counted() {
    run(|| {
        let x = float(2.5);
        let y = itself(&x);
        same!("itself(x) is x", y.is(&x), true, "Return the same object.");
        same!(
            "The count of x",
            x.ob_refcnt.get(),
            2,
            "`new_ref` adds one, and that is all it needs."
        );
        Ok(())
    });
}

#[test]
fn a_new_object_can_be_lent() {
    run(|| {
        let why = "Lend `int(n)` to `negative`.";
        gives!("minus_number(7000)", minus_number(7000), "-7000", why);
        gives!("minus_number(-3)", minus_number(-3), "3", why);
        Ok(())
    });
}

#[test]
fn one_result_is_lent_to_the_next_call() {
    run(|| {
        let why = "Call `absolute` first, and `negative` on its result.";
        gives!("minus_abs(-2.5)", minus_abs(&float(-2.5)), "-2.5", why);
        gives!("minus_abs(4)", minus_abs(&int(4)), "-4", why);
        gives!(
            "minus_abs(None)",
            minus_abs(&NONE),
            "TypeError: bad operand type for abs(): 'NoneType'",
            "Pass on the error from `absolute` with `?`."
        );
        Ok(())
    });
}

#[test]
fn an_int_is_returned_as_any_object() {
    run(|| {
        gives!(
            "as_index(7000)",
            as_index(&int(7000)),
            "7000",
            "Return what `index` gives."
        );
        gives!(
            "as_index(2.5)",
            as_index(&float(2.5)),
            "TypeError: 'float' object cannot be interpreted as an integer",
            "Pass on the error from `index` with `?`."
        );
        Ok(())
    });
}
