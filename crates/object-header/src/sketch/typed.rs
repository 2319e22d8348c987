//! Fourth design: the tag and the table are one thing, a type.

/// What all the objects of one kind have in common.
pub struct Type {
    /// What to call them.
    pub name: &'static str,
    /// Turns one of them into text. It must be given an object of this type.
    pub to_str: unsafe fn(*const Head) -> String,
}

/// The start of every object.
#[repr(C)]
pub struct Head {
    /// What the object is, and what it can do.
    pub ty: &'static Type,
}

/// Python's `str`, for any kind of object at all.
///
/// # Safety
/// `obj` must point to a whole struct of the kind that its type expects.
pub unsafe fn str_by_type(obj: *const Head) -> String {
    // SAFETY: the object is given to its own type's function.
    unsafe { ((*obj).ty.to_str)(obj) }
}

/// An integer with a type.
#[repr(C)]
pub struct TypedInt {
    /// Points to [`INT`].
    pub head: Head,
    /// The number.
    pub value: i64,
}

/// The type of a [`TypedInt`].
pub static INT: Type = Type {
    name: "int",
    // SAFETY: only a `TypedInt` has this type.
    to_str: |obj| unsafe { (*obj.cast::<TypedInt>()).value.to_string() },
};
