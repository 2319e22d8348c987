//! Which of the model's remarks are about the reader's program, and how to word them.

use super::act::Act;
use super::deed::Verb;
use crate::prelude::*;

/// Objects that the runtime makes and drops by the dozen, for its own purposes.
const PLUMBING: [&str; 14] = [
    "str",
    "tuple",
    "function",
    "code",
    "cell",
    "frame",
    "traceback",
    "super",
    "slice",
    "tuple_iterator",
    "builtin_function_or_method",
    "method-wrapper",
    "getset_descriptor",
    "member_descriptor",
];

/// Making a class takes a hundred lookups, of which only these decisions are of interest.
const IN_A_CLASS: [&str; 7] = [
    "build_class",
    "type_new",
    "calculate_metaclass",
    "best_base",
    "merge",
    "update_one_slot",
    "PyErr::new",
];

/// The functions whose every remark is bookkeeping.
const ROUTINE: [&str; 15] = [
    "generic_alloc",
    "subtype_alloc",
    "call_with",
    "type_call",
    "type_of_argument",
    "type_lookup",
    "get_item",
    "Items::position",
    "float_hash",
    "build_class",
    "type_new",
    "best_base",
    "merge",
    "rescue",
    "PyWrapperDescrObject::invoke",
];

/// `crate::module::Type::method` as `Type::method`.
pub fn anchor(event: &Event) -> String {
    let (mut path, mut nesting) = (String::new(), 0);
    for c in event.function.replace("<impl ", "").chars() {
        nesting += i32::from(c == '<');
        path.extend((nesting == 0 && c != '>').then_some(c));
        nesting = 0.max(nesting - i32::from(c == '>'));
    }
    let mut words = path.rsplit("::").filter(|word| !word.starts_with('{'));
    match (words.next().unwrap_or(""), words.next()) {
        (name, Some(owner)) if owner.starts_with(char::is_uppercase) => {
            format!("{owner}::{name}")
        }
        (name, _) => name.into(),
    }
}

/// Whether an event is in a function that a learner has written.
pub fn is_learners(event: &Event) -> bool {
    event.function.contains("::own::")
}

/// The function and the line to show. Only the chapters' crates have listings, so an event
/// from elsewhere goes with the operation that it is part of.
pub fn listing(event: &Event, anchor: &str, entry: Option<&str>) -> (String, u32) {
    match event.function.split("::").next() {
        _ if anchor == "error_with" => ("PyErr::new".into(), 0),
        Some("built_ins" | "modules") => (entry.unwrap_or("call_with").into(), 0),
        _ => (anchor.into(), event.source.line()),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Relevance {
    /// It is not a step.
    Nothing,
    /// It would be the same in nearly any program.
    Routine,
    Notable,
}

/// `act` is the program's instruction that the event has come of.
pub fn of(
    event: &Event,
    anchor: &str,
    act: Option<&Act>,
    making_a_class: bool,
) -> Relevance {
    use Relevance::{Notable, Nothing, Routine};
    // SAFETY: the event has only just named it, and all types but chapter 1's are whole.
    let subject = event.types.first().map(|&ty| unsafe { &*ty.cast::<PyTypeObject>() });
    let is_programs = subject.is_some_and(|ty| ty.has(flags::HEAPTYPE));
    let is_plumbing =
        !is_programs && subject.is_some_and(|ty| PLUMBING.contains(&&*ty.name()));
    let verb = act.map_or(Verb::Other, |act| act.verb);
    let is_dot = verb.is_dot();
    let notable_if = |condition| if condition { Notable } else { Routine };
    match anchor {
        _ if making_a_class && !IN_A_CLASS.contains(&anchor) => Nothing,
        // It always follows `destroy`, which has said enough.
        "free" => Nothing,
        // To the program it is no exception, since nothing can catch it.
        "PyErr::new" if subject.is_some_and(|ty| ty.is(&UNSUPPORTED)) => Nothing,
        _ if is_learners(event) => Notable,
        // The runtime has asked for something that it can do without.
        "PyErr::new"
            if subject.is_some_and(|ty| ty.is(&ATTRIBUTE_ERROR))
                && !is_dot
                && !matches!(
                    verb,
                    Verb::Call | Verb::Method(_) | Verb::Raise | Verb::Manage(_)
                ) =>
        {
            Nothing
        }
        "generic_alloc" | "subtype_alloc" | "destroy" | "call_clear" if is_plumbing => {
            Nothing
        }
        // The runtime's own objects are rescued by the hundred.
        "rescue" if !is_programs => Nothing,
        // Names are keys too, and one is compared with its equal in many a lookup.
        "rich_compare"
            if subject.is_some_and(|ty| ty.is(&STR_TYPE)) && !compares(verb) =>
        {
            Nothing
        }
        "destroy" | "call_clear" => notable_if(
            is_programs
                || matches!(verb, Verb::Bind(_) | Verb::Unbind(_))
                    && subject.is_some_and(|ty| {
                        ty.has(flags::HAVE_GC) && !ty.is_subtype(&BASE_EXCEPTION)
                    }),
        ),
        // It names two types if it has found something.
        "find_among" => notable_if(event.types.len() == 2 && (is_dot || is_programs)),
        "bind" | "generic_get_attr" => notable_if(is_dot || is_programs),
        _ => notable_if(!ROUTINE.contains(&anchor)),
    }
}

/// Whether comparing is what the program has asked for.
fn compares(verb: Verb) -> bool {
    match verb {
        Verb::Function(name) => matches!(name, "sorted" | "min" | "max"),
        Verb::Method(name) => matches!(name, "sort" | "index" | "count" | "remove"),
        other => matches!(other, Verb::Compare(_) | Verb::In),
    }
}

/// The model writes "a" before a type's name without looking at it.
pub fn with_articles(text: &str) -> String {
    "aeioAEIO".chars().fold(text.into(), |text, vowel| {
        text.replace(&format!(" a `{vowel}"), &format!(" an `{vowel}"))
    })
}
