use attributes::*;

/// An instance of a class `Dog` with this body.
fn dog(body: &[(&str, &PyObject)]) -> PyResult {
    call(&*new_class("Dog", &[], body)?, &[])
}

/// Runs `obj.name = value` or `del obj.name`, and gives the instance's `__dict__`.
fn change(obj: &PyObject, name: &str, value: Given) -> PyResult {
    generic_set_attr(obj, intern(name), value)?;
    get_attr(obj, "__dict__")
}

#[test]
fn a_value_is_stored_in_the_instance() {
    run(|| {
        let rex = dog(&[("legs", &int(4))])?;
        let why = "`set_instance_attribute` stores it, with or without an old value.";
        for (name, n, wanted) in [
            ("age", 1, "{'age': 1}"),
            ("age", 2, "{'age': 2}"),
            ("legs", 3, "{'age': 2, 'legs': 3}"),
        ] {
            let what = format!("rex.__dict__, after rex.{name} = {n}");
            gives!(what, change(&rex, name, Some(&int(n))), wanted, why);
        }
        let why = "An assignment to an instance leaves the class alone.";
        gives!("Dog.legs", get_attr(type_of(&rex), "legs"), "4", why);
        Ok(())
    });
}

#[test]
fn only_what_the_instance_has_can_be_deleted() {
    run(|| {
        let rex = dog(&[("legs", &int(4))])?;
        set_instance_attribute(&rex, intern("legs"), Some(&int(3)))?;
        gives!(
            "rex.__dict__, after rex.legs = 3 and del rex.legs",
            change(&rex, "legs", None),
            "{}",
            "Given `None` for a value, `set_instance_attribute` deletes."
        );
        gives!(
            "del rex.legs, a second time",
            change(&rex, "legs", None),
            "AttributeError: 'Dog' object has no attribute 'legs'",
            "No old value and no new one: return `no_attribute`."
        );
        Ok(())
    });
}

#[test]
fn a_data_descriptor_takes_over() {
    run(|| {
        let class = new_class("Firm", &[], &[])?;
        class.tp_descr_set.set(|_, instance, value| {
            let Some(value) = value else { raise!(VALUE_ERROR, "asked to delete") };
            set_instance_attribute(instance, intern("_x"), Some(value)).map(drop)
        });
        let rex = dog(&[("x", &*call(&class, &[])?)])?;
        gives!(
            "rex.__dict__, after rex.x = 3, where the __set__ of x stores in rex._x",
            change(&rex, "x", Some(&int(3))),
            "{'_x': 3}",
            "If there is a `tp_descr_set`, even with no `tp_descr_get`, call it and return."
        );
        gives!(
            "del rex.x, where the __delete__ of x raises ValueError",
            change(&rex, "x", None),
            "ValueError: asked to delete",
            "The same slot deletes. Return its result, even if it is an error."
        );
        Ok(())
    });
}

#[test]
fn a_method_can_be_hidden() {
    run(|| {
        let rex = dog(&[("bark", &def("bark", ["self"], |_| Ok(none())))])?;
        gives!(
            "rex.__dict__, after rex.bark = 3",
            change(&rex, "bark", Some(&int(3))),
            "{'bark': 3}",
            "A function has no `tp_descr_set`, so the instance takes the value."
        );
        Ok(())
    });
}

#[test]
fn some_objects_have_nowhere_to_store() {
    run(|| {
        let why =
            "Test `dict_field`, and tell `nowhere_to_store` if the class has the name.";
        gives!(
            "[].colour = 3",
            change(&list([]), "colour", Some(&int(3))),
            "AttributeError: 'list' object has no attribute 'colour' \
             and no __dict__ for setting new attributes",
            why
        );
        gives!(
            "[].append = 3",
            change(&list([]), "append", Some(&int(3))),
            "AttributeError: 'list' object attribute 'append' is read-only",
            why
        );
        Ok(())
    });
}

#[test]
fn a_descriptor_needs_no_dictionary() {
    run(|| {
        let rex = dog(&[("__slots__", &tuple([string("x")]))])?;
        gives!(
            "rex.x, after rex.x = 3, where __slots__ = ('x',)",
            set_attr(&rex, "x", &int(3)).and_then(|()| get_attr(&rex, "x")),
            "3",
            "Look for a descriptor before you ask whether there is a dictionary."
        );
        Ok(())
    });
}
