use std::cell::Cell;

use type_object::*;

// SAFETY: it goes in a static.
static THING: StaticType = unsafe { StaticType::subtype(c"Thing", &OBJECT_TYPE) };

/// An instance of a class with this in its `tp_call`.
fn thing(tp_call: CallFunc) -> PyResult {
    ready(&THING)?;
    THING.tp_call.set(tp_call);
    Ok(new_instance::<PyBaseObject>(&THING)?.into_object())
}

#[test]
fn the_slot_is_given_the_object_itself() {
    run(|| {
        let thing = thing(|this, _| Ok(this.new_ref()))?;
        gives!(
            "thing(), where __call__ returns self",
            call(&thing, &[]),
            repr(&thing)?,
            "Read `tp_call` from the type, but pass it `callable`, and not the type."
        );
        Ok(())
    });
}

#[test]
fn the_arguments_go_in_and_an_exception_comes_out() {
    run(|| {
        let thing = thing(|_, args| {
            let (given, named) = (args.positional.len(), args.keywords.len());
            raise!(VALUE_ERROR, "{given} by position, {named} by name")
        })?;
        let args = Args { positional: &[&NONE, &NONE], keywords: &[("key", &NONE)] };
        gives!(
            "thing(None, None, key=None), where __call__ raises with what it was given",
            call_with(&thing, args),
            "ValueError: 2 by position, 1 by name",
            "Pass `args` on whole, and return the slot's result as it is."
        );
        Ok(())
    });
}

#[test]
fn a_class_is_called_through_the_slot_of_type() {
    run(|| {
        let why = "A class is an object too. Its slot is in `type_of(callable)`.";
        gives!("type(None)", call(TYPE_TYPE, &[&NONE]), "<class 'NoneType'>", why);
        Ok(())
    });
}

#[test]
fn an_empty_slot_is_a_type_error() {
    run(|| {
        let why =
            "When `tp_call` is `None`, raise an error that names the object's type.";
        let wanted = "TypeError: 'NoneType' object is not callable";
        gives!("None()", call(&NONE, &[]), wanted, why);
        let obj = new_instance::<PyBaseObject>(&OBJECT_TYPE)?.into_object();
        let wanted = "TypeError: 'object' object is not callable";
        gives!("object()()", call(&obj, &[]), wanted, why);
        Ok(())
    });
}

thread_local!(static CALLS: Cell<usize> = const { Cell::new(0) });

/// Calls the object again, but gives up before the stack runs out.
fn echo(this: &PyObject, args: Args) -> PyResult {
    if CALLS.replace(CALLS.get() + 1) > RECURSION_LIMIT {
        return Ok(none());
    }
    call_with(this, args)
}

#[test]
fn endless_recursion_is_an_exception() {
    run(|| {
        let outcome = call(&*thing(echo)?, &[]);
        same!(
            "thing(), where __call__ returns self()",
            outcome
                .err()
                .map_or("no end of calls".into(), |error| error.class().name()),
            "RecursionError",
            "Make the call inside `recursing(|| ...)`."
        );
        Ok(())
    });
}
