//! What teaches nothing new.

pub(crate) mod allocation;
pub(crate) mod helper;
pub(crate) mod nesting;
pub(crate) mod snapshot;
pub(crate) mod sync;
pub(crate) mod threads;
