//! What the built-in descriptors share, and how a type's three tables become them.

use std::cell::OnceCell;

use classes::set_default_attribute;
use containers::intern;
use object_header::{Layout, Owned, PyObject};
use type_object::{PyMemberDef, PyResult, PyTypeObject, Table, type_of};

use crate::support::does_not_apply;
use crate::{add_slot_members, added_getsets, new_getset};
use crate::{new_member, new_method_descriptor};

/// The start of every built-in descriptor: whose it is, and what it is called.
#[repr(C)]
pub struct PyDescrObject {
    ob_base: PyObject,
    pub(crate) d_type: OnceCell<Owned<PyTypeObject>>,
    pub(crate) d_name: OnceCell<Owned>,
}

impl PyDescrObject {
    /// Fills in a new descriptor. A second call changes nothing.
    pub fn init(&self, owner: &PyTypeObject, name: &PyObject) {
        self.d_type.get_or_init(|| owner.new_ref());
        self.d_name.get_or_init(|| name.new_ref());
    }

    /// Refuses an object that the descriptor's code was not written for.
    pub fn check(&self, obj: &PyObject) -> PyResult<()> {
        let applies = type_of(obj).is_subtype(self.owner());
        if applies { Ok(()) } else { does_not_apply(self, obj) }
    }
}

/// The readying step that puts a descriptor in the type's dictionary for each table
/// row.
pub(crate) fn add_descriptors(ty: &PyTypeObject) -> PyResult<()> {
    let add = |name, new: Owned| set_default_attribute(ty, intern(name), &new);
    for row in rows(ty.tp_methods.get()) {
        add(row.name, new_method_descriptor(ty, row)?)?;
    }
    for &PyMemberDef { name, offset, readonly } in rows(ty.tp_members.get()) {
        // SAFETY: whoever set `tp_members` vouched for the offsets.
        add(name, unsafe { new_member(ty, intern(name), offset, readonly) }?)?;
    }
    add_slot_members(ty)?;
    for row in rows(ty.tp_getset.get()).iter().chain(added_getsets(ty)) {
        add(row.name, new_getset(ty, row)?)?;
    }
    Ok(())
}

fn rows<Row>(table: Option<Table<Row>>) -> &'static [Row] {
    table.map_or(&[], |rows| rows)
}
