//! `import`: each module is made once, and kept in `sys.modules`.

use std::path::Path;

use built_ins::exceptions::import_error;
use built_ins::module::{PyModuleObject, cannot_import, new_module, new_spec};
use built_ins::sealed::put_off;

use crate::evaluate::run_module;
use crate::instructions::optional_item;
use crate::prelude::*;
pub use crate::searching::{
    LIBRARY_MODULE, MAY_READ_FILES, NATIVE_MODULE, SourceModule,
};
use crate::searching::{find_source, is_found_first};
use crate::trace::unrecorded;

/// `sys.modules`, as it was made.
pub fn modules() -> PyResult<Owned<PyDictObject>> {
    let all = host::singleton("sys.modules".into(), || dict(&[]))?;
    Ok(cast::<PyDictObject>(&all)?.new_ref())
}

/// The names of the modules that are written in Python, in the order that they were made.
pub(crate) fn in_order_begun() -> PyResult {
    host::singleton("modules begun".into(), || Ok(list([])))
}

/// A native module that the interpreter itself keeps, whatever becomes of `sys.modules`.
pub fn essential(name: &str) -> PyResult<Owned<PyModuleObject>> {
    let module = host::singleton(format!("module {name}"), || import_module(name))?;
    Ok(cast::<PyModuleObject>(&module)?.new_ref())
}

pub(crate) fn builtins_dict() -> PyResult {
    Ok(essential("builtins")?.dict().into_object())
}

fn not_found(name: &str, message: String) -> PyErr {
    import_error(&MODULE_NOT_FOUND_ERROR, message, Some(string(name)), None)
}

/// `importlib.import_module`: the module with this full name, after its parents.
pub fn import_module(name: &str) -> PyResult {
    find_or_load(name)?
        .ok_or_else(|| not_found(name, format!("No module named {}", quoted(name))))
}

fn already_imported(name: &str) -> PyResult<Option<Owned>> {
    let known = modules()?.get(&string(name))?;
    if known.as_ref().is_some_and(|module| module.is(&NONE)) {
        return Err(not_found(
            name,
            format!("import of {name} halted; None in sys.modules"),
        ));
    }
    Ok(known)
}

fn find_or_load(name: &str) -> PyResult<Option<Owned>> {
    if let Some(known) = already_imported(name)? {
        return Ok(Some(known));
    }
    let Some((parent_name, last)) = name.rsplit_once('.') else {
        return load(name, || optional_attr(essential("sys")?.as_object(), "path"));
    };
    let parent = import_module(parent_name)?;
    if let Some(known) = already_imported(name)? {
        return Ok(Some(known));
    }
    let Some(path) = optional_attr(&parent, "__path__")? else {
        let (shown, parent) = (quoted(name), quoted(parent_name));
        return Err(not_found(
            name,
            format!("No module named {shown}; {parent} is not a package"),
        ));
    };
    let spec = downcast::<PyModuleObject>(&parent).map(|parent| parent.get("__spec__"));
    let spec = spec.transpose()?.flatten().unwrap_or_else(none);
    let waiting = optional_attr(&spec, "_uninitialized_submodules")?;
    let waiting = waiting.as_deref().and_then(downcast::<PyListObject>);
    waiting.inspect(|all| all.append(string(last)));
    let module = load(name, || Ok(Some(path)));
    drop(waiting.and_then(|all| all.edit(Vec::pop)));
    let module = module?;
    if let Some(module) = &module {
        catch(&ATTRIBUTE_ERROR, object_set_attr(&parent, intern(last), Some(module)))?;
    }
    Ok(module)
}

