use property::*;

/// `property(getter).__name__`.
fn name_with(getter: &PyObject) -> PyResult {
    get_attr(&*call(&PROPERTY_TYPE, &[getter])?, "__name__")
}

#[test]
fn the_name_from_the_class_comes_first() {
    run(|| {
        let getter = def("get_age", ["self"], |_| Ok(none()));
        for (what, getter) in [("", &*none()), ("get_age", &*getter)] {
            let age = call(&PROPERTY_TYPE, &[getter])?;
            new_class("Person", &[], &[("age", &age)])?;
            gives!(
                format!("Person.age.__name__, where age = property({what})"),
                get_attr(&age, "__name__"),
                "'age'",
                "If `prop_name` holds a name, that is the answer."
            );
        }
        Ok(())
    });
}

#[test]
fn otherwise_the_getter_is_asked_each_time() {
    run(|| {
        let getter = def("get_age", ["self"], |_| Ok(none()));
        let age = call(&PROPERTY_TYPE, &[&getter])?;
        let why = "With `prop_name` empty, read the getter's `__name__`.";
        gives!(
            "property(get_age).__name__",
            get_attr(&age, "__name__"),
            "'get_age'",
            why
        );
        cast::<PyFunctionObject>(&getter)?.func_name.set(string("years"));
        gives!(
            "The same property's name, after get_age.__name__ = 'years'",
            get_attr(&age, "__name__"),
            "'years'",
            "Do not store the getter's name in `prop_name`."
        );
        Ok(())
    });
}

#[test]
fn there_may_be_no_name() {
    run(|| {
        let wanted = "AttributeError: 'property' object has no attribute '__name__'";
        let why = "With no name and no getter, return `Ok(None)`.";
        gives!("property().__name__", name_with(&NONE), wanted, why);
        let why = "A getter may have no `__name__`. Read it with `optional_attr`.";
        gives!("property(7).__name__", name_with(&int(7)), wanted, why);
        Ok(())
    });
}

#[test]
fn another_exception_is_not_swallowed() {
    run(|| {
        let refuse = def("refuse", ["self"], |_| raise!(VALUE_ERROR, "no"));
        let name = call(&PROPERTY_TYPE, &[&refuse])?;
        let getter = call(&*new_class("Shy", &[], &[("__name__", &name)])?, &[])?;
        gives!(
            "property(f).__name__, where reading f.__name__ raises ValueError('no')",
            name_with(&getter),
            "ValueError: no",
            "Return the result of `optional_attr` as it is."
        );
        Ok(())
    });
}
