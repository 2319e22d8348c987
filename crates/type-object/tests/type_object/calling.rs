use crate::*;

#[test]
fn an_object_whose_type_has_no_tp_call_is_not_callable() {
    run(|| {
        let obj = call(&OBJECT_TYPE, &[])?;
        assert_eq!(
            raised(call(&obj, &[])),
            "TypeError: 'object' object is not callable"
        );
        Ok(())
    });
}

#[test]
fn type_takes_one_or_three_arguments_and_no_keywords_with_one() {
    run(|| {
        let none: &PyObject = &NONE;
        for count in [0, 2, 4] {
            let error = raised(call(TYPE_TYPE, &vec![none; count]));
            assert_eq!(error, "TypeError: type() takes 1 or 3 arguments");
        }
        let args = Args { positional: &[none], keywords: &[("x", none)] };
        let error = raised(call_with(TYPE_TYPE, args));
        assert_eq!(error, "TypeError: type() takes no keyword arguments");
        Ok(())
    });
}

#[test]
fn calling_none_type_gives_none() {
    run(|| {
        assert!(call(type_of(&NONE), &[])?.is(&NONE));
        let error = raised(call(type_of(&NONE), &[&NONE]));
        assert_eq!(error, "TypeError: NoneType takes no arguments");
        Ok(())
    });
}

#[test]
fn object_takes_no_arguments_by_position_or_by_name() {
    run(|| {
        let by_name = Args { positional: &[], keywords: &[("x", &NONE)] };
        for result in [call(&OBJECT_TYPE, &[&NONE]), call_with(&OBJECT_TYPE, by_name)] {
            assert_eq!(raised(result), "TypeError: object() takes no arguments");
        }
        Ok(())
    });
}

#[test]
fn overriding_either_new_or_init_lets_arguments_past_the_other() {
    // SAFETY: it goes in a static.
    static NEW: StaticType = unsafe { StaticType::subtype(c"New", &OBJECT_TYPE) };
    // SAFETY: it goes in a static.
    static INIT: StaticType = unsafe { StaticType::subtype(c"Init", &OBJECT_TYPE) };
    run(|| {
        NEW.tp_new.set(generic_new);
        INIT.tp_new.assign(OBJECT_TYPE.tp_new.get());
        INIT.tp_init.set(|_, _| Ok(()));
        for ty in [&NEW, &INIT] {
            ready(ty)?;
            assert!(type_of(&*call(ty, &[&NONE])?).is(ty));
        }
        Ok(())
    });
}

#[test]
fn arguments_may_not_be_passed_up_to_object() {
    // SAFETY: it goes in a static.
    static NEW: StaticType = unsafe { StaticType::subtype(c"New", &OBJECT_TYPE) };
    // SAFETY: it goes in a static.
    static INIT: StaticType = unsafe { StaticType::subtype(c"Init", &OBJECT_TYPE) };
    run(|| {
        NEW.tp_new.set(|ty, args| OBJECT_TYPE.tp_new.get().unwrap()(ty, args));
        INIT.tp_new.set(generic_new);
        INIT.tp_init.set(|obj, args| OBJECT_TYPE.tp_init.get().unwrap()(obj, args));
        ready(&NEW)?;
        ready(&INIT)?;
        assert_eq!(
            raised(call(&NEW, &[&NONE])),
            "TypeError: object.__new__() takes exactly one argument \
             (the type to instantiate)"
        );
        assert_eq!(
            raised(call(&INIT, &[&NONE])),
            "TypeError: object.__init__() takes exactly one argument \
             (the instance to initialize)"
        );
        Ok(())
    });
}

#[test]
fn init_is_skipped_when_new_returns_an_unrelated_object() {
    // SAFETY: it goes in a static.
    static FACTORY: StaticType =
        unsafe { StaticType::subtype(c"Factory", &OBJECT_TYPE) };
    run(|| {
        FACTORY.tp_new.set(|_, _| call(parcel_type()?, &[&NONE]));
        FACTORY.tp_init.set(|_, _| raise!(VALUE_ERROR, "init ran"));
        ready(&FACTORY)?;
        assert_eq!(repr(&*call(&FACTORY, &[TYPE_TYPE])?)?, "Parcel(None)");
        Ok(())
    });
}

#[test]
fn when_new_returns_an_instance_of_a_subtype_it_is_that_types_init_that_runs() {
    // SAFETY: it goes in a static.
    static PATH: StaticType = unsafe { StaticType::subtype(c"Path", &OBJECT_TYPE) };
    // SAFETY: it goes in a static.
    static POSIX_PATH: StaticType = unsafe { StaticType::subtype(c"PosixPath", &PATH) };
    run(|| {
        PATH.tp_new.set(|_, args| generic_new(&POSIX_PATH, args));
        POSIX_PATH.tp_init.set(|_, _| raise!(VALUE_ERROR, "the subtype's init"));
        ready(&POSIX_PATH)?;
        assert_eq!(raised(call(&PATH, &[])), "ValueError: the subtype's init");
        Ok(())
    });
}

#[test]
fn built_ins_say_how_many_arguments_they_expected() {
    run(|| {
        let none: &PyObject = &NONE;
        let (one, four) = ([none], [none; 4]);
        let args = |positional| Args { positional, keywords: &[] };
        assert_eq!(
            raised(args(&one).exactly::<2>("divmod")),
            "TypeError: divmod expected 2 arguments, got 1"
        );
        assert_eq!(
            raised(args(&one).unpack::<3>("getattr", 2)),
            "TypeError: getattr expected at least 2 arguments, got 1"
        );
        assert_eq!(
            raised(args(&four).unpack::<1>("float", 0)),
            "TypeError: float expected at most 1 argument, got 4"
        );
        Ok(())
    });
}
