use std::mem::ManuallyDrop;

use object_header::{toys::*, *};

#[test]
fn each_reference_adds_one() {
    run(|| {
        // If the count is wrong, letting go of the object would not be safe.
        let number = ManuallyDrop::new(new_int(7000));
        let why =
            "Read the count, add one, and write it back, if the object is mortal.";
        number.incref();
        same!("A count of 1, after incref", number.ob_refcnt.get(), 2, why);
        number.incref();
        same!("A count of 2, after incref", number.ob_refcnt.get(), 3, why);
        // SAFETY: ours is the only reference that really exists.
        unsafe { number.ob_refcnt.set(1) };
        drop(ManuallyDrop::into_inner(number));
    });
}

#[test]
fn an_immortal_has_stopped_counting() {
    run(|| {
        NONE.incref();
        same!(
            "The count of None, after incref",
            NONE.ob_refcnt.get(),
            IMMORTAL_COUNT,
            "Ask `self.is_immortal()` first, and leave such a count alone."
        );
    });
}
