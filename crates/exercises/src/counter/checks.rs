use type_object::*;

use super::exercise::*;

fn counter() -> PyResult {
    fill_slots();
    ready(&COUNTER_TYPE)?;
    call(&COUNTER_TYPE, &[])
}

#[test]
fn a_new_counter_shows_zero() {
    run(|| {
        gives!(
            "Counter()",
            counter(),
            "Counter(0)",
            "With `tp_repr` empty, readying copies in the one from `object`."
        );
        Ok(())
    });
}

#[test]
fn a_call_counts_and_returns_the_counter() {
    run(|| {
        let c = counter()?;
        gives!(
            "c()",
            call(&c, &[]),
            "Counter(1)",
            "A call goes to the `tp_call` of the object's type."
        );
        same!("c() is c", call(&c, &[])?.is(&c), true, "Return the same object.");
        gives!(
            "c()()",
            call(&*call(&c, &[])?, &[]),
            "Counter(4)",
            "Each call adds one."
        );
        gives!(
            "Counter()",
            counter(),
            "Counter(0)",
            "Each instance has its own count."
        );
        Ok(())
    });
}

#[test]
fn a_call_with_arguments_counts_nothing() {
    run(|| {
        let c = counter()?;
        gives!(
            "c(None)",
            call(&c, &[&NONE]),
            "TypeError: Counter expected 0 arguments, got 1",
            "Nobody checks a slot's arguments but the slot."
        );
        gives!(
            "c",
            Ok(c.clone()),
            "Counter(0)",
            "Check the arguments before counting."
        );
        Ok(())
    });
}
