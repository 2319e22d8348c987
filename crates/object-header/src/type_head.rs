//! As much of a type object as it takes to make and destroy instances.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::ptr;

use crate::{Guarded, Layout, PyObject, PyVarObject, Room, Trusted, dealloc};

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
    /// Describes a type that is written into the program, and so never dies.
    ///
    /// # Safety
    /// The result must go at the start of a static as large as a whole type object,
    /// and `dealloc` must suit a `T`.
    pub const unsafe fn new<T: Layout>(
        name: &'static CStr,
        dealloc: Destructor,
    ) -> Self {
        // SAFETY: the sizes are `T`'s, and the caller vouches for the destructor.
        unsafe {
            let ob_base = PyObject::immortal(TYPE_TYPE.address());
            Self {
                ob_base: PyVarObject { ob_base, ob_size: Trusted::new(0) },
                tp_name: Trusted::new(name.as_ptr()),
                tp_basicsize: Trusted::new(size_of::<T>()),
                tp_itemsize: Trusted::new(T::ITEM_SIZE),
                tp_dealloc: Trusted::new(Some(dealloc)),
            }
        }
    }

    /// The bytes in an instance with `nitems` items, if a `usize` can count them.
    pub fn instance_size(&self, nitems: usize) -> Option<usize> {
        nitems.checked_mul(self.tp_itemsize.get())?.checked_add(self.tp_basicsize.get())
    }

    /// The same, for the allocator. A size past counting is one that it will refuse.
    pub fn room_for(&self, nitems: usize) -> Room {
        Room { before: 0, size: self.instance_size(nitems).unwrap_or(usize::MAX) }
    }
}

/// A whole type object. Chapter 2 gives names to the `rest`.
#[repr(C)]
pub(crate) struct WholeType {
    pub head: TypeHead,
    rest: [MaybeUninit<usize>; 45],
}

/// A type object in a static.
#[repr(transparent)]
pub struct BareType(pub(crate) Guarded<WholeType>);

impl BareType {
    /// Declares a type whose instances are laid out as `T`.
    ///
    /// # Safety
    /// The result must go straight into a static: references to a type count on it
    /// never moving and never being freed.
    pub const unsafe fn new<T: Layout>(name: &'static CStr) -> Self {
        let rest = [MaybeUninit::zeroed(); 45];
        // SAFETY: the destructor is `T`'s.
        unsafe {
            let head = TypeHead::new::<T>(name, dealloc::<T>);
            Self(Guarded::new(WholeType { head, rest }))
        }
    }

    /// The type's address, which is known before the program starts.
    pub const fn address(&'static self) -> *const TypeHead {
        ptr::from_ref(self).cast()
    }
}

/// `type`: what the `ob_type` of a type points to.
// SAFETY: it goes in a static.
pub static TYPE_TYPE: BareType = unsafe { BareType::new::<WholeType>(c"type") };

// SAFETY: every type object is at least this large, and starts this way.
unsafe impl Layout for WholeType {
    const TYPE: *const TypeHead = TYPE_TYPE.address();
}
