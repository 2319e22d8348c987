//! A running commentary on what the model decides.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::panic::Location;

use crate::TypeHead;

thread_local! {
    static LISTENER: Cell<Option<fn(Event)>> = const { Cell::new(None) };
    static NAMER: Cell<Option<Namer>> = const { Cell::new(None) };
    static NAMED: RefCell<Vec<*const TypeHead>> = RefCell::default();
    static EVENTS: RefCell<Vec<Event>> = RefCell::default();
}

/// One decision.
#[derive(Debug)]
pub struct Event {
    /// What happened, as a sentence.
    pub text: String,
    /// The line of the model that said so.
    pub source: &'static Location<'static>,
    /// The path of the function that the line is in.
    pub function: &'static str,
    /// The types that the sentence names, in order. They may not outlive the event.
    pub types: Vec<*const TypeHead>,
}

/// Gives the name by which a trace knows a type.
pub type Namer = fn(&TypeHead) -> String;

/// Runs `task` with types shown by the names that `namer` gives them.
pub fn naming<R>(namer: Namer, task: impl FnOnce() -> R) -> R {
    let earlier = NAMER.replace(Some(namer));
    let result = task();
    NAMER.set(earlier);
    result
}

/// A type's name, as a message has it or, inside [`naming`], as a trace does.
pub(crate) fn shown_name(ty: &TypeHead) -> String {
    NAMER.get().map_or_else(|| ty.name(), |namer| namer(ty))
}

/// How the types in an event's sentence are named. Two classes may have one name.
pub static TRACED_NAME: crate::Hook<Namer> = crate::Hook::new(TypeHead::name);

/// Reports a decision. Unless [`traced`] is listening, this is one untaken branch.
#[macro_export]
macro_rules! trace {
    ($($sentence:tt)*) => {
        if $crate::is_tracing() {
            let closure = ::std::any::type_name_of_val(&|| ());
            $crate::emit(format_args!($($sentence)*), closure);
        }
    };
}

/// Whether anyone is listening.
pub fn is_tracing() -> bool {
    LISTENER.get().is_some()
}

/// The rare half of [`trace!`].
#[cold]
#[track_caller]
pub fn emit(sentence: fmt::Arguments, closure: &'static str) {
    let note = |ty: &TypeHead| {
        NAMED.with_borrow_mut(|named| named.push(ty));
        TRACED_NAME.get()(ty)
    };
    let (text, types) = (naming(note, || sentence.to_string()), NAMED.take());
    let function = closure.trim_end_matches("::{{closure}}");
    if let Some(listener) = LISTENER.get() {
        listener(Event { text, source: Location::caller(), function, types });
    }
}

/// Runs `program`, and tells `listener` of each decision as it is made.
///
/// # Safety
/// An object may be half made or half freed just then. The listener must change no
/// object, and look only at those that it knows to be whole.
pub unsafe fn listening<R>(
    listener: Option<fn(Event)>,
    program: impl FnOnce() -> R,
) -> R {
    let earlier = LISTENER.replace(listener);
    let result = program();
    LISTENER.set(earlier);
    result
}

/// Runs `program` with no commentary.
pub fn untraced<R>(program: impl FnOnce() -> R) -> R {
    // SAFETY: there is no listener to misbehave.
    unsafe { listening(None, program) }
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
    let keep = |event| EVENTS.with_borrow_mut(|events| events.push(event));
    // SAFETY: it looks at no object.
    let result = unsafe { listening(Some(keep), program) };
    (result, EVENTS.replace(earlier))
}

/// Changes who is listening, until the end of the innermost [`listening`].
///
/// # Safety
/// As for [`listening`].
pub unsafe fn listen(listener: Option<fn(Event)>) {
    LISTENER.set(listener);
}
