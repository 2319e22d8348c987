//! A lock in one byte, from `Python/lock.c` and `Python/parking_lot.c`.

use std::collections::BTreeMap;
use std::ptr;

use crate::support::sync::{
    Acquire, AtomicU8, Mutex, Relaxed, Release, Thread, thread,
};

/// A lock. It starts out free.
#[derive(Default)]
#[repr(C)]
pub struct PyMutex {
    pub(crate) bits: AtomicU8,
}

/// The bit that says that some thread has the lock.
pub const LOCKED: u8 = 0b01;

/// The bit that says that some thread may be asleep, waiting for it.
pub const HAS_PARKED: u8 = 0b10;

/// The threads that are asleep, by the address of the lock that they want.
static PARKING_LOT: Mutex<BTreeMap<usize, Vec<Thread>>> = Mutex::new(BTreeMap::new());

impl PyMutex {
    /// Takes the lock if it is free, and says whether it was.
    pub fn try_lock(&self) -> bool {
        self.bits.fetch_or(LOCKED, Acquire) & LOCKED == 0
    }

    /// Takes the lock, waiting for as long as any thread has it, this one included.
    pub fn lock(&self) {
        while !self.try_lock() {
            self.park();
        }
    }

    fn park(&self) {
        let mut lot = PARKING_LOT.lock().unwrap();
        if self.bits.fetch_or(HAS_PARKED, Relaxed) & LOCKED != 0 {
            lot.entry(self.address()).or_default().push(thread::current());
            drop(lot);
            thread::park();
        }
    }

    /// Releases the lock. It panics if nobody had it.
    pub fn unlock(&self) {
        let bits = self.bits.swap(0, Release);
        assert!(bits & LOCKED != 0, "this mutex is not locked");
        if bits & HAS_PARKED != 0 {
            let sleepers = PARKING_LOT.lock().unwrap().remove(&self.address());
            for sleeper in sleepers.unwrap_or_default() {
                sleeper.unpark();
            }
        }
    }

    /// Where the lock is in memory.
    pub fn address(&self) -> usize {
        ptr::from_ref(self).addr()
    }
}
