use number_methods::*;

// SAFETY: it goes in a static.
static THREE: StaticType = unsafe { StaticType::subtype(c"Three", &OBJECT_TYPE) };
// SAFETY: it goes in a static.
static LIAR: StaticType = unsafe { StaticType::subtype(c"Liar", &OBJECT_TYPE) };
// SAFETY: it goes in a static.
static BROKEN: StaticType = unsafe { StaticType::subtype(c"Broken", &OBJECT_TYPE) };
// SAFETY: it goes in a static.
static ODD: StaticType = unsafe { StaticType::subtype(c"Odd", &INT_TYPE) };

/// Readies a type whose slots have been filled, and makes one of it.
fn instance(ty: &PyTypeObject) -> PyResult {
    ty.tp_new.set(generic_new);
    ready(ty)?;
    call(ty, &[])
}

fn as_index(obj: &PyObject) -> PyResult {
    Ok(index(obj)?.into_object())
}

#[test]
fn an_integer_is_its_own_index() {
    run(|| {
        gives!(
            "index(7)",
            as_index(&int(7)),
            "7",
            "`downcast` tells you that it is an integer already."
        );
        gives!(
            "index(True)",
            as_index(&boolean(true)),
            "1",
            "`int_as` makes a plain `int` of it."
        );
        Ok(())
    });
}

#[test]
fn another_type_is_asked_through_its_slot() {
    run(|| {
        PyNumberMethods::add_to(&THREE).nb_index.set(|_| Ok(int(3)));
        gives!(
            "index(x), where __index__ returns 3",
            as_index(&*instance(&THREE)?),
            "3",
            "Call `nb_index` with the object."
        );
        Ok(())
    });
}

#[test]
fn a_float_is_refused_however_round() {
    run(|| {
        gives!(
            "index(2.0)",
            as_index(&float(2.0)),
            "TypeError: 'float' object cannot be interpreted as an integer",
            "`float` has `nb_int`, but no `nb_index`."
        );
        gives!(
            "index(None)",
            as_index(&NONE),
            "TypeError: 'NoneType' object cannot be interpreted as an integer",
            "The message names the object's type."
        );
        Ok(())
    });
}

#[test]
fn the_slot_is_not_trusted() {
    run(|| {
        PyNumberMethods::add_to(&LIAR).nb_index.set(|_| Ok(float(3.0)));
        PyNumberMethods::add_to(&BROKEN).nb_index.set(|_| raise!(TYPE_ERROR, "a bug"));
        gives!(
            "index(x), where __index__ returns 3.0",
            as_index(&*instance(&LIAR)?),
            "TypeError: __index__ returned non-int (type float)",
            "Pass the result through `must_be_int`."
        );
        gives!(
            "index(x), where __index__ raises TypeError('a bug')",
            as_index(&*instance(&BROKEN)?),
            "TypeError: a bug",
            "Pass on the slot's error with `?`."
        );
        Ok(())
    });
}

#[test]
fn a_subclass_of_int_is_not_asked() {
    run(|| {
        PyNumberMethods::add_to(&ODD).nb_index.set(|_| Ok(int(99)));
        ready(&ODD)?;
        gives!(
            "index(Odd(5)), where Odd is an int whose __index__ returns 99",
            as_index(&*call(&ODD, &[&int(5)])?),
            "5",
            "Test for an integer before you look for the slot."
        );
        Ok(())
    });
}
