use property::*;

/// `class Person: name = property()`, and the property.
fn person() -> PyResult<(Owned<PyTypeObject>, Owned)> {
    let name = call(&PROPERTY_TYPE, &[])?;
    Ok((new_class("Person", &[], &[("name", &name)])?, name))
}

#[test]
fn the_message_names_the_property_the_class_and_the_role() {
    run(|| {
        let ada = call(&person()?.0, &[])?;
        gives!(
            "ada.name, where name = property()",
            get_attr(&ada, "name"),
            "AttributeError: property 'name' of 'Person' object has no getter",
            "Compare the spaces and quotes. `repr` and `quoted` add their own quotes."
        );
        gives!(
            "del ada.name",
            del_attr(&ada, "name").map(|()| none()),
            "AttributeError: property 'name' of 'Person' object has no deleter",
            "The last word is `role`."
        );
        Ok(())
    });
}

#[test]
fn a_property_may_have_no_name() {
    run(|| {
        let (class, _) = person()?;
        set_attr(&class, "age", &*call(&PROPERTY_TYPE, &[])?)?;
        gives!(
            "ada.age, after Person.age = property()",
            get_attr(&*call(&class, &[])?, "age"),
            "AttributeError: property of 'Person' object has no getter",
            "With no name, there is just one space between `property` and `of`."
        );
        Ok(())
    });
}

#[test]
fn the_name_is_shown_by_its_repr() {
    run(|| {
        let (class, name) = person()?;
        set_attr(&name, "__name__", &int(7))?;
        gives!(
            "ada.name, after Person.name.__name__ = 7",
            get_attr(&*call(&class, &[])?, "name"),
            "AttributeError: property 7 of 'Person' object has no getter",
            "A name need not be a string. Use `repr`, and add no quotes of your own."
        );
        Ok(())
    });
}

#[test]
fn the_class_is_shown_by_its_qualified_name() {
    run(|| {
        let (class, _) = person()?;
        set_qualname(&class, intern("Club.Person"));
        gives!(
            "ada.name, where Person is defined inside class Club",
            get_attr(&*call(&class, &[])?, "name"),
            "AttributeError: property 'name' of 'Club.Person' object has no getter",
            "Use `qualname_of` for the class."
        );
        Ok(())
    });
}

#[test]
fn finding_the_name_may_raise() {
    run(|| {
        let broken = function("broken", |_, _| raise!(VALUE_ERROR, "no"));
        let name = call(&PROPERTY_TYPE, &[&broken])?;
        let getter = new_class("Getter", &[], &[("__name__", &name)])?;
        let (class, _) = person()?;
        set_attr(&class, "age", &*call(&PROPERTY_TYPE, &[&*call(&getter, &[])?])?)?;
        gives!(
            "del ada.age, where asking the getter for its __name__ raises ValueError('no')",
            del_attr(&*call(&class, &[])?, "age").map(|()| none()),
            "ValueError: no",
            "Pass on an exception from `property_name`, with `?`."
        );
        Ok(())
    });
}
