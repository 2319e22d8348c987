//! What `src/support/sync.rs` is under loom.
//!
//! Loom starts each run afresh, so its locks cannot be statics. The ones here stand in
//! for a lock of loom's that is made when a run first uses it.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::marker::PhantomData;
use std::mem::forget;
use std::ptr;
use std::sync::LockResult;

pub use loom::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
pub use loom::sync::atomic::{AtomicI64, AtomicU8, AtomicU32, AtomicUsize};
use loom::sync::{MutexGuard, RwLockReadGuard, RwLockWriteGuard};
pub use loom::thread::{self, Thread};

// All the threads of one run are really the same thread, so they share these.
std::thread_local! {
    static STATICS: RefCell<HashMap<usize, Box<dyn Any>>> = RefCell::default();
    static LAST_ID: Cell<usize> = const { Cell::new(0) };
}

/// Runs `program` in every possible way. No bound is put on the search.
pub fn in_every_order(program: fn()) {
    let mut model = loom::model::Builder::new();
    model.preemption_bound = None;
    model.check(move || {
        STATICS.take();
        program();
    });
}

pub fn new_thread_id() -> usize {
    LAST_ID.set(LAST_ID.get() + 1);
    LAST_ID.get()
}

/// What the static at `place` stands for in this run.
fn for_this_run<S, T: Default + 'static>(place: &'static S) -> &'static T {
    STATICS.with_borrow_mut(|statics| {
        let entry = statics.entry(ptr::from_ref(place).addr());
        let value = entry.or_insert_with(|| Box::new(T::default()));
        // SAFETY: the box is kept until this run is over.
        unsafe { &*ptr::from_ref(value.downcast_ref().unwrap()) }
    })
}

/// The byte gives each static an address of its own.
pub struct Mutex<T>(u8, PhantomData<std::sync::Mutex<T>>);

impl<T: Default> Mutex<T> {
    pub const fn new(empty: T) -> Self {
        forget(empty);
        Self(0, PhantomData)
    }

    pub fn lock(&'static self) -> LockResult<MutexGuard<'static, T>> {
        for_this_run::<_, loom::sync::Mutex<T>>(self).lock()
    }
}

pub struct RwLock<T>(Mutex<T>);

impl<T: Default> RwLock<T> {
    pub const fn new(empty: T) -> Self {
        Self(Mutex::new(empty))
    }

    pub fn read(&'static self) -> LockResult<RwLockReadGuard<'static, T>> {
        for_this_run::<_, loom::sync::RwLock<T>>(self).read()
    }

    pub fn write(&'static self) -> LockResult<RwLockWriteGuard<'static, T>> {
        for_this_run::<_, loom::sync::RwLock<T>>(self).write()
    }
}

/// A thread-local cell and its first value. Loom's have no `get` or `set`, and are gone
/// while a thread is ending, by when each of ours has its first value again.
pub struct LocalCell<T: 'static>(
    pub &'static thread::LocalKey<Cell<T>>,
    pub fn() -> Cell<T>,
);

impl<T: Copy> LocalCell<T> {
    pub fn get(&self) -> T {
        self.0.try_with(Cell::get).unwrap_or_else(|_| self.1().get())
    }

    pub fn set(&self, value: T) {
        _ = self.0.try_with(|cell| cell.set(value));
    }
}

macro_rules! thread_local {
    (static $name:ident: Cell<$type:ty> = const $value:block;) => {
        static $name: $crate::sync::LocalCell<$type> = {
            loom::thread_local!(static KEY: Cell<$type> = $value);
            $crate::sync::LocalCell(&KEY, || $value)
        };
    };
    ($($declaration:tt)*) => {
        loom::thread_local!($($declaration)*);
    };
}
