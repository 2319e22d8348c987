//! Attaching a thread, and stopping them all, from `Python/pystate.c`.

use crate::support::nesting::OnlyOnce;
use crate::support::sync::RwLock;

static WORLD: RwLock<()> = RwLock::new(());

/// Proof that a thread is attached.
pub struct Attached(());

/// Runs `work`, during which there will be no collection. It panics if this thread is
/// attached already.
pub fn attach<R>(work: impl FnOnce(&Attached) -> R) -> R {
    let _once = OnlyOnce::new();
    let _with_others = WORLD.read().unwrap();
    work(&Attached(()))
}

pub(crate) fn stop_the_world<R>(work: impl FnOnce() -> R) -> R {
    let _once = OnlyOnce::new();
    let _alone = WORLD.write().unwrap();
    work()
}
