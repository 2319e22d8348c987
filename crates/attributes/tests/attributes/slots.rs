use crate::*;

#[test]
fn a_slot_is_missing_until_it_is_set() {
    run(|| {
        let p = instance("P", &[("__slots__", &string("x")), ("k", &int(1))])?;
        raises(get_attr(&p, "x"), &ATTRIBUTE_ERROR, "'P' object has no attribute 'x'");
        set_attr(&p, "x", &list([]))?;
        assert_eq!(shown(get_attr(&p, "x")), "[]");
        del_attr(&p, "x")?;
        raises(del_attr(&p, "x"), &ATTRIBUTE_ERROR, "x");
        raises(
            set_attr(&p, "k", &NONE),
            &ATTRIBUTE_ERROR,
            "'P' object attribute 'k' is read-only",
        );
        raises(
            set_attr(&p, "z", &NONE),
            &ATTRIBUTE_ERROR,
            "'P' object has no attribute 'z' and no __dict__ for setting new attributes",
        );
        let q = instance(
            "Q",
            &[("__slots__", &string("x")), ("__module__", &string("geo"))],
        )?;
        raises(
            get_attr(&q, "x"),
            &ATTRIBUTE_ERROR,
            "'geo.Q' object has no attribute 'x'",
        );
        Ok(())
    });
}

#[test]
fn a_member_refuses_an_object_of_another_class() {
    run(|| {
        let member =
            get_attr(&*new_class("P", &[], &[("__slots__", &string("x"))])?, "x")?;
        let a = instance("A", &[("x", &member)])?;
        let message = "descriptor 'x' for 'P' objects doesn't apply to a 'A' object";
        raises(get_attr(&a, "x"), &TYPE_ERROR, message);
        raises(set_attr(&a, "x", &NONE), &TYPE_ERROR, message);
        Ok(())
    });
}

#[test]
fn a_private_slot_is_mangled() {
    run(|| {
        let c = new_class("C", &[], &[("__slots__", &string("__a"))])?;
        assert_eq!(shown(get_attr(&c, "_C__a")), "<member '_C__a' of 'C' objects>");
        Ok(())
    });
}

#[test]
fn bad_slots_are_refused() {
    run(|| {
        let plain = new_class("A", &[], &[])?;
        let cases: [(&PyObject, Owned, &str); 6] = [
            (&OBJECT_TYPE, int(1), "'int' object is not iterable"),
            (
                &OBJECT_TYPE,
                tuple([int(1)]),
                "__slots__ items must be strings, not 'int'",
            ),
            (&OBJECT_TYPE, string("a b"), "__slots__ must be identifiers"),
            (
                &INT_TYPE,
                string("a"),
                "nonempty __slots__ not supported for subtype of 'int'",
            ),
            (
                &plain,
                string("__dict__"),
                "__dict__ slot disallowed: we already got one",
            ),
            (
                &plain,
                string("__weakref__"),
                "__weakref__ slot disallowed: we already got one",
            ),
        ];
        for (base, slots, message) in cases {
            raises(
                new_class("C", &[base], &[("__slots__", &slots)]),
                &TYPE_ERROR,
                message,
            );
        }
        raises(
            new_class("C", &[], &[("__slots__", &string("a")), ("a", &NONE)]),
            &VALUE_ERROR,
            "'a' in __slots__ conflicts with class variable",
        );
        Ok(())
    });
}

#[test]
fn one_plain_class_anywhere_brings_back_the_dictionary() {
    run(|| {
        let plain = new_class("Plain", &[], &[])?;
        let slots: Body = &[("__slots__", &string("x"))];
        let tight = new_class("Tight", &[], slots)?;
        let loose = new_class("Loose", &[&plain], slots)?;
        let mixed =
            new_class("Mixed", &[&tight, &plain], &[("__slots__", &tuple([]))])?;
        let child = new_class("Child", &[&tight], &[])?;
        for class in [&tight, &loose, &mixed, &child] {
            let accepted = set_attr(&*call(class, &[])?, "z", &NONE).is_ok();
            assert_eq!(accepted, !class.is(&tight));
        }
        Ok(())
    });
}
