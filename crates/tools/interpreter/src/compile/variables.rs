//! Reading, binding and deleting a name.

use ruff_python_ast::Expr;

use super::operand::Operand;
use super::scope::{Kind, Place, Variable};
use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::builtins::builtin;
use crate::runtime::counts::{self, Loan};
use crate::runtime::exception::{error_with, name_error};
use crate::runtime::frame::{Eval, Frame, PyCellObject, Store};

/// Gives `act` the field that holds a variable's value.
#[inline]
fn with_field<R>(
    frame: &Frame,
    variable: &Variable,
    act: impl FnOnce(&Field) -> R,
) -> R {
    if let Some(field) = variable.plain_field(frame) {
        return act(field);
    }
    let field = &frame.locals[variable.index];
    let cell = field.get();
    act(cell
        .as_deref()
        .and_then(downcast_exact::<PyCellObject>)
        .map_or(field, |cell| &cell.ob_ref))
}

#[cold]
fn undefined(name: &str) -> PyErr {
    name_error(name, format!("name '{name}' is not defined"))
}

#[cold]
fn unbound(name: &str, variable: &Variable) -> PyErr {
    let message = |kind| {
        format!(
            "cannot access {kind} variable '{name}' where it is not associated with a value"
        )
    };
    if variable.captured {
        return name_error(name, message("free") + " in enclosing scope");
    }
    error_with(&UNBOUND_LOCAL_ERROR, vec![string(message("local"))])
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
        Place::Named => {
            Box::new(move |frame| match filled(&frame.globals.dict)?.get(name)? {
                Some(value) => Ok(value),
                None => builtin(name.as_str())?.ok_or_else(|| undefined(name.as_str())),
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
    let is_store = value.is_some();
    field.replace(value).is_some() || is_store
}

fn store(name: &'static PyUnicodeObject, place: Place) -> Store {
    match place {
        Place::Local(variable) => Box::new(move |frame, value| {
            let done = with_field(frame, &variable, |field| assign(field, value));
            if done { Ok(()) } else { Err(unbound(name.as_str(), &variable)) }
        }),
        Place::Global(_) | Place::Named if name.as_str() == "__name__" => {
            Box::new(|_, _| unsupported!("renaming the module"))
        }
        Place::Global(i) => Box::new(move |frame, value| {
            let field = &frame.globals.fields()[i];
            if field.get().is_none() {
                frame.globals.note_bound(i);
            }
            if assign(field, value) { Ok(()) } else { Err(undefined(name.as_str())) }
        }),
        Place::Named => Box::new(move |frame, value| {
            let globals = filled(&frame.globals.dict)?;
            match value {
                Some(value) => globals.insert(name, &value).map(drop),
                None => globals
                    .remove(name)?
                    .map(drop)
                    .ok_or_else(|| undefined(name.as_str())),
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
    pub fn load_name(&mut self, name: &str, line: u32) -> Eval {
        if name == "super" && !matches!(self.scope().kind, Kind::Module | Kind::Class) {
            self.place("__class__");
        }
        let name = self.mangled(name);
        let place = self.place(&name);
        let global = if let Place::Global(i) = place { i } else { usize::MAX };
        let in_full = load(intern(&name), place);
        Box::new(move |frame| {
            match frame.globals.fields().get(global).and_then(Field::get) {
                Some(value) => Ok(value),
                None => in_full(frame).inspect_err(|_| vm::LINE.set(line)),
            }
        })
    }

    /// The variable that an expression names, if it is a function's own.
    pub fn local(&mut self, node: &Expr) -> Option<Rc<Variable>> {
        match self.place(&self.mangled(&node.as_name_expr()?.id)) {
            Place::Local(variable) => Some(variable),
            _ => None,
        }
    }

    /// An expression whose value waits on CPython's stack, where a local is not counted.
    pub fn operand(&mut self, node: &Expr) -> Compiled<Operand> {
        let value = self.expression(node)?;
        let value: Eval = match self.local(node).filter(|_| self.counted) {
            Some(variable) => {
                let loan = if variable.assigned.get() {
                    Loan::Uncounted
                } else {
                    Loan::Unsure
                };
                Box::new(move |frame| {
                    value(frame).inspect(|value| {
                        if !variable.in_cell() {
                            counts::note(loan(value.id()));
                        }
                    })
                })
            }
            None => value,
        };
        Ok(self.at_hand(node, value))
    }

    pub fn store_name(&mut self, name: &str) -> Store {
        let name = self.mangled(name);
        let place = self.place(&name);
        if let Place::Local(variable) = &place {
            variable.assigned.set(true);
        }
        let lingers = matches!(place, Place::Global(_));
        let store = store(intern(&name), place);
        // CPython holds a global's new value until the old one's finalizer has run.
        if lingers {
            Box::new(move |frame, value| store(frame, value.clone()))
        } else {
            store
        }
    }
}
