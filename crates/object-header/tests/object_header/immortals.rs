use object_header::{toys::*, *};

use crate::value_of;

#[test]
fn the_count_of_none_never_moves() {
    run(|| {
        let list = new_list(&[&*NONE; 1000]);
        assert_eq!(NONE.ob_refcnt.get(), 3221225472);
        drop(list);
        assert_eq!((NONE.ob_refcnt.get(), NONE.ob_flags.get()), (3221225472, 5));
    });
}

#[test]
fn an_object_made_immortal_is_not_marked_static() {
    run(|| {
        let kept = new_int(7000).immortalize();
        drop(kept.new_ref());
        assert_eq!((kept.ob_refcnt.get(), kept.ob_flags.get()), (3221225472, 1));
    });
}

#[test]
fn only_the_integers_from_minus_5_to_256_are_shared() {
    run(|| {
        for (n, shared) in [(-6, false), (-5, true), (256, true), (257, false)] {
            let (a, b) = (int_from_long(n), int_from_long(n));
            assert_eq!((value_of(&a), a.is(&b), a.is_immortal()), (n, shared, shared));
        }
    });
}
