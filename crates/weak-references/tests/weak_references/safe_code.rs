//! None of this may touch freed memory, as valgrind checks.

use weak_references::*;

use crate::{dog, noting};

#[test]
fn a_blank_weak_reference_is_dead() {
    run(|| {
        let blank = new_instance::<PyWeakReference>(&REF_TYPE)?;
        assert!(call(blank.as_object(), &[])?.is(&NONE));
        Ok(())
    });
}

#[test]
fn a_callback_may_let_go_of_every_weak_reference_and_collect() {
    run(|| {
        for is_own_friend in [false, true] {
            let (rex, all, heard) = (dog()?, list([]), list([]));
            for _ in 0..3 {
                let (held, note) = (all.clone(), noting("called", &heard));
                let callback = def("callback", ["weak"], move |[weak]| {
                    cast::<PyListObject>(&held)?.replace(Vec::new());
                    collect();
                    call(&note, &[weak])
                });
                call_method(&all, "append", &[&*call(&REF_TYPE, &[&rex, &callback])?])?;
            }
            set_attr(&rex, "friend", if is_own_friend { &rex } else { &NONE })?;
            drop(rex);
            collect();
            assert_eq!(len(&heard)?, 3);
        }
        Ok(())
    });
}

/// At one of these depths, the trashcan puts off the weak reference's destructor, and it is
/// still in the list with a count of zero when its referent dies.
#[test]
fn a_weak_reference_that_is_waiting_to_be_freed_is_not_called_back() {
    run(|| {
        let heard = list([]);
        for depth in TRASHCAN_DEPTH - 3..TRASHCAN_DEPTH + 3 {
            let rex = dog()?;
            let weak = new_weak_ref(&rex, Some(&noting("called", &heard)))?;
            // A list lets go of its last item first.
            let mut nest = list([rex, weak.into_object()]);
            for _ in 0..depth {
                nest = list([nest]);
            }
            drop(nest);
        }
        assert_eq!(repr(&heard)?, "[]");
        Ok(())
    });
}

#[test]
fn a_static_type_must_be_readied_first() {
    // SAFETY: it goes in a static.
    static TOKEN: StaticType = unsafe { StaticType::subtype(c"Token", &OBJECT_TYPE) };
    run(|| {
        assert!(error_of(new_weak_ref(&TOKEN, None)).class().is(&SYSTEM_ERROR));
        Ok(())
    });
}
