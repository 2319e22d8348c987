use object_header::{toys::*, *};

fn is_immortal_at(count: u32) -> bool {
    let number = new_int(7000);
    // SAFETY: the true count is back before anything acts on it.
    unsafe {
        number.ob_refcnt.set(count);
        let answer = number.is_immortal();
        number.ob_refcnt.set(1);
        answer
    }
}

#[test]
fn none_is_immortal() {
    run(|| {
        let why = "The count of `None` is 3 * 2**30, well above `MINIMUM_IMMORTAL`.";
        same!("None is immortal", NONE.is_immortal(), true, why);
    });
}

#[test]
fn only_the_small_integers_are_immortal() {
    run(|| {
        let why = "A new object has a count of 1, far below `MINIMUM_IMMORTAL`.";
        same!("7000 is immortal", int_from_long(7000).is_immortal(), false, why);
        let why =
            "It is the count that marks an immortal, and 7 has the same as `None`.";
        same!("7 is immortal", int_from_long(7).is_immortal(), true, why);
    });
}

#[test]
fn immortality_starts_exactly_at_the_threshold() {
    run(|| {
        let why = "Every count from `MINIMUM_IMMORTAL` up is immortal, and no other.";
        let threshold = MINIMUM_IMMORTAL;
        same!("Immortal at 2**31 - 1", is_immortal_at(threshold - 1), false, why);
        same!("Immortal at 2**31", is_immortal_at(threshold), true, why);
        same!("Immortal at 2**32 - 1", is_immortal_at(u32::MAX), true, why);
    });
}
