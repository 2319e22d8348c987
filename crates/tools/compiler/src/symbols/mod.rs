//! The scopes of a program, and where each name in them lives. Compare `symtable`.

mod collect;
mod expressions;
mod resolve;
mod statements;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use indexmap::IndexMap;
use ruff_python_ast::Mod;
use ruff_python_ast::name::Name;
use ruff_text_size::TextRange;

use crate::Rejection;
use crate::source::Source;

/// The cells that a class can offer to the scopes inside it.
pub const CLASS_CELLS: [&str; 3] = ["__class__", CLASS_DICT, CONDITIONAL];
pub const CLASS_DICT: &str = "__classdict__";
/// The set that says which annotated statements have been reached.
pub const CONDITIONAL: &str = "__conditional_annotations__";

// What a scope does with a name.
pub const USED: u16 = 1;
pub const ASSIGNED: u16 = 1 << 1;
pub const PARAMETER: u16 = 1 << 2;
pub const IMPORTED: u16 = 1 << 3;
pub const GLOBAL: u16 = 1 << 4;
pub const NONLOCAL: u16 = 1 << 5;
const ANNOTATED: u16 = 1 << 6;
const LOOP_VARIABLE: u16 = 1 << 7;
const TYPE_PARAMETER: u16 = 1 << 8;
/// A class has its own use for the name, and also hands down an outer cell of that name.
pub const HANDED_DOWN: u16 = 1 << 9;
/// An inlined comprehension needs a cell of that name.
pub const INLINED_CELL: u16 = 1 << 10;
/// Only an inlined comprehension has it, so it binds nothing for other inner scopes.
const LENT: u16 = 1 << 11;
const BOUND: u16 = ASSIGNED | PARAMETER | IMPORTED;

#[derive(Clone, Copy, Default)]
pub struct Symbol {
    pub flags: u16,
    pub home: Home,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Home {
    Local,
    Cell,
    Free,
    DeclaredGlobal,
    /// Nothing binds it, so it is looked for by name.
    #[default]
    Unbound,
}

#[derive(Clone, Copy, Default, Eq, Hash, PartialEq)]
pub enum Kind {
    #[default]
    Module,
    Class,
    Function,
    Lambda,
    /// A list, set or dictionary comprehension.
    Comprehension,
    GeneratorExpression,
    Annotations,
    TypeParameters,
    TypeAlias,
    /// The bound or the default of a type parameter.
    TypeVariable,
}

impl Kind {
    pub fn is_like_function(self) -> bool {
        !matches!(self, Kind::Module | Kind::Class)
    }

    pub fn is_comprehension(self) -> bool {
        matches!(self, Kind::Comprehension | Kind::GeneratorExpression)
    }

    /// Whether it holds annotations or types, rather than the program's own steps.
    pub fn is_for_types(self) -> bool {
        use Kind::*;
        matches!(self, Annotations | TypeParameters | TypeAlias | TypeVariable)
    }
}

pub type ScopeId = usize;

#[derive(Default)]
pub struct Scope {
    pub kind: Kind,
    pub parent: Option<ScopeId>,
    children: Vec<ScopeId>,
    /// In the order that they were met, which decides the order of some variables.
    pub symbols: IndexMap<Name, Symbol>,
    pub parameters: Vec<Name>,
    /// Where each `global` and `nonlocal` is, to point at if it is wrong.
    declarations: HashMap<Name, TextRange>,
    pub mangler: Mangler,
    /// Those of [`CLASS_CELLS`] that it has to make.
    pub needs_cell: [bool; 3],
    /// The scope of the annotations of its variables, and the first statement with one.
    pub annotations: Option<(ScopeId, TextRange)>,
    pub is_nested: bool,
    pub is_generator: bool,
    pub is_coroutine: bool,
    pub is_inlined: bool,
    /// Whether it looks in a class's namespace first, as a method's annotations do.
    pub sees_class: bool,
}

impl Scope {
    pub fn symbol(&self, name: &str) -> Symbol {
        self.symbols.get(name).copied().unwrap_or_default()
    }
}

/// Turns `__x` into `_Class__x`.
#[derive(Clone, Default)]
pub struct Mangler {
    class: Option<Name>,
    /// Among a generic class's bases, only its type parameters are mangled.
    only: Option<Rc<HashSet<Name>>>,
}

impl Mangler {
    pub fn mangle(&self, name: &str) -> Name {
        let class = self.class.as_deref().unwrap_or("").trim_start_matches('_');
        let is_private =
            name.starts_with("__") && !name.ends_with("__") && !name.contains('.');
        let applies = || self.only.as_ref().is_none_or(|only| only.contains(name));
        if is_private && !class.is_empty() && applies() {
            return Name::new(format!("_{class}{name}"));
        }
        Name::new(name)
    }
}

/// The module's scope is the first, and each comes after its parent.
pub struct Scopes {
    pub all: Vec<Scope>,
    by_node: HashMap<(Kind, TextRange), ScopeId>,
}

impl Scopes {
    pub fn find(&self, kind: Kind, node: TextRange) -> ScopeId {
        self.by_node[&(kind, node)]
    }
}

pub fn scopes(
    source: &Source,
    tree: &Mod,
    future_annotations: bool,
) -> Result<Scopes, Rejection> {
    let mut collector = collect::Collector::new(source, future_annotations);
    crate::parse::walk(&mut collector, tree);
    let mut scopes = collector.finish()?;
    resolve::resolve(source, &mut scopes.all, 0)?;
    Ok(scopes)
}
