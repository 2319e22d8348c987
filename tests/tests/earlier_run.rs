//! What one run leaves for the next. It changes `int`, so is alone in its process.
#![forbid(unsafe_code)]

use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use attributes::*;

static IS_DROPPED: AtomicBool = AtomicBool::new(false);

struct Witness;

impl Drop for Witness {
    fn drop(&mut self) {
        IS_DROPPED.store(true, Ordering::Relaxed);
    }
}

#[test]
fn a_body_that_is_not_send_is_neither_called_nor_dropped_by_another_thread() {
    CHAPTER.enter(|| {
        let shared = Rc::new(Witness);
        let f = def("f", [], move |[]| Ok(int(Rc::strong_count(&shared) as i64)));
        set_own_attribute(&INT_TYPE, intern("f"), Some(&f)).unwrap();
        assert!(call_method(&INT_TYPE, "f", &[]).is_ok());
    });
    CHAPTER.enter(|| {
        let error = call_method(&INT_TYPE, "f", &[]).err().unwrap();
        assert!(error.to_string().contains("an earlier run"), "{error}");
        set_own_attribute(&INT_TYPE, intern("f"), None).unwrap();
    });
    assert!(!IS_DROPPED.load(Ordering::Relaxed));
}
