//! Faults of indentation and brackets, which CPython finds before it looks at grammar.

use std::cmp::Ordering;

use ruff_python_ast::token::{Token, TokenKind};
use ruff_text_size::{Ranged, TextRange, TextSize};

use crate::source::Source;
use crate::{Rejection, RejectionKind};

const MAX_BRACKETS: usize = 200;
const MAX_INDENTS: usize = 100;

/// The width of a margin if a tab is worth eight columns, and if it is worth one.
type Margin = (u32, u32);

/// Reports a fault, unless the parser has met another before it.
pub fn check(
    source: &Source,
    tokens: &[Token],
    parser_error: Option<TextSize>,
) -> Result<(), Rejection> {
    let is_reached = |at: TextSize| parser_error.is_none_or(|error| at <= error);
    let (mut margins, mut brackets) = (vec![(0, 0)], Vec::new());
    let (mut starts_line, mut after_colon) = (true, false);
    for token in tokens {
        match token.kind() {
            TokenKind::Comment
            | TokenKind::NonLogicalNewline
            | TokenKind::Indent
            | TokenKind::Dedent => continue,
            TokenKind::Newline => {
                starts_line = true;
                continue;
            }
            _ => {}
        }
        let line_start = source.line_start(token.start());
        if std::mem::take(&mut starts_line)
            && brackets.is_empty()
            && is_reached(line_start)
        {
            let margin = margin(&source.text[line_start.to_usize()..]);
            indent(&mut margins, margin, after_colon).map_err(|(kind, message)| {
                source.reject(kind, token.range(), message)
            })?;
        }
        after_colon = token.kind() == TokenKind::Colon;
        match token.kind() {
            TokenKind::Lpar | TokenKind::Lsqb | TokenKind::Lbrace => {
                if brackets.len() == MAX_BRACKETS {
                    return Err(source.error(token, "too many nested parentheses"));
                }
                brackets.push(token);
            }
            TokenKind::Rpar | TokenKind::Rsqb | TokenKind::Rbrace => {
                close(source, brackets.pop(), token)?
            }
            // Past something that is not a token, brackets cannot be told from text.
            TokenKind::Unknown if token.end().to_usize() < source.text.len() => {
                return Ok(());
            }
            TokenKind::Unknown if !token.range().is_empty() => return Ok(()),
            _ => {}
        }
    }
    let end = TextSize::of(source.text.trim_end_matches('\n'));
    match brackets.last() {
        Some(open) if is_reached(open.start()) => {
            Err(source.error(open, format!("'{}' was never closed", source.of(open))))
        }
        None if after_colon && starts_line && is_reached(source.line_start(end)) => {
            Err(source.reject(
                RejectionKind::Indentation,
                TextRange::empty(end),
                NO_BLOCK,
            ))
        }
        _ => Ok(()),
    }
}

const NO_BLOCK: &str = "expected an indented block";

fn close(
    source: &Source,
    open: Option<&Token>,
    token: &Token,
) -> Result<(), Rejection> {
    let closing = source.of(token);
    let message = match open.map(|open| source.of(open)) {
        None => format!("unmatched '{closing}'"),
        Some(opening) => match (opening, closing) {
            ("(", ")") | ("[", "]") | ("{", "}") => return Ok(()),
            _ => format!(
                "closing parenthesis '{closing}' does not match opening parenthesis '{opening}'"
            ),
        },
    };
    Err(source.error(token, message))
}

fn margin(line: &str) -> Margin {
    let blanks = line.bytes().take_while(|byte| b" \t\x0c".contains(byte));
    blanks.fold((0, 0), |(wide, narrow), byte| match byte {
        b' ' => (wide + 1, narrow + 1),
        b'\t' => (wide / 8 * 8 + 8, narrow + 1),
        _ => (0, 0),
    })
}

/// Opens or closes blocks for a line with this margin.
fn indent(
    margins: &mut Vec<Margin>,
    (wide, narrow): Margin,
    after_colon: bool,
) -> Result<(), (RejectionKind, &'static str)> {
    let fault = |message| Err((RejectionKind::Indentation, message));
    let tabs =
        Err((RejectionKind::Tab, "inconsistent use of tabs and spaces in indentation"));
    let open = margins.len();
    margins.retain(|margin| margin.0 <= wide);
    let outer = margins[margins.len() - 1];
    match wide.cmp(&outer.0) {
        Ordering::Greater if margins.len() < open => {
            fault("unindent does not match any outer indentation level")
        }
        Ordering::Greater if open == MAX_INDENTS => {
            fault("too many levels of indentation")
        }
        Ordering::Greater if narrow <= outer.1 => tabs,
        Ordering::Greater if !after_colon => fault("unexpected indent"),
        Ordering::Greater => {
            margins.push((wide, narrow));
            Ok(())
        }
        _ if narrow != outer.1 => tabs,
        _ if after_colon => fault(NO_BLOCK),
        _ => Ok(()),
    }
}
