//! The names that expressions use and bind, and the scopes that they open.

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Comprehension, Expr, ExprContext};
use ruff_text_size::Ranged;

use super::collect::{Collector, Place};
use super::*;

impl Collector<'_> {
    pub fn expression(&mut self, node: &Expr) {
        match node {
            Expr::Name(name) => return self.name(name),
            Expr::Attribute(dot) if dot.ctx.is_store() => {
                self.check_assignable(&dot.attr, dot)
            }
            Expr::Attribute(dot) if dot.ctx.is_del() && &dot.attr == "__debug__" => {
                self.fail(dot, "cannot delete __debug__")
            }
            Expr::Named(named) => self.named(named),
            Expr::Lambda(lambda) => return self.lambda(lambda),
            Expr::ListComp(ast::ExprListComp { elt, generators, .. })
            | Expr::SetComp(ast::ExprSetComp { elt, generators, .. })
            | Expr::Generator(ast::ExprGenerator { elt, generators, .. }) => {
                return self.comprehension(node, generators, elt, None);
            }
            Expr::DictComp(ast::ExprDictComp { key, value, generators, .. }) => {
                return self.comprehension(node, generators, value, key.as_deref());
            }
            Expr::Dict(dict) => {
                dict.iter_keys().flatten().for_each(|key| self.visit_expr(key));
                return dict.iter_values().for_each(|value| self.visit_expr(value));
            }
            Expr::Yield(_) | Expr::YieldFrom(_) => self.yields(node),
            Expr::Await(_) => self.awaits(node),
            _ => {}
        }
        visitor::walk_expr(self, node);
    }

    fn name(&mut self, name: &ast::ExprName) {
        match name.ctx {
            _ if self.place.is_unevaluated => {}
            ExprContext::Load if name.id == "__debug__" => {}
            ExprContext::Load => {
                self.note(&name.id, USED, name);
                if name.id == "super" && self.scope().kind.is_like_function() {
                    self.note("__class__", USED, name);
                }
            }
            ExprContext::Del if name.id == "__debug__" => {
                self.fail(name, "cannot delete __debug__")
            }
            _ => self.note(&name.id, ASSIGNED, name),
        }
    }

    fn lambda(&mut self, lambda: &ast::ExprLambda) {
        lambda.parameters.iter().for_each(|parameters| self.defaults(parameters));
        self.inside(Kind::Lambda, lambda.range, |this| {
            lambda.parameters.iter().for_each(|parameters| this.parameters(parameters));
            this.visit_expr(&lambda.body);
        });
    }

    fn forbid_among_types(&mut self, node: impl Ranged, what: &str) {
        let place = match self.scope().kind {
            Kind::Annotations => "an annotation",
            Kind::TypeAlias => "a type alias",
            Kind::TypeParameters => "the definition of a generic",
            Kind::TypeVariable => "a TypeVar bound or default",
            _ => return,
        };
        self.fail(node, format!("{what} expression cannot be used within {place}"));
    }

    fn yields(&mut self, node: &Expr) {
        self.forbid_among_types(node, "yield");
        match self.scope().kind {
            Kind::Comprehension => self.fail(node, "'yield' inside comprehension"),
            Kind::GeneratorExpression => {
                self.fail(node, "'yield' inside generator expression")
            }
            _ => self.scope().is_generator = true,
        }
    }

    fn awaits(&mut self, node: &Expr) {
        self.forbid_among_types(node, "await");
        let kind = self.scope().kind;
        if !kind.is_like_function() {
            self.fail(node, "'await' outside function");
        } else if !kind.is_comprehension() && !self.is_in_async_def() {
            self.fail(node, "'await' outside async function");
        }
        self.scope().is_coroutine = true;
    }

    /// In a comprehension, `:=` binds its name in the scope round about.
    fn named(&mut self, node: &ast::ExprNamed) {
        self.forbid_among_types(node, "named");
        if self.place.in_iterable {
            let problem = "cannot be used in a comprehension iterable expression";
            self.fail(node, format!("assignment expression {problem}"));
        }
        let Expr::Name(target) = &*node.target else { return };
        if !self.scope().kind.is_comprehension() {
            return;
        }
        let (name, mut owner) = (&target.id, self.place.scope);
        let place = loop {
            let known = self.flags(owner, name);
            match self.scopes.all[owner].kind {
                Kind::Comprehension | Kind::GeneratorExpression | Kind::Annotations => {
                    if known & LOOP_VARIABLE != 0 && known & ASSIGNED != 0 {
                        let problem = "cannot rebind comprehension iteration variable";
                        self.fail(
                            target,
                            format!("assignment expression {problem} '{name}'"),
                        );
                    }
                    owner = self.scopes.all[owner].parent.unwrap_or(0);
                }
                Kind::Function | Kind::Lambda => {
                    let flag = if known & GLOBAL != 0 { GLOBAL } else { NONLOCAL };
                    self.note_in(owner, name, ASSIGNED);
                    return self.declare(name, flag, target.range);
                }
                Kind::Module => return self.declare(name, GLOBAL, target.range),
                Kind::Class => break "in a class body",
                Kind::TypeParameters => break "within the definition of a generic",
                Kind::TypeAlias => break "in a type alias",
                Kind::TypeVariable => break "in a TypeVar bound",
            }
        };
        let problem = "assignment expression within a comprehension cannot be used";
        self.fail(target, format!("{problem} {place}"));
    }

    fn comprehension(
        &mut self,
        node: &Expr,
        clauses: &[Comprehension],
        value: &Expr,
        key: Option<&Expr>,
    ) {
        let is_lazy = node.is_generator_expr();
        let kind =
            if is_lazy { Kind::GeneratorExpression } else { Kind::Comprehension };
        let iterable = |this: &mut Self, clause: &Comprehension| {
            this.at(Place { in_iterable: true, ..this.place }, |this| {
                this.visit_expr(&clause.iter)
            })
        };
        iterable(self, &clauses[0]);
        let (is_inlined, mut waits) = (!is_lazy && !self.scope().sees_class, false);
        self.inside(kind, node.range(), |this| {
            this.note(".0", PARAMETER, node);
            for (index, clause) in clauses.iter().enumerate() {
                this.at(Place { in_loop_target: true, ..this.place }, |this| {
                    this.visit_expr(&clause.target)
                });
                if index > 0 {
                    iterable(this, clause);
                }
                clause.ifs.iter().for_each(|test| this.visit_expr(test));
                this.scope().is_coroutine |= clause.is_async;
            }
            [value].into_iter().chain(key).for_each(|part| this.visit_expr(part));
            let scope = this.scope();
            (scope.is_generator, scope.is_inlined) = (is_lazy, is_inlined);
            waits = scope.is_coroutine && !is_lazy;
        });
        if waits && !self.is_in_async_def() && !self.scope().kind.is_comprehension() {
            self.fail(
                node,
                "asynchronous comprehension outside of an asynchronous function",
            );
        }
        self.scope().is_coroutine |= waits;
    }
}
