//! Deferred counts, and the pause in which they are settled, from `Objects/object.c`,
//! `Include/internal/pycore_stackref.h` and `Python/gc_free_threading.c`.

use crate::count::merge;
use crate::header::{MERGED, ONE};
use crate::reference::Ref;
use crate::support::allocation::{Address, dealloc};
use crate::support::sync::{Acquire, Mutex, Relaxed};
use crate::world::{Attached, stop_the_world};

/// What is added to a count so that it never reaches zero.
pub const DEFERRED: i64 = i64::MAX / 8;

/// The bit of `ob_gc_bits` that says so.
const IS_DEFERRED: u8 = 1 << 6;

static DEFERRED_OBJECTS: Mutex<Vec<Address>> = Mutex::new(Vec::new());

impl<T: Send + Sync + 'static> Ref<T> {
    /// Makes an object that only [`collect`] can free. Unlike CPython's, it has no owner.
    pub fn deferred(value: T) -> Self {
        let obj = Self::new(value);
        // SAFETY: no other thread knows of it yet.
        unsafe { merge(obj.0.cast()) };
        obj.header().ob_ref_shared.fetch_add(DEFERRED * ONE, Relaxed);
        obj.header().ob_gc_bits.store(IS_DEFERRED, Relaxed);
        DEFERRED_OBJECTS.lock().unwrap().push(Address(obj.0.cast()));
        obj
    }
}

/// A reference on the interpreter's stack.
pub enum StackRef<'a, T> {
    /// To an ordinary object.
    Counted(Ref<T>),
    /// To a deferred one, for as long as the thread is attached.
    Uncounted(&'a T),
}

impl<T> Ref<T> {
    /// Another reference, which is counted only if it has to be.
    pub fn on_stack<'a>(&self, _proof: &'a Attached) -> StackRef<'a, T> {
        if self.header().ob_gc_bits.load(Relaxed) & IS_DEFERRED == 0 {
            return StackRef::Counted(self.clone());
        }
        // SAFETY: only `collect` can free it, and that waits for us to detach.
        StackRef::Uncounted(unsafe { &(*self.0).value })
    }
}

/// Frees the deferred objects that nothing refers to, and says how many there were.
/// It does not look for cycles, and it panics if this thread is attached.
pub fn collect() -> usize {
    let is_garbage = |Address(obj): &mut Address| {
        // SAFETY: an object is alive for as long as it is on the list.
        unsafe { (**obj).ob_ref_shared.load(Acquire) == DEFERRED * ONE + MERGED }
    };
    let garbage: Vec<_> = stop_the_world(|| {
        DEFERRED_OBJECTS.lock().unwrap().extract_if(.., is_garbage).collect()
    });
    for Address(obj) in &garbage {
        // SAFETY: it had no counted references, and no thread had any on its stack.
        unsafe { dealloc(*obj) };
    }
    garbage.len()
}
