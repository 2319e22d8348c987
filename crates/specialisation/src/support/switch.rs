//! The one switch for every short cut, and what has to be true before it will go on.

use std::cell::{Cell, RefCell};

use containers::{DICT_TYPE, LIST_TYPE, PyMappingMethods, STR_TYPE, TUPLE_TYPE};
use number_methods::{FLOAT_TYPE, INT_TYPE, PyNumberMethods};
use object_header::Guarded;
use type_object::Suite;

use crate::QUICK_OPS;

thread_local!(static IS_ON: Cell<bool> = const { Cell::new(false) });

// SAFETY: it holds only addresses.
static AS_INSTALLED: Guarded<RefCell<Vec<Option<usize>>>> =
    unsafe { Guarded::new(RefCell::new(Vec::new())) };

/// Turns the short cuts on or off, for the rest of this `run`. They stay off if a slot
/// whose work they do is no longer the chapters' own.
///
/// Python cannot change those slots. Rust code that does should call this again.
pub fn specialise(wanted: bool) {
    IS_ON.set(wanted && *AS_INSTALLED.borrow() == bypassed_slots());
}

/// Whether the short cuts are on.
#[inline]
pub fn is_specialising() -> bool {
    IS_ON.get()
}

pub(crate) fn note_slots() {
    AS_INSTALLED.replace(bypassed_slots());
}

/// The address of each function that a short cut stands in for.
fn bypassed_slots() -> Vec<Option<usize>> {
    let mut slots = Vec::new();
    for ty in [&INT_TYPE, &FLOAT_TYPE] {
        let nb = PyNumberMethods::add_to(ty);
        let both =
            QUICK_OPS.iter().flat_map(|op| [Some(op.slot(nb)), op.inplace_slot(nb)]);
        slots.extend(both.map(|slot| slot?.get().map(|f| f as usize)));
    }
    for ty in [&INT_TYPE, &FLOAT_TYPE, &STR_TYPE, &TUPLE_TYPE] {
        slots.push(ty.tp_richcompare.get().map(|f| f as usize));
        slots.push(ty.tp_hash.get().map(|f| f as usize));
    }
    for ty in [&LIST_TYPE, &TUPLE_TYPE, &DICT_TYPE] {
        let mp = PyMappingMethods::add_to(ty);
        slots.push(mp.mp_subscript.get().map(|f| f as usize));
        slots.push(mp.mp_ass_subscript.get().map(|f| f as usize));
    }
    slots
}
