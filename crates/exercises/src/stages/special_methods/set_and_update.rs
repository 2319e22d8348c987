use special_methods::*;

/// `def size(self): return 3`.
fn size() -> Owned {
    def("size", ["self"], |_| Ok(int(3)))
}

/// `len(class())`.
fn length(class: &PyObject) -> PyResult {
    Ok(int(len(&*call(class, &[])?)? as i64))
}

#[test]
fn an_ordinary_attribute_is_stored() {
    run(|| {
        let class = new_class("Box", &[], &[])?;
        gives!(
            "Box.sides, after Box.sides = 6",
            set_attr(&class, "sides", &int(6)).and_then(|()| get_attr(&class, "sides")),
            "6",
            "Call `type_set_attr` whatever the name is."
        );
        Ok(())
    });
}

#[test]
fn a_refused_change_is_an_error() {
    run(|| {
        gives!(
            "int.__len__ = size",
            set_attr(&INT_TYPE, "__len__", &size()).map(|()| none()),
            "TypeError: cannot set '__len__' attribute of immutable type 'int'",
            "`type_set_attr` may fail, so put `?` after it."
        );
        Ok(())
    });
}

#[test]
fn a_new_dunder_fills_its_slot() {
    run(|| {
        let class = new_class("Box", &[], &[])?;
        let subclass = new_class("Crate", &[&class], &[])?;
        let why = "Make the change, and then update the rows that have this name.";
        gives!(
            "len(Box()), after Box.__len__ = lambda self: 3",
            set_attr(&class, "__len__", &size()).and_then(|()| length(&class)),
            "3",
            why
        );
        gives!(
            "len(Crate()), where Crate derives from Box",
            length(&subclass),
            "3",
            why
        );
        Ok(())
    });
}

#[test]
fn any_of_a_slots_names_fills_it() {
    run(|| {
        let class = new_class("Box", &[], &[])?;
        let radd = def("radd", ["self", "other"], |_| Ok(int(3)));
        gives!(
            "1 + Box(), after Box.__radd__ = lambda self, other: 3",
            set_attr(&class, "__radd__", &radd).and_then(|()| binary_op(
                Op::Add,
                &int(1),
                &*call(&class, &[])?
            )),
            "3",
            "A row may have several names. Look through all of `row.dunders()`."
        );
        Ok(())
    });
}

#[test]
fn a_deleted_dunder_empties_its_slot() {
    run(|| {
        let class = new_class("Box", &[], &[("__len__", &size())])?;
        gives!(
            "len(Box()), after del Box.__len__",
            del_attr(&class, "__len__").and_then(|()| length(&class)),
            "TypeError: object of type 'Box' has no len()",
            "A deletion needs the same update as an assignment."
        );
        Ok(())
    });
}

#[test]
fn other_slots_are_left_alone() {
    run(|| {
        let class = new_class("Box", &[], &[])?;
        class.tp_repr.set(|_| Ok("a box".into()));
        gives!(
            "repr(Box()), where Rust filled `tp_repr`, after Box.__len__ = size",
            set_attr(&class, "__len__", &size()).and_then(|()| call(&class, &[])),
            "a box",
            "Refill only the rows whose `dunders()` contain the name."
        );
        Ok(())
    });
}
