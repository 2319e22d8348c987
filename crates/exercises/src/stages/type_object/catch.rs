use type_object::*;

fn outcome(class: &PyTypeObject, result: PyResult<i64>) -> String {
    match catch(class, result) {
        Ok(Some(value)) => value.to_string(),
        Ok(None) => "None".into(),
        Err(error) => error.to_string(),
    }
}

fn raising(class: &PyTypeObject) -> PyResult<i64> {
    Err(PyErr::new(class, "oops"))
}

#[test]
fn a_value_comes_through() {
    run(|| {
        let why = "Nothing was raised, so the answer is `Ok(Some(value))`.";
        same!("return 7, under except KeyError", outcome(&KEY_ERROR, Ok(7)), 7, why);
        Ok(())
    });
}

#[test]
fn the_class_and_its_subclasses_are_caught() {
    run(|| {
        same!(
            "raise KeyError, under except KeyError",
            outcome(&KEY_ERROR, raising(&KEY_ERROR)),
            "None",
            "An error that matches becomes `Ok(None)`. A `?` would pass it on."
        );
        same!(
            "raise KeyError, under except LookupError",
            outcome(&LOOKUP_ERROR, raising(&KEY_ERROR)),
            "None",
            "`except` catches subclasses too, and `error.matches(class)` knows that."
        );
        Ok(())
    });
}

#[test]
fn any_other_exception_carries_on() {
    run(|| {
        let why = "Unless `error.matches(class)`, return the same error in an `Err`.";
        same!(
            "raise TypeError('oops'), under except KeyError",
            outcome(&KEY_ERROR, raising(&TYPE_ERROR)),
            "TypeError: oops",
            why
        );
        same!(
            "raise LookupError('oops'), under except KeyError",
            outcome(&KEY_ERROR, raising(&LOOKUP_ERROR)),
            "LookupError: oops",
            why
        );
        Ok(())
    });
}
