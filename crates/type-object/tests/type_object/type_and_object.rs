use crate::*;

#[test]
fn the_type_of_every_built_in_type_is_type() {
    run(|| {
        assert!(builtin_types().iter().any(|ty| ty.is(TYPE_TYPE)));
        for ty in builtin_types() {
            assert!(call(TYPE_TYPE, &[ty])?.is(TYPE_TYPE), "{ty}");
        }
        Ok(())
    });
}

#[test]
fn every_type_inherits_from_object_which_has_no_base() {
    run(|| {
        assert!(builtin_types().iter().all(|ty| ty.is_subtype(&OBJECT_TYPE)));
        assert!(OBJECT_TYPE.base().is_none());
        assert!(!OBJECT_TYPE.is_subtype(TYPE_TYPE));
        Ok(())
    });
}

#[test]
fn built_in_types_are_immortal_immutable_and_ready() {
    run(|| {
        for ty in builtin_types() {
            assert_eq!(ty.ob_refcnt.get(), 3221225472, "{ty}");
            assert!(ty.has(flags::IMMUTABLETYPE) && ty.has(flags::READY), "{ty}");
        }
        Ok(())
    });
}

#[test]
fn the_flags_that_the_model_keeps_are_cpythons() {
    use flags::*;
    let kept = MANAGED_WEAKREF | MANAGED_DICT | IMMUTABLETYPE | HEAPTYPE | BASETYPE;
    let kept = kept | READY | HAVE_GC | UNICODE_SUBCLASS | TYPE_SUBCLASS;
    run(|| {
        assert_eq!(OBJECT_TYPE.tp_flags.get(), 0x1502 & kept);
        assert_eq!(TYPE_TYPE.tp_flags.get(), 0x8080_5d02 & kept);
        assert_eq!(type_of(&NONE).tp_flags.get(), 0x1102 & kept);
        Ok(())
    });
}

#[test]
fn objects_print_as_their_types_say() {
    run(|| {
        assert_eq!(repr(TYPE_TYPE)?, "<class 'type'>");
        assert_eq!(str_of(type_of(&NONE))?, "<class 'NoneType'>");
        assert_eq!(str_of(&NONE)?, "None");
        let obj = call(&OBJECT_TYPE, &[])?;
        assert_eq!(repr(&obj)?, format!("<object object at {:#x}>", obj.id()));
        Ok(())
    });
}

#[test]
fn a_slot_of_type_refuses_what_is_not_a_type() {
    run(|| {
        let error = error_of(TYPE_TYPE.tp_repr.get().unwrap()(&NONE));
        assert!(error.matches(&TYPE_ERROR));
        let ending = "requires a 'type' object but received a 'NoneType'";
        assert!(error.message().ends_with(ending), "{error}");
        Ok(())
    });
}
