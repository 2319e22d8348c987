//! One line of a report.

use std::fmt::Display;
use std::ops::Range;

use crate::Live;

/// The most items, digits or entries that are listed.
pub const MAX_ITEMS: usize = 16;

/// A run of bytes, the field that they make up, and what it holds.
#[derive(Debug, PartialEq)]
pub struct Row {
    /// Counted from the object's address, so negative in front of the header.
    pub bytes: Range<isize>,
    /// CPython's name for the field.
    pub name: String,
    /// The contents, in words.
    pub value: String,
    /// The address of the object that the field points to, if it does.
    pub target: Option<usize>,
}

impl Row {
    /// The row of a field that has `size` bytes.
    pub fn new(name: &str, offset: isize, size: usize, value: impl Display) -> Self {
        let bytes = offset..offset + size as isize;
        Self { bytes, name: name.into(), value: value.to_string(), target: None }
    }

    /// The same field, so many bytes further on.
    pub fn moved(self, by: isize) -> Self {
        Self { bytes: self.bytes.start + by..self.bytes.end + by, ..self }
    }
}

/// A field's name and its offset.
pub(crate) type Place<'a> = (&'a str, usize);

pub(crate) fn row<T>((name, offset): Place, value: impl Display) -> Row {
    Row::new(name, offset as isize, size_of::<T>(), value)
}

/// An object in one line: its address, its type and, where it is short, its value.
pub fn summary(obj: Live) -> String {
    let start = format!("{:#x} {}", obj.address(), obj.ty().name());
    if let Some(ty) = obj.as_type() {
        format!("{start} {}", ty.name())
    } else if let Some(n) = obj.as_int().filter(|n| n.digits().len() <= 4) {
        format!("{start} {}", n.to_big())
    } else {
        start
    }
}

/// One row for whatever follows the first `MAX_ITEMS` of `count`.
pub fn left_out(rows: &[Row], count: usize, what: &str) -> Option<Row> {
    let more = count.checked_sub(MAX_ITEMS).filter(|&more| more > 0)?;
    let last = &rows.last()?.bytes;
    let value = format!("only the first {MAX_ITEMS} of {count} {what} are shown");
    Some(Row::new("...", last.end, more * last.len(), value))
}
