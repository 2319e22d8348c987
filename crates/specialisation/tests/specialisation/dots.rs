//! Each route is really taken, and is left when it no longer leads to the answer.

use crate::*;

/// What a warm cache makes of `obj.name`.
fn found(obj: &PyObject, name: &str) -> PyResult<String> {
    let dot = DotCache::new(name);
    Ok(match warmed(|| dot.find(obj)) {
        Some(Found::Value(value)) => repr(&value)?,
        Some(Found::Method(_)) => "method".into(),
        Some(Found::Getter(_)) => "getter".into(),
        Some(Found::Descriptor(_)) => "descriptor".into(),
        None => "miss".into(),
    })
}

#[test]
fn every_kind_of_attribute_has_a_route() {
    run(|| {
        specialise(true);
        let bark = def("bark", ["self"], |_| Ok(none()));
        let (age, slots) = (call(&PROPERTY_TYPE, &[&bark])?, tuple([string("tag")]));
        let animal =
            new_class("Animal", &[], &[("__slots__", &slots), ("legs", &int(4))])?;
        let dog = new_class("Dog", &[&animal], &[("bark", &bark), ("age", &age)])?;
        let rex = call(&dog, &[])?;
        for _with_a_dictionary in [false, true] {
            for name in ["name", "tag"] {
                let dot = DotCache::new(name);
                set_attr(&rex, name, &int(0))?;
                warmed(|| dot.set(&rex, &int(1))).unwrap()?;
            }
            let names = ["name", "tag", "legs", "bark", "age", "__class__", "wings"];
            let routes = names.map(|name| found(&rex, name).unwrap());
            assert_eq!(
                routes,
                ["1", "1", "4", "method", "getter", "descriptor", "miss"]
            );
            instance_dict(&rex)?;
        }
        assert_eq!(found(&dog, "legs")?, "4");
        assert_eq!(found(&list([]), "append")?, "method");
        Ok(())
    });
}

#[test]
fn a_value_that_becomes_a_descriptor_is_noticed() {
    run(|| {
        specialise(true);
        let kind = new_class("Kind", &[], &[])?;
        let dog = new_class("Dog", &[], &[("legs", &*call(&kind, &[])?)])?;
        let (rex, fido) = (call(&dog, &[])?, call(&dog, &[])?);
        instance_dict(&fido)?.unwrap().insert(intern("name"), &NONE)?;
        let objects = [&rex, &fido, dog.as_object()];
        let warm =
            |obj| Some(DotCache::new("legs")).inspect(|d| _ = warmed(|| d.find(obj)));
        let mut dots: Vec<_> = objects.iter().map(|&obj| (obj, warm(obj))).collect();
        let spot = call(&dog, &[])?;
        set_attr(&spot, "legs", &int(3))?;
        dots.push((&spot, warm(&spot)));
        set_attr(&kind, "__get__", &def("get", ["self", "a", "b"], |_| Ok(int(9))))?;
        set_attr(&kind, "__set__", &def("set", ["self", "a", "b"], |_| Ok(none())))?;
        for (obj, dot) in dots {
            assert!(dot.unwrap().get(obj).unwrap_or(Ok(int(9)))?.is(&int(9)));
        }
        Ok(())
    });
}

#[test]
fn a_class_with_hooks_of_its_own_is_left_alone() {
    run(|| {
        specialise(true);
        let dog = new_class("Dog", &[], &[])?;
        let (rex, dot) = (call(&dog, &[])?, DotCache::new("legs"));
        set_attr(&rex, "legs", &int(4))?;
        set_attr(&dog, "__setattr__", &def("set", ["self", "a", "b"], |_| Ok(none())))?;
        assert!(warmed(|| dot.set(&rex, &int(3))).is_none());
        assert_eq!(found(&rex, "legs")?, "4");
        set_attr(&dog, "__getattribute__", &def("get", ["self", "a"], |_| Ok(none())))?;
        assert_eq!(found(&rex, "legs")?, "miss");
        Ok(())
    });
}

#[test]
fn a_descriptor_that_loses_its_priority_is_noticed() {
    run(|| {
        specialise(true);
        let either = def("either", ["self", "a", "b"], |_| Ok(none()));
        let kind =
            new_class("Kind", &[], &[("__get__", &either), ("__set__", &either)])?;
        let rex =
            call(&*new_class("Dog", &[], &[("legs", &*call(&kind, &[])?)])?, &[])?;
        let dot = DotCache::new("legs");
        assert!(warmed(|| dot.find(&rex)).is_some());
        del_attr(&kind, "__set__")?;
        assert!(dot.find(&rex).is_none());
        Ok(())
    });
}

#[test]
fn a_descriptor_that_can_only_be_set_is_given_every_store() {
    // SAFETY: it goes in a static.
    static SINK: StaticType = unsafe { StaticType::new::<PyBaseObject>(c"Sink") };
    run(|| {
        specialise(true);
        SINK.tp_descr_set.set(|_, _, _| Ok(()));
        ready(&SINK)?;
        let dog = new_class("Dog", &[], &[])?;
        let (rex, dot) = (call(&dog, &[])?, DotCache::new("legs"));
        set_attr(&rex, "legs", &int(4))?;
        set_attr(&dog, "legs", new_instance::<PyBaseObject>(&SINK)?.as_object())?;
        assert!(warmed(|| dot.set(&rex, &int(3))).is_none());
        Ok(())
    });
}

#[test]
fn a_module_has_a_route_only_to_its_own_dictionary() {
    run(|| {
        specialise(true);
        let module = new_class("Module", &[], &[("e", &int(2))])?;
        module.tp_getattro.set(|obj, name| generic_get_attr(obj, name).or(Ok(none())));
        let math = call(&module, &[])?;
        instance_dict(&math)?.unwrap().insert(intern("pi"), &int(3))?;
        assert_eq!(found(&math, "pi")?, "miss");
        let before = IS_MODULE.get();
        IS_MODULE.set(|_| true);
        let routes = [found(&math, "pi")?, found(&math, "e")?];
        IS_MODULE.set(before);
        assert_eq!(routes, ["3", "miss"]);
        Ok(())
    });
}
