//! What is wrong with a call's arguments, in CPython's words.

use cycle_collector::{PyErr, PyResult, TYPE_ERROR, as_str};
use cycle_collector::{missing_arguments, nearest, or_none, plural};

use crate::{Frame, Keywords};

pub(crate) fn misfit(frame: &Frame, complaint: &str) -> PyErr {
    let name = or_none(&frame.function.base.func_qualname);
    PyErr::new(&TYPE_ERROR, format!("{}() {complaint}", as_str(&name).unwrap_or("?")))
}

pub(crate) fn unexpected(frame: &Frame, name: &str, keywords: &Keywords) -> PyErr {
    let (shape, variables) = (frame.code.parameters, &frame.code.variables);
    let names =
        Vec::from_iter(variables[..shape.named()].iter().map(|v| v.name.as_str()));
    let (by_position, by_name) = names.split_at(shape.positional_only);
    let is_given =
        |name: &&str| keywords.iter().any(|(key, _)| as_str(key) == Some(name));
    let misplaced =
        Vec::from_iter(by_position.iter().copied().filter(is_given)).join(", ");
    if !misplaced.is_empty() {
        let what = "positional-only arguments passed as keyword arguments";
        return misfit(frame, &format!("got some {what}: '{misplaced}'"));
    }
    let hint = nearest(name, by_name).map(|near| format!(". Did you mean '{near}'?"));
    let hint = hint.unwrap_or_default();
    misfit(frame, &format!("got an unexpected keyword argument '{name}'{hint}"))
}

pub(crate) fn too_many(frame: &Frame, given: usize) -> PyErr {
    let shape = frame.code.parameters;
    let most = shape.positional;
    let takes =
        match frame.function.func_defaults.get().map(|d| d.items().len() as isize) {
            None | Some(0) => format!("{most} positional argument{}", plural(most)),
            Some(n) => {
                format!("from {} to {most} positional arguments", most as isize - n)
            }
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
    let by_name = shape.positional..shape.named();
    for (places, kind) in
        [(0..shape.positional, "positional"), (by_name, "keyword-only")]
    {
        let empty = places.filter(|&i| !frame.is_filled(i));
        let names = Vec::from_iter(empty.map(|i| variables[i].name.as_str()));
        if !names.is_empty() {
            return Err(misfit(frame, &missing_arguments(kind, &names)));
        }
    }
    Ok(())
}
