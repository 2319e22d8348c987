//! The reader, tried on the model's objects. The expected values are CPython 3.14's.

mod fields;
mod slots;
mod versions;

use live_cpython::*;
use property::PyObject;

/// Views `obj` for as long as `look` runs, which must be inside `run`.
fn view<T>(obj: &PyObject, look: impl FnOnce(Live) -> T) -> T {
    let model = Interpreter::model();
    // SAFETY: the model made it, and it is borrowed throughout.
    look(unsafe { Live::new(obj.as_ptr(), &model) }.unwrap())
}

/// Each row as its byte range, name and value.
fn lines(obj: Live) -> Vec<String> {
    let line = |row: Row| format!("{:?} {} {}", row.bytes, row.name, row.value);
    fields(obj).into_iter().map(line).collect()
}
