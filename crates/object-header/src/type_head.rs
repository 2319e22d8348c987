//! As much of a type object as it takes to make and destroy instances.

use std::cell::Cell;
use std::ffi::{CStr, c_char};
use std::fmt;
use std::mem::{self, MaybeUninit};
use std::ops::Deref;

use crate::{Guarded, Layout, PyObject, PyVarObject, Trusted, dealloc};

/// A function that destroys an object whose count has reached zero.
pub type Destructor = unsafe fn(*mut PyObject);

/// The first fields of `PyTypeObject`.
#[repr(C)]
pub struct TypeHead {
    /// A type is an object too.
    pub ob_base: PyVarObject,
    /// The name, as a C string that lives until this field next changes.
    pub tp_name: Trusted<*const c_char>,
    /// The bytes in an instance that has no items.
    pub tp_basicsize: Trusted<usize>,
    /// The bytes that each item adds.
    pub tp_itemsize: Trusted<usize>,
    /// Destroys an instance.
    pub tp_dealloc: Trusted<Option<Destructor>>,
}

impl TypeHead {
    /// Describes a type that is written into the program and so never dies.
    ///
    /// # Safety
    /// The result must go at the start of a static as large as a whole type object,
    /// and `dealloc` must suit instances of that size.
    pub const unsafe fn new(
        name: &'static CStr,
        size: usize,
        dealloc: Destructor,
    ) -> Self {
        // SAFETY: the caller vouches for the size and the destructor.
        unsafe {
            let ob_base = PyObject::immortal(TYPE_TYPE.address());
            Self {
                ob_base: PyVarObject { ob_base, ob_size: Trusted::new(0) },
                tp_name: Trusted::new(name.as_ptr()),
                tp_basicsize: Trusted::new(size),
                tp_itemsize: Trusted::new(0),
                tp_dealloc: Trusted::new(Some(dealloc)),
            }
        }
    }

    /// A copy of `tp_name`.
    pub fn name(&self) -> String {
        // SAFETY: `tp_name` is a C string, and we copy it before it can change.
        unsafe { CStr::from_ptr(self.tp_name.get()) }.to_str().unwrap_or("?").into()
    }

    /// The bytes in an instance with `nitems` items, if a `usize` can count them.
    #[inline]
    pub fn instance_size(&self, nitems: usize) -> Option<usize> {
        nitems.checked_mul(self.tp_itemsize.get())?.checked_add(self.tp_basicsize.get())
    }
}

impl Deref for TypeHead {
    type Target = PyObject;

    fn deref(&self) -> &PyObject {
        &self.ob_base
    }
}

impl fmt::Display for TypeHead {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.name())
    }
}

/// A type object in a static. Chapter 2 gives names to the `rest`.
#[repr(C)]
pub struct BareType {
    head: Guarded<TypeHead>,
    rest: Guarded<[Cell<MaybeUninit<usize>>; 45]>,
}

impl BareType {
    /// Declares a type whose instances are laid out as `T`.
    ///
    /// # Safety
    /// The result must go straight into a static: references to a type count on it
    /// never moving and never being freed.
    pub const unsafe fn new<T: Layout>(name: &'static CStr) -> Self {
        // SAFETY: the size and the destructor both come from `T`.
        unsafe {
            let head = TypeHead::new(name, size_of::<T>(), dealloc::<T>);
            head.tp_itemsize.set(T::ITEM_SIZE);
            Self { head: Guarded::new(head), rest: Guarded::new(mem::zeroed()) }
        }
    }

    /// The type's address, which is known before the program starts.
    pub const fn address(&'static self) -> *const TypeHead {
        std::ptr::from_ref(self).cast()
    }
}

impl Deref for BareType {
    type Target = TypeHead;

    fn deref(&self) -> &TypeHead {
        &self.head
    }
}

/// `type`: what the `ob_type` of a type points to.
// SAFETY: it goes in a static.
pub static TYPE_TYPE: BareType = unsafe { BareType::new::<BareType>(c"type") };

// SAFETY: every type object is at least this large, and starts this way.
unsafe impl Layout for BareType {
    const TYPE: *const TypeHead = TYPE_TYPE.address();

    /// Goes through `Guarded`, so that a type is out of reach without the GIL.
    fn as_object(&self) -> &PyObject {
        &self.head
    }
}
