//! What a type has to supply in order to take part.

use crate::finalize::dispose;
use crate::generations::recycling_gc_alloc;
use crate::head::RECORD;
use crate::*;

/// Is shown each reference that an object owns.
pub type Visit<'a> = &'a mut dyn FnMut(&PyObject);

/// `tp_traverse` and `tp_clear` for one struct.
///
/// # Safety
/// `traverse` must run no Python and make no object. It must visit a reference no more
/// than once, and only if the object owns it. To miss one is safe: it merely leaks.
pub unsafe trait Traverse: Layout {
    /// Visits each owned reference.
    fn traverse(&self, visit: Visit);

    /// Lets go of enough references to break any cycle. A type that cannot change need
    /// not, since every cycle has something in it that can.
    fn clear(&self) {}
}

/// `Py_VISIT`: visits a field, unless it is NULL.
#[inline]
pub fn visit_field<T>(field: &Field<T>, visit: Visit) {
    if let Some(referent) = field.get() {
        visit(referent.as_object());
    }
}

/// Fills in the collector's slots of a static type.
///
/// # Safety
/// `ty` must have been declared with `T` and with `HAVE_GC`.
pub unsafe fn make_collectable<T: Traverse>(ty: &PyTypeObject) {
    // SAFETY: each slot is given only instances of `ty`, which begin with a `T`.
    unsafe {
        ty.tp_traverse
            .set(Some(|obj, visit| (*obj.as_ptr().cast::<T>()).traverse(visit)));
        ty.tp_clear.set(|obj| downcast::<T>(obj).map_or((), T::clear));
        ty.tp_alloc.set(Some(recycling_gc_alloc::<T>));
        ty.tp_dealloc.set(Some(|obj| dispose(obj, recycling_dealloc::<T, RECORD>)));
    }
}

/// Calls the `tp_traverse` of `obj`'s type, if it has one.
///
/// # Safety
/// `visit` must run no Python, and must not change or keep what it is shown.
pub unsafe fn traverse(obj: &PyObject, visit: Visit) {
    if let Some(tp_traverse) = type_of(obj).tp_traverse.get() {
        // SAFETY: it is the object's own slot.
        unsafe { tp_traverse(obj, visit) }
    }
}

/// The names of the types of `gc.get_referents(obj)`.
///
/// ```
/// use cycle_collector::*;
///
/// run(|| {
///     let pair = list([int(7000), string("bone")]);
///     assert_eq!(referent_types(&pair), ["str", "int"]);
///     Ok(())
/// });
/// ```
pub fn referent_types(obj: &PyObject) -> Vec<String> {
    let mut names = Vec::new();
    if gc_head(obj).is_some() {
        // SAFETY: the visitor only reads a name.
        unsafe { traverse(obj, &mut |referent| names.push(type_of(referent).name())) };
    }
    names
}
