use weak_references::*;

#[test]
fn every_member_is_cleared() {
    run(|| {
        let rex = call(&*new_class("Dog", &[], &[])?, &[])?;
        let ignore = def("ignore", ["weak"], |_| Ok(none()));
        let mut all = Vec::new();
        for callback in [None, Some(&*ignore), Some(&*ignore)] {
            all.push(new_weak_ref(&rex, callback)?);
        }
        drop(rex);
        let left = all.iter().filter(|weak| !weak.wr_object.get().is_null()).count();
        if left > 0 {
            // They point to freed memory, which their destructors would touch.
            std::mem::forget(all);
        }
        let why = "Detach every member, whether or not it has a callback.";
        same!("Counting the weak references that still point to rex", left, 0, why);
        Ok(())
    });
}

#[test]
fn callbacks_are_called_newest_first() {
    run(|| {
        let (rex, heard) = (call(&*new_class("Dog", &[], &[])?, &[])?, list([]));
        let mut all = vec![new_weak_ref(&rex, None)?];
        for n in 1..=3 {
            let heard = heard.clone();
            let note = def("note", ["weak"], move |_| {
                call_method(&heard, "append", &[&int(n)])
            });
            all.push(new_weak_ref(&rex, Some(&note))?);
        }
        drop(rex);
        let why = "Return those that have a callback, in the order that you met them.";
        gives!("The order of three callbacks", Ok(heard), "[3, 2, 1]", why);
        Ok(())
    });
}
