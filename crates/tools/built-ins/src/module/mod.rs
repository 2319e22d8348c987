//! Modules: a dictionary that is reached with the dot.

mod annotations;
mod complaints;
mod native;
mod spec;

use std::mem::offset_of;

pub use self::complaints::cannot_import;
pub use self::native::*;
pub use self::spec::new_spec;
use crate::prelude::*;
use crate::real_names::names_in_module;
use crate::sealed::unless_sealed;

native_type! {
    /// A module. If it is written in Rust, `stands_for` names the one of CPython's.
    MODULE_TYPE = c"module", struct PyModuleObject {
        md_dict: PyDictObject;
        md_weaklist: Unused, stands_for: Cell<Option<&'static str>>, is_complete: Cell<bool>
    }
}

impl PyModuleObject {
    /// Its globals.
    pub fn dict(&self) -> Owned<PyDictObject> {
        // Only the collector empties the field.
        self.md_dict
            .get()
            .unwrap_or_else(|| PyDictObject::new().expect("out of memory"))
    }

    /// One of its globals.
    pub fn get(&self, name: &str) -> PyResult<Option<Owned>> {
        self.dict().get(intern(name))
    }

    /// Gives it a global.
    pub fn add(&self, name: &str, value: Owned) -> PyResult<()> {
        self.dict().insert(intern(name), &value).map(drop)
    }

    /// Its `__name__`, if that is a string.
    pub fn name(&self) -> PyResult<Option<Owned>> {
        Ok(self.get("__name__")?.filter(|name| as_str(name).is_some()))
    }

    fn initialise(&self, name: &PyObject, doc: &PyObject) -> PyResult<()> {
        self.add("__name__", name.new_ref())?;
        self.add("__doc__", doc.new_ref())?;
        let others = ["__package__", "__loader__", "__spec__"];
        others.iter().try_for_each(|other| self.add(other, none()))
    }

    /// The names in the module of CPython's that this one stands for.
    fn real_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.stands_for.get().into_iter().flat_map(names_in_module)
    }
}

fn empty_module(class: &PyTypeObject) -> PyResult<Owned<PyModuleObject>> {
    let new = new_instance::<PyModuleObject>(class)?;
    new.md_dict.set(PyDictObject::new()?);
    Ok(new)
}

/// `ModuleType(name)`.
pub fn new_module(name: &str) -> PyResult<Owned<PyModuleObject>> {
    let new = empty_module(&MODULE_TYPE)?;
    new.initialise(intern(name), &NONE).map(|()| new)
}

fn module_init(obj: &PyObject, args: Args) -> PyResult<()> {
    let [name, doc] = signature("module", ["name", "doc"], 1, args)?
        .map(|given| given.unwrap_or(&NONE));
    text_argument("module() argument 'name'", name)?;
    cast::<PyModuleObject>(obj)?.initialise(name, doc)
}

fn module_get_attr(obj: &PyObject, name: &PyObject) -> PyResult {
    let (module, text) = (cast::<PyModuleObject>(obj)?, attribute_name(name)?.as_str());
    if text == "__dict__" {
        untraced(|| module.complete())?;
    }
    if let Some(found) = catch(&ATTRIBUTE_ERROR, generic_get_attr(obj, name))? {
        return if module.is_complete.get() { unless_sealed(found) } else { Ok(found) };
    }
    module.refuse_if_real(text)?;
    match module.get("__getattr__")? {
        Some(fallback) => call(&fallback, &[name]),
        None => raise!(ATTRIBUTE_ERROR, "{}", complaints::no_attribute(module, text)?),
    }
}

/// Its `__dict__`, which a subclass may have redefined.
fn visible_dict(obj: &PyObject) -> PyResult<Owned<PyDictObject>> {
    match downcast::<PyDictObject>(&*get_attr(obj, "__dict__")?) {
        Some(dict) => Ok(dict.new_ref()),
        None => raise!(TYPE_ERROR, "<module>.__dict__ is not a dictionary"),
    }
}

fn module_dir(obj: &PyObject) -> PyResult {
    let dict = visible_dict(obj)?;
    if let Some(own) = dict.get(intern("__dir__"))? {
        return call(&own, &[]);
    }
    all_items(dict.as_object()).map(list)
}

pub(crate) fn install() {
    let ty = PyModuleObject::install();
    // SAFETY: these are the offsets of a dictionary's field and of an empty word.
    unsafe {
        ty.add_flags(flags::BASETYPE);
        fixed_dict(ty, offset_of!(PyModuleObject, md_dict));
        ty.tp_weaklistoffset.set(offset_of!(PyModuleObject, md_weaklist) as isize);
    }
    ty.tp_new.set(|class, _| empty_module(class).map(Owned::into_object));
    ty.tp_init.set(module_init);
    ty.tp_getattro.set(module_get_attr);
    IS_MODULE.set(|ty| ty.is(&MODULE_TYPE));
    ty.tp_repr.set(spec::module_repr);
    methods0(ty, &[("__dir__", module_dir)]);
    annotations::install();
    spec::install();
    Importer::install();
}
