//! A second thread for the examples.

use std::panic::resume_unwind;
use std::thread::{Builder, scope};

/// Runs `job` in a new thread called `helper`, and waits until that thread has ended.
pub fn in_helper<R: Send>(job: impl FnOnce() -> R + Send) -> R {
    scope(|scope| {
        let helper = Builder::new().name("helper".into()).spawn_scoped(scope, job);
        let outcome = helper.expect("cannot start a thread").join();
        outcome.unwrap_or_else(|panic| resume_unwind(panic))
    })
}
