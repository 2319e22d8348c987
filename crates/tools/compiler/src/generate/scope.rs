//! Starting the code of a scope, finishing it, and making a function of it.

use std::collections::{BTreeSet, HashMap};

use indexmap::IndexSet;
use ruff_python_ast::name::Name;
use ruff_text_size::TextRange;

use super::Generator;
use super::annotations::Deferred;
use super::unwinding::Enclosure;
use crate::Instruction::*;
use crate::flow::{self, Label, Note, Op, Operands, Step};
use crate::source::{Line, Span};
use crate::symbols::{
    CLASS_CELLS, HANDED_DOWN, Home, INLINED_CELL, Kind, Scope, ScopeId, Symbol,
};
use crate::{Code, ConstantId, FunctionPart, Local, Variable};

// The bits of `co_flags`.
const OPTIMIZED_AND_NEW_LOCALS: u32 = 0x3;
pub const VARARGS: u32 = 0x4;
pub const VARKEYWORDS: u32 = 0x8;
const NESTED: u32 = 0x10;
const GENERATOR: u32 = 0x20;
const COROUTINE: u32 = 0x80;
const ASYNC_GENERATOR: u32 = 0x200;
const FUTURE_ANNOTATIONS: u32 = 0x100_0000;
pub const HAS_DOCSTRING: u32 = 0x400_0000;
const METHOD: u32 = 0x800_0000;

/// Code that is still being written.
#[derive(Default)]
pub struct Draft<'a> {
    pub scope: ScopeId,
    pub code: Code,
    pub steps: Vec<Step>,
    pub labels: Label,
    /// Marks that are waiting for the next step.
    pub notes: Vec<Note>,
    /// How many statements the next step is inside.
    pub depth: u32,
    pub enclosures: Vec<Enclosure<'a>>,
    pub names: IndexSet<Name>,
    pub locals: IndexSet<Name>,
    pub cells: IndexSet<Name>,
    pub free: IndexSet<Name>,
    /// The variables of comprehensions in a module or a class, and whether each is in use.
    pub hidden: HashMap<Name, bool>,
    /// How many inlined comprehensions the next step is inside.
    pub inlined: u32,
    /// It is `Some(None)` if the first was code, which CPython keeps among the constants.
    pub first_constant: Option<Option<ConstantId>>,
    pub children: Vec<Code>,
    /// The scopes that are among the children, since a `finally` is written out often.
    written: HashMap<ScopeId, u32>,
    pub deferred: Vec<Deferred<'a>>,
    /// For a class, the attributes that its methods assign to `self`.
    pub static_attributes: BTreeSet<&'a str>,
}

impl Draft<'_> {
    pub fn new(id: ScopeId, scope: &Scope, name: &str, first_line: Line) -> Self {
        let sorted = |home: Home, flag: u16| {
            let is_wanted =
                |symbol: &Symbol| symbol.home == home || symbol.flags & flag != 0;
            let symbols = scope.symbols.iter().filter(|(_, symbol)| is_wanted(symbol));
            let names: BTreeSet<_> = symbols.map(|(name, _)| name.clone()).collect();
            names.into_iter().collect::<IndexSet<_>>()
        };
        let mut cells = sorted(Home::Cell, INLINED_CELL);
        let own =
            CLASS_CELLS.into_iter().zip(scope.needs_cell).filter(|(_, needed)| *needed);
        cells.extend(own.map(|(name, _)| Name::new_static(name)));
        Draft {
            scope: id,
            code: Code {
                name: name.into(),
                qualname: name.into(),
                first_line,
                ..Code::default()
            },
            steps: vec![Step::new(Op::Ghost, Span::on(first_line))],
            locals: scope.parameters.iter().cloned().collect(),
            cells,
            free: sorted(Home::Free, HANDED_DOWN),
            ..Draft::default()
        }
    }

    /// The variables in their final order, and the place of each cell among them.
    fn variables(&self) -> (Vec<Variable>, Vec<Local>) {
        let variable =
            |name: &Name| Variable { name: name.to_string(), ..Variable::default() };
        let local = |name| Variable {
            is_local: true,
            is_cell: self.cells.contains(name),
            is_hidden: self.hidden.contains_key(name),
            ..variable(name)
        };
        let mut variables: Vec<_> = self.locals.iter().map(local).collect();
        let mut places = Vec::new();
        for name in &self.cells {
            places.push(self.locals.get_index_of(name).unwrap_or_else(|| {
                variables.push(Variable { is_cell: true, ..variable(name) });
                variables.len() - 1
            }) as Local);
        }
        for name in &self.free {
            places.push(variables.len() as Local);
            variables.push(Variable { is_free: true, ..variable(name) });
        }
        (variables, places)
    }
}

