//! The global interpreter lock, which lets the counts be plain integers.

use std::cell::Cell;
use std::ops::Deref;
use std::sync::{Mutex, PoisonError};
use std::{env, panic, thread};

use crate::free_list::clear_free_lists;

static GIL: Mutex<()> = Mutex::new(());

thread_local!(static HELD: Cell<bool> = const { Cell::new(false) });

/// The bytes of stack that a program needs. Valgrind is slow to set up so many, so
/// there is a choice.
pub fn stack_size() -> usize {
    let chosen = env::var("PYOBJ_STACK_MIB").ok().and_then(|text| text.parse().ok());
    usize::from(chosen.unwrap_or(256_u16)) << 20
}

/// Runs `program` while no other thread can touch an object.
///
/// The program gets a thread of its own, and the lock is held until that thread has
/// ended. No reference can outlast the lock, even by hiding in a thread-local.
pub fn with_gil<R: Send>(program: impl FnOnce() -> R + Send) -> R {
    // In a web page there is only ever one thread.
    if HELD.get() || cfg!(target_family = "wasm") {
        HELD.set(true);
        return program();
    }
    let _lock = GIL.lock().unwrap_or_else(PoisonError::into_inner);
    let holder = || {
        HELD.set(true);
        let result = program();
        clear_free_lists();
        result
    };
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(stack_size());
        let running = builder.spawn_scoped(scope, holder).expect("out of memory");
        running.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
    })
}

/// Takes the GIL and never lets go, which spares a process that runs only one program
/// the making of a thread. The caller provides a stack of [`stack_size`].
pub fn keep_gil() {
    if !HELD.get() {
        std::mem::forget(GIL.lock());
        HELD.set(true);
    }
}

/// Panics unless this thread holds the GIL.
#[inline]
#[track_caller]
pub(crate) fn assert_gil() {
    assert!(HELD.get(), "objects can only be used inside `run`, which holds the GIL");
}

/// A static that only the holder of the GIL can reach.
#[repr(transparent)]
pub struct Guarded<T>(T);

// SAFETY: `deref` is the only way in, and it admits one thread at a time.
unsafe impl<T> Sync for Guarded<T> {}

impl<T> Guarded<T> {
    /// Puts `value` under the GIL.
    ///
    /// # Safety
    /// The value must not mind which thread uses it, so long as they take turns.
    pub const unsafe fn new(value: T) -> Self {
        Self(value)
    }

    /// Where the value is. That is no secret, so it takes no GIL.
    pub const fn as_ptr(&self) -> *const T {
        &raw const self.0
    }
}

impl<T> Deref for Guarded<T> {
    type Target = T;

    #[inline]
    #[track_caller]
    fn deref(&self) -> &T {
        assert_gil();
        &self.0
    }
}
