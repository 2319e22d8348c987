//! The `class` statement, once its body has run.

use crate::*;

/// The names that a class body bound, in order.
pub type Body<'a> = &'a [(&'a str, &'a PyObject)];

/// `class name(*bases): body`.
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
    let (named, keywords): (Vec<_>, Vec<_>) =
        header.keywords.iter().partition(|(key, _)| *key == "metaclass");
    let first_base = header.positional.first().map(|base| type_of(base).as_object());
    let wanted =
        named.first().map(|&(_, given)| given).or(first_base).unwrap_or(TYPE_TYPE);
    let metaclass = match downcast::<PyTypeObject>(wanted) {
        Some(ty) => calculate_metaclass(ty, header.positional)?.as_object(),
        None => wanted,
    };
    let bases =
        tuple(header.positional.iter().map(|base| base.new_ref()).collect::<Vec<_>>());
    trace!("Call the metaclass with the name `{name}`, the bases and the namespace.");
    call_with(
        metaclass,
        Args { positional: &[&string(name), &bases, namespace], keywords: &keywords },
    )
}
