//! Strings.

use super::Object;
use crate::record::{Record, peek_unsigned};

/// A `str`, with the bits of its `state` taken apart.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub head: Record<'a>,
    /// 0 if it is not, 1 if it is but can die, and more if it is immortal.
    pub interned: usize,
    /// The bytes in each character.
    pub kind: usize,
    /// Whether the characters are in the same block as the header.
    pub compact: bool,
    pub ascii: bool,
    pub statically_allocated: bool,
}

impl<'a> Object<'a> {
    pub fn text(self) -> Option<Text<'a>> {
        let head = self.view("PyASCIIObject")?;
        let state = head.count("state");
        let rest = state >> if self.py.is_free_threaded() { 8 } else { 2 };
        Some(Text {
            head,
            interned: state & 3,
            kind: rest & 7,
            compact: rest & 8 != 0,
            ascii: rest & 16 != 0,
            statically_allocated: rest & 32 != 0,
        })
    }
}

impl<'a> Text<'a> {
    pub fn len(self) -> usize {
        self.head.count("length")
    }

    /// The fields about UTF-8, which a compact ASCII string does without.
    pub fn utf8(self) -> Option<Record<'a>> {
        // SAFETY: every other string has them.
        (!(self.compact && self.ascii)).then(|| unsafe {
            self.head.py.record("PyCompactUnicodeObject", self.head.start)
        })
    }

    /// The field that points to the characters, if they are somewhere else.
    pub fn pointer(self) -> Option<Record<'a>> {
        // SAFETY: a string that is not compact has it.
        (!self.compact)
            .then(|| unsafe { self.head.py.record("PyUnicodeObject", self.head.start) })
    }

    /// The address of the first character.
    pub fn data(self) -> usize {
        match self.pointer() {
            Some(pointer) => pointer.address("data"),
            None => self.utf8().unwrap_or(self.head).place("sizeof"),
        }
    }

    /// The bytes that the characters take, with the zero at the end.
    pub fn data_size(self) -> usize {
        (self.len() + 1) * self.kind
    }

    pub fn code_points(self) -> impl Iterator<Item = u32> {
        let (data, kind) = (self.data(), self.kind);
        // SAFETY: there are so many characters, each of that size.
        (0..self.len())
            .map(move |i| unsafe { peek_unsigned(data + i * kind, kind) } as u32)
    }

    pub fn equals(self, other: &str) -> bool {
        self.code_points().eq(other.chars().map(u32::from))
    }
}
