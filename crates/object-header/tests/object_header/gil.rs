use std::thread;

use object_header::{toys::*, *};

#[test]
#[should_panic = "objects can only be used inside `run`"]
fn none_is_out_of_reach_without_the_gil() {
    none();
}

#[test]
#[should_panic = "objects can only be used inside `run`"]
fn a_type_is_out_of_reach_without_the_gil() {
    INT_TYPE.name();
}

#[test]
fn threads_that_take_turns_lose_no_updates() {
    // SAFETY: a number belongs to no thread.
    static TOTAL: Guarded<std::cell::Cell<u32>> =
        unsafe { Guarded::new(std::cell::Cell::new(0)) };
    let add_one = || {
        let before = TOTAL.get();
        thread::yield_now();
        TOTAL.set(before + 1);
    };
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| run(|| (0..25).for_each(|_| add_one())));
        }
    });
    run(|| assert_eq!(TOTAL.get(), 100));
}

#[test]
#[should_panic = "one `run` cannot be started inside another"]
fn the_holder_of_the_gil_may_not_take_it_again() {
    run(|| with_gil(|| ()));
}
