use crate::*;

#[test]
fn a_class_is_a_heap_type_with_suites_of_its_own() {
    run(|| {
        let dog = class("Dog", &[])?;
        let suite = std::ptr::from_ref(&as_heap_type(&dog).unwrap().as_number);
        assert_eq!(dog.tp_as_number.get(), suite.cast());
        assert_eq!(TYPE_TYPE.tp_basicsize.get(), 936);
        assert!(as_heap_type(&INT_TYPE).is_none());
        assert_eq!(names(&bases_of(&dog)), "object");
        Ok(())
    });
}

#[test]
fn the_namespace_is_copied() {
    run(|| {
        let namespace = new_namespace("Dog")?;
        let dog = call(TYPE_TYPE, &[&string("Dog"), &tuple([]), &namespace])?;
        set_item(&namespace, intern("legs"), &int(4))?;
        assert!(own_attribute(cast(&dog)?, intern("legs"))?.is_none());
        assert!(own_attribute(cast(&dog)?, intern("__qualname__"))?.is_none());
        assert_eq!(len(&namespace)?, 3);
        Ok(())
    });
}

#[test]
fn a_docstring_is_not_inherited() {
    run(|| {
        let animal = new_class("Animal", &[], &[("__doc__", &string("Alive."))])?;
        let dog = class("Dog", &[&animal])?;
        assert_eq!(
            repr(&find_in_mro(&animal, intern("__doc__"))?.unwrap())?,
            "'Alive.'"
        );
        assert!(find_in_mro(&dog, intern("__doc__"))?.unwrap().is(&NONE));
        Ok(())
    });
}

#[test]
fn type_checks_its_three_arguments() {
    run(|| {
        let (name, bases, body) = (string("A"), tuple([]), dict(&[])?);
        let cases: [([&PyObject; 3], _); 3] = [
            ([&NONE, &bases, &body], "1 must be str, not None"),
            ([&name, &body, &body], "2 must be tuple, not dict"),
            ([&name, &bases, &bases], "3 must be dict, not tuple"),
        ];
        for (args, complaint) in cases {
            let expected = format!("TypeError: type.__new__() argument {complaint}");
            assert_eq!(raised(call(TYPE_TYPE, &args)), expected);
        }
        assert_eq!(
            raised(call(&*class("Meta", &[TYPE_TYPE])?, &[&name])),
            "TypeError: type.__new__() takes exactly 3 arguments (1 given)"
        );
        Ok(())
    });
}

#[test]
fn a_base_that_is_not_a_class_has_its_own_type_called() {
    run(|| {
        assert_eq!(
            raised(class("A", &[&float(2.5)])),
            "TypeError: float expected at most 1 argument, got 3"
        );
        let instance = call(&OBJECT_TYPE, &[])?;
        assert_eq!(
            raised(call(TYPE_TYPE, &[&string("A"), &tuple([instance]), &*dict(&[])?])),
            "TypeError: bases must be types"
        );
        Ok(())
    });
}

#[test]
fn a_metaclass_need_not_be_a_type_or_make_one() {
    run(|| {
        let maker = class("Maker", &[])?;
        maker.tp_call.set(|_, args| Ok(args.positional[0].new_ref()));
        let maker = call(&maker, &[])?;
        let header = Args { positional: &[], keywords: &[("metaclass", &maker)] };
        assert_eq!(repr(&*build_class("A", header, &*dict(&[])?)?)?, "'A'");
        Ok(())
    });
}

#[test]
fn type_hands_over_to_the_new_of_a_more_derived_metaclass() {
    run(|| {
        let meta = class("Meta", &[TYPE_TYPE])?;
        let base = call(&meta, &[&string("Base"), &tuple([]), &*dict(&[])?])?;
        meta.tp_new.set(|_, _| Ok(class("Other", &[])?.into_object()));
        let made = call(TYPE_TYPE, &[&string("A"), &tuple([base]), &*dict(&[])?])?;
        assert_eq!(repr(&made)?, "<class '__main__.Other'>");
        Ok(())
    });
}
