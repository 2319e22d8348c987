//! One table of plans for the whole program, for a dot whose own cache has missed.

use std::cell::Cell;

use classes::has_dict;
use containers::PyUnicodeObject as Name;
use object_header::{Guarded, PyObject};
use type_object::{PyResult, flags, type_of};

use crate::{DotPlan, Found, plan_to_read, plan_to_store, read, store};
use crate::{has_shared_more, is_specialising, shared_count};

/// A tag and a name's address, how many names were shared, and the plan if there was one.
type Table = [Cell<((u32, usize), u8, Option<DotPlan>)>; 512];

// SAFETY: nothing in them belongs to a thread.
static TABLES: Guarded<[Table; 2]> = unsafe {
    Guarded::new([const { [const { Cell::new(((0, 0), 0, None)) }; 512] }; 2])
};

/// Only a plan that depends on nothing but the type is worth sharing.
#[inline]
fn remembered(
    table: &Table,
    obj: &PyObject,
    name: &Name,
    choose: fn(&PyObject, &Name) -> Option<DotPlan>,
) -> Option<DotPlan> {
    let ty = type_of(obj);
    let key = (ty.tp_version_tag.get(), name.id());
    let by_type = key.0 != 0 && !ty.has(flags::TYPE_SUBCLASS) && !has_dict(obj);
    if !is_specialising() || !by_type || !name.is_immortal() {
        return None;
    }
    let place = &table[(key.0.wrapping_mul(31) as usize ^ key.1 >> 4) % table.len()];
    if place.get().0 != key || has_shared_more(ty, place.get().1) {
        let shared = shared_count(ty);
        place.set((key, shared, choose(obj, name)));
    }
    place.get().2
}

/// The plan for reading `name` that all objects like this one share.
#[inline]
pub fn shared_plan(obj: &PyObject, name: &Name) -> Option<DotPlan> {
    remembered(&TABLES[0], obj, name, plan_to_read)
}

/// [`DotCache::find`](crate::DotCache::find) with no cache of its own.
pub fn quick_find(obj: &PyObject, name: &Name) -> Option<Found> {
    read(shared_plan(obj, name)?, obj, name)
}

/// The same for storing.
pub fn shared_plan_to_store(obj: &PyObject, name: &Name) -> Option<DotPlan> {
    remembered(&TABLES[1], obj, name, plan_to_store)
}

/// [`DotCache::set`](crate::DotCache::set) with no cache of its own.
pub fn quick_set(obj: &PyObject, name: &Name, new: &PyObject) -> Option<PyResult<()>> {
    store(shared_plan_to_store(obj, name)?, obj, name, new).map(Ok)
}

/// Reads an attribute by a plan that the caller has kept.
///
/// # Safety
/// The plan must be one that was made for this name.
#[inline(always)]
pub unsafe fn read_by(plan: DotPlan, obj: &PyObject, name: &Name) -> Option<Found> {
    read(plan, obj, name)
}