fn load(
    name: &str,
    path: impl FnOnce() -> PyResult<Option<Owned>>,
) -> PyResult<Option<Owned>> {
    let (key, modules) = (string(name), modules()?);
    let path = if is_found_first(name) { None } else { path()? };
    let entries = unless_none(path.as_deref()).map_or(Ok(Vec::new()), all_items)?;
    let folders =
        Vec::from_iter(entries.iter().filter_map(|f| as_str(f).map(String::from)));
    let mut found = find_source(name, &folders)?;
    // A folder with no `__init__.py` comes last of all.
    if found.as_ref().is_none_or(|source| source.file_name.is_none()) {
        if let Some(native) = NATIVE_MODULE.get()(name)? {
            return modules.insert(&key, &native).map(|_| Some(native));
        }
        found = LIBRARY_MODULE.get()(name)?.or(found);
    }
    let Some(source) = found else { return Ok(None) };
    let (module, spec) = describe(name, &source)?;
    cast::<PyListObject>(&*in_order_begun()?)?.append(key.clone());
    modules.insert(&key, module.as_object())?;
    set_attr(&spec, "_initializing", &boolean(true))?;
    let run = |file: &String| run_module(file, &source.text, &module.dict());
    let outcome = source.file_name.as_ref().map_or(Ok(()), run);
    set_attr(&spec, "_initializing", &boolean(false))?;
    // It goes to the end, and may have put something else in its place.
    let entry = modules.remove(&key)?;
    outcome?;
    let Some((_, module)) = entry else {
        return Err(error_of_class(&KEY_ERROR, &[&key]));
    };
    modules.insert(&key, &module).map(|_| Some(module))
}

/// A module with the attributes that it has before its code runs, and its `__spec__`.
fn describe(
    name: &str,
    source: &SourceModule,
) -> PyResult<(Owned<PyModuleObject>, Owned)> {
    let module = new_module(name)?;
    let path =
        source.folders.as_ref().map(|all| list(Vec::from_iter(all.iter().map(string))));
    let spec = new_spec(name, source.file_name.as_deref(), path.clone())?;
    let parent = name.rsplit_once('.').map_or("", |(parent, _)| parent);
    module.add("__package__", string(if path.is_some() { name } else { parent }))?;
    module.add("__loader__", crate::objects::loader()?)?;
    module.add("__spec__", spec.clone())?;
    path.map_or(Ok(()), |path| module.add("__path__", path))?;
    module.add("__file__", source.file_name.as_ref().map_or_else(none, string))?;
    if let Some(file) = source.file_name.as_ref().map(Path::new) {
        // Where CPython would keep the bytecode. We keep none.
        let name = file.with_extension("cpython-314.pyc");
        let cache = file
            .with_file_name("__pycache__")
            .join(name.file_name().unwrap_or_default());
        module.add("__cached__", string(cache.to_string_lossy()))?;
    }
    Ok((module, spec))
}

/// The module `__main__`, ready for a program to run in.
pub fn main_module(file_name: &str) -> PyResult<Owned<PyModuleObject>> {
    let (builtins, _) = (essential("builtins")?, essential("sys")?);
    crate::shutdown::first_builtins()?;
    let module = new_module("__main__")?;
    module.add("__loader__", crate::objects::loader()?)?;
    module.add("__builtins__", builtins.into_object())?;
    module.add("__file__", string(file_name))?;
    module.add("__cached__", none())?;
    modules()?.insert(intern("__main__"), module.as_object())?;
    Ok(module)
}

/// The full name for `from ..name import`, with so many dots, in a module with these globals.
fn resolve(name: &str, globals: Given, level: usize) -> PyResult<String> {
    let Some(globals) = globals.and_then(downcast::<PyDictObject>) else {
        raise!(TYPE_ERROR, "globals must be a dict");
    };
    let text = |key| {
        PyResult::Ok(
            globals.get(intern(key))?.as_deref().and_then(as_str).map(String::from),
        )
    };
    let package = match (text("__package__")?, text("__name__")?) {
        (Some(package), _) => package,
        (None, Some(own)) if globals.get(intern("__path__"))?.is_some() => own,
        (None, Some(own)) => {
            own.rsplit_once('.').map_or("", |(parent, _)| parent).into()
        }
        (None, None) => {
            return Err(error_of_class(
                &KEY_ERROR,
                &[&string("'__name__' not in globals")],
            ));
        }
    };
    if package.is_empty() {
        raise!(IMPORT_ERROR, "attempted relative import with no known parent package");
    }
    let Some(base) = package.rsplitn(level, '.').nth(level - 1) else {
        raise!(IMPORT_ERROR, "attempted relative import beyond top-level package");
    };
    Ok(if name.is_empty() { base.into() } else { format!("{base}.{name}") })
}

