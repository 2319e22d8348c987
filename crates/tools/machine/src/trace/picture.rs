//! Describing live objects without running any Python or disturbing any count.

use std::collections::VecDeque;

use indexmap::IndexSet;
use serde::Serialize;

use crate::prelude::*;

const MAX_OBJECTS: usize = 9;
const MAX_FIELDS: usize = 6;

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
    /// target's `id` if it is in the same picture.
    pub fields: Vec<(String, String, Option<usize>)>,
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
fn literal(obj: &PyObject) -> Option<String> {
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

/// What the compiler and `type` put in every class, and no reader wrote.
const HOUSEKEEPING: [&str; 11] = [
    "__module__",
    "__qualname__",
    "__firstlineno__",
    "__static_attributes__",
    "__dict__",
    "__weakref__",
    "__doc__",
    "__classcell__",
    "__classdictcell__",
    "__classdict__",
    "__class__",
];

fn entries(
    pairs: impl Iterator<Item = (Owned, Owned)>,
    as_attributes: bool,
) -> Vec<(String, Seen)> {
    let named =
        pairs.filter_map(|(key, value)| match as_str(&key).filter(|_| as_attributes) {
            Some(name) => (!HOUSEKEEPING.contains(&name))
                .then(|| (shortened(name, 24), value.as_ptr())),
            None => Some((
                format!("[{}]", literal(&key).unwrap_or_else(|| type_of(&key).name())),
                value.as_ptr(),
            )),
        });
    named.take(MAX_FIELDS + 1).collect()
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

fn references(obj: &PyObject) -> Vec<(String, Seen)> {
    let fields = |fields: &[(&str, &Field)]| {
        fields
            .iter()
            .filter_map(|(name, field)| Some(((*name).into(), field.get()?.as_ptr())))
            .collect()
    };
    let mut found: Vec<(String, Seen)> = if let Some(class) =
        downcast::<PyTypeObject>(obj)
    {
        let bases = bases_of(class)
            .into_iter()
            .filter(|base| !base.is(&OBJECT_TYPE))
            .map(|base| ("base".into(), base.as_ptr()));
        bases.chain(entries(own_attributes(class).into_iter(), true)).collect()
    } else if let Some(dict) = downcast::<PyDictObject>(obj) {
        entries(dict.pairs(), false)
    } else if let Some(p) = downcast::<PyPropertyObject>(obj) {
        fields(&[
            ("prop_get", &p.prop_get),
            ("prop_set", &p.prop_set),
            ("prop_del", &p.prop_del),
        ])
    } else if let Some(method) = downcast::<PyMethodObject>(obj) {
        fields(&[("im_func", &method.im_func), ("im_self", &method.im_self)])
    } else {
        let is_row = downcast::<PyListObject>(obj).is_some()
            || downcast::<PyTupleObject>(obj).is_some();
        let suite = PySequenceMethods::of(static_base(type_of(obj))).filter(|_| is_row);
        let item = |i: usize| {
            Some((
                format!("[{i}]"),
                suite?.sq_item.get()?(obj, i as isize).ok()?.as_ptr(),
            ))
        };
        (0..=MAX_FIELDS).map_while(item).collect()
    };
    let slots = type_of(obj)
        .base_chain()
        .filter_map(|class| as_heap_type(class)?.ht_slots.get())
        .collect::<Vec<_>>();
    let slot_names = slots
        .iter()
        .rev()
        .flat_map(|names| names.items())
        .filter_map(|name| as_str(name));
    found.extend::<Vec<_>>(fields(
        &slot_names.zip(added_fields(obj)).collect::<Vec<_>>(),
    ));
    let dict = dict_field(obj).and_then(Field::get);
    let own =
        dict.map_or_else(|| inline_attributes(obj), |dict| dict.pairs().collect());
    let attributes = entries(own.into_iter(), true).into_iter();
    found.extend(attributes.map(|(name, value)| (format!(".{name}"), value)));
    found
}

/// Small shared values and the built-in types are written in place, not given a box.
fn deserves_a_box(obj: &PyObject) -> bool {
    !obj.is_immortal()
        && as_str(obj).is_none()
        && ![&FUNCTION_TYPE, &BUILTIN_METHOD_TYPE].iter().any(|ty| type_of(obj).is(ty))
}

fn is_builtin_type(obj: &PyObject) -> bool {
    type_of(obj).has(flags::TYPE_SUBCLASS) && obj.is_immortal()
}

/// An object that has a box, and the rows of that box.
type Shown = (Seen, Vec<(String, Seen)>);

/// The objects in `focus` and those near them, and then whatever variables there is room for.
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
    let mut waiting: VecDeque<_> =
        focus.iter().filter(|obj| !obj.is(&NONE)).map(|obj| obj.as_ptr()).collect();
    let variables = names.iter().map(|&(_, seen)| seen).filter(|&seen| {
        !is_builtin_type(at(seen)) && type_of(at(seen)).name() != "module"
    });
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
    let mut shown: Vec<Shown> = Vec::new();
    while shown.len() < MAX_OBJECTS
        && let Some(seen) = waiting.pop_front().or_else(|| variables.next())
    {
        if shown.iter().all(|(known, _)| *known != seen) {
            let mut fields = vec![("ob_type".into(), type_of(at(seen)).as_ptr())];
            let base = downcast::<PyTypeObject>(at(seen))
                .filter(|ty| is_builtin_type(ty))
                .map(PyTypeObject::base);
            fields.extend(match base {
                Some(base) => base
                    .map(|base| ("tp_base".into(), base.as_ptr()))
                    .into_iter()
                    .collect(),
                None => references(at(seen)),
            });
            waiting.extend(
                fields
                    .iter()
                    .take(MAX_FIELDS + 1)
                    .map(|field| field.1)
                    .filter(|&to| base.is_some() || deserves_a_box(at(to))),
            );
            shown.push((seen, fields));
        }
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
    let row = |(i, (name, to)): (usize, &(String, Seen))| match i > MAX_FIELDS {
        true => ("…".into(), "more".into(), None),
        false => (name.clone(), caption(at(*to)), id_of(*to)),
    };
    let picture = |((seen, fields), &id): (&Shown, &usize)| {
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
            fields: fields.iter().take(MAX_FIELDS + 2).enumerate().map(row).collect(),
        }
    };
    shown.iter().zip(&ids).map(picture).collect()
}
