//! What this chapter adds to `type` and `object`.

use std::mem::offset_of;

use type_object::{OBJECT_TYPE, PyTypeObject, TYPE_TYPE, cast};
use type_object::{describe_at, held_type_of};

use crate::support::{build_plain_class, printed_name, type_init};
use crate::{PyHeapTypeObject, type_dealloc, type_new};

/// CPython's items are one `PyMemberDef` for each name in `__slots__`. We allocate none.
const MEMBER_DEF_SIZE: usize = 40;

pub(crate) fn install_heap_types() {
    let ty = TYPE_TYPE;
    ty.tp_new.set(|metatype, args| type_new(metatype, args, build_plain_class));
    ty.tp_init.set(type_init);
    ty.tp_repr.set(|class| Ok(format!("<class '{}'>", printed_name(cast(class)?)?)));
    OBJECT_TYPE
        .tp_repr
        .set(|obj| Ok(describe_at(printed_name(&held_type_of(obj))?, obj)));
    // SAFETY: no type has been allocated yet, and every one will be a heap type.
    unsafe {
        ty.tp_basicsize.set(size_of::<PyHeapTypeObject>());
        ty.tp_itemsize.set(MEMBER_DEF_SIZE);
        ty.tp_dictoffset.set(offset_of!(PyTypeObject, tp_dict) as isize);
        ty.tp_weaklistoffset.set(offset_of!(PyTypeObject, tp_weaklist) as isize);
        ty.tp_dealloc.set(Some(type_dealloc));
    }
}
