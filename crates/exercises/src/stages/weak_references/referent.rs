use weak_references::*;

#[test]
fn the_living_are_handed_out_and_the_dead_are_not() {
    run(|| {
        let rex = call(&*new_class("Dog", &[], &[])?, &[])?;
        let weak = new_weak_ref(&rex, None)?;
        let strong = call(weak.as_object(), &[])?;
        same!("weak() is rex", strong.is(&rex), true, "Follow `wr_object`.");
        let why = "What you return must be counted.";
        same!("The count, with rex and weak() in hand", rex.ob_refcnt.get(), 2, why);
        drop((rex, strong));
        let why = "The pointer may be NULL.";
        gives!("weak(), after del rex", call(weak.as_object(), &[]), "None", why);
        Ok(())
    });
}

#[test]
fn the_dying_are_not_handed_out() {
    run(|| {
        let rex = call(&*new_class("Dog", &[], &[])?, &[])?;
        let weak = new_weak_ref(&rex, None)?;
        // SAFETY: the count is put back before anything can let go of him.
        let found = unsafe {
            rex.ob_refcnt.set(0);
            let found = weak.referent().map(Owned::into_raw);
            rex.ob_refcnt.set(1);
            found
        };
        let why = "A count of zero means that its destructor has begun.";
        same!("weak() is None, while rex is dying", found.is_none(), true, why);
        Ok(())
    });
}
