//! Which of the model's remarks are about the reader's program, and how to word them.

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

pub fn is_worth_a_step(event: &Event, anchor: &str, making_a_class: bool) -> bool {
    let subject = event.text.split('`').nth(1).unwrap_or("");
    match anchor {
        _ if making_a_class => IN_A_CLASS.contains(&anchor),
        // It always follows `destroy`, which has said enough.
        "free" => false,
        "generic_alloc" | "subtype_alloc" | "destroy" | "call_clear" => {
            !PLUMBING.contains(&subject)
        }
        // The runtime's own objects are rescued by the hundred.
        "rescue" => builtin_types().iter().all(|ty| ty.name() != subject),
        _ => true,
    }
}

/// The model writes "a" before a type's name without looking at it.
pub fn with_articles(text: &str) -> String {
    "aeioAEIO".chars().fold(text.into(), |text, vowel| {
        text.replace(&format!(" a `{vowel}"), &format!(" an `{vowel}"))
    })
}
