//! What the compiler allows without `unsafe` must end in an answer or an exception.
#![forbid(unsafe_code)]

use std::sync::OnceLock;

use crate::*;

#[test]
fn a_member_that_was_never_given_a_field_refuses_to_read_one() {
    run(|| {
        let class = new_class("A", &[], &[])?;
        let member = new_instance::<PyMemberDescrObject>(&MEMBER_TYPE)?;
        member.d_common.init(&class, intern("x"));
        set_attr(&class, "x", member.as_object())?;
        let obj = call(&class, &[])?;
        for _ in 0..2 {
            assert!(error_of(get_attr(&obj, "x")).matches(&SYSTEM_ERROR));
        }
        assert!(error_of(set_attr(&obj, "x", &NONE)).matches(&SYSTEM_ERROR));
        Ok(())
    });
}

#[test]
fn a_blank_instance_of_any_built_in_type_survives_every_operation() {
    run(|| {
        let class = new_class("A", &[], &[])?;
        let owner = call(&class, &[])?;
        for ty in builtin_types() {
            let Ok(blank) = new_instance::<PyBaseObject>(ty) else { continue };
            let blank = blank.into_object();
            set_attr(&class, "x", &blank)?;
            _ = (repr(&blank), hash(&blank), len(&blank), is_true(&blank));
            _ = (call(&blank, &[&owner]), iter_next(&blank), get_attr(&blank, "x"));
            _ = (get_attr(&owner, "x"), set_attr(&owner, "x", &NONE));
            collect();
            assert!(type_of(&blank).is(ty));
        }
        Ok(())
    });
}

#[test]
fn a_class_that_was_cleared_is_still_collected() {
    run(|| {
        let class = new_class("A", &[], &[("x", &float(2.5))])?;
        let obj = call(&class, &[])?;
        get_attr(&obj, "x")?;
        clear_class(&class);
        assert!(error_of(get_attr(&obj, "x")).matches(&ATTRIBUTE_ERROR));
        drop((class, obj));
        collect();
        assert_eq!(live_objects(), []);
        Ok(())
    });
}

/// The class waits in the trashcan while its base changes, and a finalizer then revives it.
#[test]
fn a_dying_class_hears_that_its_base_has_changed() {
    static FOUND: OnceLock<bool> = OnceLock::new();
    run(|| {
        let meta = new_class("Meta", &[TYPE_TYPE], &[])?;
        let base = new_class("Base", &[], &[("x", &int(1))])?;
        let mut chain =
            call(&meta, &[&string("D"), &tuple_of(&[&base]), &*dict(&[])?])?;
        clear_class(cast(&chain)?);
        type_lookup(cast(&chain)?, intern("x"))?;
        for _ in 1..TRASHCAN_DEPTH {
            chain = list([chain]);
        }
        let look = def("__del__", ["cls"], |[class]| {
            _ = FOUND.set(type_lookup(cast(class)?, intern("x"))?.is_some());
            Ok(none())
        });
        let meddle = def("__del__", ["self"], move |_| {
            del_attr(&base, "x")?;
            set_attr(&meta, "__del__", &look).map(|()| none())
        });
        let trigger = call(&*new_class("T", &[], &[("__del__", &meddle)])?, &[])?;
        drop(list([trigger, chain]));
        Ok(())
    });
    assert_eq!(FOUND.get(), Some(&false));
}
