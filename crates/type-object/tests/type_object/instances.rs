use crate::*;

#[test]
fn an_instance_may_be_no_larger_than_its_header() {
    run(|| {
        for ty in [&OBJECT_TYPE, type_of(&NONE)] {
            assert_eq!((ty.tp_basicsize.get(), ty.tp_itemsize.get()), (16, 0));
        }
        Ok(())
    });
}

#[test]
fn an_instance_lets_go_of_its_fields_when_it_dies() {
    run(|| {
        let contents = call(&OBJECT_TYPE, &[])?;
        let parcel = call(parcel_type()?, &[&contents])?;
        assert_eq!((parcel.ob_refcnt.get(), contents.ob_refcnt.get()), (1, 2));
        drop(parcel);
        assert_eq!(contents.ob_refcnt.get(), 1);
        Ok(())
    });
}

#[test]
fn an_instance_is_freed_if_its_init_raises() {
    run(|| {
        assert!(error_of(call(parcel_type()?, &[])).matches(&TYPE_ERROR));
        assert_eq!(live_objects(), []);
        Ok(())
    });
}

#[test]
fn a_collectable_instance_has_sixteen_bytes_in_front_and_so_has_a_subtypes() {
    // SAFETY: it goes in a static.
    static NODE: StaticType = unsafe {
        StaticType::subtype(c"Node", &PARCEL_TYPE).with_flags(flags::HAVE_GC)
    };
    // SAFETY: it goes in a static.
    static LEAF: StaticType = unsafe { StaticType::subtype(c"Leaf", &NODE) };
    run(|| {
        assert_eq!(presize(parcel_type()?), 0);
        ready(&LEAF)?;
        assert_eq!((presize(&NODE), presize(&LEAF)), (16, 16));
        assert_eq!(repr(&*call(&LEAF, &[&NONE])?)?, "Parcel(None)");
        Ok(())
    });
}

#[test]
fn object_new_will_not_make_a_type() {
    run(|| {
        assert_eq!(
            raised(new_instance::<PyBaseObject>(TYPE_TYPE)),
            "TypeError: object.__new__(type) is not safe, use type.__new__()"
        );
        Ok(())
    });
}

#[test]
fn nothing_is_allocated_with_the_wrong_layout_or_before_readying() {
    // SAFETY: it goes in a static.
    static RAW: StaticType = unsafe { StaticType::subtype(c"Raw", &OBJECT_TYPE) };
    run(|| {
        assert!(error_of(new_instance::<Parcel>(&OBJECT_TYPE)).matches(&TYPE_ERROR));
        assert!(error_of(new_instance::<PyBaseObject>(&RAW)).matches(&SYSTEM_ERROR));
        Ok(())
    });
}
