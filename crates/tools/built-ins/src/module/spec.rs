//! A module's `__spec__`, which says where it came from, and the `repr` that shows it.

use std::mem::offset_of;

use super::PyModuleObject;
use crate::prelude::*;

native_type! {
    SPEC_TYPE = c"_frozen_importlib.ModuleSpec", struct Spec { dict: PyDictObject }
}

/// What CPython's has from the machinery of `importlib`, which our `import` does not use.
const LEFT_OUT: [&str; 6] =
    ["loader", "cached", "_cached", "_set_fileattr", "__dict__", "__dir__"];

/// The spec of a module whose text is in the file `origin`. A package has a list of
/// folders to `search`.
pub fn new_spec(name: &str, origin: Option<&str>, search: Option<Owned>) -> PyResult {
    let outer = name.rsplit_once('.').map_or("", |(outer, _)| outer);
    let new = Spec::blank()?.into_object();
    for (attribute, value) in [
        ("name", string(name)),
        ("parent", string(if search.is_some() { name } else { outer })),
        ("origin", origin.map_or_else(none, string)),
        ("has_location", boolean(origin.is_some())),
        ("loader_state", none()),
        ("submodule_search_locations", search.unwrap_or_else(none)),
        ("_uninitialized_submodules", list([])),
    ] {
        set_attr(&new, attribute, &value)?;
    }
    Ok(new)
}

fn is_set(spec: &PyObject, flag: &'static str) -> PyResult<bool> {
    optional_attr(spec, flag)?.map_or(Ok(false), |value| is_true(&value))
}

/// Whether the module's own code has yet to finish.
pub fn is_initializing(spec: Given) -> PyResult<bool> {
    spec.map_or(Ok(false), |spec| is_set(spec, "_initializing"))
}

/// The file that the module came from.
pub fn file_of(spec: &PyObject) -> PyResult<Option<String>> {
    if !is_set(spec, "has_location")? {
        return Ok(None);
    }
    Ok(optional_attr(spec, "origin")?.as_deref().and_then(as_str).map(String::from))
}

fn repr_from_spec(spec: &PyObject) -> PyResult<String> {
    let (name, origin) = (get_attr(spec, "name")?, get_attr(spec, "origin")?);
    let name = if name.is(&NONE) { quoted("?") } else { repr(&name)? };
    let place = if !origin.is(&NONE) && is_true(&*get_attr(spec, "has_location")?)? {
        format!(" from {}", repr(&origin)?)
    } else if !origin.is(&NONE) {
        format!(" ({})", str_of(&origin)?)
    } else if type_of(spec).is(&SPEC_TYPE) {
        let folders = get_attr(spec, "submodule_search_locations")?;
        format!(" (namespace) from {}", repr(&folders)?)
    } else {
        by_loader(Some(get_attr(spec, "loader")?))?
    };
    Ok(format!("<module {name}{place}>"))
}

fn by_loader(loader: Option<Owned>) -> PyResult<String> {
    let loader = unless_none(loader.as_deref());
    loader.map_or(Ok(String::new()), |loader| Ok(format!(" ({})", repr(loader)?)))
}

pub fn module_repr(obj: &PyObject) -> PyResult<String> {
    if let Some(name) = cast::<PyModuleObject>(obj)?.stands_for.get() {
        return Ok(format!("<module '{name}' (built-in)>"));
    }
    let loader = optional_attr(obj, "__loader__")?;
    if let Some(spec) = optional_attr(obj, "__spec__")?
        && is_true(&spec)?
    {
        return repr_from_spec(&spec);
    }
    let name = optional_attr(obj, "__name__")?.unwrap_or_else(|| string("?"));
    let place = match optional_attr(obj, "__file__")? {
        Some(file) => format!(" from {}", repr(&file)?),
        None => by_loader(loader)?,
    };
    Ok(format!("<module {}{place}>", repr(&name)?))
}

pub fn install() {
    let ty = Spec::install();
    // SAFETY: it is the offset of a dictionary's field.
    unsafe { ty.tp_dictoffset.set(offset_of!(Spec, dict) as isize) };
    ty.tp_repr.set(|_| unsupported!("showing a module's __spec__"));
    ty.tp_getattro.set(|spec, name| match attribute_name(name)?.as_str() {
        name if LEFT_OUT.contains(&name) => unsupported!("ModuleSpec.{name}"),
        _ => generic_get_attr(spec, name),
    });
}
