//! The `gc` module.

use built_ins::classes::pins::check_collectable;
use built_ins::values::counting::is_unseen;

use crate::heap::{get_objects, get_referents, get_referrers};
use crate::prelude::*;

/// Whether some global variable of the running code refers to `obj`.
fn is_a_global(obj: &PyObject) -> bool {
    let holds =
        |globals: &PyDictObject| globals.pairs().any(|(_, value)| value.is(obj));
    current_frame().is_some_and(|frame| frame.function.globals().is_ok_and(holds))
}

pub fn module() -> PyResult<Owned<PyModuleObject>> {
    let new = native_module("gc", FUNCTIONS)?;
    new.add("garbage", list([])).map(|()| new)
}

fn gc_collect(_: &PyObject, args: Args) -> PyResult {
    let [generation] = signature("collect", ["generation"], 0, args)?;
    check_collectable(is_a_global)?;
    match generation.map_or(Ok(2), clipped)? {
        n @ 0..=2 => Ok(count(collect_generation(n as usize))),
        n if i32::try_from(n).is_ok() => raise!(VALUE_ERROR, "invalid generation"),
        _ => raise!(OVERFLOW_ERROR, "Python int too large to convert to C int"),
    }
}

fn gc_is_tracked(_: &PyObject, args: Args) -> PyResult {
    let obj = only_argument("gc.is_tracked", args)?;
    let is_tuple = downcast::<PyTupleObject>(obj).is_some();
    Ok(boolean(is_tracked(obj) && !(is_tuple && is_unseen(obj))))
}

fn set_collecting(function: &str, wanted: bool, args: Args) -> PyResult {
    no_arguments(function, args)
        .map(|()| HOST.with(|host| host.collects.set(wanted)))
        .map(|()| none())
}

/// What we keep for a first threshold of 0, which turns collection off.
const NEVER: usize = usize::MAX;

fn set_threshold(_: &PyObject, args: Args) -> PyResult {
    if !args.keywords.is_empty() {
        raise!(TYPE_ERROR, "set_threshold() takes no keyword arguments");
    } else if !(1..=3).contains(&args.positional.len()) {
        raise!(TYPE_ERROR, "gc.set_threshold requires 1 to 3 arguments");
    }
    let mut thresholds = gc_thresholds();
    for (threshold, given) in thresholds.iter_mut().zip(args.positional) {
        let Ok(n @ ..0x8000_0000) = u32::try_from(clipped(given)?) else {
            unsupported!("a threshold that is negative or huge")
        };
        *threshold = n as usize;
    }
    if thresholds[0] == 0 {
        thresholds[0] = NEVER;
    }
    set_gc_thresholds(thresholds);
    Ok(none())
}

#[rustfmt::skip]
static FUNCTIONS: &[PyMethodDef] = &[
    f("collect", gc_collect),
    f("is_tracked", gc_is_tracked),
    f("is_finalized", |_, args| Ok(boolean(is_finalized(only_argument("gc.is_finalized", args)?)))),
    f("get_objects", get_objects),
    f("get_referents", get_referents),
    f("get_referrers", get_referrers),
    f("get_debug", |_, args| no_arguments("gc.get_debug", args).map(|()| int(0))),
    f("enable", |_, args| set_collecting("gc.enable", true, args)),
    f("disable", |_, args| set_collecting("gc.disable", false, args)),
    f("isenabled", |_, args| no_arguments("gc.isenabled", args).map(|()| boolean(HOST.with(|host| host.collects.get())))),
    f("set_threshold", set_threshold),
    f("get_threshold", |_, args| no_arguments("gc.get_threshold", args).map(|()| tuple(gc_thresholds().map(|n| count(if n == NEVER { 0 } else { n }))))),
];
