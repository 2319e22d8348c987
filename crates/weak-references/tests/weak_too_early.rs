//! Under an earlier chapter's model nothing would clear a weak reference, so none is made.

use weak_references::*;

#[test]
fn readying_the_type_by_hand_is_not_enough() {
    classes::run(|| {
        ready(&REF_TYPE)?;
        let rex = call(&*new_class("Dog", &[], &[])?, &[])?;
        assert!(error_of(new_weak_ref(&rex, None)).class().is(&SYSTEM_ERROR));
        Ok(())
    });
}
