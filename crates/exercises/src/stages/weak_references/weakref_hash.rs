use weak_references::*;

/// A dog whose hash is 7, and a weak reference to him.
fn rex_and_weak() -> PyResult<(Owned, Owned)> {
    let seven = def("__hash__", ["self"], |_| Ok(int(7)));
    let rex = call(&*new_class("Dog", &[], &[("__hash__", &seven)])?, &[])?;
    let weak = new_weak_ref(&rex, None)?.into_object();
    Ok((rex, weak))
}

#[test]
fn the_hash_is_the_referents_and_outlasts_it() {
    run(|| {
        let (rex, weak) = rex_and_weak()?;
        gives!("hash(weak)", hash(&weak).map(int), "7", "Ask the referent.");
        drop(rex);
        let why = "Write the answer down, and look there first.";
        gives!("hash(weak), after del rex", hash(&weak).map(int), "7", why);
        Ok(())
    });
}

#[test]
fn it_can_be_too_late_to_ask() {
    run(|| {
        let (rex, weak) = rex_and_weak()?;
        drop(rex);
        gives!(
            "hash(weak), for the first time, after del rex",
            hash(&weak).map(int),
            "TypeError: weak object has gone away",
            "There is nobody to ask, and -1 is not a hash."
        );
        Ok(())
    });
}
