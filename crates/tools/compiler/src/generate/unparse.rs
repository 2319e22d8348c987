//! An annotation as text, for `from __future__ import annotations`.

use ruff_python_ast::{self as ast, BoolOp, Expr, Operator, UnaryOp};

use super::Generator;

// How tightly each kind of expression binds.
const TUPLE: u8 = 0;
const TEST: u8 = 1;
pub const OR: u8 = 2;
const NOT: u8 = 4;
const COMPARISON: u8 = 5;
const BIT_OR: u8 = 6;
const FACTOR: u8 = 12;
const POWER: u8 = 13;
const AWAIT: u8 = 14;
const ATOM: u8 = 15;

fn precedence(node: &Expr) -> u8 {
    match node {
        Expr::Tuple(tuple) if !tuple.is_empty() => TUPLE,
        Expr::Named(_) => TUPLE,
        Expr::Lambda(_) | Expr::If(_) => TEST,
        Expr::BoolOp(logic) => OR + u8::from(logic.op == BoolOp::And),
        Expr::UnaryOp(unary) if unary.op == UnaryOp::Not => NOT,
        Expr::Compare(_) => COMPARISON,
        Expr::BinOp(binary) => match binary.op {
            Operator::BitOr => BIT_OR,
            Operator::BitXor => BIT_OR + 1,
            Operator::BitAnd => BIT_OR + 2,
            Operator::LShift | Operator::RShift => BIT_OR + 3,
            Operator::Add | Operator::Sub => BIT_OR + 4,
            Operator::Pow => POWER,
            _ => BIT_OR + 5,
        },
        Expr::UnaryOp(_) => FACTOR,
        Expr::Await(_) => AWAIT,
        _ => ATOM,
    }
}

