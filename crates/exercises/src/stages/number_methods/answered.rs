use number_methods::*;

fn verdict(result: Owned) -> PyResult<String> {
    match answered(result) {
        Some(answer) => Ok(format!("Some({})", repr(&answer)?)),
        None => Ok("no answer".into()),
    }
}

#[test]
fn a_result_is_let_through() {
    run(|| {
        same!(
            "answered(3.5)",
            verdict(float(3.5))?,
            "Some(3.5)",
            "Return the object that you were given, in a `Some`."
        );
        Ok(())
    });
}

#[test]
fn not_implemented_is_no_answer() {
    run(|| {
        same!(
            "answered(NotImplemented)",
            verdict(not_implemented()?)?,
            "no answer",
            "A refusal becomes Rust's `None`."
        );
        Ok(())
    });
}

#[test]
fn none_and_false_are_answers() {
    run(|| {
        same!(
            "answered(None)",
            verdict(none())?,
            "Some(None)",
            "Python's `None` is an object like any other."
        );
        same!(
            "answered(False)",
            verdict(boolean(false))?,
            "Some(False)",
            "Only `NotImplemented` is a refusal."
        );
        Ok(())
    });
}