impl<'a> Generator<'a> {
    pub fn scope(&self) -> &Scope {
        &self.scopes.all[self.draft.scope]
    }

    /// Writes the code of the scope that `node` opens, and answers with its place among
    /// the children. `write` has to end it.
    pub fn child(
        &mut self,
        (kind, node): (Kind, TextRange),
        name: &str,
        first_line: Line,
        write: impl FnOnce(&mut Self),
    ) -> u32 {
        let id = self.scopes.find(kind, node);
        if let Some(&index) = self.draft.written.get(&id) {
            return index;
        }
        self.enter(id, name, first_line);
        write(self);
        self.leave()
    }

    #[inline(never)]
    fn enter(&mut self, id: ScopeId, name: &str, first_line: Line) {
        let mut draft = Draft::new(id, &self.scopes.all[id], name, first_line);
        draft.code.qualname = self.qualname(self.scopes.all[id].kind, name);
        self.outer.push(std::mem::replace(&mut self.draft, draft));
    }

    #[inline(never)]
    fn leave(&mut self) -> u32 {
        let (id, outer) = (self.draft.scope, self.outer.pop().expect("it was entered"));
        let (code, index) = (self.finish(outer), self.draft.children.len() as u32);
        self.draft.children.push(code);
        self.draft.written.insert(id, index);
        index
    }

    fn qualname(&self, kind: Kind, name: &str) -> String {
        let is_for_types = self.scope().kind.is_for_types();
        let parent = self.outer.last().filter(|_| is_for_types).unwrap_or(&self.draft);
        let scope = &self.scopes.all[parent.scope];
        let is_global = matches!(kind, Kind::Function | Kind::Class)
            && scope.symbol(&scope.mangler.mangle(name)).home == Home::DeclaredGlobal;
        match scope.kind {
            _ if is_global => name.into(),
            Kind::Module => name.into(),
            Kind::Function | Kind::Lambda => {
                format!("{}.<locals>.{name}", parent.code.qualname)
            }
            _ => format!("{}.{name}", parent.code.qualname),
        }
    }

    fn flags(&self) -> u32 {
        let scope = self.scope();
        let future = if self.future.annotations { FUTURE_ANNOTATIONS } else { 0 };
        if !scope.kind.is_like_function() {
            return future;
        }
        let in_class =
            scope.parent.is_some_and(|id| self.scopes.all[id].kind == Kind::Class);
        let method = if in_class && !scope.kind.is_for_types() { METHOD } else { 0 };
        let suspends = match (scope.is_generator, scope.is_coroutine) {
            (true, true) => ASYNC_GENERATOR,
            (true, false) => GENERATOR,
            (false, true) => COROUTINE,
            (false, false) => 0,
        };
        let nested = if scope.is_nested { NESTED } else { 0 };
        OPTIMIZED_AND_NEW_LOCALS | future | method | suspends | nested
    }

    /// Assembles the current code, and goes on with `next`.
    pub fn finish(&mut self, next: Draft<'a>) -> Code {
        let (flags, parameters) = (self.flags(), self.scope().parameters.len());
        let draft = std::mem::replace(&mut self.draft, next);
        let (variables, cells) = draft.variables();
        let names = draft.names.iter().map(Name::to_string).collect();
        let mut code =
            Code { variables, names, flags: draft.code.flags | flags, ..draft.code };
        if self.error.is_none() {
            let operands = Operands {
                source: self.options.marked.then_some(self.source),
                parameters,
                cells,
                first_constant: draft.first_constant.flatten(),
                children: draft.children,
            };
            flow::finish(&mut code, draft.steps, &mut self.folder, operands);
        }
        code
    }

    /// Makes a function of a child. The values of its `parts` are on the stack, in order.
    pub fn make_function(&mut self, span: Span, child: u32, parts: &[FunctionPart]) {
        let variables = &self.draft.children[child as usize].variables;
        let free = variables.iter().filter(|variable| variable.is_free);
        let names: Vec<_> = free.map(|variable| variable.name.clone()).collect();
        let cells: Vec<_> = names.iter().map(|name| self.cell_to_share(name)).collect();
        let closure = (!cells.is_empty()).then_some(FunctionPart::Closure);
        if closure.is_some() {
            self.emit_all(span, cells.iter().map(|&cell| Op::LoadCell(cell)));
            self.emit(span, BuildTuple(cells.len() as u32));
        }
        self.draft.first_constant.get_or_insert(None);
        self.emit_all(span, [Op::Ghost, MakeFunction(child).into()]);
        self.emit_all(
            span,
            parts.iter().copied().chain(closure).rev().map(SetFunctionPart),
        );
    }
}
