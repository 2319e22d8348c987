use containers::*;

// SAFETY: it goes in a static.
static BASE: StaticType = unsafe { StaticType::subtype(c"Base", &OBJECT_TYPE) };
// SAFETY: it goes in a static.
static CHILD: StaticType = unsafe { StaticType::subtype(c"Child", &BASE) };
// SAFETY: it goes in a static.
static OTHER: StaticType = unsafe { StaticType::subtype(c"Other", &OBJECT_TYPE) };
// SAFETY: it goes in a static.
static MUTE: StaticType = unsafe { StaticType::subtype(c"Mute", &OBJECT_TYPE) };
// SAFETY: it goes in a static.
static ECHO: StaticType = unsafe { StaticType::subtype(c"Echo", &OBJECT_TYPE) };
// SAFETY: it goes in a static.
static BROKEN: StaticType = unsafe { StaticType::subtype(c"Broken", &OBJECT_TYPE) };

thread_local!(static ASKED: std::cell::RefCell<Vec<String>> = Default::default());

/// Notes that a slot was called, and declines.
fn decline(note: impl Into<String>) -> PyResult {
    ASKED.with_borrow_mut(|asked| asked.push(note.into()));
    not_implemented()
}

/// Readies a type whose slots have been filled, and makes one of it.
fn instance(ty: &PyTypeObject) -> PyResult {
    ty.tp_new.set(generic_new);
    ready(ty)?;
    call(ty, &[])
}

/// An object that declines every comparison.
fn shy(ty: &PyTypeObject) -> PyResult {
    ty.tp_richcompare.set(|this, other, op| {
        decline(format!("{} {op:?} {}", type_of(this), type_of(other)))
    });
    instance(ty)
}

/// The questions that are asked for `a < b`.
fn asked(a: &PyTypeObject, b: &PyTypeObject) -> PyResult<String> {
    shy(&BASE)?;
    let (a, b) = (shy(a)?, shy(b)?);
    ASKED.take();
    let _ = rich_compare(&a, &b, CompareOp::Lt);
    Ok(ASKED.take().join(", then "))
}

/// Compares two numbers with no depth to spare.
fn at_the_recursion_limit() -> PyResult {
    recursing(|| Ok(at_the_recursion_limit()))
        .unwrap_or_else(|_| rich_compare(&int(1), &int(2), CompareOp::Lt))
}

#[test]
fn the_left_operand_answers() {
    run(|| {
        gives!(
            "1 < 2",
            rich_compare(&int(1), &int(2), CompareOp::Lt),
            "True",
            "Call the slot of `a` with `a`, `b` and `op`."
        );
        gives!(
            "1 >= 2",
            rich_compare(&int(1), &int(2), CompareOp::Ge),
            "False",
            "`False` is an answer too."
        );
        Ok(())
    });
}

#[test]
fn the_right_operand_is_asked_the_mirrored_question() {
    run(|| {
        gives!(
            "1 < 2.5",
            rich_compare(&int(1), &float(2.5), CompareOp::Lt),
            "True",
            "`int` declines, so ask `float` whether 2.5 > 1."
        );
        same!(
            "The questions for Base() < Other()",
            asked(&BASE, &OTHER)?,
            "Base Lt Other, then Other Gt Base",
            "Left goes first. Then swap the operands, and mirror the operator."
        );
        Ok(())
    });
}

#[test]
fn one_type_is_asked_both_questions() {
    run(|| {
        same!(
            "The questions for Base() < Base()",
            asked(&BASE, &BASE)?,
            "Base Lt Base, then Base Gt Base",
            "A type is a subtype of itself, but that must not change the order."
        );
        Ok(())
    });
}

#[test]
fn a_subclass_goes_first() {
    run(|| {
        same!(
            "The questions for Base() < Child()",
            asked(&BASE, &CHILD)?,
            "Child Gt Base, then Base Lt Child",
            "A subclass on the right is asked first."
        );
        same!(
            "The questions for Child() < Base()",
            asked(&CHILD, &BASE)?,
            "Child Lt Base, then Base Gt Child",
            "A subclass on the left is first already."
        );
        Ok(())
    });
}

#[test]
fn an_empty_slot_is_skipped_and_any_object_is_an_answer() {
    run(|| {
        // A type with its own hash inherits no comparison.
        MUTE.tp_hash.set(|_| Ok(0));
        ECHO.tp_richcompare.set(|_, _, _| Ok(string("maybe")));
        gives!(
            "x < y, where x has no slot and the slot of y returns 'maybe'",
            rich_compare(&*instance(&MUTE)?, &*instance(&ECHO)?, CompareOp::Lt),
            "'maybe'",
            "Go on past an empty slot, and return the answer as it is."
        );
        Ok(())
    });
}

#[test]
fn equality_falls_back_on_identity() {
    run(|| {
        let (x, y) = (shy(&BASE)?, shy(&BASE)?);
        let why = "If both decline, objects are equal when they are the same object.";
        gives!(
            "x == x, where the slot declines",
            rich_compare(&x, &x, CompareOp::Eq),
            "True",
            why
        );
        gives!(
            "x == y, where the slot declines",
            rich_compare(&x, &y, CompareOp::Eq),
            "False",
            why
        );
        gives!(
            "x != x, where the slot declines",
            rich_compare(&x, &x, CompareOp::Ne),
            "False",
            why
        );
        gives!(
            "x != y, where the slot declines",
            rich_compare(&x, &y, CompareOp::Ne),
            "True",
            why
        );
        Ok(())
    });
}

#[test]
fn an_ordering_has_no_fallback() {
    run(|| {
        gives!(
            "1 < '1'",
            rich_compare(&int(1), &string("1"), CompareOp::Lt),
            "TypeError: '<' not supported between instances of 'int' and 'str'",
            "Give `unordered` the operator and the types as they were written."
        );
        Ok(())
    });
}

#[test]
fn an_exception_is_passed_on() {
    run(|| {
        BROKEN.tp_richcompare.set(|_, _, _| raise!(TYPE_ERROR, "a bug"));
        gives!(
            "x == 1, where the slot of x raises TypeError('a bug')",
            rich_compare(&*instance(&BROKEN)?, &int(1), CompareOp::Eq),
            "TypeError: a bug",
            "An exception is not a refusal. Pass it on with `?`."
        );
        Ok(())
    });
}

#[test]
fn comparisons_cannot_nest_for_ever() {
    run(|| {
        same!(
            "A comparison at the recursion limit raises RecursionError",
            at_the_recursion_limit()
                .is_err_and(|error| error.matches(&RECURSION_ERROR)),
            "True",
            "Call the slot inside `recursing(|| ...)`."
        );
        Ok(())
    });
}

#[test]
fn the_error_shows_the_comparison_as_it_was_written() {
    run(|| {
        gives!(
            "Base() < Child(), where both decline",
            rich_compare(&*shy(&BASE)?, &*shy(&CHILD)?, CompareOp::Lt),
            "TypeError: '<' not supported between instances of 'Base' and 'Child'",
            "Whoever was asked first, `unordered` is given `op` and the types unchanged."
        );
        Ok(())
    });
}
