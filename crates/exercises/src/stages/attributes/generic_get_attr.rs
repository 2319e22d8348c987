use attributes::*;

/// A dog whose class may inherit an `x`, and whose `__dict__` may have its own.
fn dog(on_class: Given, own: Given) -> PyResult {
    let body = Vec::from_iter(on_class.map(|value| ("x", value)));
    let base = new_class("Animal", &[], &body)?;
    let rex = call(&*new_class("Dog", &[&base], &[])?, &[])?;
    if own.is_some() {
        set_instance_attribute(&rex, intern("x"), own)?;
    }
    Ok(rex)
}

/// A `tp_descr_get` that says what it was given.
fn report(_: &PyObject, instance: Given, class: Given) -> PyResult {
    let [instance, class] = [instance, class].map(|given| match given {
        Some(obj) => downcast::<PyTypeObject>(obj).map_or("rex".into(), name_of),
        None => "None".into(),
    });
    Ok(string(format!("__get__({instance}, {class})")))
}

/// An object whose type has `__get__`, `__set__` or both.
fn descriptor(gets: bool, sets: bool) -> PyResult {
    let class = new_class("Descriptor", &[], &[])?;
    if gets {
        class.tp_descr_get.set(report);
    }
    if sets {
        class.tp_descr_set.set(|_, _, _| Ok(()));
    }
    call(&class, &[])
}

#[test]
fn an_instance_has_its_own_attributes() {
    run(|| {
        gives!(
            "rex.x, after rex.x = 3",
            get_attr(&*dog(None, Some(&int(3)))?, "x"),
            "3",
            "`instance_attribute` looks in the instance."
        );
        Ok(())
    });
}

#[test]
fn the_class_supplies_what_the_instance_lacks() {
    run(|| {
        gives!(
            "rex.x, where a base class has x = 4",
            get_attr(&*dog(Some(&int(4)), None)?, "x"),
            "4",
            "If the instance has nothing, use what `type_lookup` found."
        );
        gives!(
            "rex.x, where a base class has x = 4, after rex.x = 3",
            get_attr(&*dog(Some(&int(4)), Some(&int(3)))?, "x"),
            "3",
            "The instance's value hides an ordinary one in the class."
        );
        Ok(())
    });
}

#[test]
fn a_missing_attribute_is_an_error() {
    run(|| {
        gives!(
            "rex.x, where nobody has an x",
            get_attr(&*dog(None, None)?, "x"),
            "AttributeError: 'Dog' object has no attribute 'x'",
            "`no_attribute` words the error."
        );
        Ok(())
    });
}

#[test]
fn a_non_data_descriptor_is_bound_unless_it_is_hidden() {
    run(|| {
        gives!(
            "rex.x, where the class's x has only __get__",
            get_attr(&*dog(Some(&*descriptor(true, false)?), None)?, "x"),
            "'__get__(rex, Dog)'",
            "What comes from the class goes through `bind`, with `Some(obj)`."
        );
        gives!(
            "The same, after rex.x = 3",
            get_attr(&*dog(Some(&*descriptor(true, false)?), Some(&int(3)))?, "x"),
            "3",
            "Only a data descriptor beats the instance. Ask `takes_priority`."
        );
        Ok(())
    });
}

#[test]
fn a_data_descriptor_beats_the_instance() {
    run(|| {
        gives!(
            "rex.x, where the class's x has __get__ and __set__, and rex's own is 3",
            get_attr(&*dog(Some(&*descriptor(true, true)?), Some(&int(3)))?, "x"),
            "'__get__(rex, Dog)'",
            "Bind a data descriptor to `Some(obj)` before you look in the instance."
        );
        gives!(
            "The same, where the class's x has only __set__",
            get_attr(&*dog(Some(&*descriptor(false, true)?), Some(&int(3)))?, "x"),
            "3",
            "A descriptor that cannot be read has no priority. Ask `takes_priority`."
        );
        Ok(())
    });
}

#[test]
fn a_descriptor_in_the_instance_is_not_bound() {
    run(|| {
        let own = descriptor(true, true)?;
        gives!(
            "rex.x is d, where rex.__dict__ holds the descriptor d",
            get_attr(&*dog(None, Some(&own))?, "x").map(|got| boolean(got.is(&own))),
            "True",
            "The instance's own value does not go through `bind`."
        );
        Ok(())
    });
}

#[test]
fn none_is_a_value_like_any_other() {
    run(|| {
        gives!(
            "rex.x, where a base class has x = 4, after rex.x = None",
            get_attr(&*dog(Some(&int(4)), Some(&NONE))?, "x"),
            "None",
            "Only Rust's `None` means that there is nothing."
        );
        Ok(())
    });
}
