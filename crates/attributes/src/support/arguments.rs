//! Checking arguments, and matching them to parameters.

use classes::qualname_of;
use containers::{PyUnicodeObject, quoted};
use object_header::{NONE, PyObject, none};
use type_object::{Args, MethodFunc, PyResult, TYPE_ERROR, UNSUPPORTED, cast};
use type_object::{downcast, plural, raise, str_of, type_of};

use crate::support::{blank, or_none};
use crate::{PyFunctionObject, PyMethodDescrObject};

/// Checks that a name is a string.
pub fn attribute_name(name: &PyObject) -> PyResult<&PyUnicodeObject> {
    let Some(text) = downcast(name) else {
        raise!(TYPE_ERROR, "attribute name must be string, not '{}'", type_of(name));
    };
    Ok(text)
}

/// The values of a function's parameters in one call.
pub(crate) fn match_arguments<'a, const N: usize>(
    function: &PyFunctionObject,
    parameters: [&str; N],
    args: Args<'a>,
) -> PyResult<[&'a PyObject; N]> {
    let complain = |complaint: String| {
        let name = str_of(&or_none(&function.func_qualname))?;
        raise!(TYPE_ERROR, "{name}() {complaint}")
    };
    let mut values: [_; N] = std::array::from_fn(|i| args.positional.get(i).copied());
    for &(name, value) in args.keywords {
        let Some(i) = parameters.iter().position(|&known| known == name) else {
            return complain(format!("got an unexpected keyword argument '{name}'"));
        };
        if values[i].replace(value).is_some() {
            return complain(format!("got multiple values for argument '{name}'"));
        }
    }
    let (given, s) = (args.positional.len(), plural(N));
    let were = format!("{given} {} given", if given == 1 { "was" } else { "were" });
    let missing = (0..N).filter(|&i| values[i].is_none()).map(|i| parameters[i]);
    match &missing.collect::<Vec<_>>()[..] {
        [] if given <= N => Ok(values.map(|value| value.unwrap_or(&NONE))),
        [] => complain(format!("takes {N} positional argument{s} but {were}")),
        names => complain(missing_arguments("positional", names)),
    }
}

/// The complaint about parameters of one kind that were given no value.
pub fn missing_arguments(kind: &str, names: &[&str]) -> String {
    let (count, s) = (names.len(), plural(names.len()));
    let names = match &names.iter().map(|name| quoted(name)).collect::<Vec<_>>()[..] {
        [most @ .., last] if count > 2 => format!("{}, and {last}", most.join(", ")),
        few => few.join(" and "),
    };
    format!("missing {count} required {kind} argument{s}: {names}")
}

impl PyMethodDescrObject {
    /// Whether it is a class method.
    pub fn takes_class(&self) -> bool {
        let function = self.d_method.get().map(|row| row.function);
        matches!(function, Some(MethodFunc::Class(_) | MethodFunc::Unsupported(true)))
    }

    pub(crate) fn title(&self) -> String {
        format!("{}.{}()", qualname_of(self.d_common.owner()), self.d_common.name())
    }

    /// Calls the row's function, with its arguments as it likes them.
    pub(crate) fn invoke(&self, this: &PyObject, args: Args) -> PyResult {
        let (row, given) =
            (self.d_method.get().ok_or_else(blank)?, args.positional.len());
        let complaint = match (row.function, args.positional, args.keywords) {
            (MethodFunc::Any(f) | MethodFunc::Class(f), ..) => return f(this, args),
            (MethodFunc::NoArgs(f), [], []) => return f(this),
            (MethodFunc::One(f), [argument], []) => return f(this, argument),
            (MethodFunc::Unsupported(_), ..) => {
                raise!(UNSUPPORTED, "{}.{}", self.d_common.owner(), row.name)
            }
            (_, _, [_, ..]) => "no keyword arguments".into(),
            (MethodFunc::One(_), ..) => format!("exactly one argument ({given} given)"),
            _ => format!("no arguments ({given} given)"),
        };
        raise!(TYPE_ERROR, "{} takes {complaint}", self.title())
    }
}

pub(crate) fn object_init_subclass(class: &PyObject, args: Args) -> PyResult {
    let complaint = match args.positional.len() {
        _ if !args.keywords.is_empty() => "no keyword arguments".into(),
        0 => return Ok(none()),
        given => format!("no arguments ({given} given)"),
    };
    let class = qualname_of(cast(class)?);
    raise!(TYPE_ERROR, "{class}.__init_subclass__() takes {complaint}")
}
