//! A running commentary on what the model decides.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::panic::Location;

thread_local! {
    static TRACING: Cell<bool> = const { Cell::new(false) };
    static EVENTS: RefCell<Vec<Event>> = RefCell::default();
}

/// One decision.
#[derive(Debug)]
pub struct Event {
    /// What happened, as a sentence.
    pub text: String,
    /// The line of the model that said so.
    pub source: &'static Location<'static>,
}

/// Reports a decision. Unless [`traced`] is listening, this is one untaken branch.
#[macro_export]
macro_rules! trace {
    ($($sentence:tt)*) => {
        if $crate::is_tracing() {
            $crate::emit(format_args!($($sentence)*));
        }
    };
}

/// Whether anyone is listening.
#[inline]
pub fn is_tracing() -> bool {
    TRACING.get()
}

/// The rare half of [`trace!`].
#[cold]
#[track_caller]
pub fn emit(sentence: fmt::Arguments) {
    let event = Event { text: sentence.to_string(), source: Location::caller() };
    EVENTS.with_borrow_mut(|events| events.push(event));
}

/// Runs `program`, and returns its result with the decisions made on the way.
///
/// ```
/// use object_header::{toys::*, *};
///
/// run(|| {
///     let ((), events) = traced(|| drop(new_node()));
///     assert_eq!(events[1].text, "The memory of the `Node` is freed.");
/// });
/// ```
pub fn traced<R>(program: impl FnOnce() -> R) -> (R, Vec<Event>) {
    let earlier = EVENTS.take();
    let was_tracing = TRACING.replace(true);
    let result = program();
    TRACING.set(was_tracing);
    (result, EVENTS.replace(earlier))
}
