//! Programs that are too long or too deep, and literals that cannot be held.

use ruff_python_ast::token::{Token, TokenKind};
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{Expr, InterpolatedStringElement, Mod, Pattern, Stmt};
use ruff_text_size::{Ranged, TextRange};

use crate::Rejection;
use crate::source::Source;

/// The longest program that is accepted, in bytes.
const MAX_SOURCE: usize = 1 << 20;
/// Every walk of the tree recurses, so this bounds the stack that they need.
const MAX_DEPTH: usize = 1000;
/// CPython's limit on turning decimal digits into an integer.
const MAX_DIGITS: usize = 4300;

pub fn check_size(source: &Source) -> Result<(), Rejection> {
    if source.text.len() > MAX_SOURCE {
        let what = format!("a program of more than {MAX_SOURCE} bytes");
        return Err(source.unsupported(TextRange::default(), what));
    }
    Ok(())
}

pub fn check_depth(source: &Source, tree: &Mod) -> Result<(), Rejection> {
    let mut gauge = Gauge::default();
    super::walk(&mut gauge, tree);
    gauge.too_deep.map_or(Ok(()), |range| {
        Err(source
            .unsupported(range, format!("code nested more than {MAX_DEPTH} deep")))
    })
}

#[derive(Default)]
struct Gauge {
    depth: usize,
    too_deep: Option<TextRange>,
}

impl Gauge {
    fn descend(&mut self, range: TextRange, by: usize, walk: impl FnOnce(&mut Self)) {
        self.depth += by;
        if self.depth > MAX_DEPTH {
            self.too_deep.get_or_insert(range);
        } else {
            walk(self);
        }
        self.depth -= by;
    }
}

impl Visitor<'_> for Gauge {
    fn visit_stmt(&mut self, node: &Stmt) {
        self.descend(node.range(), 1, |gauge| visitor::walk_stmt(gauge, node));
    }

    fn visit_expr(&mut self, node: &Expr) {
        self.descend(node.range(), 1, |gauge| visitor::walk_expr(gauge, node));
    }

    fn visit_pattern(&mut self, node: &Pattern) {
        self.descend(node.range(), 1, |gauge| visitor::walk_pattern(gauge, node));
    }

    fn visit_interpolated_string_element(&mut self, node: &InterpolatedStringElement) {
        self.descend(node.range(), 1, |gauge| {
            visitor::walk_interpolated_string_element(gauge, node)
        });
    }
}

pub fn check_literals(source: &Source, tokens: &[Token]) -> Result<(), Rejection> {
    for token in tokens {
        match token.kind() {
            TokenKind::String | TokenKind::FStringMiddle | TokenKind::TStringMiddle => {
                let flags = token.unwrap_string_flags();
                use ruff_python_ast::StringFlags;
                let has_escapes = !flags.prefix().is_raw() && !flags.is_byte_string();
                if has_escapes && has_surrogate(source.of(token)) {
                    return Err(source.unsupported(token, "surrogates"));
                }
            }
            TokenKind::Int => {
                let text = source.of(token);
                let digits = text.bytes().filter(u8::is_ascii_digit).count();
                if digits > MAX_DIGITS && !text.starts_with('0') {
                    let message = format!(
                        "Exceeds the limit ({MAX_DIGITS} digits) for integer string \
                         conversion: value has {digits} digits"
                    );
                    return Err(source.error(token, message));
                }
            }
            _ => {}
        }
    }
    Ok(())
}

/// The parser would quietly turn an escape such as `\ud800` into another character.
fn has_surrogate(literal: &str) -> bool {
    let mut escapes = literal.split(r"\\").flat_map(|part| part.split('\\').skip(1));
    escapes.any(|escape| {
        let digits = match escape.as_bytes() {
            [b'u', ..] => escape.get(1..5),
            [b'U', ..] => escape.get(1..9),
            _ => None,
        };
        let code = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        matches!(code, Some(0xd800..0xe000))
    })
}
