//! An object's count, in either kind of header.

use super::Object;
use crate::flags::{self, DEFERRED};
use crate::record::{Record, peek};

/// How many references lead to an object, as far as its header knows.
#[derive(Clone, Copy, PartialEq)]
pub enum Count {
    Immortal,
    Exact(i64),
    /// Frames are left out, and each thread may keep a count of its own somewhere else.
    Deferred(i64),
}

impl<'a> Object<'a> {
    /// The fields of the header that the model's struct lacks, or has somewhere else.
    pub fn header(self) -> Record<'a> {
        // SAFETY: every object has one.
        unsafe { self.py.record("PyObject", self.address()) }
    }

    pub fn count(self) -> Count {
        if !self.py.is_free_threaded() {
            // SAFETY: every header begins with the count, and this is its low half.
            return match unsafe { peek::<i32>(self.address()) } {
                ..0 => Count::Immortal,
                count => Count::Exact(count.into()),
            };
        }
        let header = self.header();
        let local = header.number("ob_ref_local");
        let both = local + (header.number("ob_ref_shared") >> 2);
        if local == u32::MAX.into() {
            Count::Immortal
        } else if flags::GC.has(header.number("ob_gc_bits") as u64, "DEFERRED") {
            Count::Deferred(both - DEFERRED)
        } else {
            Count::Exact(both)
        }
    }
}
