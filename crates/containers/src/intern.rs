//! One shared string for each name, so that names can be compared by address.

use std::cell::{Cell, RefCell};
use std::ptr;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::*;

type Interned = RefCell<FxHashMap<&'static str, &'static PyUnicodeObject>>;

// SAFETY: nothing in it belongs to a thread.
static INTERNED: Guarded<Interned> =
    unsafe { Guarded::new(RefCell::new(FxHashMap::with_hasher(FxBuildHasher))) };

/// `sys.intern`: the one string with this text. It is never freed.
pub fn intern(text: &str) -> &'static PyUnicodeObject {
    if let Some(known) = INTERNED.borrow().get(text) {
        return known;
    }
    let new = PyUnicodeObject::new(&STR_TYPE, text);
    let new = new.expect("out of memory").immortalize();
    // SAFETY: it is immortal, and about to be the only one with this text in the table.
    unsafe { new.interned.set(true) };
    INTERNED.borrow_mut().insert(new.as_str(), new);
    new
}

type Remembered = Cell<Option<(&'static str, &'static PyUnicodeObject)>>;

// SAFETY: nothing in it belongs to a thread.
static IDENTIFIERS: Guarded<[Remembered; 1024]> =
    unsafe { Guarded::new([const { Cell::new(None) }; 1024]) };

/// `_Py_ID`: [`intern`] for a name in our own source, remembered by its address there.
#[inline]
pub fn identifier(text: &'static str) -> &'static PyUnicodeObject {
    let place = &IDENTIFIERS[text.as_ptr().addr() % IDENTIFIERS.len()];
    match place.get() {
        Some((seen, name)) if ptr::eq(seen, text) => name,
        _ => remember(place, text),
    }
}

#[cold]
fn remember(place: &Remembered, text: &'static str) -> &'static PyUnicodeObject {
    let name = intern(text);
    place.set(Some((text, name)));
    name
}

/// Makes room for the built-in types' names, to save growing the table again and again.
pub(crate) fn install_interning() {
    INTERNED.borrow_mut().reserve(800);
}
