//! Working out once which way `obj.name` will go, for every instance of one type.

use std::cell::Cell;
use std::ptr::NonNull;

use attributes::{PyMemberDescrObject, takes_priority, type_lookup, version_tag};
use classes::{shared_keys, shared_position};
use containers::PyUnicodeObject;
use object_header::{Guarded, PyObject, downcast_exact};
use type_object::{PyTypeObject, flags, type_of};

use crate::is_specialising;

/// Where `obj.name` is. It holds for as long as the type keeps its version tag, and until
/// then the class's dictionary owns whatever is pointed to here.
#[derive(Clone, Copy)]
pub(crate) enum Route {
    /// Among the instance's values, at this position.
    Value(u8),
    /// In one of `__slots__`, at this offset.
    Slot(isize),
    /// With a data descriptor, whatever the instance has.
    Descriptor(NonNull<PyObject>),
    /// With the class or nowhere, unless the instance has it. It is none of the first so
    /// many names that the instances share.
    Class(Option<NonNull<PyObject>>, u8),
    /// There is no telling.
    Unknown,
}

/// A route, with the version tag and the address of the name that it is for.
type Remembered = Option<(u32, usize, Route)>;

// SAFETY: nothing in it belongs to a thread.
static ROUTES: Guarded<[Cell<Remembered>; 1024]> =
    unsafe { Guarded::new([const { Cell::new(None) }; 1024]) };

/// The type's version tag and the route to `name`, which must be immortal.
pub(crate) fn route_to(
    ty: &PyTypeObject,
    name: &PyUnicodeObject,
) -> Option<(u32, Route)> {
    let version = version_tag(ty).filter(|_| is_specialising())?;
    let place = &ROUTES[(version as usize ^ name.id() >> 4) % ROUTES.len()];
    match place.get() {
        Some((v, n, route))
            if (v, n) == (version, name.id()) && !is_outgrown(route, ty) =>
        {
            return Some((version, route));
        }
        _ => {}
    }
    // A search can run Python, which can change the class.
    let route = choose(ty, name).filter(|_| ty.tp_version_tag.get() == version)?;
    place.set(Some((version, name.id(), route)));
    Some((version, route))
}

/// Sharing a name does not change the tag, so a route has to notice it.
#[inline]
pub(crate) fn is_outgrown(route: Route, ty: &PyTypeObject) -> bool {
    let Route::Class(_, shared) = route else { return false };
    shared_keys(ty).is_some_and(|keys| keys.name(shared.into()).is_some())
}

fn choose(ty: &PyTypeObject, name: &PyUnicodeObject) -> Option<Route> {
    if ty.has(flags::TYPE_SUBCLASS) {
        return Some(Route::Unknown);
    }
    let found = type_lookup(ty, name).ok()?;
    let (found, keys) = (found.as_deref(), shared_keys(ty));
    let address = found.and_then(|found| NonNull::new(found.as_ptr()));
    Some(match (found.map(type_of), shared_position(ty, name)) {
        // An instance of a class could turn into a descriptor behind our back.
        (Some(kind), _) if kind.has(flags::HEAPTYPE) => Route::Unknown,
        _ if let Some(offset) = found.and_then(|found| slot_offset(found, ty)) => {
            Route::Slot(offset)
        }
        _ if found.is_some_and(takes_priority) => Route::Descriptor(address?),
        (Some(kind), _) if kind.tp_descr_set.get().is_some() => Route::Unknown,
        (_, Some(position)) => Route::Value(position as u8),
        (_, None) => {
            let shared =
                (0..).take_while(|&i| keys.is_some_and(|k| k.name(i).is_some()));
            Route::Class(address, shared.count() as u8)
        }
    })
}

/// Where the field is, if this is one of the `__slots__` that instances of `ty` have.
fn slot_offset(found: &PyObject, ty: &PyTypeObject) -> Option<isize> {
    let member = downcast_exact::<PyMemberDescrObject>(found)?;
    let applies = member.is_slot() && ty.is_subtype(member.d_common.owner());
    member.offset.get().filter(|_| applies).map(isize::from)
}
