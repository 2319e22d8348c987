//! One thread at a time has a lock, and nobody is left asleep.

use std::sync::Arc;

use loom::cell::Cell;
use loom::thread::spawn;

use crate::mutex::PyMutex;
use crate::reference::Ref;
use crate::section::critical_section;
use crate::sync::in_every_order;

/// Loom fails a run in which two threads use one of these with no lock between them.
struct Tally(Cell<usize>);

// SAFETY: that is what the tests are here to prove.
unsafe impl Sync for Tally {}

impl Tally {
    fn new() -> Self {
        Self(Cell::new(0))
    }

    fn total(&self) -> usize {
        self.0.get()
    }

    fn add_one(&self) {
        self.0.set(self.0.get() + 1);
    }
}

fn take_a_turn((mutex, tally): &(PyMutex, Tally)) {
    mutex.lock();
    tally.add_one();
    mutex.unlock();
}

#[test]
fn two_threads_take_a_lock_twice_each() {
    in_every_order(|| {
        let ours = Arc::new((PyMutex::default(), Tally::new()));
        let theirs = ours.clone();
        let helper = spawn(move || (0..2).for_each(|_| take_a_turn(&theirs)));
        (0..2).for_each(|_| take_a_turn(&ours));
        helper.join().unwrap();
        assert_eq!(ours.1.total(), 4);
    });
}

#[test]
fn two_threads_wait_for_a_lock_that_a_third_has() {
    in_every_order(|| {
        let ours = Arc::new((PyMutex::default(), Tally::new()));
        ours.0.lock();
        for theirs in [ours.clone(), ours.clone()] {
            spawn(move || take_a_turn(&theirs));
        }
        ours.1.add_one();
        ours.0.unlock();
    });
}

#[test]
fn sections_that_nest_in_opposite_orders_finish_and_get_their_locks_back() {
    fn nest(outer: &Ref<Tally>, inner: &Ref<Tally>) {
        critical_section(outer, || {
            critical_section(inner, || inner.add_one());
            outer.add_one();
        });
    }
    in_every_order(|| {
        let ours = Arc::new([Ref::new(Tally::new()), Ref::new(Tally::new())]);
        let theirs = ours.clone();
        let helper = spawn(move || nest(&theirs[0], &theirs[1]));
        nest(&ours[1], &ours[0]);
        helper.join().unwrap();
        assert_eq!([ours[0].total(), ours[1].total()], [2, 2]);
    });
}
