use property::*;

/// An instance of `class Person: name = property(None, setter, deleter)`.
fn person(setter: &PyObject, deleter: &PyObject) -> PyResult {
    let name = call(&PROPERTY_TYPE, &[&NONE, setter, deleter])?;
    call(&*new_class("Person", &[], &[("name", &name)])?, &[])
}

/// A person whose setter and deleter each leave a note in the instance, and return 7.
fn careful_person() -> PyResult {
    let setter = def("setter", ["self", "value"], |[this, value]| {
        set_attr(this, "stored", value).map(|()| int(7))
    });
    let deleter = def("deleter", ["self"], |[this]| {
        set_attr(this, "deleted", &int(1)).map(|()| int(7))
    });
    person(&setter, &deleter)
}

/// Runs `ada.name = value` or `del ada.name`, and gives `ada.__dict__`.
fn change(ada: &PyObject, value: Given) -> PyResult {
    object_set_attr(ada, intern("name"), value)?;
    get_attr(ada, "__dict__")
}

#[test]
fn an_assignment_calls_the_setter() {
    run(|| {
        gives!(
            "ada.__dict__, after ada.name = 'Ada', where the setter sets self.stored",
            change(&*careful_person()?, Some(&string("Ada"))),
            "{'stored': 'Ada'}",
            "Call what is in `prop_set` with the instance and then the value."
        );
        gives!(
            "The same, after ada.name = None",
            change(&*careful_person()?, Some(&NONE)),
            "{'stored': None}",
            "Python's `None` is a value like any other. Only Rust's `None` deletes."
        );
        Ok(())
    });
}

#[test]
fn a_deletion_calls_the_deleter() {
    run(|| {
        gives!(
            "ada.__dict__, after del ada.name, where the deleter sets self.deleted = 1",
            change(&*careful_person()?, None),
            "{'deleted': 1}",
            "With no value, call what is in `prop_del` with the instance alone."
        );
        Ok(())
    });
}

#[test]
fn either_function_may_be_missing() {
    run(|| {
        let other = function("other", |_, _| Ok(none()));
        gives!(
            "ada.name = 7, where there is only a deleter",
            change(&*person(&NONE, &other)?, Some(&int(7))),
            "AttributeError: property 'name' of 'Person' object has no setter",
            "`prop_set` may be empty. Give `missing` the word \"setter\"."
        );
        gives!(
            "del ada.name, where there is only a setter",
            change(&*person(&other, &NONE)?, None),
            "AttributeError: property 'name' of 'Person' object has no deleter",
            "`prop_del` may be empty. Give `missing` the word \"deleter\"."
        );
        Ok(())
    });
}

#[test]
fn either_function_may_raise() {
    run(|| {
        let refuse = function("refuse", |_, _| raise!(VALUE_ERROR, "no"));
        let ada = person(&refuse, &refuse)?;
        let seven = int(7);
        for (what, value) in [("ada.name = 7", Some(&*seven)), ("del ada.name", None)] {
            gives!(
                format!("{what}, where the function raises ValueError('no')"),
                change(&ada, value).map(|_| none()),
                "ValueError: no",
                "Drop the result but not the exception: put `?` after the call."
            );
        }
        Ok(())
    });
}
