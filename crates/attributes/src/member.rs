//! A member: a descriptor that knows only how far into the instance its field lies.

use std::cell::Cell;
use std::num::NonZero;

use classes::{as_heap_type, field_at, set_default_attribute};
use object_header::{Field, PyObject, Trusted, none};
use type_object::{ATTRIBUTE_ERROR, PyResult, PyTypeObject, cast, flags};
use type_object::{new_instance, raise};

use crate::support::{MEMBER_TYPE, blank, empty_slot};
use crate::{Given, PyDescrObject};

/// One row of `tp_members`, or one name in `__slots__`, as an object.
#[repr(C)]
pub struct PyMemberDescrObject {
    /// Its owner and name.
    pub d_common: PyDescrObject,
    /// Where the field is. Only `new_member` can fill this in.
    pub offset: Trusted<Option<NonZero<isize>>>,
    readonly: Cell<bool>,
}

/// # Safety
/// Every instance of `owner` must have a `Field` at `offset`.
pub(crate) unsafe fn new_member(
    owner: &PyTypeObject,
    name: &PyObject,
    offset: usize,
    readonly: bool,
) -> PyResult {
    let new = new_instance::<PyMemberDescrObject>(&MEMBER_TYPE)?;
    new.d_common.init(owner, name);
    new.readonly.set(readonly);
    // SAFETY: the caller vouches for the offset, and the owner can never change.
    unsafe { new.offset.set(NonZero::new(offset as isize)) };
    Ok(new.into_object())
}

impl PyMemberDescrObject {
    fn field_in<'a>(&self, instance: &'a PyObject) -> PyResult<&'a Field> {
        self.d_common.check(instance)?;
        let offset = self.offset.get().ok_or_else(blank)?;
        // SAFETY: it is an instance of the owner, whose fields no subclass moves.
        Ok(unsafe { field_at(instance, offset.get()) })
    }

    /// An empty slot is a missing attribute, where a built-in's empty field is `None`.
    pub fn is_slot(&self) -> bool {
        self.d_common.owner().has(flags::HEAPTYPE)
    }
}

pub(crate) fn member_get(obj: &PyObject, instance: Given, _: Given) -> PyResult {
    let member = cast::<PyMemberDescrObject>(obj)?;
    let Some(instance) = instance else { return Ok(obj.new_ref()) };
    match member.field_in(instance)?.get() {
        Some(value) => Ok(value),
        None if member.is_slot() => empty_slot(&member.d_common, instance),
        None => Ok(none()),
    }
}

/// Fills the field or, given no value, empties it.
pub fn member_set(obj: &PyObject, this: &PyObject, value: Given) -> PyResult<()> {
    let member = cast::<PyMemberDescrObject>(obj)?;
    let field = member.field_in(this)?;
    if member.readonly.get() {
        raise!(ATTRIBUTE_ERROR, "readonly attribute");
    } else if value.is_none() && member.is_slot() && field.get().is_none() {
        raise!(ATTRIBUTE_ERROR, "{}", member.d_common.name());
    }
    field.set(value.map(PyObject::new_ref));
    Ok(())
}

/// Gives each of a new class's slots a member, with the next offset after the base's.
pub(crate) fn add_slot_members(class: &PyTypeObject) -> PyResult<()> {
    let names = as_heap_type(class).and_then(|heap| heap.ht_slots.get());
    let Some(names) = names else { return Ok(()) };
    let start = class.base().map_or(0, |base| base.tp_basicsize.get());
    let offsets = (start..class.tp_basicsize.get()).step_by(size_of::<Field>());
    for (name, offset) in names.items().iter().zip(offsets) {
        // SAFETY: all that a class adds to its base's size is `Field`s.
        let member = unsafe { new_member(class, name, offset, false) }?;
        set_default_attribute(class, name, &member)?;
    }
    Ok(())
}
