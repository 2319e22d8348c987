//! `_warnings`: deciding whether a warning is shown, ignored or raised.

use built_ins::exceptions::raising::raise_value;
use built_ins::values::instance_checks::issubclass;

use crate::prelude::*;

/// The filters that CPython starts with: an action, a category and perhaps a module.
static DEFAULT_FILTERS: [(&str, &StaticType, Option<&str>); 5] = [
    ("default", &DEPRECATION_WARNING, Some("__main__")),
    ("ignore", &DEPRECATION_WARNING, None),
    ("ignore", &PENDING_DEPRECATION_WARNING, None),
    ("ignore", &IMPORT_WARNING, None),
    ("ignore", &RESOURCE_WARNING, None),
];

/// How many times the filters have changed, which the module counts.
const VERSION: &str = "_filters_version";

/// A warning, and the line that is blamed for it.
struct Warning {
    message: Owned,
    category: Owned,
    file: Owned,
    line: i64,
    module: Owned,
    /// What that module has been warned of already, or `None`.
    registry: Owned,
    source: Owned,
}

/// The Python half of the module, if anything has imported it.
fn python_half() -> PyResult<Option<Owned>> {
    let Some(modules) = host::sys_attribute("modules")? else { return Ok(None) };
    catch(&KEY_ERROR, get_item(&modules, &string("warnings")))
}

/// A setting that a program may have replaced in `warnings`.
fn setting(public: &'static str, own: &'static str) -> PyResult {
    match python_half()?
        .map(|module| optional_attr(&module, public))
        .transpose()?
        .flatten()
    {
        Some(value) => Ok(value),
        None => get_attr(&*IMPORT.get()("_warnings")?, own),
    }
}

fn derives(class: &PyObject, base: &PyObject) -> PyResult<bool> {
    is_true(&*issubclass(&NONE, Args { positional: &[class, base], keywords: &[] })?)
}

/// Whether a filter's pattern, which may be a plain string or `None`, lets `text` by.
fn fits(pattern: &PyObject, text: &PyObject) -> PyResult<bool> {
    match pattern {
        _ if pattern.is(&NONE) => Ok(true),
        _ if type_of(pattern).is(&STR_TYPE) => same_or_equal(pattern, text),
        _ => is_true(&*call_method(pattern, "match", &[text])?),
    }
}

/// Whether a registry has this key, having been emptied if the filters have changed.
fn has_seen(registry: &PyObject, key: &PyObject) -> PyResult<bool> {
    let Some(seen) = downcast::<PyDictObject>(registry) else { return Ok(false) };
    let now = get_attr(&*IMPORT.get()("_warnings")?, VERSION)?;
    if !same_or_equal(&seen.get(intern("version"))?.unwrap_or_else(none), &now)? {
        call_method(&DICT_TYPE, "clear", &[registry])?;
        seen.insert(intern("version"), &now)?;
    }
    seen.get(key)?.map_or(Ok(false), |mark| is_true(&mark))
}

/// The same, and the registry has it afterwards.
fn see(registry: &PyObject, key: &PyObject) -> PyResult<bool> {
    let was_seen = has_seen(registry, key)?;
    downcast::<PyDictObject>(registry)
        .map(|seen| seen.insert(key, &boolean(true)))
        .transpose()?;
    Ok(was_seen)
}

impl Warning {
    /// What to do, and the filter that says so.
    fn action(&self, text: &PyObject) -> PyResult<(String, Owned)> {
        let filters = setting("filters", "filters")?;
        let Some(filters) = downcast::<PyListObject>(&filters) else {
            raise!(VALUE_ERROR, "_warnings.filters must be a list")
        };
        for (i, filter) in filters.each().enumerate() {
            let Some([action, message, category, module, line]) =
                downcast(&filter).map(PyTupleObject::items)
            else {
                raise!(VALUE_ERROR, "_warnings.filters item {i} isn't a 5-tuple")
            };
            let Some(action) = as_str(action) else {
                raise!(TYPE_ERROR, "action must be a string, not '{}'", type_of(action))
            };
            if fits(message, text)?
                & fits(module, &self.module)?
                & derives(&self.category, category)?
                & [0, self.line].contains(&word(line)?)
            {
                return Ok((action.into(), filter.clone()));
            }
        }
        Ok((str_of(&*setting("defaultaction", "_defaultaction")?)?, none()))
    }

