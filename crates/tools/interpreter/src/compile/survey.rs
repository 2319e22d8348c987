//! What has to be known about a body before any of it is compiled.

use indexmap::IndexSet;
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{ExceptHandler, Expr, ExprContext, Identifier, Stmt};
use ruff_text_size::{Ranged, TextRange};

/// How deeply expressions and statements may nest.
pub const MAX_DEPTH: usize = 100;

/// The names that one scope binds or declares, not counting the scopes inside it.
#[derive(Default)]
pub struct Survey {
    pub bound: IndexSet<String>,
    pub globals: Vec<Identifier>,
    pub nonlocals: Vec<Identifier>,
    pub has_def: bool,
    pub has_annotation: bool,
    in_comprehension: bool,
}

pub fn of_body(body: &[Stmt]) -> Survey {
    let mut survey = Survey::default();
    survey.visit_body(body);
    survey
}

pub fn of_expressions<'a>(expressions: impl IntoIterator<Item = &'a Expr>) -> Survey {
    let mut survey = Survey::default();
    expressions.into_iter().for_each(|expression| survey.visit_expr(expression));
    survey
}

impl Survey {
    fn bind(&mut self, name: &str) {
        self.bound.insert(name.into());
    }
}

impl Visitor<'_> for Survey {
    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::FunctionDef(def) => {
                self.has_def = true;
                return self.bind(&def.name);
            }
            Stmt::ClassDef(class) => return self.bind(&class.name),
            Stmt::Global(global) => self.globals.extend(global.names.iter().cloned()),
            Stmt::Nonlocal(nonlocal) => {
                self.nonlocals.extend(nonlocal.names.iter().cloned())
            }
            Stmt::AnnAssign(assign) => self.has_annotation |= assign.simple,
            _ => {}
        }
        visitor::walk_stmt(self, statement);
    }

    fn visit_alias(&mut self, alias: &ruff_python_ast::Alias) {
        self.bind(alias.asname.as_ref().unwrap_or(&alias.name));
    }

    fn visit_except_handler(&mut self, handler: &ExceptHandler) {
        let ExceptHandler::ExceptHandler(clause) = handler;
        clause.name.iter().for_each(|name| self.bind(name));
        visitor::walk_except_handler(self, handler);
    }

    fn visit_expr(&mut self, expression: &Expr) {
        let outer = self.in_comprehension;
        match expression {
            Expr::Lambda(_) => return,
            Expr::Name(name) if name.ctx != ExprContext::Load && !outer => {
                self.bind(&name.id)
            }
            // `:=` binds outside any comprehension that it is in.
            Expr::Named(named) => {
                named.target.as_name_expr().map_or((), |name| self.bind(&name.id))
            }
            Expr::ListComp(_) | Expr::DictComp(_) | Expr::Generator(_) => {
                self.in_comprehension = true
            }
            _ => {}
        }
        visitor::walk_expr(self, expression);
        self.in_comprehension = outer;
    }
}

/// The first place that is nested past [`MAX_DEPTH`].
pub fn too_deep(body: &[Stmt]) -> Option<TextRange> {
    #[derive(Default)]
    struct Gauge(usize, Option<TextRange>);

    impl Gauge {
        fn descend(&mut self, range: TextRange, walk: impl FnOnce(&mut Self)) {
            self.0 += 1;
            if self.0 > MAX_DEPTH {
                _ = self.1.get_or_insert(range)
            } else {
                walk(self)
            }
            self.0 -= 1;
        }
    }

    impl Visitor<'_> for Gauge {
        fn visit_stmt(&mut self, statement: &Stmt) {
            self.descend(statement.range(), |gauge| {
                visitor::walk_stmt(gauge, statement)
            });
        }

        fn visit_expr(&mut self, expression: &Expr) {
            self.descend(expression.range(), |gauge| {
                visitor::walk_expr(gauge, expression)
            });
        }
    }

    let mut gauge = Gauge::default();
    gauge.visit_body(body);
    gauge.1
}
