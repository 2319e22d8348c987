//! From text to a syntax tree, or to the reason why there is none.

mod errors;
mod future;
mod layout;
mod limits;
pub mod numbers;

use ruff_python_ast::token::{Token, TokenKind};
use ruff_python_ast::visitor::Visitor;
use ruff_python_ast::{Mod, PythonVersion};
use ruff_python_parser::{ParseError, ParseOptions, Parsed};
use ruff_text_size::{Ranged, TextRange, TextSize};

pub use self::future::{Future, future};
use crate::source::Source;
use crate::{Mode, Rejection};

pub type Tree = Parsed<Mod>;

pub fn parse(source: &Source, mode: Mode) -> Result<Tree, Rejection> {
    limits::check_size(source)?;
    if let Some(at) = source.text.find('\0') {
        let at = TextRange::empty(TextSize::new(at as u32));
        return Err(source.error(at, "source code string cannot contain null bytes"));
    }
    let options = ParseOptions::from(match mode {
        Mode::Eval => ruff_python_parser::Mode::Expression,
        Mode::Exec | Mode::Single => ruff_python_parser::Mode::Module,
    });
    let options = options.with_target_version(PythonVersion::PY314);
    let tree = ruff_python_parser::parse_unchecked(source.text, options);
    if let Err(rejection) = limits::check_depth(source, tree.syntax()) {
        // Dropping the tree would recurse as deeply as compiling it.
        std::mem::forget(tree);
        return Err(rejection);
    }
    let errors = tree.errors().iter().filter(|error| !follows_bare_raise(&tree, error));
    let error = errors.min_by_key(|error| error.location.start());
    layout::check(source, &tree, error)?;
    if let Some(error) = error {
        return Err(errors::in_brackets(source, &tree, error)
            .unwrap_or_else(|| errors::explain(source, error)));
    }
    if let Some(error) = tree.unsupported_syntax_errors().first() {
        return Err(source.error(error.range, error.to_string()));
    }
    // The parser takes `yield, a` for a tuple.
    let is_bare_yield = |pair: &&[Token]| {
        [pair[0].kind(), pair[1].kind()] == [TokenKind::Yield, TokenKind::Comma]
    };
    if let Some(pair) = tree.tokens().windows(2).find(is_bare_yield) {
        return Err(source.error(pair[1], "invalid syntax"));
    }
    if mode == Mode::Single {
        check_single(source, &tree)?;
    }
    limits::check_literals(source, tree.tokens())?;
    Ok(tree)
}

/// In `raise; x` the parser wants an exception, and makes up one that has no text.
fn follows_bare_raise(tree: &Tree, error: &ParseError) -> bool {
    let at = tree.tokens().partition_point(|token| token.start() < error.start());
    let kind = |at: usize| tree.tokens().get(at).map(Token::kind);
    [at.wrapping_sub(1), at].map(kind) == [TokenKind::Raise, TokenKind::Semi].map(Some)
}

pub fn walk<'a>(visitor: &mut impl Visitor<'a>, tree: &'a Mod) {
    match tree {
        Mod::Module(module) => visitor.visit_body(&module.body),
        Mod::Expression(expression) => visitor.visit_expr(&expression.body),
    }
}

/// The prompt takes one compound statement, or one line of simple ones.
fn check_single(source: &Source, tree: &Tree) -> Result<(), Rejection> {
    let body = tree.syntax().as_module().map_or(&[][..], |module| &module.body);
    let (Some(first), Some(last)) = (body.first(), body.last()) else {
        return Err(source.error(TextRange::default(), "invalid syntax"));
    };
    let between = first.end()..last.start();
    let line_end = tree.tokens().iter().find(|token| {
        token.kind() == TokenKind::Newline && between.contains(&token.start())
    });
    let message = "multiple statements found while compiling a single statement";
    line_end.map_or(Ok(()), |token| Err(source.error(token, message)))
}
