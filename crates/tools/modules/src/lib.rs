//! The modules that a program can import. Each native one is a file here.

mod gc;
mod sys;

use built_ins::module::{PyModuleObject, builtins_module};
use built_ins::prelude::*;
pub use sys::ARGUMENTS;

/// What nearly every module here needs.
mod prelude {
    pub use built_ins::module::{PyModuleObject, function_row as f, native_module};
    pub use built_ins::prelude::*;
}

/// The model with the machine, and with every module.
// SAFETY: `install` is private, and makes no object.
pub static CHAPTER: Chapter = unsafe { Chapter::after(&machine::CHAPTER, install) };

/// Makes a module, each time that a program first imports it.
type Maker = fn() -> PyResult<Owned<PyModuleObject>>;

static NATIVE: &[(&str, Maker)] =
    &[("builtins", builtins), ("gc", gc::module), ("sys", sys::module)];

fn builtins() -> PyResult<Owned<PyModuleObject>> {
    let module = builtins_module()?;
    module.add_functions(machine::functions::FUNCTIONS).map(|()| module)
}

fn install() {
    machine::import::NATIVE_MODULE.set(|name| {
        let maker = NATIVE.iter().find(|(known, _)| *known == name);
        maker.map(|(_, make)| make().map(Owned::into_object)).transpose()
    });
    machine::import::LIBRARY_MODULE.set(|name| unsupported!("the module {name}"));
}
