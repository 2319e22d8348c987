//! The rows of an object's box: what it refers to, and which of those are shown at first.

use std::ops::Range;

use super::peek;
use super::picture::{Seen, literal, shortened};
use super::subject::{Subject, whole};
use crate::prelude::*;

/// How many rows a box shows at first, besides its type, unless more than that matter.
const AT_FIRST: usize = 6;

/// How many it shows when it is opened, besides any that matter.
const WHEN_OPENED: usize = 30;

/// How many of a dictionary's entries are read. Beyond them, a key is found by its hash.
const ENTRIES_READ: usize = 200;

/// What the compiler and `type` put in every class, and no reader wrote.
pub const HOUSEKEEPING: [&str; 11] = [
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

/// The name of a reference, and its target.
pub type Row = (String, Seen);

/// What an object refers to.
#[derive(Default)]
pub struct Rows {
    /// Those that are always shown, `ob_type` first.
    pub shown: Vec<Row>,
    /// Those that are shown on request.
    pub more: Vec<Row>,
    /// How many others there are.
    pub unlisted: usize,
    /// The targets of those that the step is about.
    pub leads: Vec<Seen>,
}

/// The rows of one object so far, in order, each with whether it matters.
struct Listing<'a> {
    subject: &'a Subject<'a>,
    rows: Vec<(Row, bool)>,
    unlisted: usize,
}

impl Listing<'_> {
    fn add(&mut self, name: impl FnOnce() -> String, value: &PyObject, is_named: bool) {
        let matters = is_named
            || self.rows.len() < WHEN_OPENED + AT_FIRST
                && self.subject.has_value(value);
        if matters || self.rows.len() < WHEN_OPENED {
            self.rows.push(((name(), value.as_ptr()), matters));
        } else {
            self.unlisted += 1;
        }
    }

    fn fields<'f>(&mut self, fields: impl IntoIterator<Item = (&'f str, &'f Field)>) {
        for (name, field) in fields {
            if let Some(value) = field.get() {
                self.add(|| name.into(), &value, self.subject.has_name(name));
            }
        }
    }

    fn entry(&mut self, key: &PyObject, value: &PyObject) {
        let name =
            || format!("[{}]", literal(key).unwrap_or_else(|| type_of(key).name()));
        self.add(name, value, self.subject.has_key(key));
    }

    fn attributes(&mut self, prefix: &str, pairs: Vec<(Owned, Owned)>) {
        for (key, value) in pairs {
            let Some(name) = as_str(&key) else {
                self.entry(&key, &value);
                continue;
            };
            let is_named = self.subject.has_name(name);
            if is_named || !HOUSEKEEPING.contains(&name) {
                self.add(
                    || format!("{prefix}{}", shortened(name, 24)),
                    &value,
                    is_named,
                );
            }
        }
    }

    fn dictionary(&mut self, dict: &PyDictObject) {
        for (key, value) in self.pairs(dict) {
            self.entry(&key, &value);
        }
    }

    /// The first entries, and any later ones that may matter. The rest are only counted.
    fn pairs(&mut self, dict: &PyDictObject) -> Vec<(Owned, Owned)> {
        let read = Cell::new(0);
        let first = std::iter::from_fn(|| dict.next_entry(&read)).take(ENTRIES_READ);
        let mut entries = Vec::from_iter(first);
        if entries.len() < dict.ma_used.get() {
            let later =
                in_order(self.subject.positions_in(dict), read.get()..usize::MAX);
            entries.extend(later.into_iter().filter_map(|i| dict.entry(i)));
        }
        self.unlisted += dict.ma_used.get() - entries.len();
        entries.into_iter().map(|entry| (entry.key, entry.value)).collect()
    }

    fn items(&mut self, obj: &PyObject) -> Option<()> {
        let suite = PySequenceMethods::of(static_base(type_of(obj)))?;
        let length = suite.sq_length.get()?(obj).ok()?;
        let from_start =
            |i: isize| i.checked_add(if i < 0 { length as isize } else { 0 });
        let named = self.subject.keys().filter_map(|key| from_start(whole(key)?));
        let named = Vec::from_iter(named.filter_map(|i| usize::try_from(i).ok()));
        let wanted = (0..WHEN_OPENED).chain(named.iter().copied());
        let wanted = in_order(wanted.collect(), 0..length);
        self.unlisted += length - wanted.len();
        for i in wanted {
            let item = suite.sq_item.get()?(obj, i as isize).ok()?;
            self.add(|| format!("[{i}]"), &item, named.contains(&i));
        }
        Some(())
    }

    /// What a built-in type keeps in its own part of the object.
    fn contents(&mut self, obj: &PyObject) {
        if let Some(class) = downcast::<PyTypeObject>(obj) {
            for base in bases_of(class).iter().filter(|base| !base.is(&OBJECT_TYPE)) {
                self.add(|| "base".into(), base.as_object(), false);
            }
        } else if let Some(dict) = downcast::<PyDictObject>(obj) {
            self.dictionary(dict);
        } else if let Some(p) = downcast::<PyPropertyObject>(obj) {
            let names = ["prop_get", "prop_set", "prop_del"];
            self.fields(names.into_iter().zip([&p.prop_get, &p.prop_set, &p.prop_del]));
        } else if let Some(method) = downcast::<PyMethodObject>(obj) {
            self.fields([("im_func", &method.im_func), ("im_self", &method.im_self)]);
        } else if downcast::<PyListObject>(obj).is_some()
            || downcast::<PyTupleObject>(obj).is_some()
        {
            self.items(obj);
        }
    }

    /// Its slots, and its own attributes.
    fn additions(&mut self, obj: &PyObject) {
        let slots = peek::slot_names(type_of(obj));
        self.fields(slots.iter().map(String::as_str).zip(added_fields(obj)));
        let own = match peek::namespace(obj).as_deref().and_then(downcast) {
            Some(dict) => self.pairs(dict),
            None => inline_attributes(obj),
        };
        self.attributes(if peek::as_class(obj).is_some() { "" } else { "." }, own);
    }
}

