//! Taking a built-in's arguments, with CPython's complaints about those that do not fit.

use std::fmt::Display;

use crate::prelude::*;

thread_local! {
    /// The last function to have been given keywords when it takes none.
static REFUSED: RefCell<String> = RefCell::default();
}

/// Complains if a function, or a method such as `list.pop`, has been given keywords.
pub fn no_keywords(function: &str, args: Args) -> PyResult<()> {
    if !args.keywords.is_empty() {
        REFUSED.set(function.into());
        raise!(TYPE_ERROR, "{function}() takes no keyword arguments");
    }
    Ok(())
}

/// Whether this method, which has just failed with keywords, is one that takes none.
pub fn refuses_keywords(method: &PyDescrObject) -> bool {
    REFUSED.take() == format!("{}.{}", method.owner(), method.name())
}

/// Sorts arguments into parameters, the first `required` of which must be given. A
/// parameter named `""` goes by position only, and one named `"*x"` by keyword only.
/// A method's name comes with its type's, as in `list.pop`.
#[inline]
pub fn signature<'a, const N: usize>(
    function: &str,
    parameters: [&str; N],
    required: usize,
    args: Args<'a>,
) -> PyResult<[Option<&'a PyObject>; N]> {
    let given = args.positional.len();
    let takes_so_many = (required..=N).contains(&given)
        && parameters[..given].last().is_none_or(|last| !last.starts_with('*'));
    if takes_so_many && args.keywords.is_empty() {
        return Ok(std::array::from_fn(|i| args.positional.get(i).copied()));
    }
    let mut values = [None; N];
    bind_by_name(
        function,
        &{ parameters },
        required,
        args.positional,
        args.keywords,
        &mut values,
    )?;
    Ok(values)
}

/// A method's name without its type's.
pub(crate) fn last_name(dotted: &str) -> &str {
    &dotted[dotted.bytes().rposition(|byte| byte == b'.').map_or(0, |dot| dot + 1)..]
}

/// The rest of [`signature`], for a call that has keywords or does not fit.
#[inline(never)]
fn bind_by_name<'a>(
    function: &str,
    parameters: &[&str],
    required: usize,
    positional: &'a [&'a PyObject],
    keywords: &'a [(&'a str, &'a PyObject)],
    values: &mut [Option<&'a PyObject>],
) -> PyResult<()> {
    let args = Args { positional, keywords };
    if parameters.iter().all(|p| p.is_empty()) {
        no_keywords(function, args)?;
        return Err(args.misfit(last_name(function), required, parameters.len()));
    }
    let (name, given, most) =
        (last_name(function), args.positional.len(), parameters.len());
    let unnamed = parameters.iter().filter(|p| p.is_empty()).count();
    let by_position = parameters.iter().filter(|p| !p.starts_with('*')).count();
    let (total, least) = (given + args.keywords.len(), required.min(unnamed));
    if total > most && (by_position > 0 || given > 0) {
        let kind = if given == 0 { "keyword " } else { "" };
        raise!(
            TYPE_ERROR,
            "{name}() takes at most {most} {kind}argument{} ({total} given)",
            plural(most)
        );
    } else if given > 0 && by_position == 0 {
        raise!(TYPE_ERROR, "{name}() takes no positional arguments");
    } else if given > by_position {
        let bound = if required < by_position { "at most" } else { "exactly" };
        raise!(
            TYPE_ERROR,
            "{name}() takes {bound} {by_position} positional argument{} ({given} given)",
            plural(by_position)
        );
    } else if given < least {
        let bound = if least < by_position { "at least" } else { "exactly" };
        raise!(
            TYPE_ERROR,
            "{name}() takes {bound} {least} positional argument{} ({given} given)",
            plural(least)
        );
    }
    let name_at = |i: usize| parameters[i].strip_prefix('*').unwrap_or(parameters[i]);
    values
        .iter_mut()
        .zip(args.positional)
        .for_each(|(place, value)| *place = Some(value));
    let (mut repeated, mut unknown) = (most, None);
    for &(key, value) in args.keywords {
        match (unnamed..most).find(|&i| name_at(i) == key) {
            Some(i) if i < given => repeated = repeated.min(i),
            Some(i) => values[i] = Some(value),
            None => unknown = unknown.or(Some(key)),
        }
    }
    if let Some(i) = values[..required].iter().position(Option::is_none) {
        raise!(
            TYPE_ERROR,
            "{name}() missing required argument '{}' (pos {})",
            name_at(i),
            i + 1
        );
    } else if repeated < most {
        raise!(
            TYPE_ERROR,
            "argument for {name}() given by name ('{}') and position ({})",
            name_at(repeated),
            repeated + 1
        );
    } else if let Some(key) = unknown {
        let names: Vec<_> = (unnamed..most).map(name_at).collect();
        let hint = nearest(key, &names)
            .map(|near| format!(". Did you mean '{near}'?"))
            .unwrap_or_default();
        raise!(TYPE_ERROR, "{name}() got an unexpected keyword argument '{key}'{hint}");
    }
    Ok(())
}

