use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread::{scope, yield_now};

use free_threading::*;

use crate::in_four_threads;

fn wait_for_a_sleeper(mutex: &PyMutex) {
    while mutex.bits() != LOCKED | HAS_PARKED {
        yield_now();
    }
}

#[test]
fn a_thread_that_must_wait_is_parked_and_then_woken() {
    let mutex = PyMutex::default();
    mutex.lock();
    scope(|scope| {
        scope.spawn(|| mutex.lock());
        wait_for_a_sleeper(&mutex);
        mutex.unlock();
    });
    assert_eq!(mutex.bits(), LOCKED);
}

#[test]
#[should_panic = "this mutex is not locked"]
fn a_free_lock_cannot_be_unlocked() {
    PyMutex::default().unlock();
}

#[test]
fn sections_that_nest_in_any_order_finish_and_lose_nothing() {
    let tallies = [(); 3].map(|()| Ref::new(PlainCount::default()));
    in_four_threads(|number| {
        for turn in 0..3000 {
            let (outer, inner) = (&tallies[turn % 3], &tallies[(turn + number) % 3]);
            critical_section(outer, || {
                critical_section(inner, || inner.incref());
                outer.incref();
            });
        }
    });
    assert_eq!(tallies.map(|tally| tally.get()), [8000; 3]);
}

#[test]
fn a_thread_that_waits_holds_no_lock_and_gets_each_back_in_its_turn() {
    let [first, second, busy] = [1, 2, 3].map(Ref::new);
    let held = || [&first, &second].map(|obj| obj.mutex().bits() == LOCKED);
    busy.mutex().lock();
    scope(|scope| {
        scope.spawn(|| {
            critical_section(&first, || {
                critical_section(&second, || {
                    assert_eq!(held(), [true, true]);
                    critical_section(&busy, || assert_eq!(held(), [false, false]));
                    assert_eq!(held(), [false, true]);
                });
                assert_eq!(held(), [true, false]);
            });
        });
        wait_for_a_sleeper(busy.mutex());
        busy.mutex().unlock();
    });
    assert_eq!(held(), [false, false]);
}

#[test]
fn a_panic_ends_a_section() {
    let rex = Ref::new("Rex");
    let bite = || critical_section(&rex, || critical_section(&rex, || panic!("ouch")));
    assert!(catch_unwind(AssertUnwindSafe(bite)).is_err());
    assert_eq!(rex.mutex().bits(), 0);
    assert_eq!(critical_section(&rex, || rex.mutex().bits()), LOCKED);
}
