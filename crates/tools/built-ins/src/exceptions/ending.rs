//! What becomes of an exception that nothing catches, or that nothing could.

use super::report::{class_name, or_failed, stack, traceback};
use crate::prelude::*;
use crate::values::records::record_type;
use crate::values::streams::write_error;

record_type!(UNRAISABLE = c"UnraisableHookArgs", exc_type exc_value exc_traceback err_msg object);

/// Where `sys` keeps the exception that ended the program.
pub const LAST_ERROR: [&str; 4] =
    ["last_exc", "last_type", "last_value", "last_traceback"];

/// The three values of `sys.exc_info()`.
pub fn as_triple(exception: &PyBaseExceptionObject) -> [Owned; 3] {
    let obj = exception.as_object();
    [held_type_of(obj).into_object(), obj.new_ref(), or_none(&exception.traceback)]
}

/// The exit code that a `SystemExit` asks for. Anything but a number is printed.
fn requested_code(exit: &PyObject) -> u8 {
    let code = get_attr(exit, "code").unwrap_or_else(|_| exit.new_ref());
    match downcast(&code).map(machine_word) {
        _ if code.is(&NONE) => 0,
        Some(code) => code.unwrap_or(-1) as u8,
        None => {
            write_error(&format!("{}\n", str_of(&code).unwrap_or_default()));
            1
        }
    }
}

/// The error as an object, unless it has stopped the program.
fn reportable(error: &PyErr) -> Option<Exception> {
    if host::halts(error) { None } else { instance_of(error).ok() }
}

/// Reports an error that reached the top, and gives the code to exit with.
pub fn uncaught(error: &PyErr) -> u8 {
    let Some(exception) = reportable(error) else { return 1 };
    if error.matches(&SYSTEM_EXIT) {
        return requested_code(exception.as_object());
    }
    host::make_room_for_errors();
    if let Some(sys) = HOST.with(|host| host.sys.borrow().clone()) {
        let [class, value, traceback] = as_triple(&exception);
        let values = [value.clone(), class, value, traceback];
        for (name, value) in LAST_ERROR.into_iter().zip(values) {
            _ = untraced(|| sys.add(name, value));
        }
    }
    match host::sys_attribute("excepthook").ok().flatten() {
        None => write_error(&traceback(&exception)),
        Some(hook) => {
            let failure = call(&hook, borrow_all(&as_triple(&exception))).err();
            match failure.as_ref().and_then(reportable) {
                Some(exit) if type_of(exit.as_object()).is_subtype(&SYSTEM_EXIT) => {
                    return requested_code(exit.as_object());
                }
                Some(second) => write_error(&format!(
                    "Error in sys.excepthook:\n{}\nOriginal exception was:\n{}",
                    traceback(&second),
                    traceback(&exception)
                )),
                None => {}
            }
        }
    }
    if error.class().is(&KEYBOARD_INTERRUPT) { 130 } else { 1 }
}

/// What `sys.unraisablehook` does unless it is replaced.
pub fn write_unraisable(exception: &PyBaseExceptionObject, heading: &str) {
    let (obj, stack) = (exception.as_object(), stack(exception, "Traceback", true));
    let text = or_failed(str_of(obj), "exception str()");
    write_error(&format!("{heading}\n{stack}{}: {text}\n", class_name(obj)));
}

/// Reports an error that has nowhere to go. `heading` starts with "Exception ignored".
pub fn unraisable(heading: &str, error: &PyErr) {
    let Some(exception) = reportable(error) else { return };
    let hook = host::sys_attribute("unraisablehook").ok().flatten();
    let Some(hook) = hook.filter(|hook| !hook.is(&NONE)) else {
        return write_unraisable(&exception, &format!("{heading}:"));
    };
    let [class, value, traceback] = as_triple(&exception);
    let details = UNRAISABLE.of([class, value, traceback, string(heading), none()]);
    let failure = details.and_then(|details| call(&hook, &[&details])).err();
    if let Some(second) = failure.as_ref().and_then(reportable) {
        let hook = or_failed(repr(&hook), "object repr()");
        write_unraisable(
            &second,
            &format!("Exception ignored in sys.unraisablehook: {hook}"),
        );
    }
}

/// The same for the error of an object's finalizer, which is a `__del__` or a generator's.
pub fn finalizer_failed(obj: &PyObject, error: PyErr) {
    if host::halts(&error) {
        return;
    }
    let (doing, subject) = match type_of(obj).has(flags::HEAPTYPE) {
        true => (
            "calling deallocator",
            type_lookup(type_of(obj), intern("__del__")).ok().flatten(),
        ),
        false => ("closing generator", Some(obj.new_ref())),
    };
    let subject = subject.and_then(|subject| repr(&subject).ok()).unwrap_or_default();
    unraisable(&format!("Exception ignored while {doing} {subject}"), &error);
    // CPython lets go of the exception first, and so of its cause before its own frames.
    let exception = error.instance().and_then(|e| downcast::<PyBaseExceptionObject>(e));
    let traceback = exception.and_then(|exception| exception.traceback.get());
    drop((error, traceback));
}

pub(super) fn install() {
    UNRAISABLE.install();
}
