use property::*;

/// What is in `prop_set` after `property(*args)`.
fn stored(args: &[&PyObject]) -> PyResult {
    let obj = call(&PROPERTY_TYPE, args)?;
    let setter = cast::<PyPropertyObject>(&obj)?.prop_set.get();
    Ok(setter.unwrap_or_else(|| string("empty")))
}

#[test]
fn nothing_stays_nothing() {
    run(|| {
        let why = "Given Rust's `None`, return Rust's `None`.";
        gives!("The setter's field in property()", stored(&[]), "'empty'", why);
        Ok(())
    });
}

#[test]
fn the_object_none_becomes_nothing() {
    run(|| {
        gives!(
            "The setter's field in property(None, None)",
            stored(&[&NONE, &NONE]),
            "'empty'",
            "`Some` may hold Python's `None`. Test for it with `.is(&NONE)`."
        );
        Ok(())
    });
}

#[test]
fn anything_else_is_kept() {
    run(|| {
        for n in [7, 0] {
            gives!(
                format!("The setter's field in property(None, {n})"),
                stored(&[&NONE, &int(n)]),
                n,
                "Every object but `None` comes back in its `Some`, true or not."
            );
        }
        Ok(())
    });
}
