use cycle_collector::*;

/// An instance of a class whose `__del__` appends `note(self)` to `log`.
fn mortal(log: &Owned, note: fn(&PyObject) -> Owned) -> PyResult {
    let log = log.clone();
    let del = def("__del__", ["self"], move |[this]| {
        cast::<PyListObject>(&log)?.append(note(this));
        Ok(none())
    });
    call(&*new_class("Dog", &[], &[("__del__", &del)])?, &[])
}

#[test]
fn the_finalizer_is_called_when_the_count_reaches_zero() {
    run(|| {
        let log = list([]);
        drop(mortal(&log, |_| string("bye"))?);
        let why = "Call the `tp_finalize` of the object's type, if the flag is clear.";
        let what = "log, after del rex, where __del__ appends 'bye'";
        same!(what, repr(&log)?, "['bye']", why);
        Ok(())
    });
}

#[test]
fn the_flag_is_set_before_the_call() {
    run(|| {
        let log = list([]);
        drop(mortal(&log, |this| boolean(is_finalized(this)))?);
        same!(
            "log, where __del__ appends whether the object's flag is set",
            repr(&log)?,
            "[True]",
            "Set `FINALIZED` first, so that the finalizer cannot lead to a second call."
        );
        Ok(())
    });
}

#[test]
fn an_object_rises_only_once() {
    run(|| {
        let nest = list([]);
        drop(mortal(&nest, PyObject::new_ref)?);
        let why = "Call the finalizer only if `head.has(FINALIZED)` is false.";
        same!("len(nest), where __del__ appends self to nest", len(&nest)?, 1, why);
        drop(cast::<PyListObject>(&nest)?.replace(Vec::new()));
        same!("len(nest), after nest.clear()", len(&nest)?, 0, why);
        Ok(())
    });
}

#[test]
fn garbage_without_a_finalizer_is_passed_over() {
    run(|| {
        let nest = list([]);
        let (rex, toys) = (mortal(&nest, PyObject::new_ref)?, list([]));
        set_attr(&rex, "toys", &toys)?;
        cast::<PyListObject>(&toys)?.append(rex);
        drop(toys);
        collect();
        let why = "The collector calls this for all garbage, with `__del__` or not.";
        let what = "len(nest), after collecting a cycle whose __del__ appends self";
        same!(what, len(&nest)?, 1, why);
        let toys = get_attr(&*get_item(&nest, &int(0))?, "toys")?;
        let why = "A list has no finalizer, so leave its flag alone.";
        same!("gc.is_finalized(nest[0].toys)", is_finalized(&toys), false, why);
        cast::<PyListObject>(&nest)?.replace(Vec::new());
        Ok(())
    });
}