/// The positions that are within a range, each once.
fn in_order(mut positions: Vec<usize>, range: Range<usize>) -> Vec<usize> {
    positions.retain(|i| range.contains(i));
    positions.sort_unstable();
    positions.dedup();
    positions
}

pub fn is_builtin_type(obj: &PyObject) -> bool {
    type_of(obj).has(flags::TYPE_SUBCLASS) && obj.is_immortal()
}

/// The rows of an object. A built-in type has only its own type and its base.
pub fn rows_of(obj: &PyObject, subject: &Subject) -> Rows {
    let mut rows = Rows::default();
    rows.shown.push(("ob_type".into(), type_of(obj).as_ptr()));
    if let Some(ty) = downcast::<PyTypeObject>(obj).filter(|_| is_builtin_type(obj)) {
        rows.shown.extend(ty.base().map(|base| ("tp_base".into(), base.as_ptr())));
        return rows;
    }
    let mut listing = Listing { subject, rows: Vec::new(), unlisted: 0 };
    listing.contents(obj);
    listing.additions(obj);
    let mattering = listing.rows.iter().filter(|(_, matters)| *matters).count();
    // One last row takes no more room than the offer to show it.
    let is_short = listing.rows.len() + listing.unlisted <= AT_FIRST + 1;
    let mut room = (AT_FIRST + usize::from(is_short)).saturating_sub(mattering);
    for (row, matters) in listing.rows {
        rows.leads.extend(matters.then_some(row.1));
        if matters || room > 0 {
            room -= usize::from(!matters);
            rows.shown.push(row);
        } else {
            rows.more.push(row);
        }
    }
    Rows { unlisted: listing.unlisted, ..rows }
}
