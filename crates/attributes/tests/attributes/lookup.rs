use crate::*;

// SAFETY: it goes in a static.
static READS: StaticType = unsafe { StaticType::subtype(c"Reads", &OBJECT_TYPE) };
// SAFETY: it goes in a static.
static WRITES: StaticType = unsafe { StaticType::subtype(c"Writes", &OBJECT_TYPE) };
// SAFETY: it goes in a static.
static BOTH: StaticType = unsafe { StaticType::subtype(c"Both", &OBJECT_TYPE) };

fn descriptor(ty: &PyTypeObject) -> PyResult {
    ty.tp_new.set(generic_new);
    if !ty.is(&WRITES) {
        ty.tp_descr_get.set(|_, _, _| Ok(string("descriptor")));
    }
    if !ty.is(&READS) {
        ty.tp_descr_set.set(|_, _, _| raise!(VALUE_ERROR, "intercepted"));
    }
    ready(ty)?;
    call(ty, &[])
}

#[test]
fn only_a_descriptor_with_both_slots_beats_the_instance() {
    run(|| {
        for (ty, read) in [(&READS, "1"), (&WRITES, "1"), (&BOTH, "'descriptor'")] {
            let a = instance("A", &[("x", &*descriptor(ty)?)])?;
            set_item(&*get_attr(&a, "__dict__")?, &string("x"), &int(1))?;
            assert_eq!(shown(get_attr(&a, "x")), read);
            assert_eq!(set_attr(&a, "x", &NONE).is_ok(), ty.is(&READS));
            assert_eq!(del_attr(&a, "x").is_ok(), ty.is(&READS));
        }
        Ok(())
    });
}

#[test]
fn a_descriptor_in_an_instance_is_only_a_value() {
    run(|| {
        let (a, value) = (instance("A", &[])?, descriptor(&BOTH)?);
        set_attr(&a, "x", &value)?;
        assert!(get_attr(&a, "x")?.is(&value));
        Ok(())
    });
}

#[test]
fn a_metaclass_serves_its_classes_but_not_their_instances() {
    run(|| {
        let (data, one) = (descriptor(&BOTH)?, int(1));
        let body: Body = &[("x", &data), ("y", &one), ("z", &one)];
        let meta = new_class("Meta", &[TYPE_TYPE], body)?;
        let body = dict(&[(intern("x"), &int(2)), (intern("y"), &int(2))])?;
        let class = call(&meta, &[&string("A"), &tuple([]), &body])?;
        let found = ["x", "y", "z"].map(|name| shown(get_attr(&class, name)));
        assert_eq!(found, ["'descriptor'", "2", "1"]);
        assert!(optional_attr(&*call(&class, &[])?, "z")?.is_none());
        Ok(())
    });
}

#[test]
fn bad_requests_of_an_instance_are_refused() {
    run(|| {
        let (a, one) = (instance("A", &[])?, int(1));
        raises(
            object_get_attr(&a, &one),
            &TYPE_ERROR,
            "attribute name must be string, not 'int'",
        );
        raises(get_attr(&a, "z"), &ATTRIBUTE_ERROR, "'A' object has no attribute 'z'");
        raises(del_attr(&a, "z"), &ATTRIBUTE_ERROR, "'A' object has no attribute 'z'");
        raises(
            set_attr(&a, "__dict__", &one),
            &TYPE_ERROR,
            "__dict__ must be set to a dictionary, not a 'int'",
        );
        raises(
            set_attr(&a, "__weakref__", &one),
            &ATTRIBUTE_ERROR,
            "attribute '__weakref__' of 'A' objects is not writable",
        );
        Ok(())
    });
}

#[test]
fn bad_requests_of_a_class_are_refused() {
    run(|| {
        let (a, one) = (new_class("A", &[], &[])?, int(1));
        raises(
            get_attr(&a, "z"),
            &ATTRIBUTE_ERROR,
            "type object 'A' has no attribute 'z'",
        );
        raises(
            del_attr(&a, "z"),
            &ATTRIBUTE_ERROR,
            "type object 'A' has no attribute 'z'",
        );
        raises(
            set_attr(&INT_TYPE, "x", &one),
            &TYPE_ERROR,
            "cannot set 'x' attribute of immutable type 'int'",
        );
        raises(
            set_attr(&a, "__mro__", &one),
            &ATTRIBUTE_ERROR,
            "attribute '__mro__' of 'type' objects is not writable",
        );
        raises(set_attr(&a, "__base__", &one), &ATTRIBUTE_ERROR, "readonly attribute");
        assert!(error_of(set_attr(&a, "__name__", &one)).matches(&UNSUPPORTED));
        Ok(())
    });
}
