use std::sync::atomic::{AtomicUsize, Ordering};

use crate::*;

#[test]
fn a_subtype_takes_each_slot_from_the_nearest_ancestor_that_has_it() {
    // SAFETY: it goes in a static.
    static ANIMAL: StaticType = unsafe { StaticType::subtype(c"Animal", &OBJECT_TYPE) };
    // SAFETY: it goes in a static.
    static MAMMAL: StaticType = unsafe { StaticType::subtype(c"Mammal", &ANIMAL) };
    // SAFETY: it goes in a static.
    static DOG: StaticType = unsafe { StaticType::subtype(c"Dog", &MAMMAL) };
    run(|| {
        ANIMAL.tp_new.set(generic_new);
        ANIMAL.tp_call.set(|_, _| Ok(none()));
        ANIMAL.tp_repr.set(|_| Ok("an animal".into()));
        MAMMAL.tp_repr.set(|_| Ok("a mammal".into()));
        ready(&DOG)?;
        assert!(ANIMAL.has(flags::READY));
        let dog = call(&DOG, &[])?;
        assert_eq!(repr(&dog)?, "a mammal");
        assert_eq!(str_of(&dog)?, "a mammal");
        assert!(call(&dog, &[])?.is(&NONE));
        assert!(DOG.tp_iter.get().is_none());
        Ok(())
    });
}

#[test]
fn a_subtype_has_its_bases_layout_but_not_its_leave_to_be_subclassed() {
    // SAFETY: it goes in a static.
    static GIFT: StaticType = unsafe { StaticType::subtype(c"Gift", &PARCEL_TYPE) };
    run(|| {
        assert!(parcel_type()?.base().unwrap().is(&OBJECT_TYPE));
        ready(&GIFT)?;
        assert_eq!(GIFT.tp_basicsize.get(), 24);
        assert!(!GIFT.has(flags::BASETYPE));
        let gift = call(&GIFT, &[&*call(&OBJECT_TYPE, &[])?])?;
        assert!(downcast::<Parcel>(&gift).is_some());
        assert!(downcast_exact::<Parcel>(&gift).is_none());
        Ok(())
    });
}

#[test]
fn a_static_type_directly_below_object_does_not_inherit_new() {
    // SAFETY: it goes in a static.
    static ITERATOR: StaticType =
        unsafe { StaticType::subtype(c"tuple_iterator", &OBJECT_TYPE) };
    run(|| {
        ready(&ITERATOR)?;
        let error = raised(call(&ITERATOR, &[]));
        assert_eq!(error, "TypeError: cannot create 'tuple_iterator' instances");
        Ok(())
    });
}

#[test]
fn hash_and_comparison_are_inherited_together_or_not_at_all() {
    // SAFETY: it goes in a static.
    static KEY: StaticType = unsafe { StaticType::subtype(c"Key", &OBJECT_TYPE) };
    // SAFETY: it goes in a static.
    static SAME: StaticType = unsafe { StaticType::subtype(c"Same", &KEY) };
    // SAFETY: it goes in a static.
    static COMPARES: StaticType = unsafe { StaticType::subtype(c"Compares", &KEY) };
    // SAFETY: it goes in a static.
    static BELOW: StaticType = unsafe { StaticType::subtype(c"Below", &COMPARES) };
    run(|| {
        KEY.tp_hash.set(|_| Ok(7));
        KEY.tp_richcompare.set(|_, _, _| Ok(none()));
        COMPARES.tp_richcompare.set(|a, _, _| Ok(a.new_ref()));
        ready(&SAME)?;
        ready(&BELOW)?;
        assert!(SAME.tp_hash.same_as(&KEY.tp_hash));
        assert!(SAME.tp_richcompare.same_as(&KEY.tp_richcompare));
        assert!(COMPARES.tp_hash.get().is_none() && BELOW.tp_hash.get().is_none());
        assert!(BELOW.tp_richcompare.same_as(&COMPARES.tp_richcompare));
        Ok(())
    });
}

#[test]
fn a_type_with_its_own_tp_free_keeps_it_and_inherits_the_rest() {
    // SAFETY: it goes in a static.
    static POOLED: StaticType = unsafe { StaticType::subtype(c"Pooled", &PARCEL_TYPE) };
    static FREED: AtomicUsize = AtomicUsize::new(0);
    unsafe fn counting_free(obj: *mut PyObject, nitems: usize) {
        FREED.fetch_add(1, Ordering::Relaxed);
        // SAFETY: the object came from `generic_alloc`.
        unsafe { generic_free(obj, nitems) }
    }
    run(|| {
        parcel_type()?;
        // SAFETY: it frees what the inherited `tp_alloc` allocates.
        unsafe { POOLED.tp_free.set(Some(counting_free)) };
        ready(&POOLED)?;
        drop(call(&POOLED, &[&NONE])?);
        assert_eq!(FREED.load(Ordering::Relaxed), 1);
        Ok(())
    });
}
