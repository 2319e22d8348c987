//! The modules that a program can import. Each native one is a file here.

mod abc;
mod ast;
pub mod atexit;
mod bisect;
mod collections;
mod contextvars;
mod display;
mod functools;
mod gc;
mod heap;
mod heapq;
mod itertools;
pub mod library;
mod math;
mod operator;
mod order;
mod placeholders;
mod sre;
mod string;
mod sys;
mod thread;
pub mod time;
mod tokenize;
mod types;
mod typing;
mod version;
pub mod warnings;
mod weakref;
mod writing;

use built_ins::module::{PyModuleObject, builtins_module};
use built_ins::prelude::*;
pub use sys::ARGUMENTS;

/// What nearly every module here needs.
mod prelude {
    pub use built_ins::module::{PyModuleObject, function_row as f, native_module};
    pub use built_ins::prelude::*;

    pub(crate) use crate::writing::*;

    pub type Module = PyResult<Owned<PyModuleObject>>;
}

/// The model with the machine, and with every module.
// SAFETY: `install` is private, and makes no object.
pub static CHAPTER: Chapter = unsafe { Chapter::after(&machine::CHAPTER, install) };

/// Makes a module, each time that a program first imports it.
type Maker = fn() -> PyResult<Owned<PyModuleObject>>;

static NATIVE: &[(&str, Maker)] = &[
    ("_abc", abc::module),
    ("_ast", ast::module),
    ("_bisect", bisect::module),
    ("_collections", collections::module),
    ("_contextvars", contextvars::module),
    ("_functools", functools::module),
    ("_heapq", heapq::module),
    ("_operator", operator::module),
    ("_sre", sre::module),
    ("_string", string::module),
    ("_thread", thread::module),
    ("_types", types::module),
    ("_typing", typing::module),
    ("_warnings", warnings::module),
    ("_weakref", weakref::module),
    ("atexit", atexit::module),
    ("builtins", || builtins_module(machine::functions::FUNCTIONS)),
    ("gc", gc::module),
    ("itertools", itertools::module),
    ("math", math::module),
    ("sys", sys::module),
    ("time", time::module),
];

/// Whether there is a module of this name to speak of, and not only a placeholder.
pub fn has(name: &str) -> bool {
    NATIVE.iter().any(|(known, _)| *known == name) || library::has(name)
}

fn install() {
    version::install();
    machine::import::NATIVE_MODULE.set(|name| {
        let maker = NATIVE.iter().find(|(known, _)| *known == name);
        let made = maker
            .map_or_else(|| placeholders::find(name), |(_, make)| make().map(Some));
        Ok(made?.map(Owned::into_object))
    });
    machine::import::LIBRARY_MODULE.set(library::find);
    machine::SYNTAX_TREE.set(ast::parse);
    WARN.set(warnings::issue);
    machine::TYPING.set(typing::operate);
}
