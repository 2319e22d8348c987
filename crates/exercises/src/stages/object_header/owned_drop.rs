use std::mem::ManuallyDrop;

use object_header::{toys::*, *};

#[test]
fn dropping_gives_up_one_reference() {
    run(|| {
        // Only one `Owned` is dropped until we know that dropping works.
        let number = ManuallyDrop::new(new_int(7000));
        let address = number.as_ptr();
        drop(number.new_ref());
        let why = "Give up the one reference that `self` owns: call `decref` once.";
        same!("number is alive, after del alias", is_live(address), true, why);
        same!("A count of 2, after del alias", number.ob_refcnt.get(), 1, why);
        drop(ManuallyDrop::into_inner(number));
        let why = "Lowering the count is not enough. `decref` also frees at zero.";
        same!("number is alive, after del number", is_live(address), false, why);
    });
}

#[test]
fn dropping_an_immortal_counts_nothing() {
    run(|| {
        let before = NONE.ob_refcnt.get();
        drop(none());
        let why = "Leave the counting to `decref`, which knows about immortals.";
        same!("The count of None, after a drop", NONE.ob_refcnt.get(), before, why);
    });
}
