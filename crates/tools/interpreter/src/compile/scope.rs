//! Scopes, and deciding where each name lives.

use std::collections::BTreeSet;

use indexmap::{IndexMap, IndexSet};

use super::survey::Survey;
use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::arguments::Parameters;
use crate::runtime::frame::{Code, Exec};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Module,
    Class,
    Function,
    /// A comprehension, or with `true` a generator expression.
    Comprehension(bool),
}

/// One of a frame's variables. An inner scope compiled later may yet put it in a cell.
pub struct Variable {
    pub index: usize,
    pub in_cell: Cell<bool>,
    /// Whether it belongs to a scope outside.
    pub captured: bool,
}

pub enum Place {
    Global(usize),
    Local(Rc<Variable>),
    /// In a class body's namespace. A name that is not there is read from the other place.
    Namespace(Box<Place>),
}

pub struct Scope {
    pub kind: Kind,
    pub name: String,
    pub qualname: String,
    pub first_parameter: Option<String>,
    pub loops: usize,
    /// For a class, the attributes that its methods assign on `self`.
    pub static_attributes: BTreeSet<String>,
    bound: IndexSet<String>,
    globals: Vec<String>,
    nonlocals: Vec<String>,
    variables: IndexMap<String, Rc<Variable>>,
    captures: Vec<(usize, usize)>,
}

impl Scope {
    fn variable(&mut self, name: &str, captured: bool) -> Rc<Variable> {
        let new = Variable {
            index: self.variables.len(),
            in_cell: Cell::new(captured),
            captured,
        };
        self.variables.entry(name.into()).or_insert_with(|| Rc::new(new)).clone()
    }

    /// The variable behind `__class__`, if any method of this class has asked for it.
    pub fn class_cell(&self) -> Option<usize> {
        self.variables.get(CLASS_CELL).map(|variable| variable.index)
    }
}

/// Not `__class__`, which in the class body itself means that of a class further out.
const CLASS_CELL: &str = ".class";

