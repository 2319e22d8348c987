//! The argument parser. CPython generates this part with Argument Clinic.

use object_header::PyObject;
use type_object::{Args, PyResult, TYPE_ERROR, raise};

use crate::support::nearest;

/// Sorts a call's arguments into optional parameters, given by position or by name.
pub(crate) fn parse_arguments<'a, const N: usize>(
    function: &str,
    parameters: [&str; N],
    args: Args<'a>,
) -> PyResult<[Option<&'a PyObject>; N]> {
    check_count(function, N, args)?;
    check_repeats(function, &parameters, args)?;
    check_keywords(function, &parameters, args)?;
    Ok(std::array::from_fn(|i| {
        args.positional.get(i).copied().or(keyword(args, parameters[i]))
    }))
}

fn keyword<'a>(args: Args<'a>, wanted: &str) -> Option<&'a PyObject> {
    args.keywords.iter().find(|(name, _)| *name == wanted).map(|&(_, value)| value)
}

fn check_count(function: &str, most: usize, args: Args) -> PyResult<()> {
    let given = args.positional.len() + args.keywords.len();
    if given > most {
        let kind = if args.positional.is_empty() { "keyword " } else { "" };
        raise!(
            TYPE_ERROR,
            "{function}() takes at most {most} {kind}arguments ({given} given)"
        );
    }
    Ok(())
}

fn check_repeats(function: &str, parameters: &[&str], args: Args) -> PyResult<()> {
    for (n, name) in (1..=args.positional.len()).zip(parameters) {
        if keyword(args, name).is_some() {
            raise!(
                TYPE_ERROR,
                "argument for {function}() given by name ('{name}') and position ({n})"
            );
        }
    }
    Ok(())
}

fn check_keywords(function: &str, parameters: &[&str], args: Args) -> PyResult<()> {
    for (name, _) in args.keywords {
        if !parameters.contains(name) {
            let hint = match nearest(name, parameters) {
                Some(near) => format!(". Did you mean '{near}'?"),
                None => String::new(),
            };
            raise!(
                TYPE_ERROR,
                "{function}() got an unexpected keyword argument '{name}'{hint}"
            );
        }
    }
    Ok(())
}

pub(crate) fn class_and_name<'a>(args: Args<'a>) -> PyResult<[&'a PyObject; 2]> {
    if !args.keywords.is_empty() {
        raise!(TYPE_ERROR, "property.__set_name__() takes no keyword arguments");
    }
    args.positional.try_into().or_else(|_| {
        let given = args.positional.len();
        raise!(
            TYPE_ERROR,
            "__set_name__() takes 2 positional arguments but {given} were given"
        )
    })
}
