//! Subclasses of `property`, with and without `__slots__`.

use crate::*;

fn subclass(name: &str, body: Body) -> PyResult {
    Ok(new_class(name, &[&PROPERTY_TYPE], body)?.into_object())
}

#[test]
fn the_docstring_goes_into_the_instance() {
    run(|| {
        let (m, f) =
            (subclass("M", &[("__doc__", &string("md"))])?, documented("f", "fd")?);
        let dict = |args: &[&PyObject]| call(&m, args).map(|p| attr(&p, "__dict__"));
        assert_eq!(dict(&[])?, "{'__doc__': None}");
        assert_eq!(dict(&[&plain("n")])?, "{'__doc__': None}");
        assert_eq!(dict(&[&f])?, "{'__doc__': 'fd'}");
        assert_eq!(dict(&[&f, &NONE, &NONE, &string("x")])?, "{'__doc__': 'x'}");
        Ok(())
    });
}

#[test]
fn a_copy_keeps_the_subclass_and_loses_a_given_docstring() {
    run(|| {
        let m = subclass("M", &[])?;
        for (getter, expected) in [(documented("f", "fd")?, "'fd'"), (none(), "None")] {
            let p = call(&m, &[&getter, &NONE, &NONE, &string("x")])?;
            let copy = call_method(&p, "setter", &[&plain("g")])?;
            assert!(type_of(&copy).is(&m));
            assert_eq!(attr(&copy, "__doc__"), expected);
        }
        Ok(())
    });
}

#[test]
fn an_instance_of_a_subclass_is_a_data_descriptor() {
    run(|| {
        let a = holder(&*call(&*subclass("M", &[])?, &[&plain("f")])?)?;
        assert_eq!(attr(&a, "x"), "'f'");
        assert_eq!(
            failure(del_attr(&a, "x")),
            "AttributeError: property 'x' of 'A' object has no deleter"
        );
        Ok(())
    });
}

#[test]
fn empty_slots_refuse_a_borrowed_docstring_and_drop_a_given_one() {
    run(|| {
        let (s, f) =
            (subclass("S", &[("__slots__", &tuple([]))])?, documented("f", "fd")?);
        let refusal = "AttributeError: 'S' object attribute '__doc__' is read-only";
        assert_eq!(shown(call(&s, &[&f])), refusal);
        assert_eq!(
            attr(&*call(&s, &[&f, &NONE, &NONE, &string("x")])?, "__doc__"),
            "None"
        );
        assert_eq!(
            shown(call_method(&*call(&s, &[&plain("n")])?, "getter", &[&f])),
            refusal
        );
        Ok(())
    });
}

#[test]
fn a_slot_can_hold_the_docstring() {
    run(|| {
        let s = subclass("S", &[("__slots__", &tuple([string("__doc__")]))])?;
        assert_eq!(attr(&*call(&s, &[&*documented("f", "fd")?])?, "__doc__"), "'fd'");
        assert_eq!(
            attr(&*call(&s, &[&NONE, &NONE, &NONE, &string("x")])?, "__doc__"),
            "'x'"
        );
        assert_eq!(attr(&*call(&s, &[])?, "__doc__"), "None");
        Ok(())
    });
}

#[test]
fn only_an_attribute_error_is_forgiven_when_storing_the_docstring() {
    run(|| {
        let refuse = function("refuse", |_, _| raise!(VALUE_ERROR, "no"));
        let class = subclass("R", &[("__doc__", &*property(&[&NONE, &refuse])?)])?;
        assert_eq!(shown(call(&class, &[])), "ValueError: no");
        Ok(())
    });
}