impl Compiler<'_> {
    pub fn scope(&mut self) -> &mut Scope {
        self.scopes.last_mut().expect("the module is always there")
    }

    /// `__x` as it is spelt inside the nearest class.
    pub fn mangled(&self, name: &str) -> String {
        let class = self.scopes.iter().rev().find(|scope| scope.kind == Kind::Class);
        class.map_or(name.into(), |class| mangle(&class.name, name))
    }

    pub fn enter(
        &mut self,
        kind: Kind,
        name: &str,
        parameters: &[&str],
        survey: Survey,
    ) -> Compiled<()> {
        let qualname = self.qualified(name);
        let (static_attributes, bound, globals, nonlocals, variables, captures) =
            Default::default();
        let first_parameter = None;
        self.scopes.push(Scope {
            kind,
            name: name.into(),
            qualname,
            first_parameter,
            loops: 0,
            static_attributes,
            bound,
            globals,
            nonlocals,
            variables,
            captures,
        });
        let mangle_all = |names: &mut dyn Iterator<Item = &str>| {
            names.map(|name| self.mangled(name)).collect::<Vec<_>>()
        };
        let parameters = mangle_all(&mut parameters.iter().copied());
        let bound = mangle_all(&mut survey.bound.iter().map(String::as_str));
        let globals = mangle_all(&mut survey.globals.iter().map(|name| name.as_str()));
        let nonlocals =
            mangle_all(&mut survey.nonlocals.iter().map(|name| name.as_str()));
        if kind == Kind::Module {
            self.globals.extend(bound.iter().cloned());
        }
        let scope = self.scope();
        parameters.iter().for_each(|name| _ = scope.variable(name, false));
        scope.bound = parameters
            .iter()
            .cloned()
            .chain(bound)
            .filter(|name| !globals.contains(name) && !nonlocals.contains(name))
            .collect();
        (scope.globals, scope.nonlocals) = (globals, nonlocals);
        self.check_declarations(&parameters, &survey)
    }

    fn check_declarations(
        &mut self,
        parameters: &[String],
        survey: &Survey,
    ) -> Compiled<()> {
        for (names, word) in
            [(&survey.globals, "global"), (&survey.nonlocals, "nonlocal")]
        {
            if let Some(name) =
                names.iter().find(|name| parameters.contains(&self.mangled(name)))
            {
                return self.syntax_error(
                    name,
                    &format!("name '{name}' is parameter and {word}"),
                );
            }
        }
        for name in &survey.nonlocals {
            if self.scopes.len() == 1 {
                return self.syntax_error(
                    name,
                    "nonlocal declaration not allowed at module level",
                );
            }
            if self.capture(self.scopes.len() - 1, &self.mangled(name)).is_none() {
                return self.syntax_error(
                    name,
                    &format!("no binding for nonlocal '{name}' found"),
                );
            }
        }
        Ok(())
    }

    fn qualified(&self, name: &str) -> String {
        match self
            .scopes
            .iter()
            .rev()
            .find(|scope| scope.kind != Kind::Comprehension(false))
        {
            Some(outer) if outer.globals.iter().any(|global| global == name) => {
                name.into()
            }
            Some(outer) if outer.kind == Kind::Function => {
                format!("{}.<locals>.{name}", outer.qualname)
            }
            Some(outer) if outer.kind != Kind::Module => {
                format!("{}.{name}", outer.qualname)
            }
            _ => name.into(),
        }
    }

    pub fn leave(&mut self, body: Exec, parameters: Parameters) -> Code {
        let scope = self.scopes.pop().expect("it was entered");
        let own_cells = scope
            .variables
            .values()
            .filter(|variable| variable.in_cell.get() && !variable.captured);
        let cells = own_cells.map(|variable| variable.index).collect();
        Code {
            name: scope.name,
            variables: scope.variables.into_keys().collect(),
            cells,
            captures: scope.captures,
            parameters,
            body,
        }
    }

    /// A variable that no Python name can refer to.
    pub fn hidden_variable(&mut self) -> usize {
        let scope = self.scope();
        scope.variable(&format!(".{}", scope.variables.len()), false).index
    }

    /// Where a name, already mangled, lives as seen from the current scope.
    pub fn place(&mut self, name: &str) -> Place {
        let depth = self.scopes.len() - 1;
        let scope = &mut self.scopes[depth];
        let (kind, bound) = (scope.kind, scope.bound.contains(name));
        let declared_global = scope.globals.iter().any(|global| global == name);
        let in_namespace = kind == Kind::Class
            && !declared_global
            && !scope.nonlocals.iter().any(|n| n == name);
        let variable = match kind {
            _ if declared_global => None,
            Kind::Module | Kind::Class if bound => None,
            _ if bound => Some(scope.variable(name, false)),
            _ => self.capture(depth, name),
        };
        let place = variable.map_or_else(
            || Place::Global(self.globals.insert_full(name.into()).0),
            Place::Local,
        );
        if in_namespace { Place::Namespace(Box::new(place)) } else { place }
    }

    /// Brings a variable of an enclosing function into the scope at `depth`, by way of
    /// every scope in between.
    pub fn capture(&mut self, depth: usize, name: &str) -> Option<Rc<Variable>> {
        if let Some(known) =
            self.scopes[depth].variables.get(name).filter(|variable| variable.captured)
        {
            return Some(known.clone());
        }
        let outer = &mut self.scopes[depth.checked_sub(1)?];
        let theirs = match outer.kind {
            Kind::Module => return None,
            Kind::Class if name == "__class__" => outer.variable(CLASS_CELL, false),
            Kind::Class => self.capture(depth - 1, name)?,
            _ if outer.globals.iter().any(|global| global == name) => return None,
            _ if outer.bound.contains(name) => outer.variable(name, false),
            _ => self.capture(depth - 1, name)?,
        };
        theirs.in_cell.set(true);
        let ours = self.scopes[depth].variable(name, true);
        self.scopes[depth].captures.push((theirs.index, ours.index));
        Some(ours)
    }
}
