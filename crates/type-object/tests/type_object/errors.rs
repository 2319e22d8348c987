use crate::*;

fn missing_key() -> PyResult<()> {
    raise!(KEY_ERROR, "'colour'");
}

#[test]
fn except_catches_a_class_and_its_subclasses_only() {
    run(|| {
        for class in [&KEY_ERROR, &LOOKUP_ERROR, &EXCEPTION, &BASE_EXCEPTION] {
            assert_eq!(catch(class, missing_key())?, None);
        }
        assert_eq!(raised(catch(&INDEX_ERROR, missing_key())), "KeyError: 'colour'");
        assert_eq!(catch(&KEY_ERROR, Ok(7))?, Some(7));
        Ok(())
    });
}

#[test]
fn what_the_model_cannot_do_is_not_mistaken_for_a_python_exception() {
    run(|| {
        for result in [call(&VALUE_ERROR, &[]), call(TYPE_TYPE, &[&*NONE; 3])] {
            let error = error_of(result);
            assert!(error.matches(&UNSUPPORTED), "{error}");
            assert!(!error.matches(&BASE_EXCEPTION));
        }
        Ok(())
    });
}

#[test]
fn endless_recursion_is_an_exception_that_the_program_survives() {
    run(|| {
        let obj = call(parcel_type()?, &[&NONE])?;
        let contents = &cast::<Parcel>(&obj)?.contents;
        contents.set(obj.clone());
        assert_eq!(
            raised(repr(&obj)),
            "RecursionError: maximum recursion depth exceeded"
        );
        contents.set(none());
        assert_eq!(repr(&obj)?, "Parcel(None)");
        Ok(())
    });
}

#[test]
#[should_panic = "KeyError: 'colour'"]
fn an_uncaught_exception_fails_the_program() {
    run(missing_key);
}
