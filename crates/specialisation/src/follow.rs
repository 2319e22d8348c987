//! Following a route to an attribute, once the guards agree that it still leads there.

use attributes::{bind, takes_priority};
use classes::{Values, field_at};
use containers::PyUnicodeObject as Name;
use object_header::{Owned, PyObject, downcast_exact};
use property::PyPropertyObject;
use special_methods::only_binds;
use type_object::{PyResult, call, held_type_of, type_of};

use crate::support::{as_class_gives, class_has_tag, has_shared_more, own_dict};
use crate::{DotPlan, Route, replace_at, surely_lacks, value_at};

/// How far a cache got with `obj.name`. Whatever may run Python is left to the caller.
pub enum Found {
    /// The answer.
    Value(Owned),
    /// A function, which would only have been bound to `obj`.
    Method(Owned),
    /// A property's getter, to be called with `obj`.
    Getter(Owned),
    /// Something whose `tp_descr_get` has to be asked.
    Descriptor(Owned),
}

impl Found {
    /// Does the rest of `obj.name`.
    pub fn finish(self, obj: &PyObject) -> PyResult {
        match self {
            Found::Value(value) => Ok(value),
            Found::Getter(getter) => call(&getter, &[obj]),
            Found::Method(found) | Found::Descriptor(found) => {
                bind(&found, Some(obj), &held_type_of(obj))
            }
        }
    }
}

/// `LOAD_ATTR_INSTANCE_VALUE` and its relatives.
#[inline(always)]
pub(crate) fn read(plan: DotPlan, obj: &PyObject, name: &Name) -> Option<Found> {
    if type_of(obj).tp_version_tag.get() != plan.version {
        return None;
    }
    // SAFETY: the tags still stand, so the offset is right and the pointers are good.
    let value = unsafe {
        match plan.route {
            Route::Value(i) => Values::in_use(obj)?.get(i.into())?,
            Route::Slot(offset) => field_at(obj, offset).get()?,
            Route::Entry(i) => value_at(&*own_dict(obj)?, i, name)?,
            Route::Descriptor(found) => return from_descriptor(found.as_ref()),
            Route::Class(_, shared) if may_shadow(obj, name, shared) => return None,
            Route::Class(found, _) => return Some(from_class(found.as_ref())),
            Route::OfClass(_, tag) if !class_has_tag(obj, tag) => return None,
            Route::OfClass(found, _) => as_class_gives(found.as_ref())?,
        }
    };
    Some(Found::Value(value))
}

/// Whether `obj` might have its own `name`, which was not among so many shared names.
#[inline(always)]
fn may_shadow(obj: &PyObject, name: &Name, shared: u8) -> bool {
    match own_dict(obj) {
        Some(dict) => !surely_lacks(&dict, name),
        None => has_shared_more(type_of(obj), shared),
    }
}

#[inline(always)]
fn from_class(found: &PyObject) -> Found {
    if type_of(found).tp_descr_get.get().is_none() {
        Found::Value(found.new_ref())
    } else if only_binds(found) {
        Found::Method(found.new_ref())
    } else {
        Found::Descriptor(found.new_ref())
    }
}

#[inline]
fn from_descriptor(found: &PyObject) -> Option<Found> {
    match downcast_exact::<PyPropertyObject>(found) {
        Some(property) => Some(Found::Getter(property.prop_get.get()?)),
        None if takes_priority(found) => Some(Found::Descriptor(found.new_ref())),
        None => None,
    }
}

/// `STORE_ATTR_INSTANCE_VALUE` and its relatives.
#[inline(always)]
pub(crate) fn store(
    plan: DotPlan,
    obj: &PyObject,
    name: &Name,
    new: &PyObject,
) -> Option<()> {
    if type_of(obj).tp_version_tag.get() != plan.version {
        return None;
    }
    let old = match plan.route {
        Route::Value(i) => Values::in_use(obj)?.replace(i.into(), Some(new.new_ref())),
        // SAFETY: the tag still stands, so the offset is right.
        Route::Slot(at) => unsafe { field_at(obj, at) }.replace(Some(new.new_ref())),
        Route::Entry(i) => Some(replace_at(&*own_dict(obj)?, i, name, new)?),
        _ => return None,
    };
    drop(old);
    Some(())
}
