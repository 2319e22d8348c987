//! `ast.parse`, for what the library itself parses: annotations, literals and the heads of
//! functions. Any other syntax is refused.

use built_ins::complex::complex;
use built_ins::values::numerals::parse_int;
use built_ins::values::slice::ELLIPSIS;
use ruff_python_ast::{self as ast, Expr, Number, Stmt};
use ruff_python_parser::{parse_expression, parse_module};
use ruff_text_size::{Ranged, TextRange};

use crate::prelude::*;

struct Tree<'a> {
    text: &'a str,
    /// Where each line starts.
    lines: Vec<usize>,
    classes: Owned,
}

/// The tree of a module or of an expression, unless the parser finds fault with it.
pub fn parse(text: &str, is_expression: bool) -> PyResult<Option<Owned>> {
    let lines =
        [0].into_iter().chain(text.match_indices('\n').map(|(i, _)| i + 1)).collect();
    let tree = Tree { text, lines, classes: IMPORT.get()("_ast")? };
    if is_expression {
        let build = |body: &Expr| tree.node("Expression", [tree.expression(body)?]);
        return parse_expression(text)
            .ok()
            .map(|parsed| build(parsed.expr()))
            .transpose();
    }
    let build = |body: &[Stmt]| tree.node("Module", [tree.block(body)?]);
    parse_module(text).ok().map(|parsed| build(parsed.suite())).transpose()
}

fn each<T>(
    items: impl IntoIterator<Item = T>,
    make: impl FnMut(T) -> PyResult,
) -> PyResult {
    items.into_iter().map(make).collect::<PyResult<Vec<_>>>().map(list)
}

