//! `__name__` and `__set_name__`.

use crate::*;

#[test]
fn a_class_names_its_properties_and_the_last_name_wins() {
    run(|| {
        let p = property(&[&plain("f")])?;
        assert_eq!(attr(&p, "__name__"), "'f'");
        new_class("B", &[], &[("a", &p), ("b", &p)])?;
        assert_eq!(attr(&p, "__name__"), "'b'");
        assert_eq!(
            attr(&*call_method(&p, "getter", &[&plain("g")])?, "__name__"),
            "'b'"
        );
        Ok(())
    });
}

#[test]
fn deleting_the_name_uncovers_the_getters() {
    run(|| {
        let p = property(&[&plain("f")])?;
        set_attr(&p, "__name__", &string("x"))?;
        assert_eq!(attr(&p, "__name__"), "'x'");
        del_attr(&p, "__name__")?;
        del_attr(&p, "__name__")?;
        assert_eq!(attr(&p, "__name__"), "'f'");
        Ok(())
    });
}

#[test]
fn a_property_may_have_no_name() {
    run(|| {
        let subclass = new_class("M", &[&PROPERTY_TYPE], &[])?;
        for p in [property(&[])?, property(&[&int(3)])?, call(&subclass, &[])?] {
            assert_eq!(
                attr(&p, "__name__"),
                "AttributeError: 'property' object has no attribute '__name__'"
            );
        }
        Ok(())
    });
}

#[test]
fn a_late_property_goes_by_its_getter_or_by_nothing() {
    run(|| {
        let (a, f) = (holder(&NONE)?, plain("f"));
        set_attr(type_of(&a), "x", &*property(&[&NONE, &f])?)?;
        assert_eq!(
            attr(&a, "x"),
            "AttributeError: property of 'A' object has no getter"
        );
        set_attr(type_of(&a), "x", &*property(&[&f])?)?;
        assert_eq!(
            failure(del_attr(&a, "x")),
            "AttributeError: property 'f' of 'A' object has no deleter"
        );
        Ok(())
    });
}

#[test]
fn any_object_can_be_the_name() {
    run(|| {
        let p = property(&[])?;
        let a = holder(&p)?;
        assert_eq!(shown(call_method(&p, "__set_name__", &[&int(1), &int(2)])), "None");
        assert_eq!(
            attr(&a, "x"),
            "AttributeError: property 2 of 'A' object has no getter"
        );
        set_attr(&p, "__name__", &NONE)?;
        assert_eq!(
            failure(set_attr(&a, "x", &NONE)),
            "AttributeError: property None of 'A' object has no setter"
        );
        Ok(())
    });
}

#[test]
fn an_error_from_the_getters_name_gets_out() {
    run(|| {
        let (a, p) = (holder(&NONE)?, property(&[&*failing_on("__name__")?])?);
        set_attr(type_of(&a), "x", &p)?;
        assert_eq!(attr(&p, "__name__"), "ValueError: __name__");
        assert_eq!(failure(set_attr(&a, "x", &NONE)), "ValueError: __name__");
        Ok(())
    });
}

#[test]
fn set_name_takes_two_positional_arguments() {
    run(|| {
        let method = get_attr(&*property(&[])?, "__set_name__")?;
        assert_eq!(
            shown(call(&method, &[&NONE])),
            "TypeError: __set_name__() takes 2 positional arguments but 1 were given"
        );
        let args = Args { positional: &[&NONE, &NONE], keywords: &[("a", &NONE)] };
        assert_eq!(
            shown(call_with(&method, args)),
            "TypeError: property.__set_name__() takes no keyword arguments"
        );
        Ok(())
    });
}
