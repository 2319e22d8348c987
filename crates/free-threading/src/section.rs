//! Locks that are let go rather than waited with, from `Python/critical_section.c`.

use std::cell::Cell;
use std::ptr;

use crate::mutex::PyMutex;
use crate::reference::Ref;

struct Section<'a> {
    mutex: &'a PyMutex,
    suspended: Cell<bool>,
    outer: Option<&'a Section<'a>>,
}

thread_local! {
    static INNERMOST: Cell<*const Section<'static>> = const { Cell::new(ptr::null()) };
}

/// Runs `body` with the lock of `obj`. If `body` has to wait to begin another section,
/// the lock is released until that one has ended.
pub fn critical_section<T, R>(obj: &Ref<T>, body: impl FnOnce() -> R) -> R {
    // SAFETY: it is NULL, or leads to a section of a call that is still going on.
    let outer = unsafe { INNERMOST.get().as_ref() };
    let mutex = obj.mutex();
    if !mutex.try_lock() {
        suspend_all(outer);
        mutex.lock();
    }
    let section = Section { mutex, suspended: Cell::new(false), outer };
    INNERMOST.set(ptr::from_ref(&section).cast());
    body()
}

fn suspend_all(mut next: Option<&Section>) {
    while let Some(section) = next
        && !section.suspended.replace(true)
    {
        section.mutex.unlock();
        next = section.outer;
    }
}

impl Drop for Section<'_> {
    fn drop(&mut self) {
        INNERMOST.set(self.outer.map_or(ptr::null(), ptr::from_ref).cast());
        self.mutex.unlock();
        if let Some(outer) = self.outer
            && outer.suspended.replace(false)
        {
            outer.mutex.lock();
        }
    }
}
