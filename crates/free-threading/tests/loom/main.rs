//! The crate's own source, run by loom in every order that its threads could take, with
//! every stale value that its orderings allow.
//!
//! The files are compiled here a second time, over the `sync` in this folder, so that
//! this is an ordinary test and needs no flags.

#![allow(dead_code, reason = "not all of the crate is used here")]

#[macro_use]
mod sync;

#[path = "../../src/support/allocation.rs"]
mod allocation;
#[path = "../../src/count.rs"]
mod count;
#[path = "../../src/deferred.rs"]
mod deferred;
#[path = "../../src/header.rs"]
mod header;
#[path = "../../src/mutex.rs"]
mod mutex;
#[path = "../../src/support/nesting.rs"]
mod nesting;
#[path = "../../src/queue.rs"]
mod queue;
#[path = "../../src/reference.rs"]
mod reference;
#[path = "../../src/section.rs"]
mod section;
#[path = "../../src/sketch.rs"]
mod sketch;
#[path = "../../src/support/threads.rs"]
mod threads;
#[path = "../../src/world.rs"]
mod world;

mod support {
    pub(crate) use crate::{allocation, nesting, sync, threads};
}

mod counting;
mod locking;
