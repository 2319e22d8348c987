//! Asking whether one type derives from another, and casting on the strength of it.

use std::{hint, iter, ptr, slice};

use crate::*;

impl PyTypeObject {
    /// This type, its `tp_base`, that type's `tp_base`, and so on up to `object`.
    #[inline]
    pub fn base_chain(&self) -> impl Iterator<Item = &PyTypeObject> {
        iter::successors(Some(self), |ty| ty.base())
    }

    /// Whether instances of this type begin with a `T`.
    #[inline]
    pub fn is_laid_out_as<T: Layout>(&self) -> bool {
        ptr::eq(T::TYPE, PyBaseObject::TYPE) || ptr::addr_eq(self, T::TYPE) || {
            hint::cold_path();
            self.base_chain().skip(1).any(|ty| ptr::addr_eq(ty, T::TYPE))
        }
    }

    /// `PyType_IsSubtype`: whether this type is `other` or inherits from it.
    #[inline]
    pub fn is_subtype(&self, other: &PyTypeObject) -> bool {
        if self.is(other) {
            return true;
        }
        // SAFETY: comparing addresses cannot change the MRO.
        match unsafe { self.borrow_mro() } {
            Some(mro) => mro.iter().any(|ty| ty.is(other)),
            None => self.base_chain().any(|ty| ty.is(other)),
        }
    }

    /// Every type that this one inherits from, nearest first, starting with itself.
    pub fn ancestors(&self) -> Vec<Owned<PyTypeObject>> {
        // SAFETY: making references cannot change the MRO.
        match unsafe { self.borrow_mro() } {
            Some(mro) => mro.iter().map(|ty| ty.new_ref()).collect(),
            None => self.base_chain().map(|ty| ty.new_ref()).collect(),
        }
    }

    /// Lends `look` the same types, without making a reference to each.
    #[inline]
    pub fn with_ancestors<R>(&self, look: impl FnOnce(&[&PyTypeObject]) -> R) -> R {
        // SAFETY: the tuple stays whole while we hold it, even if `tp_mro` changes.
        match unsafe { self.tp_mro.get().as_ref().zip(self.borrow_mro()) } {
            Some((tuple, mro)) => {
                let _held = tuple.new_ref();
                look(mro)
            }
            None => look(borrow_all(&self.ancestors())),
        }
    }

    /// The items of `tp_mro`, which is NULL until chapter 5 stores a tuple there.
    ///
    /// # Safety
    /// `tp_mro` must not change while the slice is in use.
    #[inline]
    pub unsafe fn borrow_mro(&self) -> Option<&[&PyTypeObject]> {
        // SAFETY: a tuple's `ob_size` items start where its basic size ends.
        unsafe {
            let start = self.tp_mro.get();
            let tuple = start.cast::<PyVarObject>().as_ref()?;
            let items = start.byte_add(type_of(tuple).tp_basicsize.get());
            Some(slice::from_raw_parts(items.cast(), tuple.ob_size.get() as usize))
        }
    }
}

/// Views `obj` as a `T`, if its type is `T`'s or is built on it.
///
/// ```
/// use type_object::*;
///
/// run(|| {
///     assert!(downcast::<PyTypeObject>(&OBJECT_TYPE).is_some());
///     assert!(downcast::<PyTypeObject>(&NONE).is_none());
///     Ok(())
/// });
/// ```
#[inline]
pub fn downcast<T: Layout>(obj: &PyObject) -> Option<&T> {
    // SAFETY: a subtype may add fields after its base's, but never moves them.
    type_of(obj).is_laid_out_as::<T>().then(|| unsafe { &*obj.as_ptr().cast() })
}

/// The same for a slot's own operand, where anything else is a `TypeError`.
#[inline]
pub fn cast<T: Layout>(obj: &PyObject) -> PyResult<&T> {
    downcast(obj).ok_or_else(|| wrong_type(T::TYPE, obj))
}

#[cold]
#[inline(never)]
fn wrong_type(wanted: *const TypeHead, obj: &PyObject) -> PyErr {
    // SAFETY: a layout's type is a static, and holding `obj` shows that we have the
    // GIL.
    let (wanted, given) = (unsafe { &*wanted }, type_of(obj));
    let message =
        format!("descriptor requires a '{wanted}' object but received a '{given}'");
    PyErr::new(&TYPE_ERROR, message)
}