/// Imports those of `names` that are submodules which a package has not yet got.
fn import_members(
    package: &PyObject,
    names: &PyObject,
    may_expand: bool,
) -> PyResult<()> {
    for name in all_items(names)? {
        let Some(text) = as_str(&name) else {
            raise!(
                TYPE_ERROR,
                "Item in ``from list'' must be str, not {}",
                type_of(&name)
            );
        };
        if text == "*" {
            let all = optional_attr(package, "__all__")?.filter(|_| may_expand);
            all.map_or(Ok(()), |all| import_members(package, &all, false))?;
        } else if catch(&ATTRIBUTE_ERROR, object_get_attr(package, &name))?.is_none() {
            find_or_load(&format!(
                "{}.{text}",
                str_of(&*get_attr(package, "__name__")?)?
            ))?;
        }
    }
    Ok(())
}

pub(crate) fn builtin_import(_: &PyObject, args: Args) -> PyResult {
    let parameters = ["name", "globals", "locals", "fromlist", "level"];
    let [name, globals, _, wanted, level] =
        signature("__import__", parameters, 1, args)?;
    let Some(name) = name.and_then(as_str) else {
        raise!(TYPE_ERROR, "module name must be a string");
    };
    let full = match level.map_or(Ok(0), word)? {
        ..0 => raise!(VALUE_ERROR, "level must be >= 0"),
        0 if name.is_empty() => raise!(VALUE_ERROR, "Empty module name"),
        0 => name.into(),
        level => resolve(name, globals, size_from(level))?,
    };
    if host::sys_attribute("meta_path")?.is_some_and(|finders| finders.is(&NONE))
        && already_imported(&full)?.is_none()
    {
        raise!(IMPORT_ERROR, "sys.meta_path is None, Python is likely shutting down");
    }
    let module = import_module(&full)?;
    match wanted {
        Some(wanted) if is_true(wanted)? => {
            if optional_attr(&module, "__path__")?.is_some() {
                import_members(&module, wanted, true)?;
            }
            Ok(module)
        }
        _ => match name.find('.') {
            Some(dot) => import_module(&full[..full.len() - name.len() + dot]),
            None => Ok(module),
        },
    }
}

/// `ImportName`, which calls whatever the built-ins have as `__import__`.
pub(crate) fn statement(
    frame: &Frame,
    name: &PyObject,
    wanted: &PyObject,
    level: &PyObject,
) -> PyResult {
    let Some(import) = optional_item(frame.function.builtins(), intern("__import__"))?
    else {
        raise!(IMPORT_ERROR, "__import__ not found");
    };
    let (globals, own) =
        (frame.function.globals()?.as_object(), or_none(&frame.namespace));
    unrecorded(|| call(&import, &[name, globals, &own, wanted, level]))
}

/// `ImportFrom`. A submodule that is still being imported is not yet its parent's attribute.
pub(crate) fn name_from(module: &PyObject, name: &PyUnicodeObject) -> PyResult {
    if let Some(value) =
        untraced(|| catch(&ATTRIBUTE_ERROR, object_get_attr(module, name)))?
    {
        return Ok(value);
    }
    let parent = optional_attr(module, "__name__")?;
    let full = parent
        .as_deref()
        .and_then(as_str)
        .map(|parent| string(format!("{parent}.{name}")));
    let found = full.map_or(Ok(None), |full| modules()?.get(&full))?;
    found.ok_or_else(|| cannot_import(module, name))
}

/// `ImportStar`.
pub(crate) fn all_from(module: &PyObject, namespace: &PyObject) -> PyResult<()> {
    let listed = optional_attr(module, "__all__")?;
    let Some(names) = listed.clone().or(optional_attr(module, "__dict__")?) else {
        raise!(IMPORT_ERROR, "from-import-* object has no __dict__ and no __all__");
    };
    for name in all_items(&names)? {
        let Some(text) = as_str(&name) else {
            let (kind, place) = if listed.is_some() {
                ("Item", "__all__")
            } else {
                ("Key", "__dict__")
            };
            let (owner, ty) =
                (str_of(&*get_attr(module, "__name__")?)?, type_of(&name));
            raise!(TYPE_ERROR, "{kind} in {owner}.{place} must be str, not {ty}");
        };
        if listed.is_some() || !text.starts_with('_') {
            let value = untraced(|| put_off(object_get_attr(module, &name)))?;
            set_item(namespace, &name, &value)?;
        }
    }
    Ok(())
}

pub(crate) fn install() {
    IMPORT.set(|name| unrecorded(|| import_module(name)));
}
