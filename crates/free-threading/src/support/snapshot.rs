//! Reading a header, for examples and tests.

use crate::header::{ONE, UNOWNED};
use crate::mutex::PyMutex;
use crate::reference::Ref;
use crate::support::sync::Relaxed;

/// What a header held. The fields are read one by one, so they agree only if no other
/// thread was changing them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Counts {
    /// The owner's id, if there is an owner.
    pub owner: Option<usize>,
    /// The local count.
    pub local: u32,
    /// The shared count, without its state.
    pub shared: i64,
    /// Zero, [`QUEUED`](crate::QUEUED) or [`MERGED`](crate::MERGED).
    pub state: i64,
}

impl<T> Ref<T> {
    /// The object's owner and counts.
    pub fn counts(&self) -> Counts {
        let header = self.header();
        let shared = header.ob_ref_shared.load(Relaxed);
        Counts {
            owner: Some(header.ob_tid.load(Relaxed)).filter(|id| *id != UNOWNED),
            local: header.ob_ref_local.load(Relaxed),
            shared: shared.div_euclid(ONE),
            state: shared.rem_euclid(ONE),
        }
    }
}

impl PyMutex {
    /// The byte: [`LOCKED`](crate::LOCKED) and [`HAS_PARKED`](crate::HAS_PARKED).
    pub fn bits(&self) -> u8 {
        self.bits.load(Relaxed)
    }
}
