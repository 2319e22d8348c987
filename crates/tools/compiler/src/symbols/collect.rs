//! Walks the tree, noting what each scope does with each name.

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, ExceptHandler, Expr, Pattern, Stmt};
use ruff_text_size::Ranged;

use super::*;

pub struct Collector<'a> {
    source: &'a Source<'a>,
    pub future_annotations: bool,
    pub scopes: Scopes,
    pub place: Place,
    error: Option<Rejection>,
}

/// Where the walk has got to.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub scope: ScopeId,
    /// How many statements of this scope it is inside.
    pub statements: u32,
    /// Whether it is after the `in` of a comprehension.
    pub in_iterable: bool,
    /// Whether it is between the `for` and the `in` of one.
    pub in_loop_target: bool,
    /// Whether it is in the annotation of a function's variable, which is never run.
    pub is_unevaluated: bool,
}

impl<'a> Collector<'a> {
    pub fn new(source: &'a Source, future_annotations: bool) -> Self {
        let scopes = Scopes { all: vec![Scope::default()], by_node: HashMap::new() };
        Self {
            source,
            future_annotations,
            scopes,
            place: Place::default(),
            error: None,
        }
    }

    pub fn finish(self) -> Result<Scopes, Rejection> {
        self.error.map_or(Ok(self.scopes), Err)
    }

    pub fn fail(&mut self, node: impl Ranged, message: impl Into<String>) {
        self.error.get_or_insert_with(|| self.source.error(node, message));
    }

    pub fn scope(&mut self) -> &mut Scope {
        &mut self.scopes.all[self.place.scope]
    }

    /// Makes a scope inside the current one.
    pub fn open(&mut self, kind: Kind, node: TextRange) -> ScopeId {
        let (id, parent) = (self.scopes.all.len(), self.place.scope);
        // Annotations that become strings do not capture the names in them.
        let is_detached = kind == Kind::Annotations && self.future_annotations;
        let outer = self.scope();
        if !is_detached {
            outer.children.push(id);
        }
        let sees_class = outer.kind == Kind::Class || outer.sees_class;
        let mut scope = Scope {
            kind,
            parent: Some(parent),
            mangler: outer.mangler.clone(),
            is_nested: outer.is_nested || outer.kind.is_like_function(),
            sees_class: kind.is_for_types() && sees_class,
            ..Scope::default()
        };
        let mut add = |name, flags| {
            scope
                .symbols
                .insert(Name::new_static(name), Symbol { flags, home: Home::Unbound })
        };
        if kind.is_for_types() && sees_class {
            add(CLASS_DICT, USED);
        }
        if kind.is_for_types() && kind != Kind::TypeParameters {
            add(".format", PARAMETER);
            scope.parameters.push(Name::new_static(".format"));
        }
        self.scopes.all.push(scope);
        self.scopes.by_node.insert((kind, node), id);
        id
    }

    pub fn at(&mut self, place: Place, walk: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.place, place);
        walk(self);
        self.place = outer;
    }

    pub fn inside(
        &mut self,
        kind: Kind,
        node: TextRange,
        walk: impl FnOnce(&mut Self),
    ) {
        let (scope, in_iterable) = (self.open(kind, node), self.place.in_iterable);
        self.at(Place { scope, in_iterable, ..Place::default() }, walk);
    }

    pub fn flags(&self, scope: ScopeId, name: &str) -> u16 {
        let name = self.scopes.all[self.place.scope].mangler.mangle(name);
        self.scopes.all[scope].symbol(&name).flags
    }

    pub fn note(&mut self, name: &str, flag: u16, node: impl Ranged) {
        let mut flag = flag;
        if flag & BOUND != 0 {
            self.check_assignable(name, node.range());
        }
        if self.place.in_loop_target {
            flag |= LOOP_VARIABLE;
        }
        let known = self.note_in(self.place.scope, name, flag);
        if known & flag & PARAMETER != 0 {
            self.fail(
                node,
                format!("duplicate argument '{name}' in function definition"),
            );
        } else if known & flag & TYPE_PARAMETER != 0 {
            self.fail(node, format!("duplicate type parameter '{name}'"));
        } else if self.place.in_loop_target && (known | flag) & (GLOBAL | NONLOCAL) != 0
        {
            let problem =
                "comprehension inner loop cannot rebind assignment expression target";
            self.fail(node, format!("{problem} '{name}'"));
        }
    }

    /// Answers with the flags that the name already had.
    pub fn note_in(&mut self, scope: ScopeId, name: &str, flag: u16) -> u16 {
        let name = self.scope().mangler.mangle(name);
        if flag & PARAMETER != 0 {
            self.scopes.all[scope].parameters.push(name.clone());
        } else if flag & GLOBAL != 0 {
            self.scopes.all[0].symbols.entry(name.clone()).or_default().flags |= GLOBAL;
        }
        let symbol = self.scopes.all[scope].symbols.entry(name).or_default();
        let known = symbol.flags;
        symbol.flags |= flag;
        known
    }

    /// Notes a `global` or a `nonlocal`.
    pub fn declare(&mut self, name: &str, flag: u16, node: TextRange) {
        self.note(name, flag, node);
        let name = self.scope().mangler.mangle(name);
        self.scope().declarations.entry(name).or_insert(node);
    }

    pub fn check_assignable(&mut self, name: &str, node: impl Ranged) {
        if name == "__debug__" {
            self.fail(node, "cannot assign to __debug__");
        }
    }
}

impl Visitor<'_> for Collector<'_> {
    fn visit_stmt(&mut self, node: &Stmt) {
        self.place.statements += 1;
        self.statement(node);
        self.place.statements -= 1;
    }

    fn visit_expr(&mut self, node: &Expr) {
        self.expression(node);
    }

    fn visit_keyword(&mut self, node: &ast::Keyword) {
        self.check_assignable(node.arg.as_deref().unwrap_or(""), node);
        self.visit_expr(&node.value);
    }

    fn visit_except_handler(&mut self, node: &ExceptHandler) {
        let ExceptHandler::ExceptHandler(handler) = node;
        handler.type_.iter().for_each(|classes| self.visit_expr(classes));
        handler.name.iter().for_each(|name| self.note(name, ASSIGNED, handler));
        self.visit_body(&handler.body);
    }

    fn visit_pattern(&mut self, node: &Pattern) {
        visitor::walk_pattern(self, node);
        let name = match node {
            Pattern::MatchAs(pattern) => &pattern.name,
            Pattern::MatchStar(pattern) => &pattern.name,
            Pattern::MatchMapping(pattern) => &pattern.rest,
            _ => &None,
        };
        name.iter().for_each(|name| self.note(name, ASSIGNED, node));
    }

    fn visit_pattern_keyword(&mut self, node: &ast::PatternKeyword) {
        self.check_assignable(&node.attr, &node.pattern);
        self.visit_pattern(&node.pattern);
    }
}
