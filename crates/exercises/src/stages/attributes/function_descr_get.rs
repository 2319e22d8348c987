use attributes::*;

/// `class Dog:` with `def me(self): return self`, and the function itself.
fn dog() -> PyResult<(Owned<PyTypeObject>, Owned)> {
    let me = def("Dog.me", ["self"], |[this]| Ok(this.new_ref()));
    Ok((new_class("Dog", &[], &[("me", &me)])?, me))
}

#[test]
fn the_class_gives_the_function_itself() {
    run(|| {
        let (class, me) = dog()?;
        gives!(
            "Dog.me is Dog.__dict__['me']",
            get_attr(&class, "me").map(|got| boolean(got.is(&me))),
            "True",
            "With no instance there is nothing to bind."
        );
        Ok(())
    });
}

#[test]
fn an_instance_gives_a_bound_method() {
    run(|| {
        let rex = call(&dog()?.0, &[])?;
        gives!(
            "type(rex.me)",
            get_attr(&rex, "me").map(|got| type_of(&got).as_object().new_ref()),
            "<class 'method'>",
            "Do not call the function. Tie it to the instance with `new_method`."
        );
        gives!(
            "rex.me() is rex",
            call_method(&rex, "me", &[]).map(|got| boolean(got.is(&rex))),
            "True",
            "`new_method` takes the function first, and then the instance."
        );
        Ok(())
    });
}

#[test]
fn an_instance_that_is_false_is_still_an_instance() {
    run(|| {
        let class = new_class("Row", &[&LIST_TYPE], &[("me", &dog()?.1)])?;
        gives!(
            "Row().me(), where Row is a subclass of list",
            call_method(&*call(&class, &[])?, "me", &[]),
            "[]",
            "Ask whether there is an instance, and not whether it is true."
        );
        Ok(())
    });
}