impl Tree<'_> {
    fn node<const N: usize>(
        &self,
        class: &'static str,
        fields: [Owned; N],
    ) -> PyResult {
        call_method(&self.classes, class, borrow_all(&fields))
    }

    /// An operator. The parser's names for them are CPython's.
    fn operator(&self, name: String) -> PyResult {
        call(&*object_get_attr(&self.classes, &string(name))?, &[])
    }

    fn placed(&self, node: PyResult, place: TextRange) -> PyResult {
        let node = node?;
        for (at, line, column) in [
            (place.start().to_usize(), "lineno", "col_offset"),
            (place.end().to_usize(), "end_lineno", "end_col_offset"),
        ] {
            let number = self.lines.partition_point(|&start| start <= at);
            set_attr(&node, line, &count(number))?;
            set_attr(&node, column, &count(at - self.lines[number - 1]))?;
        }
        Ok(node)
    }

    fn block(&self, body: &[Stmt]) -> PyResult {
        each(body, |it| self.placed(recursing(|| self.statement(it)), it.range()))
    }

    fn statement(&self, statement: &Stmt) -> PyResult {
        match statement {
            Stmt::Pass(_) => self.node("Pass", []),
            Stmt::Expr(it) => self.node("Expr", [self.expression(&it.value)?]),
            Stmt::FunctionDef(it)
                if !it.is_async
                    && it.decorator_list.is_empty()
                    && it.type_params.is_none() =>
            {
                let (parameters, body) =
                    (self.parameters(&it.parameters)?, self.block(&it.body)?);
                let returns = self.optional(it.returns.as_deref())?;
                self.node(
                    "FunctionDef",
                    [name_object(&it.name), parameters, body, list([]), returns],
                )
            }
            _ => unsupported!("the syntax tree of this statement"),
        }
    }

    fn parameter(&self, it: &ast::Parameter) -> PyResult {
        let fields = [name_object(&it.name), self.optional(it.annotation.as_deref())?];
        self.placed(self.node("arg", fields), TextRange::new(it.name.start(), it.end()))
    }

    fn parameters(&self, all: &ast::Parameters) -> PyResult {
        let names = |some: &[ast::ParameterWithDefault]| {
            each(some, |it| self.parameter(&it.parameter))
        };
        let starred = |it: Option<_>| it.map_or(Ok(none()), |it| self.parameter(it));
        let defaults =
            all.posonlyargs.iter().chain(&all.args).filter_map(|it| it.default());
        let fields = [
            names(&all.posonlyargs)?,
            names(&all.args)?,
            starred(all.vararg.as_deref())?,
            names(&all.kwonlyargs)?,
            each(&all.kwonlyargs, |it| self.optional(it.default()))?,
            starred(all.kwarg.as_deref())?,
            each(defaults, |it| self.expression(it))?,
        ];
        self.node("arguments", fields)
    }

    fn optional(&self, expression: Option<&Expr>) -> PyResult {
        expression.map_or(Ok(none()), |it| self.expression(it))
    }

    fn expression(&self, expression: &Expr) -> PyResult {
        self.placed(recursing(|| self.unplaced(expression)), expression.range())
    }

    fn number(&self, literal: &ast::ExprNumberLiteral) -> PyResult {
        match literal.value {
            Number::Float(x) => Ok(float(x)),
            Number::Complex { real, imag } => Ok(complex(real, imag)),
            Number::Int(_) => {
                parse_int(&self.text[literal.range()], 0).ok_or_else(blank)?
            }
        }
    }

    fn keyword(&self, it: &ast::Keyword) -> PyResult {
        let name = it.arg.as_ref().map_or_else(none, |name| name_object(name));
        self.placed(
            self.node("keyword", [name, self.expression(&it.value)?]),
            it.range(),
        )
    }

    /// None of these assigns to anything, so each context is left as `Load`.
    fn unplaced(&self, expression: &Expr) -> PyResult {
        let one = |it: &Expr| self.expression(it);
        let (many, constant) =
            (|all: &[Expr]| each(all, one), |it| self.node("Constant", [it]));
        match expression {
            Expr::NoneLiteral(_) => constant(none()),
            Expr::EllipsisLiteral(_) => constant(ELLIPSIS.new_ref()),
            Expr::BooleanLiteral(it) => constant(boolean(it.value)),
            Expr::NumberLiteral(it) => constant(self.number(it)?),
            Expr::BytesLiteral(it) => {
                constant(bytes(&Vec::from_iter(it.value.bytes())))
            }
            Expr::StringLiteral(it) => {
                let kind = self.text[it.range()].starts_with('u').then(|| string("u"));
                self.node(
                    "Constant",
                    [string(it.value.to_str()), kind.unwrap_or_else(none)],
                )
            }
            Expr::Name(it) => self.node("Name", [name_object(&it.id)]),
            Expr::Attribute(it) => {
                self.node("Attribute", [one(&it.value)?, name_object(&it.attr)])
            }
            Expr::Subscript(it) => {
                self.node("Subscript", [one(&it.value)?, one(&it.slice)?])
            }
            Expr::Starred(it) => self.node("Starred", [one(&it.value)?]),
            Expr::Tuple(it) => self.node("Tuple", [many(&it.elts)?]),
            Expr::List(it) => self.node("List", [many(&it.elts)?]),
            Expr::Set(it) => self.node("Set", [many(&it.elts)?]),
            Expr::Dict(it) => {
                let keys = each(it.iter_keys(), |key| self.optional(key))?;
                self.node("Dict", [keys, each(it.iter_values(), one)?])
            }
            Expr::Slice(it) => {
                let [lower, upper, step] = [&it.lower, &it.upper, &it.step]
                    .map(|it| self.optional(it.as_deref()));
                self.node("Slice", [lower?, upper?, step?])
            }
            Expr::UnaryOp(it) => self.node(
                "UnaryOp",
                [self.operator(format!("{:?}", it.op))?, one(&it.operand)?],
            ),
            Expr::BinOp(it) => {
                let operator = self.operator(format!("{:?}", it.op))?;
                self.node("BinOp", [one(&it.left)?, operator, one(&it.right)?])
            }
            Expr::Compare(it) => {
                let operators = each(&it.ops, |op| self.operator(format!("{op:?}")))?;
                self.node(
                    "Compare",
                    [one(&it.left)?, operators, many(&it.comparators)?],
                )
            }
            Expr::Call(it) => {
                let keywords = each(&it.arguments.keywords, |it| self.keyword(it))?;
                self.node("Call", [one(&it.func)?, many(&it.arguments.args)?, keywords])
            }
            _ => unsupported!("the syntax tree of this expression"),
        }
    }
}
