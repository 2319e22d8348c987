//! Describing live objects without running any Python or disturbing any count.

use std::collections::VecDeque;

use indexmap::IndexSet;
use serde::Serialize;

use super::peek;
use super::rows::{HOUSEKEEPING, Row, Rows, is_builtin_type, rows_of};
use super::subject::Subject;
use crate::prelude::*;

const MAX_OBJECTS: usize = 9;

/// One object at one moment.
#[derive(Clone, Debug, Eq, Hash, PartialEq, Serialize)]
pub struct Picture {
    /// A small number for its address, which a later object may come to have too.
    pub id: usize,
    /// The variables that refer to it.
    pub names: Vec<String>,
    /// Its value or its name, if it has a short one.
    pub label: String,
    /// Its count, or `None` if it is immortal.
    pub count: Option<u32>,
    /// Whether the current operation is about it.
    pub focus: bool,
    /// Its references, `ob_type` first: a name, a few words for the target, and the
    /// target's `id` if it is in the same picture. If there are more, the last is `…`.
    pub fields: Vec<(String, String, Option<usize>)>,
    /// The references that the `…` stands for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub more: Vec<(String, String, Option<usize>)>,
    /// How many it has beyond even those, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unlisted: Option<usize>,
}

/// The address of each object that has been drawn. Its position is its number.
pub type Numbers = IndexSet<Seen>;

/// A borrowed pointer. Nothing can die while a picture is being drawn.
pub type Seen = *mut PyObject;

pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.into(),
    }
}

/// The text of a number, a string, or one of the singletons.
pub(super) fn literal(obj: &PyObject) -> Option<String> {
    let builtin = static_base(type_of(obj));
    if let Some(text) = as_str(obj) {
        return Some(quoted(&shortened(text, 24)));
    }
    let is_huge = downcast::<PyLongObject>(obj).is_some_and(|n| n.digits().len() > 100);
    let is_plain = [&INT_TYPE, &BOOL_TYPE, &FLOAT_TYPE].iter().any(|ty| builtin.is(ty))
        || obj.is(&NONE)
        || obj.is(&NOT_IMPLEMENTED);
    builtin.tp_repr.get().filter(|_| is_plain && !is_huge)?(obj)
        .ok()
        .map(|text| shortened(&text, 26))
}

pub fn label(obj: &PyObject) -> Option<String> {
    let function = downcast::<PyFunctionObject>(obj)
        .and_then(|function| function.func_qualname.get());
    let function =
        function.as_deref().and_then(as_str).map(|name| format!("function {name}"));
    let class = downcast::<PyTypeObject>(obj).map(|class| format!("class {class}"));
    literal(obj).or(class.or(function).map(|text| shortened(&text, 32)))
}

/// A few words for a box, or for the far end of an arrow.
fn caption(obj: &PyObject) -> String {
    label(obj).unwrap_or_else(|| format!("{} object", type_of(obj)))
}

/// How many of a namespace's latest entries are looked at.
const MAX_NAMES: usize = 100;

/// What a frame's variables and namespace refer to, latest first.
pub fn named_objects(frame: &Frame) -> Vec<(String, Seen)> {
    let variables = frame.code.variables.iter().enumerate().rev();
    let variables = variables
        .filter_map(|(i, v)| Some((name_object(v.name.as_str()), frame.value_of(i)?)));
    let namespace = frame.namespace.get();
    let entries = namespace
        .as_deref()
        .and_then(downcast::<PyDictObject>)
        .into_iter()
        .flat_map(|dict| {
            let latest =
                (0..dict.table(|table| table.entries.len())).rev().take(MAX_NAMES);
            latest.filter_map(|i| dict.entry(i)).map(|entry| (entry.key, entry.value))
        });
    // A class body's special methods are worth showing, and a module's own attributes are not.
    let is_module = frame.caller().is_none();
    let is_shown = |name: &&str| {
        let is_plumbing = name.starts_with('.') || HOUSEKEEPING.contains(name);
        !(is_plumbing || is_module && name.starts_with("__"))
    };
    let named = |(name, value): (Owned, Owned)| {
        Some((as_str(&name).filter(is_shown)?.into(), value.as_ptr()))
    };
    entries.chain(variables).filter_map(named).collect()
}

/// Small shared values and the built-in types are written in place, not given a box.
fn deserves_a_box(obj: &PyObject) -> bool {
    !obj.is_immortal()
        && as_str(obj).is_none()
        && ![&FUNCTION_TYPE, &BUILTIN_METHOD_TYPE, &GETSET_TYPE]
            .iter()
            .any(|ty| type_of(obj).is(ty))
}

