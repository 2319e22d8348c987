//! Each short cut against the chapter's function that it stands in for.

mod calls;
mod counters;
mod dots;
mod globals;
mod operands;
mod routes;

use specialisation::*;

/// What Python's prompt would show: the `repr`, or the last line of the traceback.
fn shown(result: PyResult) -> String {
    result.and_then(|value| repr(&value)).unwrap_or_else(|error| error.to_string())
}

/// Runs something three times, which is enough to warm a cache, and gives the last answer.
fn warmed<T>(mut attempt: impl FnMut() -> T) -> T {
    attempt();
    attempt();
    attempt()
}
