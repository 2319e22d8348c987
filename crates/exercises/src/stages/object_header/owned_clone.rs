use std::mem::ManuallyDrop;

use object_header::{toys::*, *};

#[test]
fn a_clone_is_a_counted_reference_to_the_same_object() {
    run(|| {
        // If the count is wrong, letting go of these would not be safe.
        let number = ManuallyDrop::new(new_int(7000));
        let alias = ManuallyDrop::new(Owned::clone(&number));
        let why = "The new `Owned` holds the same pointer, `self.0`.";
        same!("alias is number, after alias = number", alias.is(&number), true, why);
        let why = "Two `Owned`s will each take one off. Call `incref` exactly once.";
        same!("The count, after alias = number", number.ob_refcnt.get(), 2, why);
        drop([number, alias].map(ManuallyDrop::into_inner));
    });
}

#[test]
fn cloning_an_immortal_counts_nothing() {
    run(|| {
        let nothing = none();
        let alias = nothing.clone();
        same!(
            "The count of None, after alias = None",
            alias.ob_refcnt.get(),
            IMMORTAL_COUNT,
            "Leave the counting to `incref`, which knows about immortals."
        );
    });
}
