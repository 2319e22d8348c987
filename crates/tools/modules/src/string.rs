//! `_string`: taking apart the templates of `str.format`, for `string.Formatter`.

use built_ins::values::iterators::install_iterator;
use built_ins::values::templates::{Step, as_key, first_name, next_step, split_field};

use crate::prelude::*;

native_type! { FIELDS_TYPE = c"formatteriterator", struct Fields { text; done: Cell<usize> } }
native_type! { STEPS_TYPE = c"fieldnameiterator", struct Steps { text; done: Cell<usize> } }

/// Reads one item from the front of some text, and gives it with what is left.
type Reader = fn(&str) -> PyResult<(Owned, &str)>;

fn advance(text: &Field, done: &Cell<usize>, read: Reader) -> PyResult<Option<Owned>> {
    let text = filled(text)?;
    let whole = as_str(&text).unwrap_or("");
    if done.get() == whole.len() {
        return Ok(None);
    }
    let (item, rest) = read(&whole[done.replace(whole.len())..])?;
    done.set(whole.len() - rest.len());
    Ok(Some(item))
}

/// Some plain text, and the path, specification and conversion of any field after it.
fn read_field(text: &str) -> PyResult<(Owned, &str)> {
    let plain = |text| tuple([string(text), none(), none(), none()]);
    let Some(at) = text.find(['{', '}']) else { return Ok((plain(text), "")) };
    let (brace, after) = (&text[at..=at], &text[at + 1..]);
    if let Some(rest) = after.strip_prefix(brace) {
        return Ok((plain(&text[..=at]), rest));
    } else if brace == "}" || after.is_empty() {
        raise!(VALUE_ERROR, "Single '{brace}' encountered in format string");
    }
    let (path, conversion, spec, rest) = split_field(after)?;
    let conversion = conversion.map_or_else(none, string);
    Ok((tuple([string(&text[..at]), string(path), string(spec), conversion]), rest))
}

fn read_step(path: &str) -> PyResult<(Owned, &str)> {
    let (step, rest) = next_step(path)?;
    Ok(match step {
        Step::Attribute(name) => (tuple([boolean(true), name]), rest),
        Step::Item(key) => (tuple([boolean(false), key]), rest),
    })
}

fn template<'a>(function: &str, args: Args<'a>) -> PyResult<(&'a PyObject, &'a str)> {
    let given = only_argument(function, args)?;
    match as_str(given) {
        Some(text) => Ok((given, text)),
        None => raise!(TYPE_ERROR, "expected str, got {}", type_of(given)),
    }
}

static FUNCTIONS: &[PyMethodDef] = &[
    f("formatter_field_name_split", |_, args| {
        let (path, text) = template("_string.formatter_field_name_split", args)?;
        let (first, steps) = (first_name(text).0, Steps::blank()?);
        steps.text.set(path.new_ref());
        steps.done.set(first.len());
        Ok(tuple([as_key(first)?, steps.into_object()]))
    }),
    f("formatter_parser", |_, args| {
        let new = Fields::blank()?;
        new.text.set(template("_string.formatter_parser", args)?.0.new_ref());
        Ok(new.into_object())
    }),
];

pub fn module() -> Module {
    install_once(&FIELDS_TYPE, install)?;
    native_module("_string", FUNCTIONS)
}

fn install() {
    install_iterator(Fields::install(), |it| {
        cast::<Fields>(it).and_then(|it| advance(&it.text, &it.done, read_field))
    });
    install_iterator(Steps::install(), |it| {
        cast::<Steps>(it).and_then(|it| advance(&it.text, &it.done, read_step))
    });
}
