//! Short ways to write a native module.

use crate::prelude::*;

/// Runs `install` and readies the types that it adds, unless `sample` shows that this has
/// been done. So a program pays only for the modules that it imports.
pub fn install_once(sample: &PyTypeObject, install: fn()) -> PyResult<()> {
    if sample.has(flags::READY) {
        return Ok(());
    }
    install();
    let mut waiting = builtin_types().into_iter().filter(|ty| !ty.has(flags::READY));
    untraced(|| waiting.try_for_each(ready))
}

/// The arguments of a function that takes just so many, by position.
#[inline]
pub fn exactly<'a, const N: usize>(
    function: &str,
    args: Args<'a>,
) -> PyResult<[&'a PyObject; N]> {
    match (args.positional.try_into(), args.keywords) {
        (Ok(all), []) => Ok(all),
        _ if N == 0 => no_arguments(function, args).map(|()| [&*NONE; N]),
        _ if N == 1 => only_argument(function, args).map(|only| [only; N]),
        _ => with_nones(function, [""; N], N, args),
    }
}

/// [`signature`], with `None` for each argument that is left out.
#[inline]
pub fn with_nones<'a, const N: usize>(
    function: &str,
    parameters: [&str; N],
    required: usize,
    args: Args<'a>,
) -> PyResult<[&'a PyObject; N]> {
    Ok(signature(function, parameters, required, args)?
        .map(|given| given.unwrap_or(&NONE)))
}

/// The arguments of a function that takes any number, by position.
pub fn any_number<'a>(function: &str, args: Args<'a>) -> PyResult<&'a [&'a PyObject]> {
    if !args.keywords.is_empty() {
        raise!(TYPE_ERROR, "{function}() takes no keyword arguments");
    }
    Ok(args.positional)
}

/// The rows for a module's functions, each of which takes just the arguments named.
macro_rules! functions {
    ($module:literal: $($name:literal($($parameter:ident),*) => $body:expr,)+) => {
        &[$($crate::prelude::f($name, |_, args| {
            let [$($parameter),*] = $crate::writing::exactly(concat!($module, ".", $name), args)?;
            $body
        })),+]
    };
}
pub(crate) use functions;

/// The object's class, as a `__reduce__` gives it.
pub fn class_of(obj: &PyObject) -> Owned {
    type_of(obj).as_object().new_ref()
}

/// `None`, once something has been done.
pub fn done<T>(result: PyResult<T>) -> PyResult {
    result.map(|_| none())
}

/// `Py_ReprEnter`: the text, or nothing if `obj` is being shown already.
pub fn unless_inside(
    obj: &PyObject,
    show: impl FnOnce() -> PyResult<String>,
) -> PyResult<Option<String>> {
    let mut text = None;
    let part = std::iter::once_with(|| {
        text = Some(show()?);
        Ok(String::new())
    });
    join_parts(obj, part)?;
    Ok(text)
}

/// Arguments as they would be written in a call.
pub fn spell_out(
    positional: &[Owned],
    keywords: Option<&PyDictObject>,
) -> PyResult<String> {
    let positional = positional.iter().map(|value| repr(value));
    let keywords = keywords.into_iter().flat_map(PyDictObject::pairs);
    let keywords =
        keywords.map(|(key, value)| Ok(format!("{}={}", str_of(&key)?, repr(&value)?)));
    Ok(positional.chain(keywords).collect::<PyResult<Vec<_>>>()?.join(", "))
}

/// Stores a call's keywords in a dictionary.
pub fn add_keywords(dict: &PyDictObject, args: Args) -> PyResult<()> {
    args.keywords.iter().try_for_each(|(name, value)| {
        built_ins::values::dict_tables::store(dict, &string(*name), value)
    })
}

/// `callable(*positional, **keywords)`.
pub fn call_with_dict(
    callable: &PyObject,
    positional: &[&PyObject],
    keywords: &PyDictObject,
) -> PyResult {
    let (pairs, mut keywords): (Vec<_>, _) = (keywords.pairs().collect(), Vec::new());
    for (name, value) in &pairs {
        let Some(name) = as_str(name) else {
            raise!(TYPE_ERROR, "keywords must be strings")
        };
        keywords.push((name, &**value));
    }
    call_with(callable, Args { positional, keywords: &keywords })
}

/// Gives `__dict__` to a type that has a `tp_dictoffset`.
pub fn show_dict(ty: &PyTypeObject) {
    getset(
        ty,
        "__dict__",
        DICT_GETSET.get,
        DICT_GETSET.set.expect("chapter 6 fills it"),
    );
}
