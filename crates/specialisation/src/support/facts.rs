//! Small questions about objects and types, for choosing a route and for guarding it.

use std::ptr::NonNull;

use attributes::{FUNCTION_TYPE, PyMemberDescrObject, generic_get_attr};
use attributes::{PyStaticMethodObject, type_get_attr, type_lookup, version_tag};
use classes::{dict_field, instance_attribute, shared_keys, shared_position};
use containers::{PyDictObject, PyUnicodeObject as Name, intern};
use object_header::{Owned, PyObject, downcast_exact};
use type_object::{Hook, OBJECT_TYPE, PyTypeObject, downcast, flags};
use type_object::{held_type_of, type_of};

use crate::{Route, choose_route, is_specialising, surely_lacks};

/// Whether a type's `tp_getattro` differs from the generic one only where that fails.
pub static IS_MODULE: Hook<fn(&PyTypeObject) -> bool> = Hook::new(|_| false);

/// The object's dictionary, if one has been made.
#[inline]
pub(crate) fn own_dict(obj: &PyObject) -> Option<Owned<PyDictObject>> {
    dict_field(obj)?.get()
}

/// What the MRO has under `name`. There is no telling if the search fails, or if the
/// instances are classes, whose own attributes are not where an instance's are.
pub(crate) fn on_class(ty: &PyTypeObject, name: &Name) -> Option<Option<Owned>> {
    if ty.has(flags::TYPE_SUBCLASS) { None } else { type_lookup(ty, name).ok() }
}

/// Where the field is, if this is one of the `__slots__` that instances of `ty` have.
pub(crate) fn slot_offset(found: &PyObject, ty: &PyTypeObject) -> Option<isize> {
    let member = downcast_exact::<PyMemberDescrObject>(found)?;
    let applies = member.is_slot() && ty.is_subtype(member.d_common.owner());
    member.offset.get().filter(|_| applies).map(isize::from)
}

pub(crate) fn shared_count(ty: &PyTypeObject) -> u8 {
    (0..u8::MAX).take_while(|&count| has_shared_more(ty, count)).count() as u8
}

/// How many names the instances share, provided that `name` is not one of them.
pub(crate) fn unshared_count(ty: &PyTypeObject, name: &Name) -> Option<u8> {
    shared_position(ty, name).is_none().then(|| shared_count(ty))
}

/// Whether a class shares more names than this among its instances.
#[inline(always)]
pub fn has_shared_more(ty: &PyTypeObject, count: u8) -> bool {
    shared_keys(ty).is_some_and(|keys| keys.name(count.into()).is_some())
}

#[inline]
pub(crate) fn class_has_tag(obj: &PyObject, tag: u32) -> bool {
    let class = downcast_exact::<PyTypeObject>(obj).or_else(|| downcast(obj));
    class.is_some_and(|class| class.tp_version_tag.get() == tag)
}

/// The route to an attribute of a module, a class, or an object with a `__getattr__`.
pub(crate) fn special_route(obj: &PyObject, name: &Name) -> Option<Route> {
    let ty = held_type_of(obj);
    if IS_MODULE.get()(&ty) || only_falls_back(&ty) {
        return choose_route(obj, name).filter(cannot_fail);
    }
    let class = downcast::<PyTypeObject>(obj)?;
    let tag = version_tag(class).filter(|_| ty.tp_getattro.holds(type_get_attr))?;
    let (None, Some(found)) =
        (type_lookup(&ty, name).ok()?, type_lookup(class, name).ok()?)
    else {
        return None;
    };
    as_class_gives(&found)?;
    Some(Route::OfClass(NonNull::new(found.as_ptr())?, tag))
}

/// Whether a class has a `__getattr__` behind the `__getattribute__` of `object`.
fn only_falls_back(ty: &PyTypeObject) -> bool {
    let getter = |ty| Some(on_class(ty, intern("__getattribute__"))??.id());
    ty.has(flags::HEAPTYPE)
        && getter(ty) == getter(&OBJECT_TYPE)
        && matches!(on_class(ty, intern("__getattr__")), Some(Some(_)))
}

fn cannot_fail(route: &Route) -> bool {
    match route {
        // SAFETY: it has only just been found.
        Route::Class(found, _) => type_of(unsafe { found.as_ref() }).is(&FUNCTION_TYPE),
        _ => !matches!(route, Route::Descriptor(_)),
    }
}

/// What a class's attribute is when read from the class, unless it has to be asked.
#[inline]
pub(crate) fn as_class_gives(found: &PyObject) -> Option<Owned> {
    let kind = type_of(found);
    match downcast_exact::<PyStaticMethodObject>(found) {
        Some(wrapper) => wrapper.callable.get(),
        None if kind.tp_descr_get.get().is_none() => Some(found.new_ref()),
        None => kind.is(&FUNCTION_TYPE).then(|| found.new_ref()),
    }
}

/// The `__init__` of a class that leaves `__new__` to `object`.
pub fn plain_init(class: &PyTypeObject) -> Option<NonNull<PyObject>> {
    let is_plain =
        class.has(flags::HEAPTYPE) && class.tp_new.same_as(&OBJECT_TYPE.tp_new);
    let init = on_class(class, intern("__init__"))?.filter(|_| is_plain)?;
    NonNull::new(init.as_ptr())
}

/// Whether `obj` is sure to have no such attribute, which spares a caller who does not
/// mind the making of an error.
pub fn is_surely_absent(obj: &PyObject, name: &PyObject) -> bool {
    is_specialising()
        && type_of(obj).tp_getattro.holds(generic_get_attr)
        && downcast_exact(name).is_some_and(|name| is_nowhere(obj, name))
}

/// The same, of an object whose `__getattr__` would then be asked.
pub fn is_left_to_getattr(obj: &PyObject, name: &Name) -> bool {
    only_falls_back(&held_type_of(obj)) && is_nowhere(obj, name)
}

fn is_nowhere(obj: &PyObject, name: &Name) -> bool {
    name.is_immortal()
        && matches!(on_class(&held_type_of(obj), name), Some(None))
        && match own_dict(obj) {
            Some(dict) => surely_lacks(&dict, name),
            None => matches!(instance_attribute(obj, name), Ok(None)),
        }
}
