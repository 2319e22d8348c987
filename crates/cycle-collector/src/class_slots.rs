//! The collector's slots for classes, and for their instances.

use classes::{Values, added_fields, as_heap_type, clear_added, clear_class};
use classes::{dict_field, static_base, subtype_dealloc, type_dealloc};
use object_header::PyObject;
use type_object::{PyResult, PyTypeObject, Stage, TYPE_TYPE, add_step, downcast};
use type_object::{flags, type_of};

use crate::{Visit, dispose, gc_alloc, visit_field};

/// What classes added to the instance, the class itself, and then the built-in part.
unsafe fn subtype_traverse(obj: &PyObject, visit: Visit) {
    let ty = type_of(obj);
    let values = Values::of(obj).map_or(&[][..], |values| values.fields);
    for field in added_fields(obj).into_iter().chain(values) {
        visit_field(field, visit);
    }
    if ty.has(flags::MANAGED_DICT)
        && let Some(dict) = dict_field(obj)
    {
        visit_field(dict, visit);
    }
    visit(ty);
    if let Some(tp_traverse) = static_base(ty).tp_traverse.get() {
        // SAFETY: the object begins as an instance of the built-in does.
        unsafe { tp_traverse(obj, visit) }
    }
}

fn subtype_clear(obj: &PyObject) {
    clear_added(obj);
    if let Some(tp_clear) = static_base(type_of(obj)).tp_clear.get() {
        tp_clear(obj);
    }
}

unsafe fn type_traverse(obj: &PyObject, visit: Visit) {
    let Some(heap) = downcast(obj).and_then(as_heap_type) else { return };
    let class = &heap.ht_type;
    let base = class.tp_base.get().cast_mut().cast();
    for owned in [class.tp_dict.get(), class.tp_mro.get(), class.tp_bases.get(), base] {
        // SAFETY: each is NULL or a reference that the class owns.
        unsafe { owned.as_ref() }.inspect(|referent| visit(referent));
    }
    visit_field(&heap.ht_name, visit);
    visit_field(&heap.ht_qualname, visit);
}

/// The readying step that has the collector track a class's instances.
fn track_instances(class: &PyTypeObject) -> PyResult<()> {
    if class.has(flags::HEAPTYPE) {
        class.tp_clear.set(subtype_clear);
        // SAFETY: every heap type has `HAVE_GC`, and these suit any of them.
        unsafe {
            class.tp_traverse.set(Some(subtype_traverse));
            class.tp_alloc.set(Some(gc_alloc));
            class.tp_dealloc.set(Some(|obj| dispose(obj, subtype_dealloc)));
        }
    }
    Ok(())
}

pub(crate) fn install_classes() {
    add_step(Stage::BeforeInheriting, track_instances);
    TYPE_TYPE.tp_clear.set(|obj| downcast(obj).map_or((), clear_class));
    // SAFETY: every type that is allocated is a heap type, with a record in front.
    unsafe {
        TYPE_TYPE.tp_traverse.set(Some(type_traverse));
        TYPE_TYPE.tp_alloc.set(Some(gc_alloc));
        TYPE_TYPE.tp_dealloc.set(Some(|obj| dispose(obj, type_dealloc)));
    }
}
