//! A member: a descriptor that knows only how far into the instance its field lies.

use std::cell::Cell;

use crate::*;

/// One row of `tp_members`, or one name in `__slots__`, as an object.
#[repr(C)]
pub struct PyMemberDescrObject {
    /// Its owner and name.
    pub d_common: PyDescrObject,
    offset: Cell<usize>,
    readonly: Cell<bool>,
}

/// `member_descriptor`.
// SAFETY: it goes in a static.
pub static MEMBER_TYPE: StaticType = unsafe {
    StaticType::new::<PyMemberDescrObject>(c"member_descriptor")
        .with_flags(flags::HAVE_GC)
};

// SAFETY: an offset of zero marks a descriptor that was never filled in.
unsafe impl Layout for PyMemberDescrObject {
    const TYPE: *const TypeHead = MEMBER_TYPE.address();
}

/// One row of a `tp_members` table.
pub const fn member_row(
    name: &'static str,
    offset: usize,
    readonly: bool,
) -> PyMemberDef {
    PyMemberDef { name, offset, readonly }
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
    new.offset.set(offset);
    new.readonly.set(readonly);
    Ok(new.into_object())
}

impl PyMemberDescrObject {
    #[inline]
    fn field_in<'a>(&self, instance: &'a PyObject) -> PyResult<&'a Field> {
        self.d_common.check(instance)?;
        if self.offset.get() == 0 {
            raise!(SYSTEM_ERROR, "a member with no field");
        }
        // SAFETY: it is an instance of the owner, whose fields no subclass moves.
        Ok(unsafe { slot_at(instance, self.offset.get()) })
    }

    /// An empty slot is a missing attribute, where a built-in's empty field is `None`.
    fn is_slot(&self) -> bool {
        self.d_common.owner().has(flags::HEAPTYPE)
    }
}

/// # Safety
/// `obj` must have a `Field` at this offset.
#[inline(always)]
pub(crate) unsafe fn slot_at(obj: &PyObject, offset: usize) -> &Field {
    // SAFETY: the caller vouches for the offset.
    unsafe { &*obj.as_ptr().byte_add(offset).cast() }
}

/// The member's offset, if it is one of `__slots__` that every instance of `ty` has.
pub(crate) fn slot_offset(
    member: &PyMemberDescrObject,
    ty: &PyTypeObject,
) -> Option<u16> {
    let applies = member.is_slot() && ty.is_subtype(member.d_common.owner());
    member.offset.get().try_into().ok().filter(|_| applies)
}

fn member_get(
    obj: &PyObject,
    instance: Option<&PyObject>,
    _class: Option<&PyObject>,
) -> PyResult {
    let member = cast::<PyMemberDescrObject>(obj)?;
    let Some(instance) = instance else { return Ok(obj.new_ref()) };
    match member.field_in(instance)?.get() {
        Some(value) => Ok(value),
        None if member.is_slot() => empty_slot(member, type_of(instance)),
        None => Ok(none()),
    }
}

#[cold]
#[inline(never)]
fn empty_slot(member: &PyMemberDescrObject, class: &PyTypeObject) -> PyResult {
    let (class, name) = (full_name(class)?, member.d_common.name());
    raise!(ATTRIBUTE_ERROR, "'{class}' object has no attribute '{name}'")
}

/// A class's qualified name, after its module unless that goes without saying.
fn full_name(class: &PyTypeObject) -> PyResult<String> {
    Ok(match module_of(class)?.as_deref().and_then(as_str) {
        None | Some("builtins" | "__main__") => qualname_of(class),
        Some(module) => format!("{module}.{}", qualname_of(class)),
    })
}

fn member_set(
    obj: &PyObject,
    instance: &PyObject,
    value: Option<&PyObject>,
) -> PyResult<()> {
    let member = cast::<PyMemberDescrObject>(obj)?;
    let field = member.field_in(instance)?;
    if member.readonly.get() {
        raise!(ATTRIBUTE_ERROR, "readonly attribute");
    }
    if value.is_none() && member.is_slot() && field.get().is_none() {
        raise!(ATTRIBUTE_ERROR, "{}", member.d_common.name());
    }
    field.set(value.map(PyObject::new_ref));
    Ok(())
}

pub(crate) fn install_member() {
    MEMBER_TYPE.tp_descr_get.set(member_get);
    MEMBER_TYPE.tp_descr_set.set(member_set);
    MEMBER_TYPE
        .tp_repr
        .set(|obj| cast::<PyMemberDescrObject>(obj)?.d_common.describe("member"));
    add_type(&MEMBER_TYPE);
}
