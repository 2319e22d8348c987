use property::*;

/// `(p.fget, p.fset, p.fdel)`.
fn accessors(p: &PyObject) -> PyResult {
    Ok(tuple([get_attr(p, "fget")?, get_attr(p, "fset")?, get_attr(p, "fdel")?]))
}

/// A function with a docstring.
fn documented(doc: &str) -> PyResult {
    let f = def("f", ["self"], |_| Ok(none()));
    set_attr(&f, "__doc__", &string(doc))?;
    Ok(f)
}

#[test]
fn one_function_is_new_and_the_first_property_is_unchanged() {
    run(|| {
        let old = call(&PROPERTY_TYPE, &[&int(1), &int(2), &int(3)])?;
        for (method, wanted) in
            [("getter", "(7, 2, 3)"), ("setter", "(1, 7, 3)"), ("deleter", "(1, 2, 7)")]
        {
            gives!(
                format!("The fget, fset and fdel of property(1, 2, 3).{method}(7)"),
                accessors(&*call_method(&old, method, &[&int(7)])?),
                wanted,
                "Pass each of the three through `new_or_old`, with its own field."
            );
            let why = "Store nothing in the old property.";
            gives!("Those of the first property", accessors(&old), "(1, 2, 3)", why);
        }
        Ok(())
    });
}

#[test]
fn the_copy_keeps_the_name() {
    run(|| {
        let old = call(&PROPERTY_TYPE, &[])?;
        set_attr(&old, "__name__", &string("age"))?;
        let why = "Copy `prop_name` from the old property, with `get` and `set`.";
        gives!(
            "p.setter(7).__name__, where p is called age",
            get_attr(&*call_method(&old, "setter", &[&int(7)])?, "__name__"),
            "'age'",
            why
        );
        gives!("p.__name__, afterwards", get_attr(&old, "__name__"), "'age'", why);
        Ok(())
    });
}

#[test]
fn a_name_that_was_only_the_getters_is_not_kept() {
    run(|| {
        let [f, g] = ["f", "g"].map(|name| def(name, ["self"], |_| Ok(none())));
        let old = call(&PROPERTY_TYPE, &[&f])?;
        gives!(
            "property(f).getter(g).__name__",
            get_attr(&*call_method(&old, "getter", &[&g])?, "__name__"),
            "'g'",
            "Copy the field `prop_name` as it is, even if it is empty."
        );
        Ok(())
    });
}

#[test]
fn a_given_docstring_is_kept_and_a_borrowed_one_is_borrowed_again() {
    run(|| {
        let (f, g) = (documented("from f")?, documented("from g")?);
        let doc = |old: &PyObject, method| {
            get_attr(&*call_method(old, method, &[&g])?, "__doc__")
        };
        let why = "The fourth argument is `doc_for_copy`, given the chosen getter.";
        let given = call(&PROPERTY_TYPE, &[&f, &NONE, &NONE, &string("given")])?;
        let what = "property(f, doc='given').getter(g).__doc__";
        gives!(what, doc(&given, "getter"), "'given'", why);
        let plain = call(&PROPERTY_TYPE, &[&f])?;
        gives!("property(f).getter(g).__doc__", doc(&plain, "getter"), "'from g'", why);
        gives!(
            "property(f).setter(g).getter(g).__doc__",
            doc(&*call_method(&plain, "setter", &[&g])?, "getter"),
            "'from g'",
            why
        );
        Ok(())
    });
}

#[test]
fn a_subclass_is_copied_as_its_own_kind() {
    run(|| {
        let class = new_class("Sub", &[&PROPERTY_TYPE], &[])?;
        let old = call(&class, &[])?;
        let copy = || call_method(&old, "setter", &[&int(1)]);
        gives!(
            "type(Sub().setter(1)).__name__",
            get_attr(type_of(&*copy()?), "__name__"),
            "'Sub'",
            "Call `type_of(obj)`, which need not be `property` itself."
        );
        class.tp_new.set(|_, _| Ok(int(7)));
        gives!(
            "p.setter(1), once Sub.__new__ returns 7",
            copy(),
            "7",
            "The result may be no property. Use `downcast`, since `cast` would raise."
        );
        Ok(())
    });
}
