//! Remembering which way a lookup went, so as to go straight there next time.
//!
//! A route is kept in the type cache, and so lasts only while the class stays as it is.

use crate::*;

/// `PyObject_GetAttr`: `obj.name`, by a short cut if there is one.
#[inline(always)]
pub fn object_get_attr(obj: &PyObject, name: &PyObject) -> PyResult {
    quick_get(obj, name).unwrap_or_else(|| access::object_get_attr(obj, name))
}

/// `PyObject_SetAttr`: stores a value or, given none, deletes.
#[inline(always)]
pub fn object_set_attr(
    obj: &PyObject,
    name: &PyObject,
    value: Option<&PyObject>,
) -> PyResult<()> {
    if let Some(value) = value
        && let Some(result) = quick_set(obj, name, value)
    {
        return result;
    }
    access::object_set_attr(obj, name, value)
}

/// Where `obj.name` is, for every instance of one type.
#[derive(Clone, Copy)]
pub(crate) enum Route {
    /// Among the instance's values, at this position.
    Value(u8),
    /// In the instance's dictionary, if anywhere.
    Dictionary,
    /// In one of `__slots__`, at this offset.
    Slot(u16),
    /// With the class, unless the instance's dictionary hides it.
    Class,
    /// With a data descriptor, whatever the instance has.
    Descriptor,
    /// There is no telling.
    Unknown,
}

/// Chooses the route, given what the class has under `name`.
pub(crate) fn route_to(
    ty: &PyTypeObject,
    name: &PyUnicodeObject,
    on_class: Option<&PyObject>,
) -> Route {
    let kind = on_class.map(type_of);
    // An instance of a class could turn into a descriptor behind our back, and no route
    // leads to a class's own attributes.
    if kind.is_some_and(|kind| kind.has(flags::HEAPTYPE))
        || ty.has(flags::TYPE_SUBCLASS)
    {
        return Route::Unknown;
    }
    let can_set = kind.is_some_and(|kind| kind.tp_descr_set.get().is_some());
    let slot = on_class.and_then(downcast_exact).and_then(|m| slot_offset(m, ty));
    match (slot, shared_position(ty, name), on_class) {
        (Some(offset), ..) => Route::Slot(offset),
        (.., Some(found)) if takes_priority(&found) => Route::Descriptor,
        _ if can_set => Route::Unknown,
        (_, Some(position), _) => Route::Value(position),
        (.., Some(_)) => Route::Class,
        (.., None) => Route::Dictionary,
    }
}

/// `obj.name`, if the cache knows the way and nothing stands in it.
#[inline(always)]
pub fn quick_get(obj: &PyObject, name: &PyObject) -> Option<PyResult> {
    let (route, found) =
        remembered(type_of(obj), name).filter(|_| reads_generically(obj))?;
    // SAFETY: the route was worked out for this type, and we only read the fields.
    unsafe {
        match route {
            Route::Value(i) => match inline_values(obj).get(usize::from(i)) {
                Some(field) => field.get().map(Ok),
                None => in_dict(obj, name).map(Ok),
            },
            Route::Dictionary => in_dict(obj, name).map(Ok),
            Route::Slot(offset) => slot_at(obj, offset.into()).get().map(Ok),
            Route::Class if has_dict(obj) => None,
            Route::Class | Route::Descriptor => {
                Some(bind(&found?.as_ref().new_ref(), Some(obj), type_of(obj)))
            }
            Route::Unknown => None,
        }
    }
}

#[inline(never)]
fn in_dict(obj: &PyObject, name: &PyObject) -> Option<Owned> {
    // SAFETY: comparing addresses runs no Python.
    unsafe { dict_field(obj)?.peek() }?.get_by_address(downcast_exact(name)?)
}

/// `obj.name = value`, on the same terms.
#[inline(always)]
pub fn quick_set(
    obj: &PyObject,
    name: &PyObject,
    value: &PyObject,
) -> Option<PyResult<()>> {
    let (route, found) =
        remembered(type_of(obj), name).filter(|_| stores_generically(obj))?;
    // SAFETY: the route was worked out for this type.
    unsafe {
        match route {
            Route::Value(i) => drop(store_value(obj, i, value)?),
            Route::Slot(offset) => slot_at(obj, offset.into()).set(value.new_ref()),
            Route::Descriptor => {
                let found = found?.as_ref().new_ref();
                return Some(type_of(&found).tp_descr_set.get()?(
                    &found,
                    obj,
                    Some(value),
                ));
            }
            Route::Dictionary | Route::Class | Route::Unknown => return None,
        }
    }
    Some(Ok(()))
}

/// `_PyObject_GetMethod`: the function that `obj.name` would bind `obj` to, if the
/// cache knows that it would. A caller who is about to call it can do without the
/// method.
///
/// ```
/// use attributes::*;
///
/// run(|| {
///     let items = list([]);
///     call_method(&items, "append", &[&int(1)])?;
///     let append = unbound_method(&items, intern("append")).unwrap();
///     call(&append, &[&items, &int(2)])?;
///     assert_eq!(repr(&items)?, "[1, 2]");
///     Ok(())
/// });
/// ```
#[inline(always)]
pub fn unbound_method(obj: &PyObject, name: &PyObject) -> Option<Owned> {
    let (Route::Class, Some(found)) = remembered(type_of(obj), name)? else {
        return None;
    };
    // SAFETY: the tag still stands, so the class's dictionary still owns it.
    let found = unsafe { found.as_ref() };
    (reads_generically(obj) && !has_dict(obj) && only_binds(found))
        .then(|| found.new_ref())
}

/// Where among its values every instance of `obj`'s type keeps `name`, if the cache
/// knows. This holds for reading and storing alike, while the type's tag stands.
pub fn value_position(obj: &PyObject, name: &PyObject) -> Option<u8> {
    let (Route::Value(i), _) = remembered(type_of(obj), name)? else { return None };
    (reads_generically(obj) && stores_generically(obj)).then_some(i)
}

/// Whether the cache knows that `obj` has no such attribute, which spares a caller who
/// does not mind the making of an error.
pub fn is_surely_absent(obj: &PyObject, name: &PyObject) -> bool {
    matches!(remembered(type_of(obj), name), Some((Route::Dictionary, _)))
        && reads_generically(obj)
        && !has_dict(obj)
}

/// Whether the object's type leaves reading to [`generic_get_attr`].
#[inline(always)]
fn reads_generically(obj: &PyObject) -> bool {
    type_of(obj).tp_getattro.same_as(&OBJECT_TYPE.tp_getattro)
}

/// Whether it leaves storing to [`generic_set_attr`].
#[inline(always)]
fn stores_generically(obj: &PyObject) -> bool {
    type_of(obj).tp_setattro.same_as(&OBJECT_TYPE.tp_setattro)
}
