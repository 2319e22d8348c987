use weak_references::*;

/// A dog who is his own friend.
fn tangled_dog() -> PyResult {
    let rex = call(&*new_class("Dog", &[], &[])?, &[])?;
    set_attr(&rex, "friend", &rex)?;
    Ok(rex)
}

/// A weak reference whose callback adds `name` to a list.
fn watch(obj: &PyObject, name: &'static str, heard: &Owned) -> PyResult {
    let heard = heard.clone();
    let note =
        def("note", ["weak"], move |_| call_method(&heard, "append", &[&string(name)]));
    Ok(new_weak_ref(obj, Some(&note))?.into_object())
}

#[test]
fn only_a_weak_reference_that_survives_is_called_back() {
    run(|| {
        let (rex, heard) = (tangled_dog()?, list([]));
        let _outer = watch(&rex, "outer", &heard)?;
        set_attr(&rex, "inner", &*watch(&rex, "inner", &heard)?)?;
        drop(rex);
        collect();
        let why = "Detach all the garbage first, and only then empty the lists.";
        gives!("The callbacks that were called", Ok(heard), "['outer']", why);
        Ok(())
    });
}

#[test]
fn a_finalizer_finds_the_weak_references_dead() {
    run(|| {
        let (rex, kennel, seen) = (tangled_dog()?, tangled_dog()?, list([]));
        let (outer, notes) = (new_weak_ref(&rex, None)?, seen.clone());
        let finalizer = def("__del__", ["self"], move |[this]| {
            for weak in [outer.clone().into_object(), get_attr(this, "home")?] {
                call_method(
                    &notes,
                    "append",
                    &[&boolean(call(&weak, &[])?.is(&NONE))],
                )?;
            }
            Ok(none())
        });
        set_attr(type_of(&rex), "__del__", &finalizer)?;
        set_attr(&rex, "home", new_weak_ref(&kennel, None)?.as_object())?;
        drop(rex);
        collect();
        let why = "Clear those that lead to garbage, and those that are garbage.";
        gives!("[outer() is None, self.home() is None]", Ok(seen), "[True, True]", why);
        Ok(())
    });
}
