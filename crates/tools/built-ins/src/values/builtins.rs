//! The names that every program can use without importing them.

use super::conversions::convert;
use super::streams::replaced_stdout;
use super::strings::unless_surrogate;
use super::{format, instance_checks, iterators, numbers, reductions};
use crate::exceptions::{with_attribute, with_target};
use crate::module::function_row as f;
use crate::prelude::*;
use crate::real_names::lacks_only_the_value;
use crate::sealed::unless_sealed;

/// The functions of `builtins` that need no frame.
#[rustfmt::skip]
pub static FUNCTIONS: &[PyMethodDef] = &[
    f("abs", numbers::abs),
    f("all", |_, args| reductions::find_truth("all", false, args)),
    f("any", |_, args| reductions::find_truth("any", true, args)),
    f("ascii", |_, args| convert(only_argument("ascii", args)?, Some('a'))),
    f("bin", |_, args| numbers::in_base("bin", "#b", args)),
    f("callable", |_, args| Ok(boolean(is_callable(&*unless_sealed(only_argument("callable", args)?.new_ref())?)))),
    f("breakpoint", |_, _| unsupported!("the built-in breakpoint")),
    f("chr", chr),
    f("delattr", |_, args| assign(args.exactly("delattr")?, None)),
    f("divmod", |_, args| args.exactly("divmod").and_then(|[a, b]| binary_op(Op::Divmod, a, b))),
    f("format", format::builtin_format),
    f("getattr", getattr),
    f("hasattr", hasattr),
    f("hash", |_, args| hash(only_argument("hash", args)?).map(int)),
    f("hex", |_, args| numbers::in_base("hex", "#x", args)),
    f("id", id),
    f("input", |_, _| unsupported!("the built-in input")),
    f("isinstance", instance_checks::isinstance),
    f("issubclass", instance_checks::issubclass),
    f("iter", iterators::iter),
    f("len", |_, args| len(only_argument("len", args)?).map(count)),
    f("max", |_, args| reductions::extreme("max", CompareOp::Gt, args)),
    f("min", |_, args| reductions::extreme("min", CompareOp::Lt, args)),
    f("next", iterators::next),
    f("oct", |_, args| numbers::in_base("oct", "#o", args)),
    f("ord", ord),
    f("pow", numbers::pow),
    f("print", print),
    f("repr", |_, args| convert(only_argument("repr", args)?, Some('r'))),
    f("round", numbers::round),
    f("setattr", |_, args| args.exactly("setattr").and_then(|[o, n, v]| assign([o, n], Some(v)))),
    f("sorted", reductions::sorted),
    f("sum", reductions::sum),
];

fn print(_: &PyObject, args: Args) -> PyResult {
    let [separator, end, file, flush] = signature(
        "print",
        ["*sep", "*end", "*file", "*flush"],
        0,
        Args { positional: &[], ..args },
    )?;
    let (file, flush) = (unless_none(file), flush.map_or(Ok(false), is_true)?);
    let file = file.map_or_else(replaced_stdout, |file| Ok(Some(file.new_ref())))?;
    let file = file.as_deref();
    if file.is_some_and(|file| file.is(&NONE)) {
        return Ok(none());
    }
    let write = |text: &str| match file {
        Some(file) => call_method(file, "write", &[&string(text)]).map(drop),
        None => host::print(text),
    };
    let text = |name, value, default| match unless_none(value)
        .map(|value| (as_str(value), type_of(value)))
    {
        None => Ok(default),
        Some((Some(text), _)) => Ok(text),
        Some((None, ty)) => {
            raise!(TYPE_ERROR, "{name} must be None or a string, not {ty}")
        }
    };
    let (separator, end) = (text("sep", separator, " ")?, text("end", end, "\n")?);
    for (i, value) in args.positional.iter().enumerate() {
        if i > 0 {
            write(separator)?;
        }
        write(&str_of(value)?)?;
    }
    write(end)?;
    if flush {
        file.map_or_else(host::flush, |file| {
            call_method(file, "flush", &[]).map(drop)
        })?;
    }
    Ok(none())
}

fn id(_: &PyObject, args: Args) -> PyResult {
    let obj = only_argument("id", args)?;
    if !obj.is_immortal() {
        super::identity::mark(obj, super::identity::Mark::Identified);
    }
    let shared = super::identity::is_singleton_in_cpython(obj)
        .then(|| intern(as_str(obj).unwrap_or("()")).id());
    Ok(count(shared.unwrap_or(obj.id())))
}

fn getattr(_: &PyObject, args: Args) -> PyResult {
    let [Some(obj), Some(name), default] = args.unpack("getattr", 2)? else {
        unreachable!("two are required")
    };
    if let Some(default) = default.filter(|_| is_surely_absent(obj, name)) {
        return Ok(default.new_ref());
    }
    match (object_get_attr(obj, name), default) {
        (Err(error), Some(default)) if error.matches(&ATTRIBUTE_ERROR) => {
            Ok(default.new_ref())
        }
        (result, _) => result.map_err(|error| with_attribute(error, obj, name)),
    }
}

fn hasattr(_: &PyObject, args: Args) -> PyResult {
    let [obj, name] = args.exactly("hasattr")?;
    if is_surely_absent(obj, name) {
        return Ok(boolean(false));
    }
    match catch(&ATTRIBUTE_ERROR, object_get_attr(obj, name)) {
        Err(error) if lacks_only_the_value(obj, name, &error)? => Ok(boolean(true)),
        found => Ok(boolean(found?.is_some())),
    }
}

fn assign([obj, name]: [&PyObject; 2], value: Option<&PyObject>) -> PyResult {
    object_set_attr(obj, name, value)
        .map(|()| none())
        .map_err(|error| with_target(error, obj, name))
}

fn chr(_: &PyObject, args: Args) -> PyResult {
    match clipped(only_argument("chr", args)?)? {
        code @ 0..0x11_0000 => unless_surrogate(code as u32).map(character),
        _ => raise!(VALUE_ERROR, "chr() arg not in range(0x110000)"),
    }
}

fn ord(_: &PyObject, args: Args) -> PyResult {
    let obj = only_argument("ord", args)?;
    let (first, length) = match downcast::<PyUnicodeObject>(obj) {
        Some(text) => (text.as_str().chars().next(), text.count()),
        None if let Some(data) = buffer(obj)? => {
            (data.first().map(|&byte| byte.into()), data.len())
        }
        None => raise!(
            TYPE_ERROR,
            "ord() expected string of length 1, but {} found",
            type_of(obj)
        ),
    };
    match (first, length) {
        (Some(only), 1) => Ok(int(u32::from(only).into())),
        _ => raise!(
            TYPE_ERROR,
            "ord() expected a character, but string of length {length} found"
        ),
    }
}
