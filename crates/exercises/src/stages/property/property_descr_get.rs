use property::*;

/// `class Person: name = property(getter)`.
fn person(getter: &PyObject) -> PyResult<Owned<PyTypeObject>> {
    new_class("Person", &[], &[("name", &*call(&PROPERTY_TYPE, &[getter])?)])
}

#[test]
fn the_getter_is_called_with_the_instance() {
    run(|| {
        let getter = def("name", ["self"], |[this]| get_attr(this, "first"));
        let ada = call(&*person(&getter)?, &[])?;
        set_attr(&ada, "first", &string("Ada"))?;
        gives!(
            "ada.name, where the getter returns self.first",
            get_attr(&ada, "name"),
            "'Ada'",
            "Call the getter with the instance as its one argument."
        );
        Ok(())
    });
}

#[test]
fn the_class_gives_the_property_itself() {
    run(|| {
        let name = get_attr(&*person(&NONE)?, "name")?;
        let why =
            "Look for an instance first. Without one, the getter does not matter.";
        same!("type(Person.name)", type_of(&name), "property", why);
        let get = PROPERTY_TYPE.tp_descr_get.get().unwrap();
        gives!(
            "The slot, given None for an instance, is Person.name",
            get(&name, Some(&NONE), None).map(|got| boolean(got.is(&name))),
            "True",
            "`None` counts as no instance."
        );
        Ok(())
    });
}

#[test]
fn a_property_may_have_no_getter() {
    run(|| {
        gives!(
            "ada.name, where name = property()",
            get_attr(&*call(&*person(&NONE)?, &[])?, "name"),
            "AttributeError: property 'name' of 'Person' object has no getter",
            "`prop_get` may be empty. `missing` words the error."
        );
        Ok(())
    });
}

#[test]
fn an_instance_that_is_false_is_still_an_instance() {
    run(|| {
        let getter = def("name", ["self"], |_| Ok(string("empty")));
        let class = new_class("Row", &[&*person(&getter)?, &LIST_TYPE], &[])?;
        gives!(
            "Row().name, where Row is also a subclass of list",
            get_attr(&*call(&class, &[])?, "name"),
            "'empty'",
            "Compare the instance with `None`. Do not ask whether it is true."
        );
        Ok(())
    });
}
