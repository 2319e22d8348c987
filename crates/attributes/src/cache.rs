//! Remembering what each search of an MRO found.
//!
//! An entry is filed under the type's version tag. A change to a class withdraws its
//! tag, and tags are never used twice, so a stale entry can never match again.

use std::cell::Cell;
use std::ptr::NonNull;

use crate::shortcuts::{Route, route_to};
use crate::*;

#[derive(Clone, Copy)]
struct CacheEntry {
    version: u32,
    route: Route,
    /// The address of an interned name.
    name: usize,
    /// Borrowed from a class's dictionary. NULL records that nothing was found.
    value: Option<NonNull<PyObject>>,
}

const CACHE_SIZE: usize = 4096;
const UNUSED: CacheEntry =
    CacheEntry { version: 0, route: Route::Value(0), name: 0, value: None };

// SAFETY: nothing in it belongs to a thread.
static CACHE: Guarded<[Cell<CacheEntry>; CACHE_SIZE]> =
    unsafe { Guarded::new([const { Cell::new(UNUSED) }; CACHE_SIZE]) };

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
#[inline]
pub fn type_lookup(
    ty: &PyTypeObject,
    name: &PyUnicodeObject,
) -> PyResult<Option<Owned>> {
    trace!("Look for `{}` in `{}` and its ancestors.", *name, *ty);
    let Some(entry) = entry_for(ty, name) else { return search_and_remember(ty, name) };
    trace!("The cache remembers the answer.");
    // SAFETY: the tag still stands, so the class's dictionary still owns the value.
    Ok(entry.value.map(|value| unsafe { value.as_ref() }.new_ref()))
}

#[inline(always)]
fn entry_for(ty: &PyTypeObject, name: &PyObject) -> Option<CacheEntry> {
    let version = ty.tp_version_tag.get();
    let entry = place_for(version, name).get();
    (entry.version == version && entry.name == name.id()).then_some(entry)
}

#[inline(always)]
fn place_for(version: u32, name: &PyObject) -> &'static Cell<CacheEntry> {
    &CACHE[(version as usize ^ name.id() >> 4) % CACHE_SIZE]
}

#[cold]
#[inline(never)]
fn search_and_remember(
    ty: &PyTypeObject,
    name: &PyUnicodeObject,
) -> PyResult<Option<Owned>> {
    let version = version_tag(ty).filter(|_| name.interned.get());
    let found = find_in_mro(ty, name)?;
    if let Some(version) = version {
        let route = route_to(ty, name, found.as_deref());
        let value = found.as_deref().map(NonNull::from);
        place_for(version, name).set(CacheEntry {
            version,
            route,
            name: name.id(),
            value,
        });
    }
    Ok(found)
}

/// The route, and what the class has, for a short cut. A trace takes none.
#[inline(always)]
pub(crate) fn remembered(
    ty: &PyTypeObject,
    name: &PyObject,
) -> Option<(Route, Option<NonNull<PyObject>>)> {
    let entry = entry_for(ty, name).filter(|_| !is_tracing())?;
    Some((entry.route, entry.value))
}

/// The type's tag. If it has none it gets one, after its bases, while tags last.
#[inline]
fn version_tag(ty: &PyTypeObject) -> Option<u32> {
    if ty.tp_version_tag.get() == 0 && ty.has(flags::READY) {
        assign_version_tag(ty)?;
    }
    Some(ty.tp_version_tag.get()).filter(|&tag| tag != 0)
}

#[cold]
fn assign_version_tag(ty: &PyTypeObject) -> Option<()> {
    bases_of(ty).iter().try_for_each(|base| version_tag(base).map(drop))?;
    LAST_TAG.set(LAST_TAG.get().checked_add(1)?);
    // SAFETY: no type has had this tag, and the bases have theirs.
    unsafe { ty.tp_version_tag.set(LAST_TAG.get()) };
    Some(())
}

// SAFETY: it is a number.
static TAG_TO_RESUME_AT: Guarded<Cell<Option<u32>>> =
    unsafe { Guarded::new(Cell::new(None)) };

/// Withdraws every tag, and acts as if there were none left to give. An MRO with a
/// class that is no ancestor needs this, since that class would tell it of no change.
pub fn suspend_cache() {
    let last = LAST_TAG.replace(u32::MAX);
    TAG_TO_RESUME_AT.update(|earlier| earlier.or(Some(last)));
    type_modified(&OBJECT_TYPE);
}

/// Gives out tags again. Every such MRO must have been cleared by now.
pub fn resume_cache() {
    TAG_TO_RESUME_AT.take().inspect(|&last| LAST_TAG.set(last));
}
