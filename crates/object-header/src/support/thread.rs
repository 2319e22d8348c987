//! The thread that a program runs on, and its stack.

use std::cell::Cell;
use std::{env, panic, thread};

thread_local!(static STAYING: Cell<bool> = const { Cell::new(false) });

/// The bytes of stack that a program needs. Valgrind is slow to set up so many, so
/// there is a choice.
pub fn stack_size() -> usize {
    let chosen = env::var("PYOBJ_STACK_MIB").ok().and_then(|text| text.parse().ok());
    usize::from(chosen.unwrap_or(256_u16)) << 20
}

/// Has the programs that this thread starts run on this thread. A web page has no
/// other, and must call this.
///
/// # Safety
/// No such program may panic, or leave a reference to an object in a thread-local. The
/// stack should be of [`stack_size`].
pub unsafe fn stay_on_this_thread() {
    STAYING.set(true);
}

/// Runs `program` on a new thread, and waits for that to end.
pub(crate) fn on_own_thread<R: Send>(program: impl FnOnce() -> R + Send) -> R {
    if STAYING.get() {
        return program();
    }
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(stack_size());
        let running = builder.spawn_scoped(scope, program).expect("out of memory");
        running.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
    })
}
