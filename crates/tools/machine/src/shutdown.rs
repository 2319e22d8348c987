//! The end of a program, and the order in which what is left dies.

use std::collections::{HashSet, VecDeque};

use built_ins::classes::pins::release_pinned;
use built_ins::exceptions::ending::LAST_ERROR;
use built_ins::module::PyModuleObject;
use built_ins::values::dict_tables::copy_of;

use crate::import::{essential, in_order_begun, modules};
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

/// What `builtins` held when this was first asked for, which is before the program began.
pub(crate) fn first_builtins() -> PyResult {
    let copy = || copy_of(&essential("builtins")?.dict()).map(Owned::into_object);
    host::singleton("first builtins".into(), copy)
}

/// Empties the places in `builtins` and `sys` where a program most often leaves things.
fn empty_hiding_places(
    builtins: &PyModuleObject,
    sys: &PyModuleObject,
) -> PyResult<()> {
    builtins.add("_", none())?;
    for name in
        [&["path", "argv", "ps1", "ps2"][..], &LAST_ERROR, &["meta_path"]].concat()
    {
        sys.add(name, none())?;
    }
    for (name, original) in [("stdout", "__stdout__"), ("stderr", "__stderr__")] {
        sys.add(name, sys.get(original)?.unwrap_or_else(none))?;
    }
    Ok(())
}

/// Undoes what the program did to the built-ins, and what CPython's `site` did, from `open` on.
fn restore(builtins: &PyDictObject) -> PyResult<()> {
    let _last_holder = copy_of(builtins)?;
    builtins.clear();
    let first = first_builtins()?;
    for (name, value) in cast::<PyDictObject>(&first)?.pairs() {
        if as_str(&name) == Some("open") {
            break;
        }
        builtins.insert(&name, &value)?;
    }
    Ok(())
}

/// Sets a module's globals to `None`, starting with the private ones.
fn wipe(globals: &PyDictObject) -> PyResult<()> {
    for only_private in [true, false] {
        for name in globals.pairs().map(|(name, _)| name) {
            let is_private =
                |text: &str| text.starts_with('_') && !text.starts_with("__");
            let is_due = |text: &str| {
                text != "__builtins__" && (is_private(text) || !only_private)
            };
            if as_str(&name).is_some_and(is_due) {
                globals.insert(&name, &NONE)?;
            }
        }
    }
    Ok(())
}

/// A finalizer may save something, which has had its one call and can then go. It may also
/// give up a class, and so pin it.
fn collect_thoroughly() {
    for _ in 0..3 {
        release_pinned();
        collect();
    }
}

/// Empties `sys.modules`, so that a collection leaves things nearest the globals first.
fn let_go_in_order(globals: Owned, lasting: [&PyModuleObject; 2]) -> PyResult<()> {
    let mut roots = vec![globals];
    for name in all_items(&*in_order_begun()?)? {
        let module = modules()?.get(&name)?;
        let module = module.as_deref().and_then(downcast::<PyModuleObject>);
        roots.extend(module.map(|module| module.dict().into_object()));
    }
    roots.extend(modules()?.pairs().map(|(_, module)| module));
    let seen = lasting.iter().flat_map(|m| [m.as_object().id(), m.dict().ob_base.id()]);
    // A list is traversed backwards, and the collector follows it.
    let mut order = by_distance(roots, seen.collect());
    order.reverse();
    let _last_holder = list(order);
    modules()?.clear();
    collect();
    Ok(())
}

/// Lets go of the modules. Finalizers run while their globals are still whole, unless
/// something holds the module. What `sys` holds goes last, when `print` no longer works.
pub fn shut_down(main: Owned<PyModuleObject>) -> PyResult<()> {
    release_pinned();
    HANDLED.set(None);
    let (builtins, sys) = (essential("builtins")?, essential("sys")?);
    let globals = main.dict().into_object();
    drop(main);
    if !can_order_be_seen() {
        drop(globals);
        modules()?.clear();
        collect_thoroughly();
        return Ok(());
    }
    let collects = HOST.with(|host| host.collects.get());
    if collects {
        collect();
    }
    empty_hiding_places(&builtins, &sys)?;
    let mut watched = Vec::new();
    for (_, module) in modules()?.pairs() {
        let is_lasting = module.is(builtins.as_object()) || module.is(sys.as_object());
        if !is_lasting && downcast::<PyModuleObject>(&module).is_some() {
            watched.push(new_weak_ref(&module, None)?);
        }
    }
    if collects {
        let_go_in_order(globals, [&builtins, &sys])?;
    } else {
        drop(globals);
        modules()?.clear();
    }
    restore(&builtins.dict())?;
    collect_thoroughly();
    for survivor in watched.iter().rev().filter_map(|module| module.referent()) {
        wipe(&cast::<PyModuleObject>(&survivor)?.dict())?;
    }
    wipe(&sys.dict())?;
    wipe(&builtins.dict())?;
    // The stream is older than any other garbage, so it is the first to be finalized.
    host::close_output();
    collect_thoroughly();
    Ok(())
}
