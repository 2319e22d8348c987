//! Statements about Python's numbers. Expected values come from CPython 3.14.

mod arithmetic;
mod conversion;
mod dispatch;
mod integers;

use number_methods::*;

/// What Python's prompt would show: the `repr`, or the last line of the traceback.
fn shown(result: PyResult) -> String {
    result.and_then(|value| repr(&value)).unwrap_or_else(|error| error.to_string())
}
