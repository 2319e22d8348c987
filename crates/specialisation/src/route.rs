//! Working out once which way `obj.name` will go, for every object like this one.

use std::ptr::NonNull;

use attributes::{generic_get_attr, generic_set_attr, takes_priority, version_tag};
use classes::shared_position;
use containers::PyUnicodeObject as Name;
use object_header::PyObject;
use type_object::{flags, held_type_of, type_of};

use crate::position_of;
use crate::support::{on_class, own_dict, slot_offset, special_route, unshared_count};

/// Where an attribute is. A class's dictionary owns whatever is pointed to here, for as
/// long as the class keeps its version tag.
#[derive(Clone, Copy)]
pub enum Route {
    /// Among the instance's values, at this position.
    Value(u8),
    /// In one of `__slots__`, at this offset.
    Slot(isize),
    /// In the object's dictionary, probably at this position.
    Entry(usize),
    /// With a data descriptor, whatever the instance has.
    Descriptor(NonNull<PyObject>),
    /// With the class, unless the instance has it. So many names were shared.
    Class(NonNull<PyObject>, u8),
    /// The object is itself a class, and had this under this tag.
    OfClass(NonNull<PyObject>, u32),
}

/// A route, and the version tag of the type that it is for.
#[derive(Clone, Copy)]
pub struct DotPlan {
    /// The tag.
    pub version: u32,
    /// The route.
    pub route: Route,
}

/// The decisions of `generic_get_attr`, taken without acting on them.
pub fn choose_route(obj: &PyObject, name: &Name) -> Option<Route> {
    let ty = held_type_of(obj);
    let Some(found) = on_class(&ty, name)? else { return own_route(obj, name) };
    let (address, kind) = (NonNull::new(found.as_ptr())?, type_of(&found));
    if let Some(offset) = slot_offset(&found, &ty) {
        Some(Route::Slot(offset))
    } else if takes_priority(&found) {
        Some(Route::Descriptor(address))
    } else if let Some(route) = own_route(obj, name) {
        let may_interfere =
            kind.has(flags::HEAPTYPE) || kind.tp_descr_set.get().is_some();
        if may_interfere { None } else { Some(route) }
    } else {
        Some(Route::Class(address, unshared_count(&ty, name)?))
    }
}

/// Where the object keeps an attribute of its own by this name.
fn own_route(obj: &PyObject, name: &Name) -> Option<Route> {
    match own_dict(obj) {
        Some(dict) => Some(Route::Entry(position_of(&dict, name)?)),
        None => Some(Route::Value(shared_position(type_of(obj), name)? as u8)),
    }
}

/// `_Py_Specialize_LoadAttr`.
pub fn plan_to_read(obj: &PyObject, name: &Name) -> Option<DotPlan> {
    let ty = type_of(obj);
    let version = version_tag(ty)?;
    let route = if ty.tp_getattro.holds(generic_get_attr) {
        choose_route(obj, name)?
    } else {
        special_route(obj, name)?
    };
    Some(DotPlan { version, route })
}

/// `_Py_Specialize_StoreAttr`.
pub fn plan_to_store(obj: &PyObject, name: &Name) -> Option<DotPlan> {
    let ty = type_of(obj);
    let version = version_tag(ty).filter(|_| ty.tp_setattro.holds(generic_set_attr))?;
    let route = choose_route(obj, name)?;
    let is_field = matches!(route, Route::Value(_) | Route::Slot(_) | Route::Entry(_));
    is_field.then_some(DotPlan { version, route })
}
