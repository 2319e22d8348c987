//! The bits of `tp_flags` that the model uses. In C each name starts `Py_TPFLAGS_`.

/// Instances keep their attributes' values after their fields.
pub const INLINE_VALUES: usize = 1 << 2;
/// Instances keep a list of weak references in front of their header.
pub const MANAGED_WEAKREF: usize = 1 << 3;
/// Instances keep their dictionary in front of their header.
pub const MANAGED_DICT: usize = 1 << 4;
/// The type's attributes cannot be set or deleted.
pub const IMMUTABLETYPE: usize = 1 << 8;
/// The type was made at run time, and can be freed.
pub const HEAPTYPE: usize = 1 << 9;
/// A class may inherit from this type.
pub const BASETYPE: usize = 1 << 10;
/// The type has been through readying.
pub const READY: usize = 1 << 12;
/// Readying has begun, and has not finished.
pub const READYING: usize = 1 << 13;
/// Instances have the cycle collector's record in front of their header.
pub const HAVE_GC: usize = 1 << 14;
/// The class has abstract methods, and so can have no instances.
pub const IS_ABSTRACT: usize = 1 << 20;
/// Instances are strings.
pub const UNICODE_SUBCLASS: usize = 1 << 28;
/// Instances are types.
pub const TYPE_SUBCLASS: usize = 1 << 31;
