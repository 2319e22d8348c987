use special_methods::*;

/// An instance of a class whose one method returns `answer`.
fn answering(method: &'static str, answer: Owned) -> PyResult {
    let body = def(method, ["self"], move |_| Ok(answer.clone()));
    call(&*new_class("Box", &[], &[(method, &body)])?, &[])
}

/// Checks `len(obj)`, where `__len__` returns `answer`.
fn check(shown: &str, answer: Owned, wanted: &str, why: &str) -> PyResult<()> {
    let got = len(&*answering("__len__", answer)?);
    let got = got.map_or_else(|error| error.to_string(), |n| n.to_string());
    same!(format!("len(obj), where __len__ returns {shown}"), got, wanted, why);
    Ok(())
}

/// `n * 2**62`, which is too large for a word.
fn huge(n: i64) -> PyResult {
    binary_op(Op::Multiply, &int(n), &int(1 << 62))
}

#[test]
fn the_length_is_what_the_method_returns() {
    run(|| {
        check("3", int(3), "3", "Call `__len__` with no arguments but `self`.")?;
        check("0", int(0), "0", "Zero is a good length.")
    });
}

#[test]
fn the_answer_must_serve_as_an_integer() {
    run(|| {
        let why = "Pass the method's result through `index`.";
        let wanted = "TypeError: 'str' object cannot be interpreted as an integer";
        check("'3'", string("3"), wanted, why)?;
        check(
            "an object whose __index__ gives 3",
            answering("__index__", int(3))?,
            "3",
            why,
        )
    });
}

#[test]
fn the_answer_must_not_be_negative() {
    run(|| {
        let wanted = "ValueError: __len__() should return >= 0";
        check("-1", int(-1), wanted, "Test `is_negative()`, and raise this message.")?;
        check("-2**64", huge(-4)?, wanted, "Test the sign before the size.")
    });
}

#[test]
fn the_answer_must_fit_in_a_word() {
    run(|| {
        let wanted = "OverflowError: cannot fit 'int' into an index-sized integer";
        check("2**64", huge(4)?, wanted, "Give `index_as_isize` `&OVERFLOW_ERROR`.")?;
        check(
            "an object whose __index__ gives 2**64",
            answering("__index__", huge(4)?)?,
            wanted,
            "Give `index_as_isize` the integer from `index`, and not the first result.",
        )
    });
}
