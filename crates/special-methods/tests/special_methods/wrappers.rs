use crate::*;

#[test]
fn a_wrapper_calls_one_slot_and_tries_nothing_else() {
    run(|| {
        let five = int(5);
        assert_eq!(shown(call_method(&five, "__sub__", &[&int(1)])), "4");
        assert_eq!(shown(call_method(&five, "__rsub__", &[&int(1)])), "-4");
        assert_eq!(
            shown(call_method(&five, "__add__", &[&float(1.0)])),
            "NotImplemented"
        );
        assert_eq!(shown(call_method(&int(2), "__rpow__", &[&int(3), &five])), "4");
        assert_eq!(shown(get_attr(&LIST_TYPE, "__hash__")), "None");
        Ok(())
    });
}

#[test]
fn a_wrapper_knows_its_name_its_type_and_its_instance() {
    run(|| {
        let add = get_attr(&INT_TYPE, "__add__")?;
        assert_eq!(shown(get_attr(&add, "__name__")), "'__add__'");
        assert!(get_attr(&add, "__objclass__")?.is(&INT_TYPE));
        assert_eq!(shown(get_attr(&*get_attr(&int(1), "__add__")?, "__self__")), "1");
        Ok(())
    });
}

#[test]
fn a_wrapper_checks_its_arguments() {
    run(|| {
        let (add, one) = (get_attr(&INT_TYPE, "__add__")?, int(1));
        let keyword = Args { positional: &[&one], keywords: &[("x", &one)] };
        let object = call(&OBJECT_TYPE, &[])?;
        for (result, message) in [
            (call(&add, &[]), "descriptor '__add__' of 'int' object needs an argument"),
            (
                call(&add, &[&string("a"), &one]),
                "descriptor '__add__' requires a 'int' object but received a 'str'",
            ),
            (call(&add, &[&one]), "expected 1 argument, got 0"),
            (call_with(&add, keyword), "wrapper __add__() takes no keyword arguments"),
            (call_method(&one, "__neg__", &[&one]), "expected 0 arguments, got 1"),
            (call_method(&one, "__pow__", &[]), "expected 1 or 2 arguments, got 0"),
            (call_method(&add, "__get__", &[&NONE]), "__get__(None, None) is invalid"),
            (
                call_method(&list([]), "__setitem__", &[&one]),
                "__setitem__ expected 2 arguments, got 1",
            ),
            (
                call_method(&object, "__setattr__", &[&one]),
                "__setattr__ expected 2 arguments, got 1",
            ),
            (
                call_method(&*call(&PROPERTY_TYPE, &[])?, "__set__", &[&one]),
                "__set__ expected 2 arguments, got 1",
            ),
        ] {
            assert_eq!(raised(result), format!("TypeError: {message}"));
        }
        Ok(())
    });
}

#[test]
fn objects_setattr_cannot_change_a_class() {
    run(|| {
        let class = new_class("A", &[], &[])?;
        let set = get_attr(&OBJECT_TYPE, "__setattr__")?;
        assert_eq!(
            raised(call(&set, &[&class, &string("x"), &NONE])),
            "TypeError: can't apply this __setattr__ to type object"
        );
        Ok(())
    });
}

#[test]
fn a_built_in_new_makes_only_what_it_understands() {
    run(|| {
        let new = |owner: &PyObject, args: &[&PyObject]| {
            error_of(call_method(owner, "__new__", args)).message().to_string()
        };
        assert_eq!(new(&INT_TYPE, &[]), "int.__new__(): not enough arguments");
        assert_eq!(
            new(&INT_TYPE, &[&int(1)]),
            "int.__new__(X): X is not a type object (int)"
        );
        assert_eq!(
            new(&INT_TYPE, &[&STR_TYPE]),
            "int.__new__(str): str is not a subtype of int"
        );
        assert_eq!(
            new(&OBJECT_TYPE, &[&INT_TYPE]),
            "object.__new__(int) is not safe, use int.__new__()"
        );
        assert_eq!(
            new(&INT_TYPE, &[&BOOL_TYPE]),
            "int.__new__(bool) is not safe, use bool.__new__()"
        );
        Ok(())
    });
}

#[test]
fn a_wrapper_borrowed_by_another_class_or_name_still_checks_and_calls_its_own_slot() {
    run(|| {
        let thief = having("__add__", &*get_attr(&INT_TYPE, "__add__")?)?;
        assert_eq!(
            raised(binary_op(Op::Add, &thief, &int(1))),
            "TypeError: descriptor '__add__' requires a 'int' object but received a 'A'"
        );
        let subtract = get_attr(&INT_TYPE, "__sub__")?;
        let class = new_class("A", &[&INT_TYPE], &[("__add__", &subtract)])?;
        assert_eq!(
            shown(binary_op(Op::Add, &*call(&class, &[&int(5)])?, &int(1))),
            "4"
        );
        Ok(())
    });
}
