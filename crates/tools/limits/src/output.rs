//! Standard output, up to a point.

use std::io::{self, Write};

const MAX_BYTES: usize = 100_000;

/// Passes on each write at once. When it has no more room it takes no bytes, which is an
/// error to `write_all`, and so stops the program.
pub struct Output {
    room: usize,
    show: fn(&[u8]),
}

impl Output {
    /// Output that goes to `show`.
    pub fn new(show: fn(&[u8])) -> Self {
        Self { room: MAX_BYTES, show }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let length = bytes.len().min(self.room);
        self.room -= length;
        (self.show)(&bytes[..length]);
        Ok(length)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
