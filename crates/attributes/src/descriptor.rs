//! What the built-in descriptors share, and how a type's three tables become them.

use crate::*;

/// The start of every built-in descriptor: whose it is, and what it is called.
#[repr(C)]
pub struct PyDescrObject {
    ob_base: PyObject,
    d_type: Field<PyTypeObject>,
    d_name: Field,
}

impl PyDescrObject {
    /// Fills in a new descriptor. A second call changes nothing.
    pub fn init(&self, owner: &PyTypeObject, name: &PyObject) {
        if self.d_type.get().is_none() {
            self.d_type.set(owner.new_ref());
            self.d_name.set(name.new_ref());
        }
    }

    /// `__objclass__`: the type that defined it.
    #[inline]
    pub fn owner(&self) -> &PyTypeObject {
        // SAFETY: once `init` has filled the field, nothing changes it.
        unsafe { self.d_type.peek() }.unwrap_or_else(|| &OBJECT_TYPE)
    }

    /// `__name__`.
    pub fn name(&self) -> &str {
        // SAFETY: as for the owner.
        unsafe { self.d_name.peek() }.and_then(as_str).unwrap_or("?")
    }

    /// Refuses an object that the descriptor's code was not written for.
    #[inline]
    pub fn check(&self, obj: &PyObject) -> PyResult<()> {
        if !type_of(obj).is_subtype(self.owner()) {
            let (name, owner, given) = (self.name(), self.owner(), type_of(obj));
            raise!(
                TYPE_ERROR,
                "descriptor '{name}' for '{owner}' objects doesn't apply to a \
                 '{given}' object"
            );
        }
        Ok(())
    }

    /// Its `repr`, given the word for its kind.
    pub fn describe(&self, kind: &str) -> PyResult<String> {
        Ok(format!("<{kind} '{}' of '{}' objects>", self.name(), self.owner()))
    }
}

/// A field's value, with NULL shown as `None`.
pub fn or_none<T>(field: &Field<T>) -> Owned {
    field.get().map_or_else(none, Owned::into_object)
}

/// The readying step that puts a descriptor in the type's dictionary for each table
/// row.
pub(crate) fn add_descriptors(ty: &PyTypeObject) -> PyResult<()> {
    let add = |name, descriptor: PyResult| {
        set_default_attribute(ty, intern(name), &*descriptor?)
    };
    for row in rows(ty.tp_methods.get()) {
        add(row.name, new_method_descriptor(ty, row))?;
    }
    for &PyMemberDef { name, offset, readonly } in rows(ty.tp_members.get()) {
        // SAFETY: whoever set `tp_members` vouched for the offsets.
        add(name, unsafe { new_member(ty, intern(name), offset, readonly) })?;
    }
    slots::add_slot_members(ty)?;
    for row in rows(ty.tp_getset.get()).iter().chain(added_getsets(ty)) {
        add(row.name, new_getset(ty, row))?;
    }
    Ok(())
}

fn rows<Row>(table: Option<Table<Row>>) -> &'static [Row] {
    table.map_or(&[], |rows| rows)
}
