//! The argument parser. CPython generates this part with Argument Clinic.

use crate::suggest::nearest;
use crate::*;

/// Sorts a call's arguments into optional parameters, given by position or by name.
pub(crate) fn parse_arguments<'a, const N: usize>(
    function: &str,
    parameters: [&str; N],
    args: Args<'a>,
) -> PyResult<[Option<&'a PyObject>; N]> {
    let given = args.positional.len() + args.keywords.len();
    if given > N {
        let kind = if args.positional.is_empty() { "keyword " } else { "" };
        raise!(
            TYPE_ERROR,
            "{function}() takes at most {N} {kind}arguments ({given} given)"
        );
    }
    let by_name = |wanted| args.keywords.iter().find(|k| k.0 == wanted).map(|k| k.1);
    if let Some(i) =
        (0..args.positional.len()).find(|&i| by_name(parameters[i]).is_some())
    {
        let (name, n) = (parameters[i], i + 1);
        raise!(
            TYPE_ERROR,
            "argument for {function}() given by name ('{name}') and position ({n})"
        );
    }
    if let Some((name, _)) = args.keywords.iter().find(|k| !parameters.contains(&k.0)) {
        let hint =
            nearest(name, &parameters).map(|near| format!(". Did you mean '{near}'?"));
        let hint = hint.unwrap_or_default();
        raise!(
            TYPE_ERROR,
            "{function}() got an unexpected keyword argument '{name}'{hint}"
        );
    }
    Ok(std::array::from_fn(|i| {
        args.positional.get(i).copied().or(by_name(parameters[i]))
    }))
}
