//! However its references are passed round, an object is freed once, after its last use.

use std::sync::Arc;

use loom::alloc::Track;
use loom::cell::UnsafeCell;
use loom::thread::spawn;

use crate::deferred::collect;
use crate::queue::merge_queued;
use crate::reference::Ref;
use crate::sketch::{AtomicCount, PlainCount};
use crate::sync::in_every_order;
use crate::world::attach;

/// Loom fails a run in which one of these is never dropped, or is dropped by a thread
/// that cannot be sure that every `bark` is over.
struct Dog(UnsafeCell<()>, Track<()>);

// SAFETY: the cell holds nothing, and is there for loom to watch.
unsafe impl Sync for Dog {}

impl Dog {
    fn new() -> Self {
        Self(UnsafeCell::new(()), Track::new(()))
    }

    fn bark(&self) {
        self.0.with(|_| ());
    }

    fn bury(&self) {
        self.0.with_mut(|_| ());
    }
}

impl Drop for Dog {
    fn drop(&mut self) {
        self.bury();
    }
}

fn use_up(dog: Ref<Dog>) {
    dog.bark();
}

/// A reference that was counted in `ob_ref_shared`.
fn cloned_elsewhere(dog: Ref<Dog>) -> (Ref<Dog>, Ref<Dog>) {
    spawn(move || (dog.clone(), dog)).join().unwrap()
}

#[test]
#[should_panic = "a count was lost"]
fn a_plain_count_can_be_lost() {
    in_every_order(|| {
        let count = Arc::new(PlainCount::default());
        let theirs = count.clone();
        let helper = spawn(move || theirs.incref());
        count.incref();
        helper.join().unwrap();
        assert_eq!(count.get(), 2, "a count was lost");
    });
}

#[test]
fn an_atomic_count_picks_one_thread_to_free_the_object() {
    in_every_order(|| {
        let ours = Arc::new((AtomicCount::default(), Dog::new()));
        ours.0.incref();
        ours.0.incref();
        let let_go = |(count, dog): &(AtomicCount, Dog)| {
            count.incref();
            dog.bark();
            assert!(!count.decref());
            count.decref().then(|| dog.bury()).is_some()
        };
        let theirs = ours.clone();
        let helper = spawn(move || let_go(&theirs));
        assert_ne!(let_go(&ours), helper.join().unwrap());
    });
}

#[test]
fn the_owner_and_another_thread_each_drop_their_own_reference() {
    in_every_order(|| {
        let (theirs, ours) = cloned_elsewhere(Ref::new(Dog::new()));
        spawn(move || use_up(theirs));
        use_up(ours);
    });
}

#[test]
fn a_reference_that_is_given_away_is_queued_or_finds_its_owner_gone() {
    in_every_order(|| {
        let ours = Ref::new(Dog::new());
        let theirs = ours.clone();
        spawn(move || use_up(theirs));
        use_up(ours);
        merge_queued();
    });
}

#[test]
fn two_threads_drop_references_that_the_owner_counted() {
    in_every_order(|| {
        let first = Ref::new(Dog::new());
        let second = first.clone();
        spawn(move || use_up(first));
        spawn(move || use_up(second));
    });
}

/// A reference to an object that is in this thread's queue.
fn queued() -> Ref<Dog> {
    let given = Ref::new(Dog::new());
    let kept = given.clone();
    spawn(move || use_up(given)).join().unwrap();
    kept
}

#[test]
fn a_thread_takes_a_reference_while_the_owner_merges() {
    in_every_order(|| {
        let dog = queued();
        let helper = spawn(move || [dog.clone(), dog]);
        merge_queued();
        helper.join().unwrap().into_iter().for_each(use_up);
    });
}

#[test]
fn a_thread_drops_a_reference_while_the_owner_merges() {
    in_every_order(|| {
        let dog = queued();
        spawn(move || use_up(dog));
        merge_queued();
    });
}

#[test]
fn the_local_count_reaches_zero_while_the_object_is_on_its_way_to_the_queue() {
    in_every_order(|| {
        let given = Ref::new(Dog::new());
        let lent = given.clone();
        let borrower = spawn(move || [lent.clone(), lent]);
        spawn(move || use_up(given));
        borrower.join().unwrap().into_iter().for_each(use_up);
    });
}

#[test]
fn a_collection_waits_for_an_uncounted_reference() {
    in_every_order(|| {
        let dog = Ref::deferred(Dog::new());
        let helper = spawn(move || {
            attach(|attached| {
                let on_stack = dog.on_stack(attached);
                drop(dog);
                on_stack.bark();
            });
        });
        let early = collect();
        helper.join().unwrap();
        assert_eq!(early + collect(), 1);
    });
}

#[test]
fn a_collection_sees_the_work_of_a_thread_that_was_never_attached() {
    in_every_order(|| {
        let dog = Ref::deferred(Dog::new());
        let helper = spawn(move || use_up(dog));
        let early = collect();
        helper.join().unwrap();
        assert_eq!(early + collect(), 1);
    });
}
