use free_threading::*;

use crate::{Deaths, here};

/// One test, because a collection frees every thread's garbage.
#[test]
fn a_deferred_object_is_not_counted_on_the_stack_and_waits_for_a_collection() {
    let deaths = Deaths::default();
    let rex = Ref::deferred(deaths.dog());
    assert_eq!(collect(), 0);
    attach(|attached| {
        let on_stack = rex.on_stack(attached);
        assert_eq!(rex.counts().shared, DEFERRED + 1);
        drop(rex);
        assert_eq!(on_stack.0.so_far(), []);
    });
    assert_eq!(deaths.so_far(), []);
    assert_eq!((collect(), collect()), (1, 0));
    assert_eq!(deaths.so_far(), [here()]);
}

#[test]
fn any_other_object_is_counted_on_the_stack() {
    let rex = Ref::new("Rex");
    attach(|attached| {
        let on_stack = rex.on_stack(attached);
        assert_eq!((*on_stack, rex.counts().local), ("Rex", 2));
    });
}

#[test]
#[should_panic = "cannot be used inside `attach`"]
fn a_thread_cannot_wait_for_itself_to_detach() {
    attach(|_| collect());
}
