use number_methods::*;

// SAFETY: it goes in a static.
static BASE: StaticType = unsafe { StaticType::subtype(c"Base", &OBJECT_TYPE) };
// SAFETY: it goes in a static.
static CHILD: StaticType = unsafe { StaticType::subtype(c"Child", &BASE) };
// SAFETY: it goes in a static.
static HEIR: StaticType = unsafe { StaticType::subtype(c"Heir", &BASE) };
// SAFETY: it goes in a static.
static OTHER: StaticType = unsafe { StaticType::subtype(c"Other", &OBJECT_TYPE) };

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

/// Whose slots are called for `a + b`. `Child` overrides the slot of `Base`, and `Heir`
/// inherits it.
fn asked(a: &PyTypeObject, b: &PyTypeObject) -> PyResult<String> {
    PyNumberMethods::add_to(&BASE).nb_add.set(|_, _| decline("Base"));
    PyNumberMethods::add_to(&CHILD).nb_add.set(|_, _| decline("Child"));
    PyNumberMethods::add_to(&OTHER).nb_add.set(|_, _| decline("Other"));
    binary_op1(Op::Add, &*instance(a)?, &*instance(b)?)?;
    Ok(format!("[{}]", ASKED.take().join(", ")))
}

#[test]
fn left_is_asked_and_then_right() {
    run(|| {
        same!(
            "The slots asked for Base() + Other()",
            asked(&BASE, &OTHER)?,
            "[Base, Other]",
            "Unrelated types take turns, from left to right."
        );
        Ok(())
    });
}

#[test]
fn an_empty_slot_does_not_cost_the_other_its_turn() {
    run(|| {
        same!(
            "The slots asked for object() + Other()",
            asked(&OBJECT_TYPE, &OTHER)?,
            "[Other]",
            "The right slot is asked even if there is no left one."
        );
        same!(
            "The slots asked for Other() + object()",
            asked(&OTHER, &OBJECT_TYPE)?,
            "[Other]",
            "The left slot is asked even if there is no right one."
        );
        Ok(())
    });
}

#[test]
fn no_function_is_asked_twice() {
    run(|| {
        same!(
            "The slots asked for Base() + Base()",
            asked(&BASE, &BASE)?,
            "[Base]",
            "If the slots are equal, put `None` in place of the second."
        );
        same!(
            "The slots asked for Base() + Heir(), where Heir inherits Base's slot",
            asked(&BASE, &HEIR)?,
            "[Base]",
            "Compare the slots, not the types, and do so first."
        );
        Ok(())
    });
}

#[test]
fn a_subclass_with_its_own_slot_goes_first() {
    run(|| {
        same!(
            "The slots asked for Base() + Child()",
            asked(&BASE, &CHILD)?,
            "[Child, Base]",
            "A subclass on the right goes first, and its base second."
        );
        same!(
            "The slots asked for Child() + Base()",
            asked(&CHILD, &BASE)?,
            "[Child, Base]",
            "A subclass on the left is first already."
        );
        Ok(())
    });
}
