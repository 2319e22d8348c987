//! Scopes, and deciding where each name lives.

use indexmap::{IndexMap, IndexSet};

use super::survey::Survey;
use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::arguments::Parameters;
use crate::runtime::block::Block;
use crate::runtime::frame::{Code, Frame};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Module,
    Class,
    Function,
    Generator,
    /// A list or dictionary comprehension, whose variables are in the frame around it.
    Comprehension,
}

/// One of a frame's variables. An inner scope compiled later may yet put it in a cell.
pub struct Variable {
    pub index: usize,
    /// The same, or once it is in a cell, a place that no frame has.
    plain_index: Cell<usize>,
    /// Whether it belongs to a scope outside.
    pub captured: bool,
    /// Whether it is sure to have a value at the point that is being compiled.
    pub assigned: Cell<bool>,
}

impl Variable {
    pub fn in_cell(&self) -> bool {
        self.plain_index.get() != self.index
    }

    fn move_to_cell(&self) {
        self.plain_index.set(usize::MAX);
    }

    /// The field that holds the value, unless that is in a cell.
    #[inline(always)]
    pub fn plain_field<'a>(&self, frame: &Frame<'a>) -> Option<&'a Field> {
        frame.locals.get(self.plain_index.get())
    }
}

pub enum Place {
    Global(usize),
    /// A global of a program that keeps them in a dictionary.
    Named,
    Local(Rc<Variable>),
    /// In a class body's namespace. A name that is not there is read from the other place.
    Namespace(Box<Place>),
}

pub struct Scope {
    pub kind: Kind,
    pub name: String,
    pub qualname: String,
    pub loops: usize,
    /// For a class, the attributes that its methods assign on `self`.
    pub static_attributes: Vec<String>,
    bound: IndexSet<String>,
    globals: Vec<String>,
    nonlocals: Vec<String>,
    variables: IndexMap<String, Rc<Variable>>,
    /// Each variable in the frame, including those of its comprehensions.
    slots: Vec<(String, Rc<Variable>)>,
    captures: Vec<(usize, usize)>,
}

