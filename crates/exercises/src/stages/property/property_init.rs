use property::*;

/// A function that does nothing.
fn named(name: &str) -> Owned {
    def(name, ["self"], |_| Ok(none()))
}

/// The names of a property's getter, setter and deleter.
fn accessors(obj: &PyObject) -> PyResult {
    let this = cast::<PyPropertyObject>(obj)?;
    let mut names = Vec::new();
    for field in [&this.prop_get, &this.prop_set, &this.prop_del] {
        names.push(match field.get() {
            Some(accessor) if accessor.is(&NONE) => accessor,
            Some(accessor) => get_attr(&accessor, "__name__")?,
            None => string("empty"),
        });
    }
    Ok(list(names))
}

#[test]
fn the_three_functions_are_stored() {
    run(|| {
        let [f, g, h] = ["f", "g", "h"].map(named);
        gives!(
            "The accessors of property(f, g, h)",
            accessors(&*call(&PROPERTY_TYPE, &[&f, &g, &h])?),
            "['f', 'g', 'h']",
            "They go in `prop_get`, `prop_set` and `prop_del`, in that order."
        );
        Ok(())
    });
}

#[test]
fn none_is_the_same_as_leaving_one_out() {
    run(|| {
        let why = "Pass each argument through `unless_none`.";
        for (what, args) in [("", &[][..]), ("None, None, None", &[&*none(); 3])] {
            gives!(
                format!("The accessors of property({what})"),
                accessors(&*call(&PROPERTY_TYPE, args)?),
                "['empty', 'empty', 'empty']",
                why
            );
        }
        Ok(())
    });
}

#[test]
fn arguments_may_be_named_and_are_counted() {
    run(|| {
        let [f, g, h] = ["f", "g", "h"].map(named);
        let keywords =
            &[("fdel", &*h), ("fget", &*f), ("fset", &*g), ("doc", &*none())];
        let why = "Give `parse_arguments` the name \"property\" and four parameters.";
        gives!(
            "The accessors of property(fdel=h, fget=f, fset=g, doc=None)",
            accessors(&*call_with(&PROPERTY_TYPE, Args { positional: &[], keywords })?),
            "['f', 'g', 'h']",
            why
        );
        gives!(
            "property(f, f, f, f, f)",
            call(&PROPERTY_TYPE, &[&*f; 5]),
            "TypeError: property() takes at most 4 arguments (5 given)",
            why
        );
        Ok(())
    });
}

#[test]
fn the_docstring_is_given_or_borrowed() {
    run(|| {
        let f = named("f");
        set_attr(&f, "__doc__", &string("borrowed"))?;
        let doc =
            |args: &[&PyObject]| get_attr(&*call(&PROPERTY_TYPE, args)?, "__doc__");
        let why = "Give `choose_doc` the docstring, then the getter. Store its answer.";
        gives!(
            "property(f, None, None, 'given').__doc__",
            doc(&[&f, &NONE, &NONE, &string("given")]),
            "'given'",
            why
        );
        gives!("property(f).__doc__, where f has one", doc(&[&f]), "'borrowed'", why);
        gives!(
            "property(f, None, None, None).__doc__",
            doc(&[&f, &NONE, &NONE, &NONE]),
            "'borrowed'",
            "The docstring goes through `unless_none` too."
        );
        same!(
            "`getter_doc`, when the docstring is borrowed",
            cast::<PyPropertyObject>(&*call(&PROPERTY_TYPE, &[&f])?)?.getter_doc.get(),
            1,
            "`choose_doc` sets `getter_doc`, so reset it before that call."
        );
        Ok(())
    });
}

#[test]
fn a_second_init_starts_afresh() {
    run(|| {
        let f = named("f");
        let obj = call(&*new_class("Sub", &[&PROPERTY_TYPE], &[])?, &[&f, &f, &f])?;
        let this = cast::<PyPropertyObject>(&obj)?;
        this.prop_doc.set(string("old"));
        this.prop_name.set(string("old"));
        this.getter_doc.set(1);
        let init = PROPERTY_TYPE.tp_init.get().unwrap();
        let why = "Set all six fields every time, so that nothing old is left.";
        gives!(
            "The accessors of p, after p.__init__()",
            init(&obj, Args { positional: &[], keywords: &[] })
                .and_then(|()| accessors(&obj)),
            "['empty', 'empty', 'empty']",
            why
        );
        same!("`prop_name` is empty", this.prop_name.get().is_none(), true, why);
        same!("`prop_doc` is empty", this.prop_doc.get().is_none(), true, why);
        same!("`getter_doc`", this.getter_doc.get(), 0, why);
        Ok(())
    });
}
