//! Statements about Python's containers. Expected values come from CPython 3.14.

mod brackets;
mod keys;
mod meddling;
mod operators;

use containers::*;

/// What Python's prompt would show: the `repr`, or the last line of the traceback.
fn shown(result: PyResult) -> String {
    result.and_then(|value| repr(&value)).unwrap_or_else(|error| error.to_string())
}

fn two_to(exponent: i64) -> PyResult {
    power(&int(2), &int(exponent), &NONE)
}
