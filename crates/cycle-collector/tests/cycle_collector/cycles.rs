use crate::*;

/// Makes garbage, and checks that it takes a collection to free it. Returns the count.
fn collected(make: impl FnOnce() -> PyResult<()>) -> PyResult<usize> {
    let before = live_objects().len();
    make()?;
    assert!(live_objects().len() > before, "counting alone freed it");
    let found = collect();
    assert_eq!(live_objects().len(), before, "{:#?}", live_objects());
    Ok(found)
}

/// `a = []; a.append(wrap(a))`.
fn through(wrap: impl FnOnce(&PyObject) -> PyResult) -> PyResult<usize> {
    collected(|| {
        let a = list([]);
        append(&a, &*wrap(&a)?);
        Ok(())
    })
}

#[test]
fn cycles_through_containers_are_freed() {
    run(|| {
        assert_eq!(through(|a| Ok(a.new_ref()))?, 1);
        assert_eq!(through(|a| Ok(tuple([a.new_ref()])))?, 2);
        assert_eq!(through(get_iter)?, 2);
        let own_value = || {
            let a = dict(&[])?;
            set_item(&a, &int(1), &a)
        };
        assert_eq!(collected(own_value)?, 1);
        Ok(())
    });
}

#[test]
fn cycles_through_methods_and_descriptors_are_freed() {
    run(|| {
        assert_eq!(through(|a| get_attr(a, "__len__"))?, 2);
        assert_eq!(through(|a| call(&PROPERTY_TYPE, &[a]))?, 2);
        through(|a| call(&STATICMETHOD_TYPE, &[a]))?;
        through(|a| call(&CLASSMETHOD_TYPE, &[a]))?;
        through(|a| new_method(&def("f", ["self"], |_| Ok(none())), a))?;
        Ok(())
    });
}

#[test]
fn a_cycle_through_a_closure_is_freed() {
    run(|| {
        through(|a| {
            let f = function("f", |this, _| Ok(or_none(&this.func_closure)));
            cast::<PyFunctionObject>(&f)?.func_closure.set(a.new_ref());
            assert!(call(&f, &[])?.is(a));
            Ok(f)
        })?;
        Ok(())
    });
}

#[test]
fn what_a_rust_closure_captures_counts_as_held_from_outside() {
    run(|| {
        let a = list([]);
        let (captured, address) = (a.clone(), a.as_ptr());
        append(&a, &def("f", [], move |[]| Ok(captured.clone())));
        drop(a);
        assert_eq!((collect(), live("list")), (0, 1));
        // SAFETY: it is still alive, as we have just seen.
        let a = unsafe { (*address).new_ref() };
        del_item(&a, &int(0))
    });
}

#[test]
fn an_instance_that_holds_itself_counts_as_one_object() {
    run(|| {
        let plain = new_class("Dog", &[], &[])?;
        let slotted = new_class("Slot", &[], &[("__slots__", &tuple([string("a")]))])?;
        for class in [&plain, &slotted] {
            let hold_itself = || {
                let obj = call(class, &[])?;
                set_attr(&obj, "a", &obj)
            };
            assert_eq!(collected(hold_itself)?, 1);
        }
        let hold_super = || {
            let obj = call(&plain, &[])?;
            set_attr(&obj, "a", &*call(&SUPER_TYPE, &[&plain, &obj])?)
        };
        assert_eq!(collected(hold_super)?, 2);
        Ok(())
    });
}

#[test]
fn a_collection_frees_a_class() {
    run(|| {
        let dog = new_class("Dog", &[], &[])?;
        assert_eq!(collected(|| new_class("A", &[&dog], &[]).map(drop))?, 4);
        assert!(subclasses_of(&dog).is_empty());
        assert_eq!(collected(|| new_class("A", &[], &[]).map(drop))?, 6);
        Ok(())
    });
}

#[test]
fn a_class_is_freed_with_its_metaclass_properties_and_instances() {
    run(|| {
        collected(|| {
            let meta = new_class("Meta", &[TYPE_TYPE], &[])?;
            let getter = def("age", ["self"], |_| Ok(int(7000)));
            let age = call(&PROPERTY_TYPE, &[&getter])?;
            let body = dict(&[(intern("age"), &age)])?;
            let dog = call(&meta, &[&string("Dog"), &tuple([]), &body])?;
            cast::<PyFunctionObject>(&getter)?.func_closure.set(dog.clone());
            let rex = call(&dog, &[])?;
            set_attr(&dog, "favourite", &rex)?;
            set_attr(&meta, "latest", &dog)?;
            get_attr(&rex, "age").map(drop)
        })?;
        Ok(())
    });
}

#[test]
fn an_instance_keeps_its_class_whole() {
    run(|| {
        let rex = call(&*new_class("Dog", &[], &[("legs", &int(4))])?, &[])?;
        assert_eq!(collect(), 0);
        assert_eq!(repr(&*get_attr(&rex, "legs")?)?, "4");
        Ok(())
    });
}

#[test]
fn only_a_heap_type_has_a_record() {
    run(|| {
        assert!(gc_head(&INT_TYPE).is_none());
        assert!(is_tracked(&*new_class("Dog", &[], &[])?));
        Ok(())
    });
}

#[test]
fn a_collection_forgets_a_tuple_that_can_be_in_no_cycle() {
    run(|| {
        let (flat, holder) = (tuple([int(7000), none()]), tuple([list([])]));
        let subclass = new_class("Pair", &[&TUPLE_TYPE], &[])?;
        let pair = call(&subclass, &[&flat])?;
        collect();
        assert_eq!([&flat, &holder, &pair].map(|t| is_tracked(t)), [false, true, true]);
        Ok(())
    });
}

#[test]
fn a_visitor_that_empties_the_list_is_shown_no_more_of_it() {
    run(|| {
        let numbers = list([int(7000), int(7001), int(7002)]);
        let (numbers, mut seen) = (cast::<PyListObject>(&numbers)?, Vec::new());
        numbers.traverse(&mut |item| {
            numbers.clear();
            seen.push(downcast(item).and_then(PyLongObject::compact));
        });
        assert_eq!(seen, [Some(7002)]);
        Ok(())
    });
}
