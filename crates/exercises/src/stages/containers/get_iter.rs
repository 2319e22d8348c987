use containers::*;

// SAFETY: it goes in a static.
static ROW: StaticType = unsafe { StaticType::subtype(c"Row", &OBJECT_TYPE) };
// SAFETY: it goes in a static.
static TABLE: StaticType = unsafe { StaticType::subtype(c"Table", &OBJECT_TYPE) };
// SAFETY: it goes in a static.
static BOTH: StaticType = unsafe { StaticType::subtype(c"Both", &OBJECT_TYPE) };
// SAFETY: it goes in a static.
static LIAR: StaticType = unsafe { StaticType::subtype(c"Liar", &OBJECT_TYPE) };
// SAFETY: it goes in a static.
static BROKEN: StaticType = unsafe { StaticType::subtype(c"Broken", &OBJECT_TYPE) };

/// Readies a type whose slots have been filled, and makes one of it.
fn instance(ty: &PyTypeObject) -> PyResult {
    ty.tp_new.set(generic_new);
    ready(ty)?;
    call(ty, &[])
}

/// `list(obj)`.
fn items(obj: &PyObject) -> PyResult {
    Ok(list(iterate(obj)?.collect::<PyResult<Vec<_>>>()?))
}

/// An `sq_item` for the items 0, 1 and 2.
fn up_to_three(_: &PyObject, i: isize) -> PyResult {
    if i >= 3 {
        raise!(INDEX_ERROR, "no more");
    }
    Ok(int(i as i64))
}

#[test]
fn tp_iter_makes_the_iterator() {
    run(|| {
        let ages = dict(&[(&string("ada"), &int(36))])?;
        gives!(
            "list({'ada': 36})",
            items(&ages),
            "['ada']",
            "Call `tp_iter`, and return the iterator that it makes."
        );
        Ok(())
    });
}

#[test]
fn sq_item_will_do_instead() {
    run(|| {
        PySequenceMethods::add_to(&ROW).sq_item.set(up_to_three);
        gives!(
            "list(x), where x has only sq_item, with three items",
            items(&*instance(&ROW)?),
            "[0, 1, 2]",
            "With no `tp_iter`, fall back on `sequence_iterator`."
        );
        Ok(())
    });
}

#[test]
fn tp_iter_goes_first() {
    run(|| {
        PySequenceMethods::add_to(&BOTH).sq_item.set(up_to_three);
        BOTH.tp_iter.set(|_| get_iter(&string("ab")));
        gives!(
            "list(x), where x has sq_item, and tp_iter returns iter('ab')",
            items(&*instance(&BOTH)?),
            "['a', 'b']",
            "`sq_item` is only for a type with no `tp_iter`."
        );
        Ok(())
    });
}

#[test]
fn anything_else_is_not_iterable() {
    run(|| {
        gives!(
            "iter(5)",
            get_iter(&int(5)),
            "TypeError: 'int' object is not iterable",
            "Look for `sq_item` before you make an iterator that needs it."
        );
        PyMappingMethods::add_to(&TABLE).mp_subscript.set(|_, _| Ok(none()));
        gives!(
            "iter(Table()), which has only mp_subscript",
            get_iter(&*instance(&TABLE)?),
            "TypeError: 'Table' object is not iterable",
            "A mapping's keys need not be 0, 1 and 2."
        );
        Ok(())
    });
}

#[test]
fn the_slot_is_not_trusted() {
    run(|| {
        LIAR.tp_iter.set(|_| Ok(list([])));
        BROKEN.tp_iter.set(|_| raise!(TYPE_ERROR, "a bug"));
        gives!(
            "iter(x), where __iter__ returns []",
            get_iter(&*instance(&LIAR)?),
            "TypeError: iter() returned non-iterator of type 'list'",
            "The type of the result must have `tp_iternext`."
        );
        gives!(
            "iter(x), where __iter__ raises TypeError('a bug')",
            get_iter(&*instance(&BROKEN)?),
            "TypeError: a bug",
            "Pass on the slot's error with `?`."
        );
        Ok(())
    });
}
