//! What is said of a name that a module lacks, with a guess at why.

use super::PyModuleObject;
use super::spec::{file_of, is_initializing};
use crate::exceptions::import_error;
use crate::prelude::*;
use crate::real_names::is_in_library;

const CIRCLE: &str = "(most likely due to a circular import)";

/// Whether a module from this file would be found before one in the standard library.
fn is_beside_script(file: &str) -> bool {
    let file = file.strip_suffix("/__init__.py").unwrap_or(file);
    let folder = file.rsplit_once('/').map(|(folder, _)| folder);
    HOST.with(|host| {
        folder.is_some() && host.script_folder.borrow().as_deref() == folder
    })
}

/// Advice for a module that may be hiding the one that was meant.
fn advice(name: &str, file: Option<&str>, is_running: bool) -> Option<String> {
    let file = file.filter(|file| is_beside_script(file))?;
    let (reason, shown) = ("it has the same name as", quoted(name));
    if is_in_library(name) {
        return Some(format!(
            "(consider renaming '{file}' since {reason} the standard library module named \
             {shown} and prevents importing that standard library module)"
        ));
    }
    is_running.then(|| {
        format!(
            "(consider renaming '{file}' if {reason} a library you intended to import)"
        )
    })
}

fn awaits_submodule(spec: &PyObject, name: &str) -> PyResult<bool> {
    let waiting = optional_attr(spec, "_uninitialized_submodules")?;
    waiting.map_or(Ok(false), |waiting| contains(&waiting, &string(name)))
}

pub fn no_attribute(module: &PyModuleObject, wanted: &str) -> PyResult<String> {
    let lack = format!("has no attribute '{wanted}'");
    let Some(name) = module.name()? else { return Ok(format!("module {lack}")) };
    let spec = module.get("__spec__")?.filter(|_| module.stands_for.get().is_none());
    let (name, spec) = (str_of(&name)?, spec.unwrap_or_else(none));
    let (file, is_running) = (file_of(&spec)?, is_initializing(Some(&spec))?);
    Ok(if let Some(advice) = advice(&name, file.as_deref(), is_running) {
        format!("module '{name}' {lack} {advice}")
    } else if is_running {
        let from = file.map(|file| format!(" from '{file}'")).unwrap_or_default();
        format!("partially initialized module '{name}'{from} {lack} {CIRCLE}")
    } else if awaits_submodule(&spec, wanted)? {
        format!("cannot access submodule '{wanted}' of module '{name}' {CIRCLE}")
    } else {
        format!("module '{name}' {lack}")
    })
}

fn import_failure(obj: &PyObject, wanted: &PyObject) -> PyResult<PyErr> {
    let module = downcast::<PyModuleObject>(obj);
    let name = optional_attr(obj, "__name__")?.filter(|name| as_str(name).is_some());
    let spec = match module.filter(|module| module.stands_for.get().is_some()) {
        Some(_) => None,
        None => optional_attr(obj, "__spec__")?,
    };
    let is_running = is_initializing(spec.as_deref())?;
    let mut file = spec.as_deref().map_or(Ok(None), file_of)?;
    let text = name.as_deref().and_then(as_str).unwrap_or("<unknown module name>");
    let advice = advice(text, file.as_deref(), is_running);
    if let Some(module) = module.filter(|_| file.is_none() && spec.is_some()) {
        file = module.get("__file__")?.as_deref().and_then(as_str).map(String::from);
    }
    let shown = quoted(text);
    let source = match (advice, &file) {
        (Some(advice), _) => format!("{shown} {advice}"),
        (None, Some(file)) if is_running => {
            format!("partially initialized module {shown} {CIRCLE} ({file})")
        }
        _ if is_running => format!("partially initialized module {shown} {CIRCLE}"),
        _ => format!("{shown} ({})", file.as_deref().unwrap_or("unknown location")),
    };
    let message = format!("cannot import name {} from {source}", repr(wanted)?);
    let error = import_error(&IMPORT_ERROR, message, name, file.map(string));
    error.instance().map_or(Ok(()), |error| set_attr(error, "name_from", wanted))?;
    Ok(error)
}

/// The error of `from module import name`.
#[cold]
pub fn cannot_import(module: &PyObject, name: &PyObject) -> PyErr {
    import_failure(module, name).unwrap_or_else(|error| error)
}
