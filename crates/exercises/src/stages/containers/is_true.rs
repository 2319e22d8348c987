use containers::*;

// SAFETY: it goes in a static.
static ROW: StaticType = unsafe { StaticType::subtype(c"Row", &OBJECT_TYPE) };
// SAFETY: it goes in a static.
static TABLE: StaticType = unsafe { StaticType::subtype(c"Table", &OBJECT_TYPE) };
// SAFETY: it goes in a static.
static SURE: StaticType = unsafe { StaticType::subtype(c"Sure", &OBJECT_TYPE) };
// SAFETY: it goes in a static.
static BROKEN: StaticType = unsafe { StaticType::subtype(c"Broken", &OBJECT_TYPE) };

/// Readies a type whose slots have been filled, and makes one of it.
fn instance(ty: &PyTypeObject) -> PyResult {
    ty.tp_new.set(generic_new);
    ready(ty)?;
    call(ty, &[])
}

fn truth(obj: &PyObject) -> PyResult {
    is_true(obj).map(boolean)
}

#[test]
fn nb_bool_decides() {
    run(|| {
        gives!(
            "bool(7)",
            truth(&int(7)),
            "True",
            "Return the answer from `number_truth`."
        );
        gives!("bool(0)", truth(&int(0)), "False", "`Some(false)` is an answer too.");
        Ok(())
    });
}

#[test]
fn a_container_is_true_unless_it_is_empty() {
    run(|| {
        gives!(
            "bool({})",
            truth(&*dict(&[])?),
            "False",
            "With no `nb_bool`, ask `mp_length`."
        );
        gives!(
            "bool([0])",
            truth(&list([int(0)])),
            "True",
            "One item is enough, whatever it is."
        );
        gives!(
            "bool('no')",
            truth(&string("no")),
            "True",
            "Any length but zero is true."
        );
        PySequenceMethods::add_to(&ROW).sq_length.set(|_| Ok(0));
        gives!(
            "bool(x), where x has only sq_length, which returns 0",
            truth(&*instance(&ROW)?),
            "False",
            "With no `mp_length`, ask `sq_length`."
        );
        Ok(())
    });
}

#[test]
fn an_object_with_nothing_to_say_is_true() {
    run(|| {
        gives!(
            "bool(object())",
            truth(&*call(&OBJECT_TYPE, &[])?),
            "True",
            "With none of the three slots, the answer is true."
        );
        Ok(())
    });
}

#[test]
fn the_first_slot_that_exists_decides() {
    run(|| {
        PyNumberMethods::add_to(&SURE).nb_bool.set(|_| Ok(false));
        PyMappingMethods::add_to(&SURE).mp_length.set(|_| Ok(3));
        gives!(
            "bool(x), where nb_bool says False and the length is 3",
            truth(&*instance(&SURE)?),
            "False",
            "`nb_bool` comes before any length."
        );
        PyMappingMethods::add_to(&TABLE).mp_length.set(|_| Ok(0));
        PySequenceMethods::add_to(&TABLE).sq_length.set(|_| Ok(3));
        gives!(
            "bool(x), where mp_length says 0 and sq_length says 3",
            truth(&*instance(&TABLE)?),
            "False",
            "`mp_length` comes before `sq_length`: the reverse of `len`."
        );
        Ok(())
    });
}

#[test]
fn an_exception_is_passed_on() {
    run(|| {
        gives!(
            "bool(NotImplemented)",
            truth(&NOT_IMPLEMENTED),
            "TypeError: NotImplemented should not be used in a boolean context",
            "`nb_bool` may raise. Pass that on with `?`."
        );
        PySequenceMethods::add_to(&BROKEN)
            .sq_length
            .set(|_| raise!(TYPE_ERROR, "a bug"));
        gives!(
            "bool(x), where __len__ raises TypeError('a bug')",
            truth(&*instance(&BROKEN)?),
            "TypeError: a bug",
            "A length may raise. Pass that on with `?`."
        );
        Ok(())
    });
}
