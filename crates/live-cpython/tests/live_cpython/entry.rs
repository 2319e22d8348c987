use std::ptr;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use live_cpython::{Interpreter, live_cpython_inspect};
use property::*;

static DELIVERED: AtomicUsize = AtomicUsize::new(0);

extern "C" fn deliver(_: *const u8, length: usize) {
    DELIVERED.store(length, Relaxed);
}

#[test]
fn the_library_declines_null_and_unknown_versions() {
    run(|| {
        let answers = |obj: *const PyObject, minor| {
            let python = Interpreter { minor, ..Interpreter::model() };
            // SAFETY: the object is NULL or `None`.
            unsafe { live_cpython_inspect(obj, &python, c"".as_ptr(), deliver) };
            DELIVERED.swap(0, Relaxed) > 0
        };
        assert!(answers(NONE.as_ptr(), 14));
        assert!(!answers(NONE.as_ptr(), 11));
        assert!(!answers(NONE.as_ptr(), 16));
        assert!(!answers(ptr::null(), 14));
        Ok(())
    });
}
