//! The one function that Python calls.

use std::ffi::{CStr, c_char};

use property::PyObject;

use crate::*;

/// Describes `obj` and hands the text, as UTF-8, to `deliver`.
///
/// Each line of `definitions` is a class's address in decimal, a space, and a name in
/// its dictionary. Given NULL or an unknown version, this reads and delivers nothing.
///
/// # Safety
/// As for [`Live::new`], which in CPython means holding a reference and the GIL.
/// `definitions` must be a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn live_cpython_inspect(
    obj: *const PyObject,
    python: &Interpreter,
    definitions: *const c_char,
    deliver: extern "C" fn(*const u8, usize),
) {
    if !MINOR_VERSIONS.contains(&python.minor) {
        return;
    }
    // SAFETY: the caller holds a reference and the GIL.
    let Some(obj) = (unsafe { Live::new(obj, python) }) else { return };
    // SAFETY: the caller passes a C string.
    let definitions = unsafe { CStr::from_ptr(definitions) }.to_string_lossy();
    let text = report(obj, &parse_definitions(&definitions));
    deliver(text.as_ptr(), text.len());
}

fn parse_definitions(text: &str) -> Vec<Definition<'_>> {
    let pairs = text.lines().filter_map(|line| line.split_once(' '));
    pairs.filter_map(|(class, name)| Some((class.parse().ok()?, name))).collect()
}
