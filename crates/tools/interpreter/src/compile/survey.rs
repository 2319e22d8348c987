//! What has to be known about a body before any of it is compiled.

use indexmap::IndexSet;
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{ExceptHandler, Expr, ExprContext, ExprName, Identifier, Stmt};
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
    /// The first declaration that comes too late or clashes, and what is wrong with it.
    pub error: Option<(TextRange, String)>,
    pub used: IndexSet<String>,
    annotated: IndexSet<String>,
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

    fn declare(&mut self, name: &Identifier, word: &str) {
        let (own, other) = match word {
            "global" => (&mut self.globals, &self.nonlocals),
            _ => (&mut self.nonlocals, &self.globals),
        };
        own.push(name.clone());
        let problem = if self.used.contains(name.as_str()) {
            format!("name '{name}' is used prior to {word} declaration")
        } else if self.annotated.contains(name.as_str()) {
            format!("annotated name '{name}' can't be {word}")
        } else if self.bound.contains(name.as_str()) {
            format!("name '{name}' is assigned to before {word} declaration")
        } else if other.iter().any(|known| known.id == name.id) {
            format!("name '{name}' is nonlocal and global")
        } else {
            return;
        };
        self.error.get_or_insert((name.range, problem));
    }

    fn annotate(&mut self, name: &ExprName) {
        self.has_annotation = true;
        self.annotated.insert(name.id.to_string());
        for (names, word) in [(&self.globals, "global"), (&self.nonlocals, "nonlocal")]
        {
            if names.iter().any(|known| known.id == name.id) {
                let problem = format!("annotated name '{}' can't be {word}", name.id);
                self.error.get_or_insert((name.range, problem));
            }
        }
    }
}

impl Visitor<'_> for Survey {
    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::FunctionDef(def) => {
                self.has_def = true;
                def.decorator_list.iter().for_each(|node| self.visit_decorator(node));
                self.visit_parameters(&def.parameters);
                return self.bind(&def.name);
            }
            Stmt::ClassDef(class) => {
                class.decorator_list.iter().for_each(|node| self.visit_decorator(node));
                class.arguments.iter().for_each(|node| self.visit_arguments(node));
                return self.bind(&class.name);
            }
            Stmt::Global(node) => {
                node.names.iter().for_each(|name| self.declare(name, "global"))
            }
            Stmt::Nonlocal(node) => {
                node.names.iter().for_each(|name| self.declare(name, "nonlocal"))
            }
            Stmt::AnnAssign(assign) => match assign.target.as_name_expr() {
                Some(name) if assign.simple => self.annotate(name),
                Some(_) if assign.value.is_none() => return,
                _ => {}
            },
            _ => {}
        }
        visitor::walk_stmt(self, statement);
    }

    fn visit_annotation(&mut self, _: &Expr) {}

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
            Expr::Lambda(lambda) => {
                return lambda
                    .parameters
                    .iter()
                    .for_each(|list| self.visit_parameters(list));
            }
            Expr::Name(name) if name.ctx != ExprContext::Load && !outer => {
                self.bind(&name.id)
            }
            Expr::Name(name) if !outer => _ = self.used.insert(name.id.to_string()),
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