impl Generator<'_> {
    pub fn unparse(&mut self, node: &Expr) -> String {
        self.shown(node, TEST)
    }

    /// In brackets, if it binds less tightly than its place needs.
    pub fn shown(&mut self, node: &Expr, needed: u8) -> String {
        let text = self.bare(node, precedence(node));
        if precedence(node) < needed { format!("({text})") } else { text }
    }

    fn listed(&mut self, nodes: &[Expr], needed: u8, separator: &str) -> String {
        nodes
            .iter()
            .map(|node| self.shown(node, needed))
            .collect::<Vec<_>>()
            .join(separator)
    }

    fn optional(&mut self, prefix: &str, node: Option<&Expr>) -> String {
        node.map_or(String::new(), |node| format!("{prefix}{}", self.unparse(node)))
    }

    fn bare(&mut self, node: &Expr, level: u8) -> String {
        let parts = match node {
            Expr::Name(name) => return name.id.to_string(),
            Expr::BoolOp(logic) => {
                return self.listed(
                    &logic.values,
                    level + 1,
                    &format!(" {} ", logic.op),
                );
            }
            Expr::Named(named) => [
                self.shown(&named.target, ATOM),
                " := ".into(),
                self.shown(&named.value, ATOM),
            ],
            Expr::BinOp(binary) => [
                self.shown(&binary.left, level + u8::from(level == POWER)),
                format!(" {} ", binary.op),
                self.shown(&binary.right, level + u8::from(level != POWER)),
            ],
            Expr::UnaryOp(unary) => {
                let space = if level == NOT { " " } else { "" };
                [unary.op.to_string(), space.into(), self.shown(&unary.operand, level)]
            }
            Expr::Lambda(lambda) => {
                let parameters =
                    lambda.parameters.as_ref().map(|all| self.shown_parameters(all));
                [
                    "lambda".into(),
                    parameters.unwrap_or_default(),
                    self.optional(": ", Some(&lambda.body)),
                ]
            }
            Expr::If(choice) => [
                self.shown(&choice.body, OR),
                format!(" if {} else ", self.shown(&choice.test, OR)),
                self.unparse(&choice.orelse),
            ],
            Expr::Compare(chain) => {
                let first = self.shown(&chain.left, BIT_OR);
                let links = chain.ops.iter().zip(&chain.comparators);
                let links = links
                    .map(|(op, right)| format!(" {op} {}", self.shown(right, BIT_OR)));
                return first + &links.collect::<String>();
            }
            Expr::Attribute(dot) => {
                let number = dot.value.as_number_literal_expr();
                let separator =
                    if number.is_some_and(|n| n.value.is_int()) { " ." } else { "." };
                [self.shown(&dot.value, ATOM), separator.into(), dot.attr.to_string()]
            }
            Expr::Subscript(item) => {
                return format!(
                    "{}[{}]",
                    self.shown(&item.value, ATOM),
                    self.shown(&item.slice, TUPLE)
                );
            }
            Expr::Slice(slice) => [
                self.optional("", slice.lower.as_deref()) + ":",
                self.optional("", slice.upper.as_deref()),
                self.optional(":", slice.step.as_deref()),
            ],
            Expr::Call(call) => {
                return self.shown(&call.func, ATOM)
                    + &self.shown_arguments(&call.arguments);
            }
            Expr::Starred(star) => {
                return format!("*{}", self.shown(&star.value, BIT_OR));
            }
            Expr::Await(wait) => {
                return format!("await {}", self.shown(&wait.value, ATOM));
            }
            Expr::Yield(one) => {
                return format!("(yield{})", self.optional(" ", one.value.as_deref()));
            }
            Expr::YieldFrom(all) => {
                return format!("(yield from {})", self.unparse(&all.value));
            }
            Expr::EllipsisLiteral(_) => return "...".into(),
            Expr::FString(_) | Expr::TString(_) => {
                return self.shown_interpolated(node);
            }
            _ if node.is_literal_expr() => return self.shown_literal(node),
            _ => return self.shown_collection(node),
        };
        parts.concat()
    }

    fn shown_collection(&mut self, node: &Expr) -> String {
        match node {
            Expr::Tuple(tuple) => match &tuple.elts[..] {
                [] => "()".into(),
                [only] => self.unparse(only) + ",",
                items => self.listed(items, TEST, ", "),
            },
            Expr::List(list) => format!("[{}]", self.listed(&list.elts, TEST, ", ")),
            Expr::Set(set) => format!("{{{}}}", self.listed(&set.elts, TEST, ", ")),
            Expr::Dict(dict) => {
                let items = dict.iter().map(|item| match &item.key {
                    Some(key) => {
                        self.unparse(key) + &self.optional(": ", Some(&item.value))
                    }
                    None => format!("**{}", self.shown(&item.value, BIT_OR)),
                });
                format!("{{{}}}", items.collect::<Vec<_>>().join(", "))
            }
            Expr::ListComp(c) => {
                format!("[{}]", self.shown_loops(&c.elt, &c.generators))
            }
            Expr::SetComp(c) => {
                format!("{{{}}}", self.shown_loops(&c.elt, &c.generators))
            }
            Expr::Generator(c) => {
                format!("({})", self.shown_loops(&c.elt, &c.generators))
            }
            Expr::DictComp(c) => {
                let key = self.optional("", c.key.as_deref());
                format!("{{{key}: {}}}", self.shown_loops(&c.value, &c.generators))
            }
            _ => String::new(),
        }
    }

    fn shown_loops(
        &mut self,
        element: &Expr,
        clauses: &[ast::Comprehension],
    ) -> String {
        let mut text = self.unparse(element);
        for clause in clauses {
            text += if clause.is_async { " async for " } else { " for " };
            text += &format!(
                "{} in {}",
                self.shown(&clause.target, TUPLE),
                self.shown(&clause.iter, OR)
            );
            text.extend(
                clause.ifs.iter().map(|test| format!(" if {}", self.shown(test, OR))),
            );
        }
        text
    }

    fn shown_arguments(&mut self, all: &ast::Arguments) -> String {
        if let ([only @ Expr::Generator(_)], []) = (&*all.args, &*all.keywords) {
            return self.unparse(only);
        }
        let mut items: Vec<_> = all.args.iter().map(|one| self.unparse(one)).collect();
        for keyword in &all.keywords {
            let prefix =
                keyword.arg.as_ref().map_or("**".into(), |name| format!("{name}="));
            items.push(self.optional(&prefix, Some(&keyword.value)));
        }
        format!("({})", items.join(", "))
    }

    fn shown_parameters(&mut self, all: &ast::Parameters) -> String {
        let mut plain = |some: &[ast::ParameterWithDefault]| -> Vec<_> {
            some.iter()
                .map(|one| one.name().to_string() + &self.optional("=", one.default()))
                .collect()
        };
        let mut items = plain(&all.posonlyargs);
        items.extend((!items.is_empty()).then(|| "/".into()));
        items.extend(plain(&all.args));
        let space = if items.is_empty() { "" } else { " " };
        let star = all.vararg.as_ref().map(|rest| format!("*{}", rest.name));
        items.extend(star.or((!all.kwonlyargs.is_empty()).then(|| "*".into())));
        items.extend(plain(&all.kwonlyargs));
        items.extend(all.kwarg.as_ref().map(|rest| format!("**{}", rest.name)));
        format!("{space}{}", items.join(", "))
    }
}