/// The one argument of a built-in function such as `len`.
#[inline]
pub fn only_argument<'a>(function: &str, args: Args<'a>) -> PyResult<&'a PyObject> {
    match (args.positional, args.keywords) {
        ([argument], []) => Ok(argument),
        _ => Err(wrong_count(function, "exactly one argument", args)),
    }
}

#[cold]
fn wrong_count(function: &str, wanted: &str, args: Args) -> PyErr {
    let message = match (args.positional.len(), args.keywords) {
        (given, []) => format!("{function}() takes {wanted} ({given} given)"),
        _ => format!("{function}() takes no keyword arguments"),
    };
    PyErr::new(&TYPE_ERROR, message)
}

/// An optional argument, with `None` taken as left out.
pub fn unless_none(value: Option<&PyObject>) -> Option<&PyObject> {
    value.filter(|value| !value.is(&NONE))
}

/// An argument that has to be a string. `which` is, say, `find() argument 1`.
#[inline]
pub fn text_argument(which: impl Display, value: &PyObject) -> PyResult<&str> {
    as_str(value).ok_or_else(|| not_text(&which, value))
}

#[cold]
fn not_text(which: &dyn Display, value: &PyObject) -> PyErr {
    let given =
        if value.is(&NONE) { "None".into() } else { type_of(value).to_string() };
    PyErr::new(&TYPE_ERROR, format!("{which} must be str, not {given}"))
}

/// The value of an `int` of one digit.
#[inline]
pub fn compact(value: &PyObject) -> Option<i64> {
    downcast_exact(value).and_then(PyLongObject::compact)
}

/// An argument that has to fit in 64 bits, whatever this machine's word is.
pub fn word(value: &PyObject) -> PyResult<i64> {
    if let Some(n) = compact(value) {
        return Ok(n);
    }
    let n = index(value)?;
    machine_word(&n).ok_or_else(|| {
        PyErr::new(&OVERFLOW_ERROR, "Python int too large to convert to C ssize_t")
    })
}

/// An integer argument for which all huge values come to the same thing.
pub fn clipped(value: &PyObject) -> PyResult<i64> {
    const FAR: i64 = 1 << 62;
    if let Some(n) = compact(value) {
        return Ok(n);
    }
    let n = index(value)?;
    let exact = machine_word(&n);
    Ok(exact.unwrap_or(if n.is_negative() { -FAR } else { FAR }).clamp(-FAR, FAR))
}

/// A size or a position: 0 if it is negative, and the largest there is if it is too large.
pub fn size_from(n: i64) -> usize {
    n.max(0).try_into().unwrap_or(usize::MAX)
}

/// `callable(obj)`.
pub fn is_callable(obj: &PyObject) -> bool {
    type_of(obj).tp_call.get().is_some()
}

/// Complains unless a built-in function such as `gc.enable` has been given nothing.
pub fn no_arguments(function: &str, args: Args) -> PyResult<()> {
    if args.is_empty() {
        Ok(())
    } else {
        Err(wrong_count(function, "no arguments", args))
    }
}
