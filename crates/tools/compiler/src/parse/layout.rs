//! Faults of indentation and brackets, which CPython finds before it looks at grammar.

use std::cmp::Ordering;

use ruff_python_ast::token::{Token, TokenKind};
use ruff_python_parser::ParseError;
use ruff_text_size::{Ranged, TextRange, TextSize};

use super::errors::{explain, is_closing, is_in_token, is_opening};
use super::{Tree, numbers};
use crate::source::Source;
use crate::{Rejection, RejectionKind};

const MAX_BRACKETS: usize = 200;
const MAX_INDENTS: usize = 100;

/// The width of a margin if a tab is worth eight columns, and if it is worth one.
type Margin = (u32, u32);

/// Reports a fault, unless the parser has met another before it.
pub fn check(
    source: &Source,
    tree: &Tree,
    first_error: Option<&ParseError>,
) -> Result<(), Rejection> {
    let is_reached = |at: TextSize| first_error.is_none_or(|error| at <= error.start());
    let bad_token = tree
        .errors()
        .iter()
        .filter(|error| is_in_token(error))
        .min_by_key(|error| error.start());
    let (mut margins, mut brackets) = (vec![(0, 0)], Vec::new());
    // Where the line starts, its first token, and the end of its last.
    let (mut line_start, mut first, mut last_end) =
        (TextSize::new(0), None, TextSize::new(0));
    let mut wants_block = false;
    for token in tree.tokens() {
        match token.kind() {
            TokenKind::Comment | TokenKind::Indent | TokenKind::Dedent => continue,
            // This is how the parser gives a margin that it does not like.
            TokenKind::Unknown if source.of(token).trim_ascii().is_empty() => continue,
            TokenKind::NonLogicalNewline | TokenKind::Newline => {
                line_start = token.end();
                first = first.filter(|_| !brackets.is_empty());
                continue;
            }
            _ => {}
        }
        if let Some(error) = bad_token.filter(|error| error.start() < token.end()) {
            return Err(explain(source, error));
        } else if token.kind() == TokenKind::Unknown {
            // Past something that is not a token, brackets cannot be told from text.
            return Ok(());
        } else if let Some(Err(message)) = numbers::run_on(source, token) {
            return Err(source.error(token, message));
        } else if is_closing(token) {
            close(source, brackets.pop(), token)?;
        }
        if first.is_none()
            && is_reached(if wants_block { last_end } else { line_start })
        {
            let margin = margin(&source.text[line_start.to_usize()..]);
            indent(&mut margins, margin, wants_block).map_err(|(kind, message)| {
                source.reject(kind, token.range(), message)
            })?;
        }
        let opens_block = is_compound(*first.get_or_insert(token.kind()));
        (wants_block, last_end) =
            (opens_block && token.kind() == TokenKind::Colon, token.end());
        if is_opening(token) {
            if brackets.len() == MAX_BRACKETS {
                return Err(source.error(token, "too many nested parentheses"));
            }
            brackets.push(token);
        }
    }
    if let Some(error) = bad_token {
        return Err(explain(source, error));
    }
    match brackets.last() {
        Some(open) if is_reached(open.start()) => {
            Err(source.error(open, format!("'{}' was never closed", source.of(open))))
        }
        None if wants_block && is_reached(last_end) => {
            let end = TextRange::empty(TextSize::of(source.text));
            Err(source.reject(RejectionKind::Indentation, end, NO_BLOCK))
        }
        _ => Ok(()),
    }
}

fn is_compound(first: TokenKind) -> bool {
    use TokenKind::*;
    matches!(
        first,
        If | Elif
            | Else
            | While
            | For
            | Try
            | Except
            | Finally
            | With
            | Def
            | Class
            | Async
            | Match
            | Case
    )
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
    let line = line.trim_start_matches("\\\n");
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
    wants_block: bool,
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
        Ordering::Greater if !wants_block => fault("unexpected indent"),
        Ordering::Greater => {
            margins.push((wide, narrow));
            Ok(())
        }
        _ if narrow != outer.1 => tabs,
        _ if wants_block => fault(NO_BLOCK),
        _ => Ok(()),
    }
}
