//! One `.name` in a program, which remembers the way that it last went.

use std::cell::Cell;

use attributes::{bind, generic_get_attr, generic_set_attr};
use classes::{Values, field_at, has_dict};
use containers::{PyUnicodeObject, intern};
use object_header::{Owned, PyObject, downcast_exact};
use special_methods::only_binds;
use type_object::{PyResult, PyTypeObject, held_type_of, type_of};

use crate::{Route, is_outgrown, route_to};

/// An inline cache for reading, storing or calling one attribute.
///
/// ```
/// use specialisation::*;
///
/// run(|| {
///     specialise(true);
///     let rex = call(&*new_class("Dog", &[], &[])?, &[])?;
///     set_attr(&rex, "legs", &int(4))?;
///     assert!(DotCache::new("legs").get(&rex).unwrap()?.is(&int(4)));
///     Ok(())
/// });
/// ```
pub struct DotCache {
    name: &'static PyUnicodeObject,
    /// The version tag that `route` is for. Zero is no type's tag, and has no route.
    version: Cell<u32>,
    route: Cell<Route>,
}

impl DotCache {
    /// A cache that knows nothing yet.
    pub fn new(name: &str) -> Self {
        Self {
            name: intern(name),
            version: Cell::new(0),
            route: Cell::new(Route::Unknown),
        }
    }

    /// The attribute's name.
    pub fn name(&self) -> &'static PyUnicodeObject {
        self.name
    }

    #[inline]
    fn route_in(&self, ty: &PyTypeObject) -> Route {
        let version = ty.tp_version_tag.get();
        if version == 0
            || version != self.version.get()
            || is_outgrown(self.route.get(), ty)
        {
            self.learn(ty);
        }
        self.route.get()
    }

    #[cold]
    fn learn(&self, ty: &PyTypeObject) {
        let (version, route) = route_to(ty, self.name).unwrap_or((0, Route::Unknown));
        self.version.set(version);
        self.route.set(route);
    }

    /// `obj.name`, if it is among the instance's values just where it was last time.
    #[inline]
    pub fn value(&self, obj: &PyObject) -> Option<Owned> {
        let (ty, Route::Value(i)) = (type_of(obj), self.route.get()) else {
            return None;
        };
        let holds =
            ty.tp_version_tag.get() == self.version.get() && reads_generically(ty);
        Values::of(obj).filter(|_| holds)?.get(i.into())
    }

    /// `obj.name`, by any route.
    pub fn get(&self, obj: &PyObject) -> Option<PyResult> {
        let ty = Some(type_of(obj)).filter(|ty| reads_generically(ty))?;
        let found = match self.route_in(ty) {
            Route::Value(i) => return Values::of(obj)?.get(i.into()).map(Ok),
            // SAFETY: the route was worked out for this type.
            Route::Slot(at) => return unsafe { field_at(obj, at) }.get().map(Ok),
            Route::Descriptor(found) => found,
            Route::Class(Some(found), _) if !has_dict(obj) => found,
            _ => return None,
        };
        // SAFETY: the tag still stands.
        Some(bind(&unsafe { found.as_ref() }.new_ref(), Some(obj), &held_type_of(obj)))
    }

    /// `obj.name = value`.
    #[inline]
    pub fn set(&self, obj: &PyObject, value: &PyObject) -> Option<PyResult<()>> {
        let ty =
            Some(type_of(obj)).filter(|ty| ty.tp_setattro.holds(generic_set_attr))?;
        match self.route_in(ty) {
            Route::Value(i) => {
                drop(Values::in_use(obj)?.replace(i.into(), Some(value.new_ref())))
            }
            // SAFETY: the route was worked out for this type.
            Route::Slot(at) => unsafe { field_at(obj, at) }.set(value.new_ref()),
            Route::Descriptor(found) => {
                // SAFETY: the tag still stands.
                let found = unsafe { found.as_ref() }.new_ref();
                return Some(type_of(&found).tp_descr_set.get()?(
                    &found,
                    obj,
                    Some(value),
                ));
            }
            Route::Class(..) | Route::Unknown => return None,
        }
        Some(Ok(()))
    }

    /// `_PyObject_GetMethod`: the function that `obj.name` would bind `obj` to. A caller
    /// who is about to call it can do without the method.
    #[inline]
    pub fn method(&self, obj: &PyObject) -> Option<Owned> {
        let ty = Some(type_of(obj)).filter(|ty| reads_generically(ty))?;
        let Route::Class(Some(found), _) = self.route_in(ty) else { return None };
        // SAFETY: the tag still stands.
        let found = unsafe { found.as_ref() };
        (only_binds(found) && !has_dict(obj)).then(|| found.new_ref())
    }
}

/// Whether `obj` is sure to have no such attribute, which spares a caller who does not
/// mind the making of an error.
pub fn is_surely_absent(obj: &PyObject, name: &PyObject) -> bool {
    let name =
        downcast_exact::<PyUnicodeObject>(name).filter(|name| name.is_immortal());
    let is_absent =
        |name| matches!(route_to(type_of(obj), name), Some((_, Route::Class(None, _))));
    reads_generically(type_of(obj)) && !has_dict(obj) && name.is_some_and(is_absent)
}

#[inline]
fn reads_generically(ty: &PyTypeObject) -> bool {
    ty.tp_getattro.holds(generic_get_attr)
}
