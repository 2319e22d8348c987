use crate::*;

#[test]
fn an_instance_holds_a_reference_to_its_class() {
    run(|| {
        let dog = class("Dog", &[])?;
        let before = dog.ob_refcnt.get();
        let rex = call(&dog, &[])?;
        assert_eq!(dog.ob_refcnt.get(), before + 1);
        drop(rex);
        assert_eq!(dog.ob_refcnt.get(), before);
        Ok(())
    });
}

#[test]
fn a_class_stays_among_the_subclasses_until_its_cycle_is_broken() {
    run(|| {
        let animal = class("Animal", &[])?;
        for name in ["Dog", "Cat", "Hen"] {
            class(name, &[&animal])?;
        }
        assert_eq!(names(&subclasses_of(&animal)), "Dog Cat Hen");
        clear_class(&subclasses_of(&animal)[1]);
        assert_eq!(names(&subclasses_of(&animal)), "Dog Hen");
        Ok(())
    });
}

#[test]
fn a_class_that_fails_is_freed_at_once() {
    run(|| {
        let animal = class("Animal", &[])?;
        let before = live_objects();
        assert!(class("Dog", &[&OBJECT_TYPE, &animal]).is_err());
        assert_eq!(live_objects(), before);
        Ok(())
    });
}

#[test]
fn clearing_a_class_frees_an_instance_that_it_holds() {
    run(|| {
        let dog = class("Dog", &[])?;
        set_own_attribute(&dog, intern("first"), Some(&*call(&dog, &[])?))?;
        let dogs =
            || live_objects().iter().filter(|obj| obj.type_name == "Dog").count();
        assert_eq!(dogs(), 1);
        clear_class(&dog);
        assert_eq!(dogs(), 0);
        Ok(())
    });
}

#[test]
fn a_key_may_make_classes_while_the_namespace_is_being_read() {
    run(|| {
        let key = class("Key", &[])?;
        key.tp_hash.set(|_| hash(intern("__qualname__")));
        key.tp_richcompare.set(|_, _, _| class("Inner", &[]).map(|_| boolean(false)));
        let made = call_type("A", &[(&*call(&key, &[])?, &NONE)])?;
        assert_eq!(repr(&made)?, "<class '__main__.A'>");
        assert!(names(&subclasses_of(&OBJECT_TYPE)).contains("Inner"));
        Ok(())
    });
}