/// An object that has a box, and the rows of that box.
type Shown = (Seen, Rows);

/// The objects in `focus`, or with none those that the line uses, and what the line reaches
/// from them. Then those near them, and last whatever variables there is room for.
///
/// # Safety
/// The pointers in `names` must be to live objects.
unsafe fn choose(
    focus: &[&PyObject],
    names: &[(String, Seen)],
    numbers: &Numbers,
) -> Vec<Shown> {
    // SAFETY: each is one of those, or is referred to by one, and no Python runs in here.
    let at = |seen: Seen| unsafe { &*seen };
    // SAFETY: the caller vouches for `names`.
    let subject = unsafe { Subject::new(focus, names) };
    let is_drawn =
        |&seen: &Seen| !is_builtin_type(at(seen)) && !peek::is_module(at(seen));
    let used = subject.used.iter().copied().filter(is_drawn);
    let mut pressing: VecDeque<_> = match focus {
        [] => used.clone().collect(),
        _ => {
            focus.iter().filter(|obj| !obj.is(&NONE)).map(|obj| obj.as_ptr()).collect()
        }
    };
    let variables = used.chain(names.iter().map(|&(_, seen)| seen).filter(is_drawn));
    // An instance that has lost its last name and is still alive is worth a look too.
    let is_instance = |obj: &PyObject| {
        obj.ob_refcnt.get() > 0
            && type_of(obj).has(flags::HEAPTYPE)
            && !type_of(obj).has(flags::TYPE_SUBCLASS)
    };
    let recent = numbers.iter().rev().take(4 * MAX_OBJECTS).copied();
    let mut variables = variables.chain(
        recent
            .filter(|&seen| is_live(seen) && is_instance(at(seen)))
            .collect::<Vec<_>>(),
    );
    let (mut shown, mut near) = (Vec::<Shown>::new(), VecDeque::new());
    while shown.len() < MAX_OBJECTS {
        let is_pressing = !pressing.is_empty();
        let next = pressing.pop_front().or_else(|| near.pop_front());
        let Some(seen) = next.or_else(|| variables.next()) else { break };
        if shown.iter().any(|(known, _)| *known == seen) {
            continue;
        }
        let rows = rows_of(at(seen), &subject);
        if is_pressing {
            let leads = rows.leads.iter().copied().chain(subject.owners(at(seen)));
            pressing.extend(leads.filter(|&to| deserves_a_box(at(to))));
        }
        let targets = rows.shown.iter().map(|&(_, to)| to);
        let is_builtin = is_builtin_type(at(seen));
        near.extend(targets.filter(|&to| is_builtin || deserves_a_box(at(to))));
        shown.push((seen, rows));
    }
    shown
}

/// The picture for one step.
///
/// # Safety
/// The pointers in `names` must be to live objects.
pub unsafe fn draw(
    focus: &[&PyObject],
    names: &[(String, Seen)],
    numbers: &mut Numbers,
) -> Vec<Picture> {
    // SAFETY: the caller vouches for `names`.
    let shown = unsafe { choose(focus, names, numbers) };
    // SAFETY: `choose` gives only live objects, and no Python runs in here.
    let at = |seen: Seen| unsafe { &*seen };
    let ids: Vec<_> =
        shown.iter().map(|&(seen, _)| numbers.insert_full(seen).0).collect();
    let id_of =
        |wanted| shown.iter().position(|&(seen, _)| seen == wanted).map(|i| ids[i]);
    let row = |(name, to): &Row| (name.clone(), caption(at(*to)), id_of(*to));
    let picture = |((seen, rows), &id): (&Shown, &usize)| {
        let is_cut = !rows.more.is_empty() || rows.unlisted > 0;
        let ellipsis = is_cut.then(|| ("…".into(), "more".into(), None));
        let obj = at(*seen);
        // It may be older than the recording.
        keep_in_sight(obj);
        let mut called: Vec<_> = names
            .iter()
            .filter(|(_, to)| to == seen)
            .map(|(name, _)| shortened(name, 24))
            .collect();
        called.sort_unstable();
        called.dedup();
        Picture {
            id,
            names: called,
            label: caption(obj),
            count: (!obj.is_immortal()).then(|| obj.ob_refcnt.get()),
            focus: focus.iter().any(|other| other.is(obj)),
            fields: rows.shown.iter().map(row).chain(ellipsis).collect(),
            more: rows.more.iter().map(row).collect(),
            unlisted: (rows.unlisted > 0).then_some(rows.unlisted),
        }
    };
    shown.iter().zip(&ids).map(picture).collect()
}