    fn issue(mut self) -> PyResult {
        let mut text = self.message.clone();
        if type_of(&text).is_subtype(&WARNING) {
            self.category = type_of(&text).as_object().new_ref();
            text = string(str_of(&text)?);
        } else {
            self.message = call(&self.category, &[&text])?;
        }
        let key = tuple_of(&[&text, &self.category, &int(self.line)]);
        if has_seen(&self.registry, &key)? {
            return Ok(none());
        }
        let (action, filter) = self.action(&text)?;
        let anywhere = tuple_of(&[&text, &self.category]);
        let is_repeat = match &*action {
            "error" => return Err(raise_value(&self.message, None)?),
            "ignore" => true,
            "always" | "all" => false,
            "default" => see(&self.registry, &key)?,
            "once" if self.registry.is(&NONE) => {
                see(&*setting("onceregistry", "_onceregistry")?, &anywhere)?
            }
            "once" => see(&self.registry, &key)? || see(&self.registry, &anywhere)?,
            "module" => {
                let in_module = tuple_of(&[&text, &self.category, &int(0)]);
                see(&self.registry, &key)? || see(&self.registry, &in_module)?
            }
            _ => raise!(
                RUNTIME_ERROR,
                "Unrecognized action ({}) in warnings.filters:\n {}",
                quoted(&action),
                repr(&filter)?
            ),
        };
        if is_repeat { Ok(none()) } else { self.show(&text) }
    }

    fn show(&self, text: &PyObject) -> PyResult {
        let file = str_of(&self.file)?;
        let source = HOST.with(|host| host.sources.borrow().get(&file).cloned());
        let Some(module) = python_half()? else {
            let kind = str_of(&*get_attr(&self.category, "__name__")?)?;
            let line = host::source_line(&file, self.line.try_into().unwrap_or(0));
            let line =
                line.map(|line| format!("  {}\n", line.trim())).unwrap_or_default();
            host::complain(&format!(
                "{file}:{}: {kind}: {}\n{line}",
                self.line,
                str_of(text)?
            ));
            return Ok(none());
        };
        // `linecache` cannot open a file here, so it is given the lines beforehand.
        let cache = get_attr(&*IMPORT.get()("linecache")?, "cache")?;
        if !contains(&cache, &self.file)? {
            let source = source.as_deref().unwrap_or("");
            let lines: Vec<_> =
                source.lines().map(|line| string(format!("{line}\n"))).collect();
            let entry =
                tuple([count(source.len()), none(), list(lines), self.file.clone()]);
            set_item(&cache, &self.file, &entry)?;
        }
        let parts = [
            &*self.message,
            &self.category,
            &self.file,
            &int(self.line),
            &NONE,
            &NONE,
            &self.source,
        ];
        let record = call_method(&module, "WarningMessage", &parts)?;
        call_method(&module, "_showwarnmsg", &[&record]).map(|_| none())
    }
}

/// Issues a warning that blames the frame so many levels up, where 1 is the one that is
/// running. Frames from files that `is_skipped` picks are not counted.
fn warn_above(
    [message, category, source]: [&PyObject; 3],
    level: i64,
    is_skipped: impl Fn(&PyObject) -> bool,
) -> PyResult {
    let callers =
        std::iter::successors(current_frame().and_then(|it| it.caller()), |it| {
            it.caller()
        });
    let mut counted = current_frame()
        .into_iter()
        .chain(callers.filter(|it| !is_skipped(&it.code.label.filename)));
    let (globals, file, line) = match counted.nth(size_from(level.saturating_sub(1))) {
        Some(frame) => (
            frame.function.globals()?.new_ref(),
            frame.code.label.filename.clone(),
            frame.line(),
        ),
        None => {
            (cast::<PyModuleObject>(&*IMPORT.get()("sys")?)?.dict(), string("<sys>"), 0)
        }
    };
    let key = intern("__warningregistry__");
    let registry = globals.get(key)?.map_or_else(|| dict(&[]), Ok)?;
    globals.insert(key, &registry)?;
    let module = match globals.get(intern("__name__"))? {
        Some(name) if name.is(&NONE) => return Ok(name),
        name => name
            .filter(|name| as_str(name).is_some())
            .unwrap_or_else(|| string("<string>")),
    };
    let [message, category, source] =
        [message, category, source].map(PyObject::new_ref);
    Warning { message, category, file, line: line.into(), module, registry, source }
        .issue()
}

