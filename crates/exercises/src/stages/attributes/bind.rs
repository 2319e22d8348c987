use attributes::*;

#[test]
fn an_ordinary_object_is_its_own_value() {
    run(|| {
        let found = list([]);
        gives!(
            "Binding a list gives that same list",
            bind(&found, Some(&int(1)), &INT_TYPE).map(|got| boolean(got.is(&found))),
            "True",
            "A list has no `tp_descr_get`, so it comes back as it is."
        );
        Ok(())
    });
}

#[test]
fn a_descriptor_is_told_the_instance() {
    run(|| {
        let me = def("me", ["self"], |[this]| Ok(this.new_ref()));
        gives!(
            "Binding `def me(self): return self` to 7, and calling the result",
            call(&*bind(&me, Some(&int(7)), &INT_TYPE)?, &[]),
            "7",
            "A function's type has a `tp_descr_get`. Give it `found`, then `instance`."
        );
        Ok(())
    });
}

#[test]
fn a_descriptor_is_asked_even_without_an_instance() {
    run(|| {
        let build = || {
            let class = new_class("Spy", &[], &[])?;
            class.tp_descr_get.set(|_, instance, class| {
                Ok(tuple_of(&[instance.unwrap_or(&NONE), class.unwrap_or(&NONE)]))
            });
            call(&class, &[])
        };
        let why = "Always call the slot, with `instance` as it is and `Some(class)`.";
        gives!(
            "Binding, to no instance of int, a __get__ that returns (instance, cls)",
            bind(&*build()?, None, &INT_TYPE),
            "(None, <class 'int'>)",
            why
        );
        gives!(
            "Binding the same to 7",
            bind(&*build()?, Some(&int(7)), &INT_TYPE),
            "(7, <class 'int'>)",
            why
        );
        Ok(())
    });
}

#[test]
fn a_descriptor_may_raise() {
    run(|| {
        let class = new_class("Broken", &[], &[])?;
        class.tp_descr_get.set(|_, _, _| raise!(VALUE_ERROR, "no"));
        gives!(
            "Binding a __get__ that raises ValueError('no')",
            bind(&*call(&class, &[])?, Some(&int(7)), &INT_TYPE),
            "ValueError: no",
            "Return the slot's result as it is, even if it is an error."
        );
        Ok(())
    });
}
