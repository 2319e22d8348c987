//! `_thread`, for a program that has one thread: its locks, and its number.

use crate::prelude::*;

native_type! {
    LOCK_TYPE = c"_thread.lock", struct Lock { nothing; weaklist: Unused, is_held: Cell<bool> }
}
native_type! {
    RLOCK_TYPE = c"_thread.RLock", struct RLock { nothing; weaklist: Unused, depth: Cell<usize> }
}

/// In CPython a thread's number is an address.
fn identity() -> usize {
    LOCK_TYPE.id()
}

/// Whether `acquire` with these arguments would wait for a lock that is held.
fn would_wait(args: Args) -> PyResult<bool> {
    let [blocking, timeout] = signature("acquire", ["blocking", "timeout"], 0, args)?;
    let blocking = blocking.map_or(Ok(true), is_true)?;
    match timeout.map_or(Ok(-1.0), real_argument)? {
        -1.0 => Ok(blocking),
        _ if !blocking => {
            raise!(VALUE_ERROR, "can't specify a timeout for a non-blocking call")
        }
        ..0.0 => raise!(VALUE_ERROR, "timeout value must be a non-negative number"),
        seconds => Ok(seconds > 0.0),
    }
}

fn acquire(obj: &PyObject, args: Args) -> PyResult {
    let (waits, was_held) =
        (would_wait(args)?, cast::<Lock>(obj)?.is_held.replace(true));
    if waits && was_held {
        unsupported!("waiting for another thread");
    }
    Ok(boolean(!was_held))
}

fn release(obj: &PyObject) -> PyResult {
    if !cast::<Lock>(obj)?.is_held.replace(false) {
        raise!(RUNTIME_ERROR, "release unlocked lock");
    }
    Ok(none())
}

fn depth(obj: &PyObject) -> PyResult<&Cell<usize>> {
    Ok(&cast::<RLock>(obj)?.depth)
}

fn acquire_again(obj: &PyObject, args: Args) -> PyResult {
    would_wait(args)?;
    depth(obj)?.update(|n| n + 1);
    Ok(boolean(true))
}

fn release_once(obj: &PyObject) -> PyResult {
    let Some(left) = depth(obj)?.get().checked_sub(1) else {
        raise!(RUNTIME_ERROR, "cannot release un-acquired lock")
    };
    depth(obj)?.set(left);
    Ok(none())
}

fn state(is_held: bool) -> &'static str {
    if is_held { "locked" } else { "unlocked" }
}

fn new_lock(function: &str, args: Args) -> PyResult {
    no_arguments(function, args).and_then(|()| Lock::blank()).map(Owned::into_object)
}

static FUNCTIONS: &[PyMethodDef] = &[
    f("allocate_lock", |_, args| new_lock("_thread.allocate_lock", args)),
    f("get_ident", |_, args| {
        no_arguments("_thread.get_ident", args).map(|()| count(identity()))
    }),
];

pub fn module() -> Module {
    install_once(&LOCK_TYPE, install)?;
    let new = native_module("_thread", FUNCTIONS)?;
    new.add_type(&RLOCK_TYPE)?;
    new.add("LockType", LOCK_TYPE.as_object().new_ref()).map(|()| new)
}

fn install() {
    let ty = Lock::install();
    weakly_referable!(Lock);
    ty.tp_new.set(|_, args| args.exactly("lock").and_then(|[]| new_lock("lock", args)));
    ty.tp_repr.set(|obj| {
        let state = state(cast::<Lock>(obj)?.is_held.get());
        Ok(describe_at(format!("{state} {}", type_of(obj)), obj))
    });
    methods(
        ty,
        &[
            ("acquire", acquire),
            ("__enter__", acquire),
            ("__exit__", |it, _| release(it)),
        ],
    );
    methods0(
        ty,
        &[
            ("release", release),
            ("locked", |it| Ok(boolean(cast::<Lock>(it)?.is_held.get()))),
        ],
    );

    let ty = RLock::install();
    weakly_referable!(RLock);
    // SAFETY: nothing about this type depends on its having no subclass.
    unsafe { ty.add_flags(flags::BASETYPE) };
    ty.tp_new.set(generic_new);
    ty.tp_repr.set(|obj| {
        let (n, ty, at) = (depth(obj)?.get(), type_of(obj), obj.id());
        let (state, owner) = (state(n > 0), if n > 0 { identity() } else { 0 });
        Ok(format!("<{state} {ty} object owner={owner} count={n} at {at:#x}>"))
    });
    methods(
        ty,
        &[
            ("acquire", acquire_again),
            ("__enter__", acquire_again),
            ("__exit__", |it, _| release_once(it)),
        ],
    );
    methods0(
        ty,
        &[
            ("release", release_once),
            ("locked", |it| Ok(boolean(depth(it)?.get() > 0))),
        ],
    );
}
