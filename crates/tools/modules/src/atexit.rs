//! `atexit`: calls to make when the program ends, while its modules are still whole.

use built_ins::exceptions::ending::unraisable;

use crate::prelude::*;

struct Call {
    function: Owned,
    positional: Vec<Owned>,
    keywords: Vec<(String, Owned)>,
}

thread_local! {
    /// The oldest first.
    static CALLS: RefCell<Vec<Rc<Call>>> = RefCell::default();
}

/// Makes the module.
pub fn module() -> Module {
    native_module("atexit", FUNCTIONS)
}

/// Makes the calls, the newest first, and forgets them and any that they register.
pub fn run_exit_functions() {
    for entry in CALLS.with_borrow(Vec::clone).iter().rev() {
        let positional = &Vec::from_iter(entry.positional.iter().map(|value| &**value));
        let keywords = entry.keywords.iter().map(|(name, value)| (&**name, &**value));
        let args = Args { positional, keywords: &Vec::from_iter(keywords) };
        if let Err(error) = call_with(&entry.function, args)
            && !host::halts(&error)
        {
            let function = repr(&entry.function).unwrap_or_default();
            unraisable(
                &format!("Exception ignored in atexit callback {function}"),
                &error,
            );
        }
    }
    forget_exit_functions();
}

/// Forgets them, as must be done again once no finalizer is left to register another.
pub fn forget_exit_functions() {
    drop(CALLS.take());
}

fn register(_: &PyObject, args: Args) -> PyResult {
    let [function, rest @ ..] = args.positional else {
        raise!(TYPE_ERROR, "register() takes at least 1 argument (0 given)");
    };
    if !is_callable(function) {
        raise!(TYPE_ERROR, "the first argument must be callable");
    }
    let entry = Call {
        function: function.new_ref(),
        positional: rest.iter().map(|value| value.new_ref()).collect(),
        keywords: args.keywords.iter().map(|&(k, v)| (k.into(), v.new_ref())).collect(),
    };
    CALLS.with_borrow_mut(|calls| calls.push(Rc::new(entry)));
    Ok(function.new_ref())
}

fn unregister(_: &PyObject, args: Args) -> PyResult {
    let function = only_argument("atexit.unregister", args)?;
    for entry in CALLS.with_borrow(Vec::clone).iter().rev() {
        if same_or_equal(function, &entry.function)? {
            CALLS.with_borrow_mut(|calls| {
                calls.retain(|other| !Rc::ptr_eq(other, entry))
            });
        }
    }
    Ok(none())
}

#[rustfmt::skip]
static FUNCTIONS: &[PyMethodDef] = &[
    f("register", register),
    f("_clear", |_, args| no_arguments("atexit._clear", args).map(|()| forget_exit_functions()).map(|()| none())),
    f("unregister", unregister),
    f("_run_exitfuncs", |_, args| no_arguments("atexit._run_exitfuncs", args).map(|()| run_exit_functions()).map(|()| none())),
    f("_ncallbacks", |_, args| no_arguments("atexit._ncallbacks", args).map(|()| count(CALLS.with_borrow(Vec::len)))),
];
