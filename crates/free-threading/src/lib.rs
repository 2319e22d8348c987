//! Chapter 15: what happens to the count without the GIL?
//!
//! This crate is the header of CPython's free-threaded build: two counts and a lock in
//! every object. It stands apart from the model, whose header is the default build's.
//!
//! ```
//! use free_threading::*;
//!
//! let rex = Ref::new("Rex");
//! let theirs = in_helper(|| rex.clone());
//! assert_eq!((rex.counts().local, rex.counts().shared), (1, 1));
//! ```

mod count;
mod deferred;
mod header;
mod mutex;
mod queue;
mod reference;
mod section;
mod sketch;
mod support;
mod world;

pub use self::support::{helper::*, snapshot::*, threads::*};
pub use self::{deferred::*, header::*, mutex::*, queue::*};
pub use self::{reference::*, section::*, sketch::*, world::*};
