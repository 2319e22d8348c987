use std::sync::{Arc, mpsc};
use std::thread::{spawn, yield_now};
use std::time::{Duration, Instant};

use free_threading::*;

use super::exercise::*;

/// Two locks. The first has the lower address.
type Pair = Arc<[PyMutex; 2]>;

fn locked(pair: &Pair) -> String {
    format!("{:?}", [0, 1].map(|i| pair[i].bits() & LOCKED != 0))
}

/// Calls `with_both` in a new thread, so that a deadlock cannot stop the checks. Returns
/// when it has finished or must wait, with what was locked in the body if that has run.
fn attempt(pair: &Pair, a: usize, b: usize) -> Option<String> {
    let (theirs, (report, seen)) = (pair.clone(), mpsc::channel());
    let helper = spawn(move || {
        with_both(&theirs[a], &theirs[b], || _ = report.send(locked(&theirs)));
    });
    let is_parked = || pair.iter().any(|mutex| mutex.bits() & HAS_PARKED != 0);
    let give_up = Instant::now() + Duration::from_secs(5);
    while !helper.is_finished() && !is_parked() && Instant::now() < give_up {
        yield_now();
    }
    if helper.is_finished() {
        assert!(helper.join().is_ok(), "It panicked. Unlock each lock only once.");
    }
    seen.try_recv().ok()
}

#[test]
fn both_are_held_in_the_body_and_neither_afterwards() {
    for (a, b) in [(0, 1), (1, 0)] {
        let pair = Pair::default();
        let seen = attempt(&pair, a, b).unwrap_or("no call of the body".into());
        same!("Which are locked in the body", seen, "[True, True]", "Take both first.");
        same!(
            "Which are locked after",
            locked(&pair),
            "[False, False]",
            "Release both."
        );
    }
}

#[test]
fn the_lower_address_is_taken_first() {
    for (a, b, call) in [(0, 1, "with_both(low, high)"), (1, 0, "with_both(high, low)")]
    {
        let pair = Pair::default();
        pair[0].lock();
        let ran = attempt(&pair, a, b).is_some();
        let what = format!("{call}, while another thread has low");
        same!(format!("Whether the body runs in {what}"), ran, false, "Wait for it.");
        same!(
            format!("Which of low and high are locked in {what}"),
            locked(&pair),
            "[True, False]",
            "The other thread may want high next, so wait for low before you take high."
        );
        pair[0].unlock();
    }
}

#[test]
fn the_same_lock_is_taken_once() {
    let pair = Pair::default();
    let seen = attempt(&pair, 0, 0).unwrap_or("a deadlock".into());
    let why = "A thread that takes a lock twice waits for itself.";
    same!("Which of a and b are locked in with_both(a, a)", seen, "[True, False]", why);
    same!("Which are locked after", locked(&pair), "[False, False]", "Release it.");
}
