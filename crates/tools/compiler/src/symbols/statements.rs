//! The names that statements bind and declare, and the scopes that they open.

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Expr, Identifier, Parameters, Stmt, TypeParam};
use ruff_text_size::Ranged;

use super::collect::{Collector, Place};
use super::*;

impl Collector<'_> {
    pub fn statement(&mut self, node: &Stmt) {
        match node {
            Stmt::FunctionDef(def) => self.function(def),
            Stmt::ClassDef(class) => self.class(class),
            Stmt::TypeAlias(alias) => {
                self.visit_expr(&alias.name);
                self.generic(alias.type_params.as_deref(), None, |this| {
                    this.inside(Kind::TypeAlias, alias.range, |this| {
                        this.visit_expr(&alias.value)
                    })
                });
            }
            Stmt::AnnAssign(assignment) => self.annotated(assignment),
            Stmt::Global(global) => self.declarations(&global.names, GLOBAL, node),
            Stmt::Nonlocal(nonlocal) => {
                self.declarations(&nonlocal.names, NONLOCAL, node)
            }
            Stmt::Import(ast::StmtImport { names, .. })
            | Stmt::ImportFrom(ast::StmtImportFrom { names, .. }) => {
                names.iter().for_each(|alias| self.import(alias))
            }
            Stmt::If(choice) => {
                self.visit_expr(&choice.test);
                self.visit_body(&choice.body);
                for clause in &choice.elif_else_clauses {
                    visitor::walk_elif_else_clause(self, clause);
                }
            }
            _ => {
                let what = match node {
                    Stmt::For(ast::StmtFor { is_async: true, .. }) => Some("for"),
                    Stmt::With(ast::StmtWith { is_async: true, .. }) => Some("with"),
                    _ => None,
                };
                if let Some(what) = what.filter(|_| !self.is_in_async_def()) {
                    self.fail(node, format!("'async {what}' outside async function"));
                }
                visitor::walk_stmt(self, node);
            }
        }
    }

    pub fn is_in_async_def(&mut self) -> bool {
        self.scope().kind == Kind::Function && self.scope().is_coroutine
    }

    fn import(&mut self, alias: &ast::Alias) {
        let name = alias.asname.as_ref().unwrap_or(&alias.name);
        match name.split('.').next().unwrap_or(name) {
            "*" if self.scope().kind == Kind::Module => {}
            "*" => self.fail(alias, "import * only allowed at module level"),
            name => self.note(name, IMPORTED, alias),
        }
    }

    fn declarations(&mut self, names: &[Identifier], flag: u16, node: &Stmt) {
        let word = if flag == GLOBAL { "global" } else { "nonlocal" };
        for name in names {
            let known = self.flags(self.place.scope, name);
            if known & PARAMETER != 0 {
                self.fail(node, format!("name '{name}' is parameter and {word}"));
            } else if known & USED != 0 {
                self.fail(
                    node,
                    format!("name '{name}' is used prior to {word} declaration"),
                );
            } else if known & ANNOTATED != 0 {
                self.fail(node, format!("annotated name '{name}' can't be {word}"));
            } else if known & ASSIGNED != 0 {
                let problem = format!("is assigned to before {word} declaration");
                self.fail(node, format!("name '{name}' {problem}"));
            }
            self.declare(name, flag, node.range());
        }
    }

    fn annotated(&mut self, node: &ast::StmtAnnAssign) {
        let kind = self.scope().kind;
        match &*node.target {
            Expr::Name(target) if node.simple => {
                let (name, known) =
                    (&target.id, self.flags(self.place.scope, &target.id));
                if known & (GLOBAL | NONLOCAL) != 0 && kind != Kind::Module {
                    let word = if known & GLOBAL != 0 { "global" } else { "nonlocal" };
                    self.fail(node, format!("annotated name '{name}' can't be {word}"));
                }
                self.note(name, ANNOTATED | ASSIGNED, target);
            }
            Expr::Name(target) if node.value.is_none() => {
                self.check_assignable(&target.id, target)
            }
            target => self.visit_expr(target),
        }
        let known = self.scope().annotations;
        let open = || (self.open(Kind::Annotations, node.range), node.range);
        let (scope, first) = known.unwrap_or_else(open);
        self.scope().annotations = Some((scope, first));
        if kind == Kind::Module || kind == Kind::Class && self.place.statements > 1 {
            self.scope().needs_cell[2] = true;
            self.note(CONDITIONAL, USED, node);
        }
        let is_unevaluated = kind == Kind::Function;
        self.at(Place { scope, is_unevaluated, ..Place::default() }, |this| {
            this.visit_expr(&node.annotation)
        });
        node.value.iter().for_each(|value| self.visit_expr(value));
    }

    fn function(&mut self, def: &ast::StmtFunctionDef) {
        let parameters = &*def.parameters;
        self.note(&def.name, ASSIGNED, &def.name);
        self.defaults(parameters);
        def.decorator_list.iter().for_each(|decorator| self.visit_decorator(decorator));
        self.generic(def.type_params.as_deref(), None, |this| {
            if def.type_params.is_some() {
                this.note(".defaults", PARAMETER, def);
                if parameters.kwonlyargs.iter().any(|one| one.default.is_some()) {
                    this.note(".kwdefaults", PARAMETER, def);
                }
            }
            this.inside(Kind::Annotations, def.range, |this| {
                let annotations = parameters.iter().filter_map(|one| one.annotation());
                annotations
                    .chain(def.returns.as_deref())
                    .for_each(|e| this.visit_expr(e));
            });
            this.inside(Kind::Function, def.range, |this| {
                this.scope().is_coroutine = def.is_async;
                this.parameters(parameters);
                this.visit_body(&def.body);
            });
        });
    }

    pub fn defaults(&mut self, parameters: &Parameters) {
        let defaults =
            parameters.iter_non_variadic_params().filter_map(|p| p.default());
        defaults.for_each(|default| self.visit_expr(default));
    }

    pub fn parameters(&mut self, parameters: &Parameters) {
        let named = parameters.iter_non_variadic_params().map(|one| &one.parameter);
        let starred = [&parameters.vararg, &parameters.kwarg].map(Option::as_deref);
        for parameter in named.chain(starred.into_iter().flatten()) {
            self.note(&parameter.name, PARAMETER, &parameter.name);
        }
    }

    fn class(&mut self, class: &ast::StmtClassDef) {
        self.note(&class.name, ASSIGNED, &class.name);
        class
            .decorator_list
            .iter()
            .for_each(|decorator| self.visit_decorator(decorator));
        let is_generic = class.type_params.is_some();
        self.generic(class.type_params.as_deref(), Some(&class.name.id), |this| {
            if is_generic {
                this.note(".type_params", ASSIGNED | USED, class);
                this.note(".generic_base", ASSIGNED | USED, class);
            }
            class
                .arguments
                .iter()
                .for_each(|arguments| this.visit_arguments(arguments));
            this.inside(Kind::Class, class.range, |this| {
                this.scope().mangler =
                    Mangler { class: Some(class.name.id.clone()), only: None };
                if is_generic {
                    this.note("__type_params__", ASSIGNED, class);
                    this.note(".type_params", USED, class);
                }
                this.visit_body(&class.body);
            });
        });
    }

    /// Walks a definition inside the scope of its type parameters, if it has any.
    fn generic(
        &mut self,
        parameters: Option<&ast::TypeParams>,
        class: Option<&Name>,
        walk: impl FnOnce(&mut Self),
    ) {
        let Some(parameters) = parameters else { return walk(self) };
        self.inside(Kind::TypeParameters, parameters.range, |this| {
            if class.is_some() {
                let only = parameters.iter().map(|one| one.name().id.clone()).collect();
                this.scope().mangler =
                    Mangler { class: class.cloned(), only: Some(Rc::new(only)) };
            }
            parameters.iter().for_each(|parameter| this.type_parameter(parameter));
            walk(this);
        });
    }

    fn type_parameter(&mut self, parameter: &TypeParam) {
        let name = parameter.name();
        if name == CLASS_DICT {
            self.fail(
                name,
                format!("reserved name '{name}' cannot be used for type parameter"),
            );
        }
        self.note(name, TYPE_PARAMETER | ASSIGNED, parameter);
        let bound =
            parameter.as_type_var().and_then(|variable| variable.bound.as_deref());
        for value in bound.into_iter().chain(parameter.default()) {
            self.inside(Kind::TypeVariable, value.range(), |this| {
                this.visit_expr(value)
            });
        }
    }
}
