//! Taking a built-in's arguments, with CPython's complaints about those that do not fit.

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
    let name = function.rsplit('.').next().unwrap_or(function);
    let unnamed = parameters.iter().filter(|p| p.is_empty()).count();
    if unnamed == N {
        no_keywords(function, args)?;
        return args.unpack(name, required);
    }
    let by_position = parameters.iter().filter(|p| !p.starts_with('*')).count();
    let (total, least) = (given + args.keywords.len(), required.min(unnamed));
    if total > N && (by_position > 0 || given > 0) {
        let kind = if given == 0 { "keyword " } else { "" };
        raise!(
            TYPE_ERROR,
            "{name}() takes at most {N} {kind}argument{} ({total} given)",
            plural(N)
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
    let names = parameters.map(|p| p.trim_start_matches('*'));
    let named = |i: usize| {
        args.keywords
            .iter()
            .find(|(key, _)| i >= unnamed && *key == names[i])
            .map(|pair| pair.1)
    };
    let values: [_; N] =
        std::array::from_fn(|i| args.positional.get(i).copied().or_else(|| named(i)));
    if let Some(i) = values[..required].iter().position(Option::is_none) {
        raise!(
            TYPE_ERROR,
            "{name}() missing required argument '{}' (pos {})",
            names[i],
            i + 1
        );
    } else if let Some(i) = (0..given).find(|&i| named(i).is_some()) {
        raise!(
            TYPE_ERROR,
            "argument for {name}() given by name ('{}') and position ({})",
            names[i],
            i + 1
        );
    } else if let Some((key, _)) =
        args.keywords.iter().find(|(key, _)| !names[unnamed..].contains(key))
    {
        let hint = nearest(key, &names[unnamed..])
            .map(|near| format!(". Did you mean '{near}'?"))
            .unwrap_or_default();
        raise!(TYPE_ERROR, "{name}() got an unexpected keyword argument '{key}'{hint}");
    }
    Ok(values)
}

/// The one argument of a built-in function such as `len`.
pub fn only_argument<'a>(function: &str, args: Args<'a>) -> PyResult<&'a PyObject> {
    match (args.positional, args.keywords) {
        ([argument], []) => Ok(argument),
        (given, []) => raise!(
            TYPE_ERROR,
            "{function}() takes exactly one argument ({} given)",
            given.len()
        ),
        _ => raise!(TYPE_ERROR, "{function}() takes no keyword arguments"),
    }
}

/// An optional argument, with `None` taken as left out.
pub fn unless_none(value: Option<&PyObject>) -> Option<&PyObject> {
    value.filter(|value| !value.is(&NONE))
}

/// An argument that has to be a string. `which` is, say, `find() argument 1`.
pub fn text_argument<'a>(which: &str, value: &'a PyObject) -> PyResult<&'a str> {
    as_str(value).ok_or_else(|| {
        let given =
            if value.is(&NONE) { "None".into() } else { type_of(value).to_string() };
        PyErr::new(&TYPE_ERROR, format!("{which} must be str, not {given}"))
    })
}

/// An argument that has to fit in 64 bits, whatever this machine's word is.
pub fn word(value: &PyObject) -> PyResult<i64> {
    let n = index(value)?;
    machine_word(&n).ok_or_else(|| {
        PyErr::new(&OVERFLOW_ERROR, "Python int too large to convert to C ssize_t")
    })
}

/// An integer argument for which all huge values come to the same thing.
pub fn clipped(value: &PyObject) -> PyResult<i64> {
    const FAR: i64 = 1 << 62;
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
    match (args.positional.len(), args.keywords) {
        (0, []) => Ok(()),
        (given, []) => {
            raise!(TYPE_ERROR, "{function}() takes no arguments ({given} given)")
        }
        _ => raise!(TYPE_ERROR, "{function}() takes no keyword arguments"),
    }
}
