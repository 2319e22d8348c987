//! The 32 sizes in which small blocks come.

/// Every block's size, and its address, is a multiple of this.
pub const ALIGNMENT: usize = 16;
/// The largest request that counts as small.
pub const SMALL_REQUEST_THRESHOLD: usize = 512;
/// How many size classes there are.
pub const CLASSES: usize = SMALL_REQUEST_THRESHOLD / ALIGNMENT;

/// The class that serves a request for so many bytes, if it is a small one.
pub fn size_class(request: usize) -> Option<usize> {
    if request == 0 || request > SMALL_REQUEST_THRESHOLD {
        return None;
    }
    Some((request - 1) / ALIGNMENT)
}

/// How many bytes there are in each block of a class.
pub fn class_size(class: usize) -> usize {
    (class + 1) * ALIGNMENT
}
