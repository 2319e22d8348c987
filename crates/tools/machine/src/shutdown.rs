//! The end of a program, and the order in which what is left dies.

use std::collections::{HashSet, VecDeque};

use built_ins::classes::pins::release_pinned;
use built_ins::module::PyModuleObject;

use crate::import::{essential, modules};
use crate::prelude::*;

/// All that some roots lead to, nearest first, short of what is in `seen` already.
fn by_distance(roots: Vec<Owned>, mut seen: HashSet<usize>) -> Vec<Owned> {
    let (mut waiting, mut ordered) = (VecDeque::from(roots), Vec::new());
    while let Some(obj) = waiting.pop_front() {
        if is_tracked(&obj) && seen.insert(obj.id()) {
            // SAFETY: the visitor runs no Python and changes nothing.
            unsafe {
                traverse(&obj, &mut |referent| waiting.push_back(referent.new_ref()))
            };
            ordered.push(obj);
        }
    }
    ordered
}

/// Whether anything could show the order in which objects die.
fn can_order_be_seen() -> bool {
    let finalizes = |class: &HeldClass| {
        class.has(flags::HEAPTYPE) && class.tp_finalize.get().is_some()
    };
    crate::objects::HAS_GUARDED_GENERATORS.take()
        | HAS_HAD_CALLBACKS.take()
        | descendants_of(&OBJECT_TYPE).iter().any(finalizes)
}

/// Lets go of the modules. Finalizers run while their globals are still whole, in the order
/// that a collection leaves them in: nearest the globals first.
pub fn shut_down(main: Owned<PyModuleObject>) -> PyResult<()> {
    release_pinned();
    HANDLED.set(None);
    let lasting = [essential("builtins")?, essential("sys")?];
    let mut roots = vec![main.dict().into_object()];
    drop(main);
    if can_order_be_seen() && HOST.with(|host| host.collects.get()) {
        collect();
        let others = modules()?.pairs().map(|(_, module)| module).collect::<Vec<_>>();
        roots.extend(others);
        let seen =
            lasting.iter().flat_map(|m| [m.as_object().id(), m.dict().ob_base.id()]);
        // A list is traversed backwards, and the collector follows it.
        let mut order = by_distance(roots, seen.collect());
        order.reverse();
        let _last_holder = list(order);
        modules()?.clear();
        collect();
    } else {
        drop(roots);
        modules()?.clear();
    }
    // A finalizer may save something, which has had its one call and can then go. It may
    // also give up a class, and so pin it.
    for _ in 0..3 {
        release_pinned();
        collect();
    }
    Ok(())
}
