//! Arguments that go by name, and what is wrong with a call, in CPython's words.

use attributes::{missing_arguments, or_none};
use containers::{PyDictObject, as_str};
use property::nearest;
use type_object::{PyErr, PyResult, TYPE_ERROR, plural};

use crate::{Frame, Keywords, StackRef};

pub(crate) fn bind_keywords(frame: &Frame, keywords: Keywords) -> PyResult<()> {
    let (shape, variables) = (frame.code.parameters, &frame.code.variables);
    let extra = if shape.star_kwargs { Some(PyDictObject::new()?) } else { None };
    for (key, value) in &keywords {
        let name = as_str(key).unwrap_or_default();
        let named = || shape.positional_only..shape.named();
        let same = named().find(|&i| variables[i].name.is(key));
        let equal = || named().find(|&i| variables[i].name.as_str() == name);
        match (same.or_else(equal), &extra) {
            (Some(i), _) if frame.is_filled(i) => {
                let complaint = format!("got multiple values for argument '{name}'");
                return Err(misfit(frame, &complaint));
            }
            (Some(i), _) => frame.localsplus[i].set(Some(value.clone())),
            (None, Some(extra)) => _ = extra.insert(key, value)?,
            (None, None) => return Err(unexpected(frame, name, &keywords)),
        }
    }
    if let Some(extra) = extra {
        frame.store(shape.named() + usize::from(shape.star_args), extra.into_object());
    }
    Ok(())
}

pub(crate) fn fill_in_keyword_defaults(frame: &Frame) -> PyResult<()> {
    let Some(defaults) = frame.function.func_kwdefaults.get() else { return Ok(()) };
    let shape = frame.code.parameters;
    for i in (shape.positional..shape.named()).filter(|&i| !frame.is_filled(i)) {
        let default = defaults.get(frame.code.variables[i].name)?;
        frame.localsplus[i].set(default.map(StackRef::new));
    }
    Ok(())
}

fn misfit(frame: &Frame, complaint: &str) -> PyErr {
    let name = or_none(&frame.function.base.func_qualname);
    PyErr::new(&TYPE_ERROR, format!("{}() {complaint}", as_str(&name).unwrap_or("?")))
}

fn unexpected(frame: &Frame, name: &str, keywords: &Keywords) -> PyErr {
    let (shape, variables) = (frame.code.parameters, &frame.code.variables);
    let names = Vec::from_iter(variables.iter().map(|v| v.name.as_str()));
    let (by_position, by_name) = names[..shape.named()].split_at(shape.positional_only);
    let given = |name: &&str| keywords.iter().any(|(key, _)| as_str(key) == Some(name));
    let misplaced = Vec::from_iter(by_position.iter().copied().filter(given));
    if !misplaced.is_empty() {
        let what = "positional-only arguments passed as keyword arguments";
        return misfit(frame, &format!("got some {what}: '{}'", misplaced.join(", ")));
    }
    let hint = nearest(name, by_name).map(|near| format!(". Did you mean '{near}'?"));
    let hint = hint.unwrap_or_default();
    misfit(frame, &format!("got an unexpected keyword argument '{name}'{hint}"))
}

pub(crate) fn too_many(frame: &Frame, given: usize) -> PyErr {
    let (shape, defaults) = (frame.code.parameters, frame.function.func_defaults.get());
    let most = shape.positional;
    let takes = match defaults.map_or(0, |defaults| defaults.items().len() as isize) {
        0 => format!("{most} positional argument{}", plural(most)),
        n => format!("from {} to {most} positional arguments", most as isize - n),
    };
    let given = match (most..shape.named()).filter(|&i| frame.is_filled(i)).count() {
        0 => format!("{given} {}", if given == 1 { "was" } else { "were" }),
        n => {
            let by_name = format!("{n} keyword-only argument{}", plural(n));
            format!("{given} positional argument{} (and {by_name}) were", plural(given))
        }
    };
    misfit(frame, &format!("takes {takes} but {given} given"))
}

pub(crate) fn check_nothing_missing(frame: &Frame) -> PyResult<()> {
    let (shape, variables) = (frame.code.parameters, &frame.code.variables);
    let (first, rest) = (0..shape.positional, shape.positional..shape.named());
    for (places, kind) in [(first, "positional"), (rest, "keyword-only")] {
        let empty = places.filter(|&i| !frame.is_filled(i));
        if empty.clone().next().is_some() {
            let names = Vec::from_iter(empty.map(|i| variables[i].name.as_str()));
            return Err(misfit(frame, &missing_arguments(kind, &names)));
        }
    }
    Ok(())
}