/// `PyErr_WarnEx` or, given a place, `PyErr_WarnExplicit`.
pub(crate) fn issue(
    category: &PyTypeObject,
    message: &str,
    place: Option<host::Place>,
) -> PyResult<()> {
    let (message, category) = (string(message), category.as_object());
    let issued = machine::trace::unrecorded(|| match place {
        None => warn_above([&message, category, &NONE], 1, |_| false),
        Some(host::Place { file, line }) => {
            let positional = &[&*message, category, &string(file), &int(line.into())];
            warn_explicit(&NONE, Args { positional, keywords: &[] })
        }
    });
    issued.map(drop)
}

fn warn(_: &PyObject, args: Args) -> PyResult {
    let names = ["message", "category", "stacklevel", "source", "*skip_file_prefixes"];
    let [message, category, level, source, skipped] =
        signature("warn", names, 1, args)?;
    let (message, level) = (message.unwrap_or(&NONE), level.map_or(Ok(1), word)?);
    let base = &WARNING;
    let category = match unless_none(category) {
        _ if type_of(message).is_subtype(base) => type_of(message).as_object(),
        given => given.unwrap_or(&USER_WARNING),
    };
    if catch(&TYPE_ERROR, derives(category, base))? != Some(true) {
        raise!(
            TYPE_ERROR,
            "category must be a Warning subclass, not '{}'",
            type_of(category)
        );
    }
    let prefixes = match skipped.map(|it| (downcast::<PyTupleObject>(it), type_of(it)))
    {
        Some((None, ty)) => {
            raise!(
                TYPE_ERROR,
                "warn() argument 'skip_file_prefixes' must be tuple, not {ty}"
            )
        }
        Some((Some(prefixes), _)) => prefixes.items(),
        None => &[],
    };
    if let Some(other) = prefixes.iter().find(|prefix| as_str(prefix).is_none()) {
        raise!(TYPE_ERROR, "Found non-str '{}' in skip_file_prefixes.", type_of(other));
    }
    let level = if prefixes.is_empty() { level } else { level.max(2) };
    warn_above([message, category, source.unwrap_or(&NONE)], level, |file| {
        let mut prefixes = prefixes.iter().filter_map(|prefix| as_str(prefix));
        prefixes.any(|prefix| as_str(file).is_some_and(|file| file.starts_with(prefix)))
    })
}

fn warn_explicit(_: &PyObject, args: Args) -> PyResult {
    let names = [
        "message",
        "category",
        "filename",
        "lineno",
        "module",
        "registry",
        "module_globals",
        "source",
    ];
    let given = signature("warn_explicit", names, 4, args)?;
    let [message, category, file, line, _, registry, _, source] =
        given.map(|it| it.map_or_else(none, PyObject::new_ref));
    let module = match (
        given[4],
        text_argument("warn_explicit() argument 'filename'", &file)?,
    ) {
        (Some(module), _) if module.is(&NONE) => return Ok(none()),
        (Some(module), _) => module.new_ref(),
        (None, "") => string("<unknown>"),
        (None, file) => string(file.strip_suffix(".py").unwrap_or(file)),
    };
    if !registry.is(&NONE) && downcast::<PyDictObject>(&registry).is_none() {
        raise!(TYPE_ERROR, "'registry' must be a dict or None");
    }
    Warning { message, category, file, line: word(&line)?, module, registry, source }
        .issue()
}

static FUNCTIONS: &[PyMethodDef] = &[
    f("warn", warn),
    f("warn_explicit", warn_explicit),
    f("_filters_mutated_lock_held", |module, _| {
        let next = int(word(&*get_attr(module, VERSION)?)? + 1);
        set_attr(module, VERSION, &next).map(|()| none())
    }),
    // With one thread, nobody is ever kept waiting.
    f("_acquire_lock", |_, _| Ok(none())),
    f("_release_lock", |_, _| Ok(none())),
];

/// Makes the module.
pub fn module() -> Module {
    let new = native_module("_warnings", FUNCTIONS)?;
    let filters = DEFAULT_FILTERS.map(|(action, category, module)| {
        let category = category.as_object().new_ref();
        tuple([
            string(action),
            none(),
            category,
            module.map_or_else(none, string),
            int(0),
        ])
    });
    new.add("filters", list(filters))?;
    new.add("_onceregistry", dict(&[])?)?;
    new.add("_defaultaction", string("default"))?;
    new.add(
        "_warnings_context",
        crate::contextvars::new_variable("_warnings_context")?,
    )?;
    new.add(VERSION, int(0)).map(|()| new)
}
