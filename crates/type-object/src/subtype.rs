//! Asking whether one type derives from another, and casting on the strength of it.

use std::{iter, ptr, slice};

use object_header::{Layout, Owned, PyObject, PyVarObject};

use crate::support::wrong_type;
use crate::{PyBaseObject, PyResult, PyTypeObject, type_of};

impl PyTypeObject {
    /// This type, its `tp_base`, that type's `tp_base`, and so on up to `object`.
    pub fn base_chain(&self) -> impl Iterator<Item = &PyTypeObject> {
        iter::successors(Some(self), |ty| ty.base())
    }

    /// Whether instances of this type begin with a `T`.
    pub fn is_laid_out_as<T: Layout>(&self) -> bool {
        let has_room = |ty: &&Self| ty.tp_basicsize.get() >= size_of::<T>();
        let mut chain = self.base_chain().take_while(has_room);
        ptr::eq(T::TYPE, PyBaseObject::TYPE)
            || chain.any(|ty| ptr::addr_eq(ty, T::TYPE))
    }

    /// `PyType_IsSubtype`: whether this type is `other` or inherits from it.
    pub fn is_subtype(&self, other: &PyTypeObject) -> bool {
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

    /// The items of `tp_mro`, which is NULL until chapter 5 stores a tuple there.
    ///
    /// # Safety
    /// `tp_mro` must not change while the slice is in use.
    unsafe fn borrow_mro(&self) -> Option<&[&PyTypeObject]> {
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
pub fn downcast<T: Layout>(obj: &PyObject) -> Option<&T> {
    // SAFETY: a subtype may add fields after its base's, but never moves them.
    type_of(obj).is_laid_out_as::<T>().then(|| unsafe { &*obj.as_ptr().cast() })
}

/// The same for a slot's own operand, where anything else is a `TypeError`.
pub fn cast<T: Layout>(obj: &PyObject) -> PyResult<&T> {
    downcast(obj).ok_or_else(|| wrong_type::<T>(obj))
}
