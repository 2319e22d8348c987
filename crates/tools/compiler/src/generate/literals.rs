//! Literals, and docstrings.

use num_bigint::BigInt;
use ruff_python_ast::{Expr, ExprSlice, Int, Number, Stmt};

use super::Generator;
use crate::Constant;
use crate::source::Span;

/// Whether CPython's syntax tree has a constant here.
pub fn is_literal(node: &Expr) -> bool {
    node.is_literal_expr()
        || node.as_name_expr().is_some_and(|name| name.id == "__debug__")
}

pub fn is_literal_slice(slice: &ExprSlice) -> bool {
    [&slice.lower, &slice.upper, &slice.step]
        .into_iter()
        .flatten()
        .all(|part| is_literal(part))
}

/// The value of something for which [`is_literal`] holds.
pub fn value_of(node: &Expr) -> Constant {
    match node {
        Expr::NoneLiteral(_) => Constant::None,
        Expr::EllipsisLiteral(_) => Constant::Ellipsis,
        Expr::BooleanLiteral(literal) => Constant::Bool(literal.value),
        Expr::StringLiteral(literal) => Constant::Str(literal.value.to_str().into()),
        Expr::BytesLiteral(literal) => Constant::Bytes(literal.value.bytes().collect()),
        Expr::NumberLiteral(literal) => match &literal.value {
            Number::Int(number) => Constant::Int(integer(number)),
            Number::Float(number) => Constant::Float(number.to_bits()),
            Number::Complex { real, imag } => {
                Constant::Complex(real.to_bits(), imag.to_bits())
            }
        },
        // That leaves `__debug__`.
        _ => Constant::Bool(true),
    }
}

/// The parser leaves a large one as it was written.
fn integer(literal: &Int) -> BigInt {
    if let Some(small) = literal.as_u64() {
        return small.into();
    }
    let text = literal.to_string().to_ascii_lowercase().replace('_', "");
    let (radix, digits) = match text.split_at(2) {
        ("0x", digits) => (16, digits),
        ("0o", digits) => (8, digits),
        ("0b", digits) => (2, digits),
        _ => (10, &text[..]),
    };
    BigInt::parse_bytes(digits.as_bytes(), radix).expect("the parser has checked it")
}

/// The string that a body starts with, less its margin.
pub fn docstring(body: &[Stmt]) -> Option<String> {
    let literal = body.first()?.as_expr_stmt()?.value.as_string_literal_expr()?;
    let text = expand_tabs(literal.value.to_str());
    let indent = |span: &str| span.len() - span.trim_start_matches(' ').len();
    let mut lines = text.split_inclusive('\n');
    let first = lines.next().unwrap_or("").trim_start_matches(' ');
    let filled = lines.clone().filter(|span| &span[indent(span)..] != "\n");
    let margin = filled.filter(|span| indent(span) < span.len()).map(indent).min();
    let rest = lines.map(|span| &span[indent(span).min(margin.unwrap_or(0))..]);
    Some([first].into_iter().chain(rest).collect())
}

fn expand_tabs(text: &str) -> String {
    let (mut expanded, mut column) = (String::with_capacity(text.len()), 0);
    for character in text.chars() {
        let (shown, width) =
            if character == '\t' { (' ', 8 - column % 8) } else { (character, 1) };
        expanded.extend(std::iter::repeat_n(shown, width));
        column = if matches!(character, '\n' | '\r') { 0 } else { column + width };
    }
    expanded
}

impl Generator<'_> {
    pub fn literal(&mut self, span: Span, node: &Expr) {
        let id = self.folder.pool.add_literal(value_of(node));
        self.load(span, id);
    }

    pub fn literal_slice(&mut self, span: Span, slice: &ExprSlice) {
        let bounds = [&slice.lower, &slice.upper, &slice.step].map(|part| {
            self.folder
                .pool
                .add_literal(part.as_deref().map_or(Constant::None, value_of))
        });
        self.constant(span, Constant::Slice(bounds));
    }
}
