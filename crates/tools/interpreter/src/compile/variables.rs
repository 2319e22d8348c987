//! Reading, binding and deleting a name.

use super::Compiler;
use super::scope::{Place, Variable};
use crate::prelude::*;
use crate::runtime::exception::error_with;
use crate::runtime::exception_types::exception_class;
use crate::runtime::frame::{Eval, Frame, PyCellObject, Store};
use crate::values::builtins::builtin;

/// Gives `act` the field that holds a variable's value.
#[inline]
fn with_field<R>(
    frame: &Frame,
    variable: &Variable,
    act: impl FnOnce(&Field) -> R,
) -> R {
    let field = &frame.locals[variable.index];
    let cell = variable.in_cell.get().then(|| field.get()).flatten();
    act(cell
        .as_deref()
        .and_then(downcast_exact::<PyCellObject>)
        .map_or(field, |cell| &cell.contents))
}

#[cold]
fn undefined(name: &str) -> PyErr {
    error_with(
        exception_class("NameError"),
        vec![string(format!("name '{name}' is not defined"))],
    )
}

#[cold]
fn unbound(name: &str, variable: &Variable) -> PyErr {
    let (class, kind, place) = if variable.captured {
        ("NameError", "free", " in enclosing scope")
    } else {
        ("UnboundLocalError", "local", "")
    };
    let message = format!(
        "cannot access {kind} variable '{name}' where it is not associated with a value{place}"
    );
    error_with(exception_class(class), vec![string(message)])
}

fn load(name: &'static PyUnicodeObject, place: Place) -> Eval {
    match place {
        Place::Local(variable) => Box::new(move |frame| {
            with_field(frame, &variable, Field::get)
                .ok_or_else(|| unbound(name.as_str(), &variable))
        }),
        Place::Global(i) => {
            let fallback = std::cell::OnceCell::new();
            Box::new(move |frame| {
                match frame.globals.fields()[i]
                    .get()
                    .or_else(|| fallback.get().cloned())
                {
                    Some(value) => Ok(value),
                    None => Ok(builtin(name.as_str())?
                        .map(|found| fallback.get_or_init(|| found).clone())
                        .ok_or_else(|| undefined(name.as_str()))?),
                }
            })
        }
        Place::Namespace(outside) => {
            let outside = load(name, *outside);
            Box::new(move |frame| {
                let namespace = frame.namespace.unwrap_or(&NONE);
                let found = match downcast_exact::<PyDictObject>(namespace) {
                    Some(dict) => dict.get(name)?,
                    None => catch(&KEY_ERROR, get_item(namespace, name))?,
                };
                found.map_or_else(|| outside(frame), Ok)
            })
        }
    }
}

/// Returns whether there was anything to do.
#[inline]
fn assign(field: &Field, value: Option<Owned>) -> bool {
    let possible = value.is_some() || field.get().is_some();
    field.set(value);
    possible
}

fn store(name: &'static PyUnicodeObject, place: Place) -> Store {
    match place {
        Place::Local(variable) => Box::new(move |frame, value| {
            let done = with_field(frame, &variable, |field| assign(field, value));
            if done { Ok(()) } else { Err(unbound(name.as_str(), &variable)) }
        }),
        Place::Global(i) => Box::new(move |frame, value| {
            if assign(&frame.globals.fields()[i], value) {
                Ok(())
            } else {
                Err(undefined(name.as_str()))
            }
        }),
        Place::Namespace(_) => Box::new(move |frame, value| {
            let namespace = frame.namespace.unwrap_or(&NONE);
            match value {
                Some(value) => set_item(namespace, name, &value),
                None => catch(&EXCEPTION, del_item(namespace, name))?
                    .ok_or_else(|| undefined(name.as_str())),
            }
        }),
    }
}

impl Compiler<'_> {
    pub fn load_name(&mut self, name: &str) -> Eval {
        let name = self.mangled(name);
        load(intern(&name), self.place(&name))
    }

    pub fn store_name(&mut self, name: &str) -> Store {
        let name = self.mangled(name);
        store(intern(&name), self.place(&name))
    }
}
