//! The chapters in one process, in order: each runs after the last, on the same slots.

use number_methods::{BinaryFunc, INT_TYPE, PyNumberMethods, Suite, int};

/// Puts a function in the `nb_add` of `int`, and returns the one that was there.
fn swap_add(new: BinaryFunc) -> BinaryFunc {
    let slot = &PyNumberMethods::add_to(&INT_TYPE).nb_add;
    let old = slot.get().unwrap();
    slot.set(new);
    old
}

const ALWAYS_42: BinaryFunc = |_, _| Ok(int(42));

macro_rules! one_plus_two_in {
    ($($chapter:ident),+) => {$({
        use $chapter::{Op, binary_op, inplace_op, repr, run, traced};
        run(|| {
            let sum = || repr(&*binary_op(Op::Add, &int(1), &int(2))?);
            let usual = swap_add(ALWAYS_42);
            let augmented = repr(&*inplace_op(Op::Add, &int(1), &int(2))?)?;
            let seen = [sum()?, traced(sum).0?, augmented];
            swap_add(usual);
            assert_eq!(seen, ["42"; 3], stringify!($chapter));
            assert_eq!(sum()?, "3");
            Ok(())
        });
    })+};
}

/// One test, because the order matters.
#[test]
fn every_chapter_asks_the_slot_and_runs_after_any_other() {
    type_object::run(|| Ok(()));
    one_plus_two_in!(number_methods, containers, classes, attributes, property);
    one_plus_two_in!(special_methods, cycle_collector, frames, specialisation);
    one_plus_two_in!(weak_references);

    let usual = interpreter::CHAPTER.enter(|| swap_add(ALWAYS_42));
    let python = |traced| interpreter::capture("", "a = 1\nprint(a + 2)", traced).0;
    assert_eq!([python(false), python(true)], ["42\n"; 2]);
    interpreter::CHAPTER.enter(|| swap_add(usual));
    assert_eq!(python(false), "3\n");

    one_plus_two_in!(cycle_collector, classes, number_methods);
}

#[test]
#[should_panic = "one `run` cannot be started inside another"]
fn a_run_inside_another_fails() {
    type_object::run(|| {
        classes::run(|| Ok(()));
        Ok(())
    });
}
