//! A module's annotations, which are worked out when they are first asked for.

use super::spec::is_initializing;
use super::{MODULE_TYPE, visible_dict};
use crate::prelude::*;

fn annotate(module: &PyObject) -> PyResult {
    let (dict, key) = (visible_dict(module)?, intern("__annotate__"));
    dict.get(key)?.map_or_else(|| dict.insert(key, &NONE).map(|_| none()), Ok)
}

fn set_annotate(module: &PyObject, value: Given) -> PyResult<()> {
    let Some(value) = value else {
        raise!(TYPE_ERROR, "cannot delete __annotate__ attribute")
    };
    let dict = visible_dict(module)?;
    if !value.is(&NONE) && !is_callable(value) {
        raise!(TYPE_ERROR, "__annotate__ must be callable or None");
    }
    dict.insert(intern("__annotate__"), value)?;
    if !value.is(&NONE) {
        dict.remove(intern("__annotations__"))?;
    }
    Ok(())
}

fn annotations(module: &PyObject) -> PyResult {
    let (globals, key) = (visible_dict(module)?, intern("__annotations__"));
    if let Some(known) = globals.get(key)? {
        return Ok(known);
    }
    // A module that is still running may have more to add.
    let is_running = is_initializing(globals.get(intern("__spec__"))?.as_deref())?;
    let made = match globals.get(intern("__annotate__"))?.filter(|f| is_callable(f)) {
        Some(annotate) => call(&annotate, &[&int(1)])?,
        None => dict(&[])?,
    };
    if downcast::<PyDictObject>(&made).is_none() {
        let ty = type_of(&made);
        raise!(TYPE_ERROR, "__annotate__ returned non-dict of type '{ty}'");
    } else if !is_running {
        globals.insert(key, &made)?;
    }
    Ok(made)
}

fn set_annotations(module: &PyObject, value: Given) -> PyResult<()> {
    let (dict, key) = (visible_dict(module)?, intern("__annotations__"));
    match value {
        Some(value) => drop(dict.insert(key, value)?),
        None if dict.remove(key)?.is_some() => {}
        None => raise!(ATTRIBUTE_ERROR, "__annotations__"),
    }
    dict.remove(intern("__annotate__")).map(drop)
}

pub fn install() {
    getset(&MODULE_TYPE, "__annotate__", annotate, set_annotate);
    getset(&MODULE_TYPE, "__annotations__", annotations, set_annotations);
}
