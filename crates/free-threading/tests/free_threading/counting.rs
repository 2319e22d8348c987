use std::cell::RefCell;
use std::sync::{LazyLock, Mutex};

use free_threading::*;

use crate::{Deaths, Dog, here, in_four_threads};

fn counts<T>(obj: &Ref<T>) -> (u32, i64, i64) {
    let Counts { local, shared, state, .. } = obj.counts();
    (local, shared, state)
}

#[test]
fn an_object_that_stays_at_home_uses_only_its_local_count() {
    let deaths = Deaths::default();
    let rex = Ref::new(deaths.dog());
    let again = rex.clone();
    assert_eq!((rex.counts().owner, counts(&rex)), (thread_id(), (2, 0, 0)));
    drop((rex, again));
    assert_eq!(deaths.so_far(), [here()]);
}

#[test]
fn an_owner_that_lets_go_first_leaves_the_death_to_the_other_thread() {
    let deaths = Deaths::default();
    let rex = Ref::new(deaths.dog());
    let theirs = in_helper(|| rex.clone());
    assert_eq!(counts(&rex), (1, 1, 0));
    drop(rex);
    assert_eq!((theirs.counts().owner, counts(&theirs)), (None, (0, 1, MERGED)));
    let helper = in_helper(|| (drop(theirs), here()).1);
    assert_eq!(deaths.so_far(), [helper]);
}

#[test]
fn an_object_that_is_given_away_waits_for_its_owner() {
    let deaths = Deaths::default();
    let rex = Ref::new(deaths.dog());
    in_helper(|| (drop(rex), merge_queued()));
    assert_eq!(deaths.so_far(), []);
    merge_queued();
    assert_eq!(deaths.so_far(), [here()]);
}

#[test]
fn a_shared_count_can_be_negative_until_it_is_merged() {
    let rex = Ref::new("Rex");
    let given = [rex.clone(), rex.clone(), rex.clone()];
    in_helper(|| drop(given));
    assert_eq!(counts(&rex), (4, -2, QUEUED));
    merge_queued();
    assert_eq!(counts(&rex), (0, 1, MERGED));
}

#[test]
fn an_object_whose_owner_has_ended_dies_at_once() {
    let deaths = Deaths::default();
    drop(in_helper(|| Ref::new(deaths.dog())));
    assert_eq!(deaths.so_far(), [here()]);
}

#[test]
fn a_thread_empties_its_queue_as_it_ends() {
    let deaths = Deaths::default();
    let owner = in_helper(|| {
        let rex = Ref::new(deaths.dog());
        in_helper(|| drop(rex));
        here()
    });
    assert_eq!(deaths.so_far(), [owner]);
}

#[test]
fn a_destructor_may_count_and_lock_while_its_thread_is_ending() {
    struct Parent(Deaths);
    impl Drop for Parent {
        fn drop(&mut self) {
            let pup = Ref::new(self.0.dog());
            assert_eq!(counts(&pup), (0, 1, MERGED));
            critical_section(&pup, || drop(pup.clone()));
            merge_queued();
        }
    }
    thread_local!(static KEPT: RefCell<Vec<Ref<Dog>>> = RefCell::default());
    let deaths = Deaths::default();
    in_helper(|| {
        KEPT.with_borrow_mut(|kept| kept.push(Ref::new(deaths.dog())));
        let parent = Ref::new(Parent(deaths.clone()));
        critical_section(&parent, || ());
        in_helper(|| drop(parent));
    });
    assert_eq!(deaths.so_far().len(), 2);
}

#[test]
fn nothing_changes_the_counts_of_an_immortal() {
    static NONE: LazyLock<Ref<()>> = LazyLock::new(|| Ref::immortal(()));
    let given = [NONE.clone(), NONE.clone()];
    let _taken = in_helper(|| (drop(given), NONE.clone()));
    assert_eq!((NONE.counts().owner, counts(&NONE)), (None, (IMMORTAL, 0, 0)));
}

#[test]
fn every_dog_dies_once_however_four_threads_pass_them_round() {
    let (deaths, basket) = (Deaths::default(), Mutex::new(Vec::new()));
    in_four_threads(|_| {
        for turn in 0..2000 {
            let ours = Ref::new(deaths.dog());
            basket.lock().unwrap().extend([ours.clone(), ours.clone()]);
            let theirs = basket.lock().unwrap().swap_remove(0);
            drop((theirs.clone(), ours, theirs));
            if turn % 7 == 0 {
                merge_queued();
            }
        }
    });
    drop(basket);
    assert_eq!(deaths.so_far().len(), 8000);
}

#[test]
fn an_atomic_count_loses_nothing() {
    let count = AtomicCount::default();
    in_four_threads(|_| (0..10_000).for_each(|_| count.incref()));
    assert_eq!((0..40_000).position(|_| count.decref()), Some(39_999));
}
