//! "Did you mean", for an attribute, a variable or an imported name that is not there.

use super::names::{AttributeError, ImportError, NameError};
use crate::module::PyModuleObject;
use crate::prelude::*;
use crate::real_names::is_in_library;

/// With so many names to choose from, CPython does not try.
const TOO_MANY: usize = 750;

fn closest(wrong: &str, names: &[String]) -> Option<String> {
    let others = names.iter().map(|name| &**name).filter(|&name| name != wrong);
    let fits = names.len() < TOO_MANY && wrong.len() <= TOO_MANY;
    fits.then(|| nearest(wrong, &others.collect::<Vec<_>>()))
        .flatten()
        .map(String::from)
}

fn texts(iterable: &PyObject) -> PyResult<Vec<String>> {
    Ok(bounded_items(iterable)?
        .iter()
        .filter_map(|name| as_str(name))
        .map(String::from)
        .collect())
}

/// The frame that the exception was raised in.
fn innermost(exception: &PyBaseExceptionObject) -> Option<Rc<Frame>> {
    let last = super::report::entries(exception).last()?;
    last.tb_frame.get()?.frame().ok().cloned()
}

fn variables(frame: &Frame) -> PyResult<Vec<String>> {
    let all = frame.code.variables.iter().enumerate();
    let bound = all.filter(|&(i, _)| frame.value_of(i).is_some());
    match frame.namespace.get() {
        Some(namespace) => texts(&namespace),
        None => Ok(bound.map(|(_, variable)| variable.name.to_string()).collect()),
    }
}

fn self_in(frame: &Frame) -> Option<Owned> {
    let mut variables = frame.code.variables.iter();
    frame.value_of(variables.position(|variable| variable.name.as_str() == "self")?)
}

fn among_attributes(
    obj: &PyObject,
    wrong: &str,
    is_inside: bool,
) -> PyResult<Option<String>> {
    let listed = match catch(&TYPE_ERROR, call_method(obj, "__dir__", &[]))? {
        Some(listed) => listed,
        None => call_method(&held_type_of(obj), "__dir__", &[obj])?,
    };
    let mut names = texts(&listed)?;
    names.retain(|name| is_inside || wrong.starts_with('_') || !name.starts_with('_'));
    names.sort_unstable();
    Ok(closest(wrong, &names))
}

fn among_variables(frame: &Frame, wrong: &PyUnicodeObject) -> PyResult<Option<String>> {
    if self_in(frame).is_some_and(|this| object_get_attr(&this, wrong).is_ok()) {
        return Ok(Some(format!("self.{wrong}")));
    }
    let globals = frame.function.globals()?.as_object();
    let names = [variables(frame)?, texts(globals)?, texts(frame.function.builtins())?]
        .concat();
    Ok(closest(wrong.as_str(), &names))
}

fn in_module(name: &PyObject, wrong: &str) -> PyResult<Option<String>> {
    let modules = host::sys_attribute("modules")?.ok_or_else(blank)?;
    // CPython asks `__import__`, which for a dotted name gives the outermost package.
    let name =
        as_str(name).and_then(|name| name.split('.').next()).ok_or_else(blank)?;
    let module = get_item(&modules, &string(name))?;
    among_attributes(cast::<PyModuleObject>(&module)?.as_object(), wrong, false)
}

/// What a traceback adds to the exception's own text.
pub fn suggestion(exception: &PyBaseExceptionObject) -> Option<String> {
    let (obj, frame) = (exception.as_object(), innermost(exception));
    let mut forgotten = None;
    let guess = if let Some(ImportError { name, name_from, .. }) = downcast(obj) {
        in_module(&or_none(name), as_str(&*name_from.get()?)?)
    } else if let Some(AttributeError { name, obj, .. }) = downcast(obj) {
        let (obj, this) = (or_none(obj), frame.and_then(|frame| self_in(&frame)));
        among_attributes(
            &obj,
            as_str(&*name.get()?)?,
            this.is_some_and(|this| this.is(&obj)),
        )
    } else {
        let name = downcast::<NameError>(obj)?.name.get()?;
        let name = downcast::<PyUnicodeObject>(&name)?;
        forgotten = is_in_library(name.as_str())
            .then(|| format!("you forget to import '{name}'?"));
        frame.map_or(Ok(None), |frame| among_variables(&frame, name))
    };
    match (guess.ok().flatten(), forgotten) {
        (Some(guess), Some(import)) => {
            Some(format!(". Did you mean: '{guess}'? Or did {import}"))
        }
        (Some(guess), None) => Some(format!(". Did you mean: '{guess}'?")),
        (None, import) => import.map(|import| format!(". Did {import}")),
    }
}
