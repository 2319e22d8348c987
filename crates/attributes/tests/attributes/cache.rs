use crate::*;

/// The cache borrows its values, so these tests store floats, which really get freed.
#[test]
fn every_change_to_any_ancestor_is_seen_at_once() {
    run(|| {
        let top = new_class("Top", &[], &[])?;
        let left = new_class("Left", &[&top], &[])?;
        let right = new_class("Right", &[&top], &[])?;
        let bottom = new_class("Bottom", &[&left, &right], &[])?;
        let (obj, mro) = (call(&bottom, &[])?, [bottom, left, right, top]);
        let (mut stored, mut random) = ([None; 4], fastrand::Rng::with_seed(1));
        for step in 0..500 {
            let i = random.usize(..4);
            if stored[i].is_some() && random.u8(..4) != 0 {
                del_attr(&mro[i], "x")?;
                stored[i] = None;
            } else {
                set_attr(&mro[i], "x", &float(f64::from(step)))?;
                stored[i] = Some(step);
            }
            let expected = stored.iter().flatten().next().map(|n| format!("{n}.0"));
            for _ in 0..2 {
                let found = optional_attr(&obj, "x")?.map(|x| shown(Ok(x)));
                assert_eq!(found, expected);
            }
        }
        Ok(())
    });
}

#[test]
fn a_new_class_never_sees_what_a_dead_one_had() {
    run(|| {
        for n in 0..50 {
            let class = new_class("A", &[], &[("x", &float(f64::from(n)))])?;
            assert_eq!(shown(get_attr(&class, "x")), format!("{n}.0"));
            clear_class(&class);
        }
        Ok(())
    });
}

#[test]
fn clearing_a_base_is_seen_by_its_subclass() {
    run(|| {
        let base = new_class("Base", &[], &[("x", &float(1.5))])?;
        let child = new_class("Child", &[&base], &[])?;
        assert_eq!(shown(get_attr(&child, "x")), "1.5");
        clear_class(&base);
        assert!(optional_attr(&child, "x")?.is_none());
        Ok(())
    });
}

#[test]
fn a_dying_value_finds_its_replacement() {
    struct Looks(Owned<PyTypeObject>);
    impl Looks {
        fn class(&self) -> PyResult {
            Ok(self.0.as_object().new_ref())
        }
    }
    impl Drop for Looks {
        fn drop(&mut self) {
            let found = get_attr(&self.0, "x").unwrap();
            set_attr(&self.0, "seen", &found).unwrap();
        }
    }
    run(|| {
        let class = new_class("A", &[], &[])?;
        let looks = Looks(class.clone());
        set_attr(&class, "x", &def("x", [], move |[]| looks.class()))?;
        get_attr(&class, "x")?;
        set_attr(&class, "x", &float(2.5))?;
        assert_eq!(shown(get_attr(&class, "seen")), "2.5");
        Ok(())
    });
}

#[test]
fn a_descriptor_may_delete_itself_while_it_runs() {
    // SAFETY: it goes in a static.
    static ONCE: StaticType = unsafe { StaticType::subtype(c"Once", &OBJECT_TYPE) };
    run(|| {
        ONCE.tp_new.set(generic_new);
        ONCE.tp_descr_get.set(|this, _, class| {
            del_attr(class.unwrap(), "x")?;
            Ok(string(type_of(this).name()))
        });
        ready(&ONCE)?;
        let a = instance("A", &[("x", &*call(&ONCE, &[])?)])?;
        assert_eq!(shown(get_attr(&a, "x")), "'Once'");
        assert!(optional_attr(&a, "x")?.is_none());
        Ok(())
    });
}
