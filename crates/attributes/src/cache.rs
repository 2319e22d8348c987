//! Remembering what each search of an MRO found.
//!
//! An entry is filed under the type's version tag. A change to a class withdraws its
//! tag, and tags are never used twice, so a stale entry can never match again.

use std::cell::Cell;
use std::ptr;

use classes::{bases_of, find_in_mro};
use containers::PyUnicodeObject;
use object_header::{Guarded, Owned, PyObject, trace};
use type_object::{PyResult, PyTypeObject, flags};

#[derive(Clone, Copy)]
struct CacheEntry {
    version: u32,
    /// The address of an interned name.
    name: usize,
    /// Borrowed from a class's dictionary. NULL records that nothing was found.
    value: *mut PyObject,
}

// SAFETY: nothing in it belongs to a thread.
static CACHE: Guarded<[Cell<Option<CacheEntry>>; 4096]> =
    unsafe { Guarded::new([const { Cell::new(None) }; 4096]) };

// SAFETY: it is a number.
static LAST_TAG: Guarded<Cell<u32>> = unsafe { Guarded::new(Cell::new(0)) };

/// `_PyType_LookupRef`: [`find_in_mro`], but usually without the search.
///
/// ```
/// use attributes::*;
///
/// run(|| {
///     assert!(type_lookup(&LIST_TYPE, intern("append"))?.is_some());
///     assert!(type_lookup(&TUPLE_TYPE, intern("append"))?.is_none());
///     Ok(())
/// });
/// ```
pub fn type_lookup(
    ty: &PyTypeObject,
    name: &PyUnicodeObject,
) -> PyResult<Option<Owned>> {
    trace!("Look for `{name}` in `{ty}` and its ancestors.");
    // Only a name that never dies can be known by its address.
    let Some(version) = version_tag(ty).filter(|_| name.is_immortal()) else {
        return find_in_mro(ty, name);
    };
    let place = &CACHE[(version as usize ^ name.id() >> 4) % CACHE.len()];
    if let Some(entry) = place.get()
        && (entry.version, entry.name) == (version, name.id())
    {
        trace!("The cache remembers the answer.");
        // SAFETY: the tag still stands, so the class's dictionary still owns the value.
        return Ok(unsafe { entry.value.as_ref() }.map(PyObject::new_ref));
    }
    let found = find_in_mro(ty, name)?;
    let value = found.as_ref().map_or(ptr::null_mut(), |found| found.as_ptr());
    place.set(Some(CacheEntry { version, name: name.id(), value }));
    Ok(found)
}

/// The type's tag. If it has none it gets one, after its bases, while tags last. A type
/// whose `tp_versions_used` is not zero has been barred from having one.
pub fn version_tag(ty: &PyTypeObject) -> Option<u32> {
    if ty.tp_version_tag.get() == 0 {
        let may_have_one = ty.has(flags::READY) && ty.tp_versions_used.get() == 0;
        if !may_have_one || bases_of(ty).iter().any(|b| version_tag(b).is_none()) {
            return None;
        }
        LAST_TAG.set(LAST_TAG.get().checked_add(1)?);
        // SAFETY: no type has had this tag, and the bases have theirs.
        unsafe { ty.tp_version_tag.set(LAST_TAG.get()) };
    }
    Some(ty.tp_version_tag.get())
}
