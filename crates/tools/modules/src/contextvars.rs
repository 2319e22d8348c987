//! `_contextvars`, as far as `warnings` goes: it makes one variable, and never uses it.

use crate::prelude::*;

native_type! { VARIABLE_TYPE = c"_contextvars.ContextVar", struct Variable { name } }

pub fn new_variable(name: &str) -> PyResult {
    install_once(&VARIABLE_TYPE, install)?;
    let new = Variable::blank()?;
    new.name.set(string(name));
    Ok(new.into_object())
}

pub fn module() -> Module {
    install_once(&VARIABLE_TYPE, install)?;
    let new = native_module("_contextvars", &[])?;
    new.add_type(&VARIABLE_TYPE).map(|()| new)
}

fn install() {
    Variable::install().tp_new.set(|_, args| match (args.positional, args.keywords) {
        ([name], []) if let Some(name) = as_str(name) => new_variable(name),
        _ => unsupported!("ContextVar() with these arguments"),
    });
    members!(Variable: name);
}
