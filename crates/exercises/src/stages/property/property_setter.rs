use property::*;

/// `(p.fget, p.fset, p.fdel)`.
fn accessors(p: &PyObject) -> PyResult {
    Ok(tuple([get_attr(p, "fget")?, get_attr(p, "fset")?, get_attr(p, "fdel")?]))
}

#[test]
fn the_result_has_the_new_setter_and_the_old_rest() {
    run(|| {
        let old = call(&PROPERTY_TYPE, &[&int(1), &int(2), &int(3)])?;
        gives!(
            "The fget, fset and fdel of property(1, 2, 3).setter(7)",
            accessors(&*call_method(&old, "setter", &[&int(7)])?),
            "(1, 7, 3)",
            "The order is getter, setter, deleter. Pass `&NONE` for those that are kept."
        );
        Ok(())
    });
}

#[test]
fn the_old_property_is_left_alone() {
    run(|| {
        let old = call(&PROPERTY_TYPE, &[&int(1)])?;
        gives!(
            "The fget, fset and fdel of p = property(1), after p.setter(7)",
            call_method(&old, "setter", &[&int(7)]).and_then(|_| accessors(&old)),
            "(1, None, None)",
            "Do not store anything in `old`. `property_copy` makes a second property."
        );
        Ok(())
    });
}
