//! Weak references, as Python sees them and as careless Rust might use them.

mod deaths;
mod lists;
mod safe_code;
mod slots;

use weak_references::*;

fn dog() -> PyResult {
    call(&*new_class("Dog", &[], &[])?, &[])
}

/// A function of one argument that adds `name` to a list.
fn noting(name: &'static str, heard: &Owned) -> Owned {
    let heard = heard.clone();
    def("note", ["it"], move |_| call_method(&heard, "append", &[&string(name)]))
}
