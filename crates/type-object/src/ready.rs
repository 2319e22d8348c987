//! Readying: filling in what a type left unsaid.

use crate::support::{TYPE_ERROR, note_declaration, run_steps};
use crate::{OBJECT_TYPE, PyResult, PyTypeObject, Slot, Stage, flags, raise};

/// `PyType_Ready`: finishes a type so that it can be used. A second call does nothing.
///
/// ```
/// use type_object::*;
///
/// static TOKEN: StaticType = unsafe { StaticType::subtype(c"Token", &OBJECT_TYPE) };
///
/// run(|| {
///     ready(&TOKEN)?;
///     assert!(TOKEN.tp_repr.same_as(&OBJECT_TYPE.tp_repr));
///     Ok(())
/// });
/// ```
pub fn ready(ty: &PyTypeObject) -> PyResult<()> {
    if ty.has(flags::READY) {
        return Ok(());
    }
    begin_readying(ty)?;
    if !ty.is(&OBJECT_TYPE) {
        ready(ty.base().unwrap_or(&OBJECT_TYPE))?;
    }
    inherit_layout(ty);
    run_steps(Stage::First, ty)?;
    run_steps(Stage::BeforeInheriting, ty)?;
    for ancestor in &ty.ancestors()[1..] {
        inherit_slots(ty, ancestor);
    }
    run_steps(Stage::AfterInheriting, ty)?;
    // SAFETY: it is ready now.
    unsafe { ty.tp_flags.set(ty.tp_flags.get() & !flags::READYING | flags::READY) };
    Ok(())
}

/// A type gets one attempt. A step can run any code, and that must not start a second.
fn begin_readying(ty: &PyTypeObject) -> PyResult<()> {
    if ty.has(flags::READYING) {
        raise!(TYPE_ERROR, "Cannot extend an incomplete type '{ty}'");
    }
    note_declaration(ty);
    // SAFETY: the flag says nothing about memory.
    unsafe { ty.add_flags(flags::READYING) };
    Ok(())
}

/// Takes from `tp_base` alone everything that has to do with an instance's memory.
pub(crate) fn inherit_layout(ty: &PyTypeObject) {
    if ty.is(&OBJECT_TYPE) {
        return;
    }
    let base = ty.base().unwrap_or(&OBJECT_TYPE);
    // SAFETY: an instance begins as an instance of the base does.
    unsafe {
        ty.tp_base.set(base);
        ty.add_flags(base.tp_flags.get() & INHERITED_FLAGS);
        ty.tp_basicsize.set(ty.tp_basicsize.get().max(base.tp_basicsize.get()));
        ty.tp_itemsize.set(ty.tp_itemsize.get().max(base.tp_itemsize.get()));
        ty.tp_dealloc.set(ty.tp_dealloc.get().or(base.tp_dealloc.get()));
        ty.tp_alloc.set(ty.tp_alloc.get().or(base.tp_alloc.get()));
        ty.tp_free.set(ty.tp_free.get().or(base.tp_free.get()));
        inherit_extras(ty, base);
    }
    // A static type that sits straight on `object` has to say how it is made.
    if ty.has(flags::HEAPTYPE) || !base.is(&OBJECT_TYPE) {
        ty.tp_new.assign(ty.tp_new.get().or(base.tp_new.get()));
    }
}

const INHERITED_FLAGS: usize = flags::HAVE_GC
    | flags::INLINE_VALUES
    | flags::MANAGED_DICT
    | flags::MANAGED_WEAKREF
    | flags::UNICODE_SUBCLASS
    | flags::TYPE_SUBCLASS;

/// The rest of the layout, which nothing uses before chapter 5.
unsafe fn inherit_extras(ty: &PyTypeObject, base: &PyTypeObject) {
    // SAFETY: the base's fields are at the same places in an instance of `ty`.
    unsafe {
        if ty.tp_dictoffset.get() == 0 {
            ty.tp_dictoffset.set(base.tp_dictoffset.get());
        }
        if ty.tp_weaklistoffset.get() == 0 {
            ty.tp_weaklistoffset.set(base.tp_weaklistoffset.get());
        }
        ty.tp_traverse.set(ty.tp_traverse.get().or(base.tp_traverse.get()));
        ty.tp_is_gc.set(ty.tp_is_gc.get().or(base.tp_is_gc.get()));
        ty.tp_clear.assign(ty.tp_clear.get().or(base.tp_clear.get()));
        if !ty.has(flags::HEAPTYPE) {
            ty.add_flags(flags::IMMUTABLETYPE);
        }
    }
}

fn inherit_slots(ty: &PyTypeObject, ancestor: &PyTypeObject) {
    inherit(ty, ancestor, |t| &t.tp_repr);
    inherit(ty, ancestor, |t| &t.tp_str);
    inherit(ty, ancestor, |t| &t.tp_call);
    inherit(ty, ancestor, |t| &t.tp_init);
    inherit(ty, ancestor, |t| &t.tp_getattro);
    inherit(ty, ancestor, |t| &t.tp_setattro);
    inherit(ty, ancestor, |t| &t.tp_iter);
    inherit(ty, ancestor, |t| &t.tp_iternext);
    inherit(ty, ancestor, |t| &t.tp_descr_get);
    inherit(ty, ancestor, |t| &t.tp_descr_set);
    inherit(ty, ancestor, |t| &t.tp_finalize);
    // Equal objects must hash alike, so these two come as a pair or not at all.
    let wants_pair = ty.tp_richcompare.get().is_none() && ty.tp_hash.get().is_none();
    if wants_pair
        && (defines(ancestor, |t| &t.tp_richcompare)
            || defines(ancestor, |t| &t.tp_hash))
    {
        ty.tp_richcompare.assign(ancestor.tp_richcompare.get());
        ty.tp_hash.assign(ancestor.tp_hash.get());
    }
}

/// Picks one slot out of a type.
type Pick<F> = fn(&PyTypeObject) -> &Slot<F>;

fn inherit<F: Copy + PartialEq>(
    ty: &PyTypeObject,
    ancestor: &PyTypeObject,
    slot: Pick<F>,
) {
    slot(ty).inherit(slot(ancestor), ancestor.base().map(slot));
}

fn defines<F: Copy + PartialEq>(ty: &PyTypeObject, slot: Pick<F>) -> bool {
    slot(ty).is_new_since(ty.base().map(slot))
}

impl<F: Copy + PartialEq> Slot<F> {
    /// Fills an empty slot from an ancestor's, unless the ancestor merely inherited it.
    pub(crate) fn inherit(&self, ancestors: &Self, its_bases: Option<&Self>) {
        if self.get().is_none() && ancestors.is_new_since(its_bases) {
            self.assign(ancestors.get());
        }
    }

    fn is_new_since(&self, bases: Option<&Self>) -> bool {
        bases.is_none_or(|bases| !self.same_as(bases))
    }
}
