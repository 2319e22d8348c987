//! Third design: every object starts with a tag that says what follows.

/// Every kind of object that there will ever be.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum Tag {
    /// A [`TaggedInt`] starts here.
    Int,
    /// A [`TaggedStr`] starts here.
    Str,
}

/// An integer that says so.
#[repr(C)]
pub struct TaggedInt {
    /// [`Tag::Int`].
    pub tag: Tag,
    /// The number.
    pub value: i64,
}

/// A string that says so.
#[repr(C)]
pub struct TaggedStr {
    /// [`Tag::Str`].
    pub tag: Tag,
    /// The characters.
    pub text: &'static str,
}

/// Python's `str`, for as many kinds of object as it has been told about.
///
/// # Safety
/// `obj` must point to a whole struct of the kind that its tag names.
pub unsafe fn str_by_tag(obj: *const Tag) -> String {
    // SAFETY: the tag says which struct lies at this address.
    unsafe {
        match *obj {
            Tag::Int => (*obj.cast::<TaggedInt>()).value.to_string(),
            Tag::Str => (*obj.cast::<TaggedStr>()).text.to_string(),
        }
    }
}
