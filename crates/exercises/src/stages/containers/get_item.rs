use containers::*;

// SAFETY: it goes in a static.
static ROW: StaticType = unsafe { StaticType::subtype(c"Row", &OBJECT_TYPE) };
// SAFETY: it goes in a static.
static BOTH: StaticType = unsafe { StaticType::subtype(c"Both", &OBJECT_TYPE) };

/// Readies a type whose slots have been filled, and makes one of it.
fn instance(ty: &PyTypeObject) -> PyResult {
    ty.tp_new.set(generic_new);
    ready(ty)?;
    call(ty, &[])
}

/// A sequence of length 10 with no mapping slot. Each item is its own position.
fn row() -> PyResult {
    let sq = PySequenceMethods::add_to(&ROW);
    sq.sq_length.set(|_| Ok(10));
    sq.sq_item.set(|_, i| Ok(int(i as i64)));
    instance(&ROW)
}

#[test]
fn the_mapping_slot_gets_the_key_as_it_is() {
    run(|| {
        let ages = dict(&[(&string("ada"), &int(36))])?;
        gives!(
            "{'ada': 36}['ada']",
            get_item(&ages, &string("ada")),
            "36",
            "Call `mp_subscript` with the object and the key."
        );
        gives!(
            "{'ada': 36}['bob']",
            get_item(&ages, &string("bob")),
            "KeyError: 'bob'",
            "Return whatever the slot does, errors included."
        );
        Ok(())
    });
}

#[test]
fn the_sequence_slot_gets_a_position() {
    run(|| {
        gives!(
            "row[3], where row has only sq_item, which returns its position",
            get_item(&*row()?, &int(3)),
            "3",
            "With no `mp_subscript`, try `sq_item`."
        );
        gives!(
            "row[-1], where len(row) is 10",
            get_item(&*row()?, &int(-1)),
            "9",
            "`position` counts from the end for you."
        );
        gives!(
            "row[2.0]",
            get_item(&*row()?, &float(2.0)),
            "TypeError: sequence index must be integer, not 'float'",
            "Pass on the error from `position` with `?`."
        );
        Ok(())
    });
}

#[test]
fn the_mapping_slot_goes_first_and_is_final() {
    run(|| {
        PySequenceMethods::add_to(&BOTH).sq_item.set(|_, _| Ok(string("sq_item")));
        PyMappingMethods::add_to(&BOTH).mp_subscript.set(|_, _| not_implemented());
        gives!(
            "x[0], where x has both slots and mp_subscript returns NotImplemented",
            get_item(&*instance(&BOTH)?, &int(0)),
            "NotImplemented",
            "Ask `mp_subscript` first. It cannot decline."
        );
        Ok(())
    });
}

#[test]
fn with_neither_slot_it_is_an_error() {
    run(|| {
        gives!(
            "5[6]",
            get_item(&int(5), &int(6)),
            "TypeError: 'int' object is not subscriptable",
            "Raise this when there is no slot to call."
        );
        gives!(
            "None['a']",
            get_item(&NONE, &string("a")),
            "TypeError: 'NoneType' object is not subscriptable",
            "The message names the type of `obj`."
        );
        Ok(())
    });
}

#[test]
fn a_class_gets_one_more_chance() {
    run(|| {
        gives!(
            "int[6]",
            get_item(&INT_TYPE, &int(6)),
            "TypeError: type 'int' is not subscriptable",
            "Hand a class to `CLASS_SUBSCRIPT`, which has its own wording."
        );
        let before = CLASS_SUBSCRIPT.get();
        CLASS_SUBSCRIPT.set(|class, key| Ok(tuple_of(&[class, key])));
        let result = get_item(&INT_TYPE, &int(6));
        CLASS_SUBSCRIPT.set(before);
        gives!(
            "int[6], where the hook returns its two arguments",
            result,
            "(<class 'int'>, 6)",
            "Call the hook, since later chapters put more in it."
        );
        Ok(())
    });
}
