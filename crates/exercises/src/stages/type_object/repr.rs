use std::cell::Cell;

use type_object::*;

// SAFETY: it goes in a static.
static THING: StaticType = unsafe { StaticType::subtype(c"Thing", &OBJECT_TYPE) };

/// An instance of a class with this in its `tp_repr`.
fn thing(tp_repr: Option<ReprFunc>) -> PyResult {
    ready(&THING)?;
    THING.tp_repr.assign(tp_repr);
    Ok(new_instance::<PyBaseObject>(&THING)?.into_object())
}

fn shown(obj: &PyObject) -> String {
    repr(obj).unwrap_or_else(|error| error.to_string())
}

#[test]
fn the_slot_comes_from_the_objects_type() {
    run(|| {
        let why = "Read `tp_repr` from `type_of(obj)`, and call it with `obj`.";
        same!("repr(None)", shown(&NONE), "None", why);
        same!("repr(object)", shown(&OBJECT_TYPE), "<class 'object'>", why);
        Ok(())
    });
}

#[test]
fn the_slot_may_raise() {
    run(|| {
        same!(
            "repr(thing), where __repr__ raises",
            shown(&*thing(Some(|_| raise!(VALUE_ERROR, "too shy")))?),
            "ValueError: too shy",
            "Return the slot's result as it is, whether it is text or an exception."
        );
        Ok(())
    });
}

#[test]
fn an_empty_slot_falls_back_on_object_repr() {
    run(|| {
        let thing = thing(None)?;
        same!(
            "repr(thing), where tp_repr is empty",
            shown(&thing),
            format!("<Thing object at {:#x}>", thing.id()),
            "When the slot is `None`, call `object_repr` in its place."
        );
        Ok(())
    });
}

thread_local!(static CALLS: Cell<usize> = const { Cell::new(0) });

/// Calls `repr` again, but gives up before the stack runs out.
fn echo(obj: &PyObject) -> PyResult<String> {
    if CALLS.replace(CALLS.get() + 1) > RECURSION_LIMIT {
        return Ok("no end of calls".into());
    }
    repr(obj)
}

#[test]
fn endless_recursion_is_an_exception() {
    run(|| {
        same!(
            "repr(thing), where __repr__ returns repr(self)",
            repr(&*thing(Some(echo))?).unwrap_or_else(|error| error.class().name()),
            "RecursionError",
            "Make the call inside `recursing(|| ...)`."
        );
        Ok(())
    });
}
