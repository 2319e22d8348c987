use specialisation::*;

/// What a warm cache says of `obj.x`.
fn warm(obj: &PyObject) -> PyResult<String> {
    specialise(true);
    let dot = DotCache::new("x");
    (0..2).for_each(|_| drop(dot.find(obj)));
    Ok(match dot.find(obj) {
        Some(Found::Value(value)) => repr(&value)?,
        Some(Found::Method(_)) => "a method".into(),
        Some(Found::Getter(_)) => "a getter".into(),
        Some(Found::Descriptor(_)) => "a descriptor".into(),
        None => "no route".into(),
    })
}

/// An instance whose own `x` is 1, and whose class then gains this `x`.
fn with_both(on_class: &PyObject) -> PyResult {
    let class = new_class("C", &[], &[])?;
    let obj = call(&class, &[])?;
    set_attr(&obj, "x", &int(1))?;
    set_attr(&class, "x", on_class)?;
    Ok(obj)
}

#[test]
fn an_attribute_may_be_the_objects_own() {
    run(|| {
        let obj = call(&*new_class("C", &[], &[])?, &[])?;
        set_attr(&obj, "x", &int(1))?;
        let why = "If the class has nothing, ask `own_route`.";
        same!("obj.x, after obj.x = 1", warm(&obj)?, "1", why);
        let why = "The instance comes before a plain value in the class.";
        same!("The same, after C.x = 2", warm(&*with_both(&int(2))?)?, "1", why);
        Ok(())
    });
}

#[test]
fn a_method_is_found_in_the_class() {
    run(|| {
        let method = def("x", ["self"], |_| Ok(none()));
        let obj = call(&*new_class("C", &[], &[("x", &method)])?, &[])?;
        let why = "What is left over is `Route::Class`.";
        same!("obj.x, where x is a method", warm(&obj)?, "a method", why);
        Ok(())
    });
}

#[test]
fn a_data_descriptor_comes_first() {
    run(|| {
        let getter = def("x", ["self"], |_| Ok(none()));
        let obj = with_both(&*call(&PROPERTY_TYPE, &[&getter])?)?;
        let why = "Ask `takes_priority` before `own_route`.";
        same!("obj.x, under a property", warm(&obj)?, "a getter", why);
        let slots = tuple([string("x")]);
        let obj = call(&*new_class("C", &[], &[("__slots__", &slots)])?, &[])?;
        set_attr(&obj, "x", &int(1))?;
        let why = "A member is a data descriptor too, so try `slot_offset` first.";
        same!("obj.x, where x is in __slots__", warm(&obj)?, "1", why);
        Ok(())
    });
}

#[test]
fn a_default_that_could_become_a_descriptor_has_no_route() {
    run(|| {
        let obj = with_both(&*call(&*new_class("Default", &[], &[])?, &[])?)?;
        let why = "`Default` could gain `__get__` and `__set__`, and `C` keep its tag.";
        same!("obj.x, after C.x = Default()", warm(&obj)?, "no route", why);
        Ok(())
    });
}
