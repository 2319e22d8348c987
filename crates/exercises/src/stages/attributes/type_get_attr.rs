use attributes::*;

/// `class Dog(Animal, metaclass=Meta)`, where `Meta` and `Animal` may each have an `x`.
fn dog(on_metaclass: Given, on_base: Given) -> PyResult {
    let body = Vec::from_iter(on_metaclass.map(|value| ("x", value)));
    let meta = new_class("Meta", &[TYPE_TYPE], &body)?;
    let body = Vec::from_iter(on_base.map(|value| ("x", value)));
    let base = new_class("Animal", &[], &body)?;
    call(&meta, &[&string("Dog"), &tuple_of(&[&base]), &*dict(&[])?])
}

/// A descriptor whose `__get__` says what it was given.
fn descriptor(is_data: bool) -> PyResult {
    let class = new_class("Descriptor", &[], &[])?;
    class.tp_descr_get.set(|_, instance, class| {
        let [instance, class] = [instance, class].map(|given| {
            given.and_then(downcast::<PyTypeObject>).map_or("None".into(), name_of)
        });
        Ok(string(format!("__get__({instance}, {class})")))
    });
    if is_data {
        class.tp_descr_set.set(|_, _, _| Ok(()));
    }
    call(&class, &[])
}

#[test]
fn a_missing_attribute_is_an_error() {
    run(|| {
        gives!(
            "int.legs",
            get_attr(&INT_TYPE, "legs"),
            "AttributeError: type object 'int' has no attribute 'legs'",
            "`not_on_class` words the error."
        );
        Ok(())
    });
}

#[test]
fn a_class_shows_what_it_inherits() {
    run(|| {
        gives!(
            "Dog.x, where a base class has x = 4",
            get_attr(&*dog(None, Some(&int(4)))?, "x"),
            "4",
            "`type_lookup(class, name)` searches the class's own MRO."
        );
        Ok(())
    });
}

#[test]
fn a_descriptor_in_the_class_is_given_no_instance() {
    run(|| {
        gives!(
            "Dog.x, where a base class's x has __get__",
            get_attr(&*dog(None, Some(&*descriptor(false)?))?, "x"),
            "'__get__(None, Dog)'",
            "Bind what the class has, with no instance, and `class` as the owner."
        );
        Ok(())
    });
}

#[test]
fn the_metaclass_supplies_what_the_class_lacks() {
    run(|| {
        gives!(
            "Dog.x, where the metaclass's x has only __get__",
            get_attr(&*dog(Some(&*descriptor(false)?), None)?, "x"),
            "'__get__(Dog, Meta)'",
            "The class is an instance of its metaclass, so bind to `Some(obj)`, with `&metaclass` as the owner."
        );
        gives!(
            "The same, where a base class has x = 4",
            get_attr(&*dog(Some(&*descriptor(false)?), Some(&int(4)))?, "x"),
            "4",
            "Only a data descriptor beats the class. Ask `takes_priority`."
        );
        Ok(())
    });
}

#[test]
fn a_data_descriptor_in_the_metaclass_beats_the_class() {
    run(|| {
        gives!(
            "Dog.x, where the metaclass's x has __get__ and __set__, and a base's is 4",
            get_attr(&*dog(Some(&*descriptor(true)?), Some(&int(4)))?, "x"),
            "'__get__(Dog, Meta)'",
            "Bind the metaclass's data descriptor to `Some(obj)` before anything else."
        );
        Ok(())
    });
}