impl Scope {
    pub fn binds(&self, name: &str) -> bool {
        self.bound.contains(name)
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

    /// A scope's variable, which is given a place in a frame when it is first asked for.
    fn variable(&mut self, depth: usize, name: &str, captured: bool) -> Rc<Variable> {
        if let Some(known) = self.scopes[depth].variables.get(name) {
            return known.clone();
        }
        let mut outwards = self.scopes[..=depth].iter_mut().rev();
        let host = outwards.find(|scope| scope.kind != Kind::Comprehension);
        let slots = &mut host.expect("the module is always there").slots;
        let new = Rc::new(Variable {
            index: slots.len(),
            plain_index: Cell::new(if captured { usize::MAX } else { slots.len() }),
            captured,
            assigned: Cell::new(false),
        });
        slots.push((name.into(), new.clone()));
        self.scopes[depth].variables.insert(name.into(), new.clone());
        new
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
        let (static_attributes, bound, globals, nonlocals, variables, slots, captures) =
            Default::default();

        self.scopes.push(Scope {
            kind,
            name: name.into(),
            qualname,
            loops: 0,
            static_attributes,
            bound,
            globals,
            nonlocals,
            variables,
            slots,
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
        let depth = self.scopes.len() - 1;
        parameters
            .iter()
            .for_each(|name| self.variable(depth, name, false).assigned.set(true));
        let scope = self.scope();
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
        if let Some((range, message)) = &survey.error {
            return self.syntax_error(range, message);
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
        match self.scopes.iter().rev().find(|scope| scope.kind != Kind::Comprehension) {
            Some(outer)
                if outer.globals.iter().any(|global| *global == self.mangled(name)) =>
            {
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

    pub fn leave(
        &mut self,
        first_line: u32,
        body: Block,
        parameters: Parameters,
    ) -> Code {
        let mut scope = self.scopes.pop().expect("it was entered");
        let (variables, slots): (Vec<_>, Vec<_>) = scope.slots.into_iter().unzip();
        let is_shared = |i: usize| slots[i].in_cell();
        let cells =
            (0..slots.len()).filter(|&i| is_shared(i) && !slots[i].captured).collect();
        // CPython puts its own cells after the plain variables, and then borrowed ones.
        let mut dying_order: Vec<_> = (0..slots.len()).collect();
        dying_order[parameters.total()..].sort_unstable_by_key(|&i| {
            (is_shared(i).then(|| (slots[i].captured, &variables[i])), i)
        });
        dying_order.reverse();
        scope.captures.sort_unstable_by_key(|&(_, here)| &variables[here]);
        Code {
            has_cells: (0..slots.len()).any(is_shared),
            is_initialiser: scope.name == "__init__",
            plain_arity: Some(parameters.total())
                .filter(|&n| n == parameters.positional),
            name: scope.name,
            qualname: scope.qualname,
            first_line,
            variables,
            cells,
            dying_order,
            captures: scope.captures,
            parameters,
            body,
            counted: self.counted,
        }
    }

    /// Leaves a comprehension, and gives the variables that were its own.
    pub fn leave_comprehension(&mut self) -> Vec<Rc<Variable>> {
        self.scopes.pop().expect("it was entered").variables.into_values().collect()
    }

    /// Compiles something that may not run, so that what it binds stays in doubt.
    pub fn perhaps<T>(
        &mut self,
        part: impl FnOnce(&mut Self) -> Compiled<T>,
    ) -> Compiled<T> {
        let before: Vec<_> =
            self.scope().slots.iter().map(|(_, v)| v.assigned.get()).collect();
        let compiled = part(self)?;
        for (i, (_, variable)) in self.scope().slots.iter().enumerate() {
            variable.assigned.set(before.get(i) == Some(&true));
        }
        Ok(compiled)
    }

    /// A variable that no Python name can refer to.
    pub fn hidden_variable(&mut self) -> usize {
        let name = format!(".{}", self.scope().variables.len());
        self.variable(self.scopes.len() - 1, &name, false).index
    }

    /// Where a name, already mangled, lives as seen from the current scope.
    pub fn place(&mut self, name: &str) -> Place {
        let depth = self.scopes.len() - 1;
        let scope = &self.scopes[depth];
        let (kind, bound) = (scope.kind, scope.bound.contains(name));
        let declared_global = scope.globals.iter().any(|global| global == name);
        let in_namespace = kind == Kind::Class
            && !declared_global
            && !scope.nonlocals.iter().any(|n| n == name);
        let variable = match kind {
            _ if declared_global => None,
            Kind::Module | Kind::Class if bound => None,
            _ if bound => Some(self.variable(depth, name, false)),
            _ => self.capture(depth, name),
        };
        let place = variable.map_or_else(
            || match self.shows_globals {
                true => Place::Named,
                false => Place::Global(self.globals.insert_full(name.into()).0),
            },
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
        let above = depth.checked_sub(1)?;
        let outer = &self.scopes[above];
        let theirs = match outer.kind {
            Kind::Module => return None,
            Kind::Class if name == "__class__" => {
                let cell = self.variable(above, CLASS_CELL, false);
                cell.move_to_cell();
                cell
            }
            Kind::Class => self.capture(above, name)?,
            _ if outer.globals.iter().any(|global| global == name) => return None,
            _ if outer.bound.contains(name) => self.variable(above, name, false),
            _ => self.capture(above, name)?,
        };
        if self.scopes[depth].kind == Kind::Comprehension {
            return Some(theirs);
        }
        theirs.move_to_cell();
        let ours = self.variable(depth, name, true);
        self.scopes[depth].captures.push((theirs.index, ours.index));
        Some(ours)
    }
}
