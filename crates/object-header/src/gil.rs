//! The global interpreter lock, which lets the counts be plain integers.

use std::cell::{Cell, UnsafeCell};
use std::ops::Deref;
use std::sync::{Mutex, PoisonError};

use crate::support::{exposed, on_own_thread};

static GIL: Mutex<()> = Mutex::new(());

thread_local!(static HELD: Cell<bool> = const { Cell::new(false) });

/// Runs `program` while no other thread can touch an object.
///
/// The program gets a thread of its own, and the lock is held until that thread has
/// ended. No reference can outlast the lock, even by hiding in a thread-local.
///
/// # Panics
/// If this thread holds the GIL already.
pub fn with_gil<R: Send>(program: impl FnOnce() -> R + Send) -> R {
    assert!(!HELD.get(), "one `run` cannot be started inside another");
    let _lock = GIL.lock().unwrap_or_else(PoisonError::into_inner);
    let result = on_own_thread(|| {
        HELD.set(true);
        program()
    });
    HELD.set(false);
    result
}

/// A static that only the holder of the GIL can reach.
#[repr(transparent)]
pub struct Guarded<T>(UnsafeCell<T>);

// SAFETY: `deref` is the only way in, and it admits one thread at a time.
unsafe impl<T> Sync for Guarded<T> {}

impl<T> Guarded<T> {
    /// Puts `value` under the GIL.
    ///
    /// # Safety
    /// The value must not mind which thread uses it, so long as they take turns.
    pub const unsafe fn new(value: T) -> Self {
        Self(UnsafeCell::new(value))
    }
}

impl<T> Deref for Guarded<T> {
    type Target = T;

    fn deref(&self) -> &T {
        assert!(HELD.get(), "objects can only be used inside `run`");
        // SAFETY: no other thread is here, and nobody is ever given a `&mut T`.
        unsafe { &*exposed(self.0.get()) }
    }
}
