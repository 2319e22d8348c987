//! One shared string for each name, so that names can be compared by address.

use std::cell::RefCell;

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
    let new = PyUnicodeObject::new(&STR_TYPE, text.into());
    let new = new.expect("out of memory").immortalize();
    // SAFETY: it is immortal, and about to be the only one with this text in the table.
    unsafe { new.interned.set(true) };
    INTERNED.borrow_mut().insert(new.as_str(), new);
    new
}
