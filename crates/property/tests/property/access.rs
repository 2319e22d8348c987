//! Reading, assigning and deleting.

use crate::*;

#[test]
fn each_operation_calls_its_own_accessor_and_none_is_a_value() {
    run(|| {
        let log = list([]);
        let recorder = |role: &'static str| {
            let log = log.clone();
            function(role, move |_, args| {
                let rest = args.positional[1..].iter().map(|value| value.new_ref());
                let entry =
                    tuple([string(role)].into_iter().chain(rest).collect::<Vec<_>>());
                call_method(&log, "append", &[&entry])?;
                Ok(string("result"))
            })
        };
        let a = holder(&*property(&[
            &recorder("get"),
            &recorder("set"),
            &recorder("del"),
        ])?)?;
        assert_eq!(attr(&a, "x"), "'result'");
        set_attr(&a, "x", &NONE)?;
        del_attr(&a, "x")?;
        assert_eq!(repr(&log)?, "[('get',), ('set', None), ('del',)]");
        assert_eq!(attr(&a, "__dict__"), "{}");
        Ok(())
    });
}

#[test]
fn the_getter_is_given_the_instance() {
    run(|| {
        let a =
            holder(&*property(&[&def("f", ["self"], |[this]| Ok(this.new_ref()))])?)?;
        assert!(get_attr(&a, "x")?.is(&a));
        Ok(())
    });
}

#[test]
fn without_an_instance_a_property_is_itself() {
    run(|| {
        let p = property(&[&plain("f")])?;
        let a = holder(&p)?;
        assert!(get_attr(type_of(&a), "x")?.is(&p));
        assert!(bind(&p, Some(&NONE), type_of(&a))?.is(&p));
        Ok(())
    });
}

#[test]
fn none_is_an_instance_when_assigning() {
    run(|| {
        let set = PROPERTY_TYPE.tp_descr_set.get().unwrap();
        assert_eq!(
            failure(set(&*property(&[])?, &NONE, Some(&int(1)))),
            "AttributeError: property of 'NoneType' object has no setter"
        );
        Ok(())
    });
}

#[test]
fn a_read_only_property_outranks_the_instance() {
    run(|| {
        let a = holder(&*property(&[&plain("f")])?)?;
        let assigned = set_attr(&a, "x", &int(1815));
        assert_eq!(attr(&a, "x"), "'f'");
        assert!(assigned.is_err());
        set_item(&*get_attr(&a, "__dict__")?, &string("x"), &int(1))?;
        assert_eq!(attr(&a, "x"), "'f'");
        Ok(())
    });
}

#[test]
fn each_operation_needs_only_its_own_accessor() {
    run(|| {
        let f = plain("f");
        let lacks =
            |role| format!("AttributeError: property 'x' of 'A' object has no {role}");
        assert_eq!(
            attr(&*holder(&*property(&[&NONE, &f, &f])?)?, "x"),
            lacks("getter")
        );
        let a = holder(&*property(&[&f, &NONE, &f])?)?;
        assert_eq!(failure(set_attr(&a, "x", &f)), lacks("setter"));
        let a = holder(&*property(&[&f, &f])?)?;
        assert_eq!(failure(del_attr(&a, "x")), lacks("deleter"));
        Ok(())
    });
}

#[test]
fn the_error_gives_the_repr_of_the_qualified_name() {
    run(|| {
        let a = holder(&*property(&[])?)?;
        set_qualname(type_of(&a), intern("x'y.B"));
        assert_eq!(
            failure(set_attr(&a, "x", &NONE)),
            "AttributeError: property 'x' of \"x'y.B\" object has no setter"
        );
        Ok(())
    });
}

#[test]
fn an_accessor_is_not_checked_until_it_is_called() {
    run(|| {
        let a = holder(&*property(&[&int(3)])?)?;
        assert_eq!(attr(&a, "x"), "TypeError: 'int' object is not callable");
        Ok(())
    });
}

#[test]
fn an_exception_in_an_accessor_gets_out() {
    run(|| {
        let bad = failing_on("x")?;
        assert_eq!(attr(&bad, "x"), "ValueError: x");
        assert_eq!(failure(set_attr(&bad, "x", &NONE)), "ValueError: x");
        Ok(())
    });
}

#[test]
fn a_getter_that_reads_its_own_property_overflows() {
    run(|| {
        let a =
            holder(&*property(&[&def("f", ["self"], |[this]| get_attr(this, "x"))])?)?;
        assert!(error_of(get_attr(&a, "x")).matches(&RECURSION_ERROR));
        Ok(())
    });
}

#[test]
fn a_getter_may_empty_and_remove_its_own_property() {
    run(|| {
        let a = holder(&*property(&[&def("f", ["self"], |[this]| {
            init_again(&*get_attr(type_of(this), "x")?, &[])?;
            del_attr(type_of(this), "x")?;
            Ok(string("last"))
        })])?)?;
        assert_eq!(attr(&a, "x"), "'last'");
        assert_eq!(attr(&a, "x"), "AttributeError: 'A' object has no attribute 'x'");
        Ok(())
    });
}
