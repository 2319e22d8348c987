//! The counts and the locks, on real threads.

mod counting;
mod deferring;
mod locking;

use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};

/// The thread in which each of some dogs has died.
#[derive(Clone, Default)]
struct Deaths(Arc<Mutex<Vec<ThreadId>>>);

struct Dog(Deaths);

impl Deaths {
    fn dog(&self) -> Dog {
        Dog(self.clone())
    }

    fn so_far(&self) -> Vec<ThreadId> {
        self.0.lock().unwrap().clone()
    }
}

impl Drop for Dog {
    fn drop(&mut self) {
        self.0.0.lock().unwrap().push(here());
    }
}

fn here() -> ThreadId {
    thread::current().id()
}

/// Runs `work` in four threads at once, each with its number, until they have ended.
fn in_four_threads(work: impl Fn(usize) + Sync) {
    thread::scope(|scope| {
        let work = &work;
        let threads = [0, 1, 2, 3].map(|number| scope.spawn(move || work(number)));
        threads.into_iter().for_each(|thread| thread.join().unwrap());
    });
}
