use crate::*;

#[test]
fn each_reading_binds_a_new_but_equal_method() {
    run(|| {
        let f = def("A.f", ["self"], |_| Ok(none()));
        for (obj, name) in [(instance("A", &[("f", &f)])?, "f"), (list([]), "append")] {
            let (first, second) = (get_attr(&obj, name)?, get_attr(&obj, name)?);
            assert!(!first.is(&second) && same_or_equal(&first, &second)?);
            assert_eq!(hash(&first)?, hash(&second)?);
            assert!(get_attr(&first, "__self__")?.is(&obj));
        }
        let [a, b] = [list([]), list([])].map(|items| get_attr(&items, "append"));
        assert!(!same_or_equal(&*a?, &*b?)?);
        Ok(())
    });
}

#[test]
fn a_method_shows_its_functions_attributes_but_takes_none() {
    run(|| {
        let f = def("A.f", ["self"], |_| Ok(none()));
        let method = get_attr(&*instance("A", &[("f", &f)])?, "f")?;
        assert_eq!(shown(get_attr(&method, "__name__")), "'f'");
        raises(
            get_attr(&method, "z"),
            &ATTRIBUTE_ERROR,
            "'function' object has no attribute 'z'",
        );
        raises(
            set_attr(&method, "__self__", &f),
            &ATTRIBUTE_ERROR,
            "readonly attribute",
        );
        raises(
            call(&method, &[&f]),
            &TYPE_ERROR,
            "A.f() takes 1 positional argument but 2 were given",
        );
        Ok(())
    });
}

#[test]
fn a_function_checks_its_arguments() {
    run(|| {
        let (g, x) = (def("g", ["a", "b", "c"], |_| Ok(none())), &*int(1));
        let cases: [(&[&PyObject], Body, &str); 6] = [
            (&[], &[], "missing 3 required positional arguments: 'a', 'b', and 'c'"),
            (&[x], &[], "missing 2 required positional arguments: 'b' and 'c'"),
            (&[x, x], &[], "missing 1 required positional argument: 'c'"),
            (&[x, x, x, x], &[], "takes 3 positional arguments but 4 were given"),
            (&[x], &[("a", x)], "got multiple values for argument 'a'"),
            (&[], &[("z", x)], "got an unexpected keyword argument 'z'"),
        ];
        for (positional, keywords, complaint) in cases {
            let result = call_with(&g, Args { positional, keywords });
            raises(result, &TYPE_ERROR, &format!("g() {complaint}"));
        }
        raises(del_attr(&g, "__dict__"), &TYPE_ERROR, "cannot delete __dict__");
        Ok(())
    });
}

#[test]
fn a_built_in_method_checks_its_instance_and_its_arguments() {
    run(|| {
        let (append, items, x) = (get_attr(&LIST_TYPE, "append")?, list([]), int(1));
        assert_eq!(repr(&append)?, "<method 'append' of 'list' objects>");
        raises(
            call(&append, &[]),
            &TYPE_ERROR,
            "unbound method list.append() needs an argument",
        );
        raises(
            call(&append, &[&x, &x]),
            &TYPE_ERROR,
            "descriptor 'append' for 'list' objects doesn't apply to a 'int' object",
        );
        raises(
            call(&append, &[&items]),
            &TYPE_ERROR,
            "list.append() takes exactly one argument (0 given)",
        );
        let args = Args { positional: &[&items], keywords: &[("x", &x)] };
        raises(
            call_with(&append, args),
            &TYPE_ERROR,
            "list.append() takes no keyword arguments",
        );
        Ok(())
    });
}

#[test]
fn the_wrappers_take_exactly_one_argument() {
    run(|| {
        let x = int(1);
        assert_eq!(shown(call(&STATICMETHOD_TYPE, &[&x])), "<staticmethod(1)>");
        raises(
            call(&STATICMETHOD_TYPE, &[]),
            &TYPE_ERROR,
            "staticmethod expected 1 argument, got 0",
        );
        raises(
            call(&CLASSMETHOD_TYPE, &[&x, &x]),
            &TYPE_ERROR,
            "classmethod expected 1 argument, got 2",
        );
        let c = instance("C", &[("f", &*call(&CLASSMETHOD_TYPE, &[&x])?)])?;
        assert_eq!(
            shown(get_attr(&c, "f")),
            "<bound method ? of <class '__main__.C'>>"
        );
        Ok(())
    });
}

#[test]
fn the_default_init_subclass_takes_nothing() {
    run(|| {
        let header = Args { positional: &[], keywords: &[("k", &NONE)] };
        raises(
            build_class("C", header, &*new_namespace("C")?),
            &TYPE_ERROR,
            "C.__init_subclass__() takes no keyword arguments",
        );
        let a = new_class("A", &[], &[])?;
        raises(
            call_method(&a, "__init_subclass__", &[&NONE]),
            &TYPE_ERROR,
            "A.__init_subclass__() takes no arguments (1 given)",
        );
        Ok(())
    });
}
