//! The first allocator of the chapter, which cannot take anything back.

/// Hands out a stretch of addresses from left to right.
pub struct Bump {
    /// The first address that has not been handed out.
    pub next: usize,
    /// The first address beyond the stretch.
    pub end: usize,
}

impl Bump {
    /// The address of a block of `size` bytes, if there is room for one.
    pub fn allocate(&mut self, size: usize) -> Option<usize> {
        if size > self.end - self.next {
            return None;
        }
        let block = self.next;
        self.next += size;
        Some(block)
    }
}
