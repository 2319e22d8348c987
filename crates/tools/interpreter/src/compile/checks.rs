//! Syntax errors that CPython's compiler raises, the parser lets by, and no scope decides.

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Expr, ExprContext, Stmt};
use ruff_text_size::{Ranged, TextRange};

use super::survey;

#[derive(Default)]
struct Checker {
    error: Option<(TextRange, String)>,
    place: Place,
}

/// What surrounds an expression, as far as `:=` cares.
#[derive(Clone, Default)]
struct Place {
    in_class: bool,
    in_iterable: bool,
    in_annotation: bool,
    /// The loop variables of the comprehensions that it is in.
    loop_variables: Option<Vec<String>>,
}

pub fn first_error(body: &[Stmt]) -> Option<(TextRange, String)> {
    let mut checker = Checker::default();
    checker.visit_body(body);
    checker.error
}

impl Checker {
    fn fail(&mut self, node: &impl Ranged, message: impl Into<String>) {
        self.error.get_or_insert((node.range(), message.into()));
    }

    fn within(&mut self, place: Place, walk: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.place, place);
        walk(self);
        self.place = outer;
    }

    fn binding(&mut self, node: &impl Ranged, name: &str) {
        if name == "__debug__" {
            self.fail(node, "cannot assign to __debug__");
        }
    }

    fn named(&mut self, node: &ast::ExprNamed) {
        let name = node.target.as_name_expr().map_or("", |name| &name.id);
        let problem = match &self.place.loop_variables {
            _ if self.place.in_annotation => {
                return self.fail(
                    node,
                    "named expression cannot be used within an annotation",
                );
            }
            _ if self.place.in_iterable => {
                "cannot be used in a comprehension iterable expression".into()
            }
            Some(names) if names.iter().any(|known| known == name) => {
                format!("cannot rebind comprehension iteration variable '{name}'")
            }
            Some(_) if self.place.in_class => {
                "within a comprehension cannot be used in a class body".into()
            }
            _ => return,
        };
        self.fail(node, format!("assignment expression {problem}"));
    }
}

impl Visitor<'_> for Checker {
    fn visit_stmt(&mut self, node: &Stmt) {
        let (name, in_class) = match node {
            Stmt::FunctionDef(def) => (&def.name, false),
            Stmt::ClassDef(class) => (&class.name, true),
            _ => return visitor::walk_stmt(self, node),
        };
        self.binding(name, name);
        self.within(Place { in_class, ..Place::default() }, |this| {
            visitor::walk_stmt(this, node)
        });
    }

    fn visit_expr(&mut self, node: &Expr) {
        let mut place = self.place.clone();
        match node {
            Expr::Name(name) if name.ctx != ExprContext::Load => {
                self.binding(name, &name.id)
            }
            Expr::Attribute(node) if node.ctx.is_store() => {
                self.binding(node, &node.attr)
            }
            Expr::Named(named) => self.named(named),
            Expr::Lambda(_) => {
                place = Place { in_iterable: place.in_iterable, ..Place::default() }
            }
            Expr::ListComp(ast::ExprListComp { generators, .. })
            | Expr::DictComp(ast::ExprDictComp { generators, .. })
            | Expr::Generator(ast::ExprGenerator { generators, .. }) => {
                let targets =
                    survey::of_expressions(generators.iter().map(|g| &g.target));
                place.loop_variables.get_or_insert_default().extend(targets.bound);
            }
            _ => {}
        }
        self.within(place, |this| visitor::walk_expr(this, node));
    }

    fn visit_comprehension(&mut self, node: &ast::Comprehension) {
        self.within(Place { in_iterable: true, ..Place::default() }, |this| {
            this.visit_expr(&node.iter)
        });
        node.ifs.iter().chain([&node.target]).for_each(|part| self.visit_expr(part));
    }

    fn visit_annotation(&mut self, node: &Expr) {
        self.within(Place { in_annotation: true, ..Place::default() }, |this| {
            this.visit_expr(node)
        });
    }

    fn visit_parameter(&mut self, node: &ast::Parameter) {
        self.binding(node, &node.name);
        visitor::walk_parameter(self, node);
    }

    fn visit_arguments(&mut self, node: &ast::Arguments) {
        let names: Vec<_> =
            node.keywords.iter().filter_map(|k| k.arg.as_ref()).collect();
        for (i, name) in names.iter().enumerate() {
            self.binding(name, name);
            if names[..i].iter().any(|earlier| earlier.id == name.id) {
                self.fail(name, format!("keyword argument repeated: {name}"));
            }
        }
        visitor::walk_arguments(self, node);
    }
}
