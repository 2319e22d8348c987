//! The `class` statement, once its body has run.

use containers::{dict, intern, set_item, string, tuple_of};
use object_header::{Layout, Owned, PyObject, trace};
use type_object::{Args, PyResult, PyTypeObject, TYPE_TYPE, call_with, cast};
use type_object::{downcast, type_of};

use crate::calculate_metaclass;

/// The names that a class body bound, in order.
pub type Body<'a> = &'a [(&'a str, &'a PyObject)];

/// `class name(*bases): body`.
///
/// ```
/// use classes::*;
///
/// run(|| {
///     let stack = new_class("Stack", &[&LIST_TYPE], &[("limit", &int(10))])?;
///     assert_eq!(repr(&stack)?, "<class '__main__.Stack'>");
///     assert_eq!(repr(&*call(&stack, &[])?)?, "[]");
///     Ok(())
/// });
/// ```
pub fn new_class(
    name: &str,
    bases: &[&PyObject],
    body: Body,
) -> PyResult<Owned<PyTypeObject>> {
    let namespace = new_namespace(name)?;
    for (name, value) in body {
        set_item(&namespace, intern(name), value)?;
    }
    let class =
        build_class(name, Args { positional: bases, keywords: &[] }, &namespace)?;
    Ok(cast::<PyTypeObject>(&class)?.new_ref())
}

/// The dictionary that a class body runs in, with the two names that it starts with.
pub fn new_namespace(name: &str) -> PyResult {
    dict(&[
        (intern("__module__"), intern("__main__")),
        (intern("__qualname__"), &string(name)),
    ])
}

/// `__build_class__`: picks the metaclass and calls it. `header` is what stands in
/// parentheses after the class's name: its bases, and keywords such as `metaclass`.
pub fn build_class(name: &str, header: Args, namespace: &PyObject) -> PyResult {
    let metaclass = choose_metaclass(header)?.new_ref();
    let mut keywords = header.keywords.to_vec();
    keywords.retain(|(key, _)| *key != "metaclass");
    let bases = tuple_of(header.positional);
    trace!("Call the metaclass with the name `{name}`, the bases and the namespace.");
    let positional = &[&string(name), &bases, namespace];
    call_with(&metaclass, Args { positional, keywords: &keywords })
}

/// Starts from `metaclass=`, or the first base's type, or `type`. What is not a type is
/// taken at its word.
pub fn choose_metaclass<'a>(header: Args<'a>) -> PyResult<&'a PyObject> {
    let named = header.keywords.iter().find(|(key, _)| *key == "metaclass");
    let wanted: &PyObject = match (named, header.positional.first()) {
        (Some((_, given)), _) => given,
        (None, Some(first_base)) => type_of(first_base),
        (None, None) => TYPE_TYPE,
    };
    match downcast::<PyTypeObject>(wanted) {
        Some(ty) => Ok(calculate_metaclass(ty, header.positional)?),
        None => Ok(wanted),
    }
}
