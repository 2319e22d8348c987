use weak_references::*;

use crate::dog;

#[test]
fn only_a_type_with_a_list_can_be_referred_to() {
    run(|| {
        let flea = new_class("Flea", &[], &[("__slots__", &tuple([]))])?;
        for (obj, name) in
            [(int(1), "int"), (list([]), "list"), (call(&flea, &[])?, "Flea")]
        {
            let message = format!("cannot create weak reference to '{name}' object");
            assert_eq!(error_of(new_weak_ref(&obj, None)).message(), message);
        }
        Ok(())
    });
}

#[test]
fn functions_methods_code_and_generators_clear_their_lists() {
    run(|| {
        let code = || CodeInfo::written("f", 0, &[], |_, _| Ok(Exit::Return(none())));
        let generating = CodeInfo { suspends: true, ..code() }.define()?;
        for obj in [
            def("f", [], |_| Ok(none())),
            new_method(&NONE, &NONE)?,
            get_attr(&list([]), "append")?,
            new_code(code())?.into_object(),
            call(generating.as_object(), &[])?,
        ] {
            let weak = new_weak_ref(&obj, None)?;
            assert!(weak.referent().is_some_and(|found| found.is(&obj)));
            drop(obj);
            assert!(weak.wr_object.get().is_null());
        }
        Ok(())
    });
}

#[test]
fn a_list_stays_in_order_whoever_joins_and_leaves() {
    run(|| {
        let (rex, callback) = (dog()?, def("ignore", ["weak"], |_| Ok(none())));
        let mut random = fastrand::Rng::with_seed(13);
        let (mut plain, mut proxy, mut others) = (None, None, Vec::new());
        for _ in 0..2000 {
            match random.u8(..7) {
                0 => plain = Some(new_weak_ref(&rex, None)?.into_object()),
                1 => proxy = Some(new_proxy(&rex, None)?),
                2 => plain = None,
                3 => proxy = None,
                4 => others.push(new_weak_ref(&rex, Some(&callback))?.into_object()),
                _ if others.is_empty() => {
                    others.push(new_proxy(&rex, Some(&callback))?)
                }
                _ => drop(others.remove(random.usize(..others.len()))),
            }
            let expected = plain.iter().chain(&proxy).chain(others.iter().rev());
            let found = weak_references_to(&rex);
            assert!(found.iter().map(|w| w.ob_base.id()).eq(expected.map(|w| w.id())));
        }
        assert_eq!(rex.ob_refcnt.get(), 1);
        Ok(())
    });
}

#[test]
fn a_class_keeps_its_plain_weak_reference() {
    run(|| {
        let class = new_class("Dog", &[], &[])?;
        for obj in [class.as_object(), INT_TYPE.as_object()] {
            drop(new_weak_ref(obj, None)?);
            assert_eq!(weak_references_to(obj).len(), 1);
        }
        Ok(())
    });
}
