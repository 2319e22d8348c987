//! F-strings, t-strings, and the uses of `%` that CPython turns into f-strings.

use ruff_python_ast::token::TokenKind;
use ruff_python_ast::{
    self as ast, Expr, FStringPart, InterpolatedElement, InterpolatedStringElement,
};
use ruff_text_size::{Ranged, TextRange, TextSize};

use super::{Generator, MAX_STACKED};
use crate::Instruction::*;
use crate::source::{NO_SPAN, Span};
use crate::{Constant, MarkKind};

const MAX_NESTING: usize = 3;

enum Piece<'a> {
    Text(String, Span),
    Field(&'a InterpolatedElement),
    /// A value, its conversion and its specification, from `%` in this expression.
    Percent(&'a Expr, char, String, TextRange),
}

/// Joins some text to any that comes just before it.
fn add_text(pieces: &mut Vec<Piece>, text: &str, span: Span) {
    match pieces.last_mut() {
        Some(Piece::Text(earlier, _)) => *earlier += text,
        _ if text.is_empty() => {}
        _ => pieces.push(Piece::Text(text.into(), span)),
    }
}

/// How many fields are inside one another's specifications, counting this one.
fn nesting(field: &InterpolatedElement) -> usize {
    let inner =
        field.format_spec.iter().flat_map(|spec| spec.elements.interpolations());
    1 + inner.map(nesting).max().unwrap_or(0)
}

/// `{x=}` shows the `repr`, unless it asks for something else.
pub fn conversion(field: &InterpolatedElement) -> Option<char> {
    let shows_repr = field.debug_text.is_some() && field.format_spec.is_none();
    field.conversion.to_char().or(shows_repr.then_some('r'))
}

impl<'a> Generator<'a> {
    pub fn f_string(&mut self, span: Span, node: &'a ast::ExprFString) {
        let mut pieces = Vec::new();
        for part in &node.value {
            match part {
                FStringPart::Literal(text) => {
                    add_text(&mut pieces, &text.value, self.span(text))
                }
                FStringPart::FString(text) => {
                    self.add_elements(&mut pieces, &text.elements)
                }
            }
        }
        self.join(span, pieces);
    }

    fn add_elements(
        &self,
        pieces: &mut Vec<Piece<'a>>,
        elements: &'a [InterpolatedStringElement],
    ) {
        for element in elements {
            let span = self.span(element);
            match element {
                InterpolatedStringElement::Literal(text) => {
                    add_text(pieces, &text.value, span)
                }
                InterpolatedStringElement::Interpolation(field) => {
                    add_text(pieces, &self.debug_text(field), span);
                    pieces.push(Piece::Field(field));
                }
            }
        }
    }

    /// What a field with `=` shows before its value.
    pub fn debug_text(&self, field: &InterpolatedElement) -> String {
        field.debug_text.as_ref().map_or(String::new(), |_| self.field_text(field))
    }

    /// The source of a field up to its conversion or its specification, less comments.
    fn field_text(&self, field: &InterpolatedElement) -> String {
        use TokenKind::{Colon, Comment, Exclamation, Rbrace};
        let tokens = self.tree.tokens();
        let first = tokens.partition_point(|token| token.start() < field.start());
        let (mut text, mut start) = (String::new(), field.start() + TextSize::new(1));
        for token in &tokens[first..] {
            let is_end = matches!(token.kind(), Colon | Exclamation | Rbrace)
                && token.start() >= field.expression.end();
            if is_end || token.kind() == Comment {
                text += self.source.of(TextRange::new(start, token.start()));
                start = token.end();
            }
            if is_end {
                break;
            }
        }
        text
    }

    /// The source of a t-string's field, as its `Interpolation` holds it.
    pub fn interpolation_text(&self, field: &InterpolatedElement) -> String {
        let text = self.field_text(field);
        match field.debug_text {
            Some(_) => text.trim_end().trim_end_matches('=').into(),
            None => text,
        }
    }

    fn join(&mut self, span: Span, pieces: Vec<Piece<'a>>) {
        let (count, is_big) = (pieces.len(), pieces.len() > MAX_STACKED);
        if is_big {
            self.text(span, "");
            let join = self.name("join");
            self.emit_all(span, [LoadMethod(join), BuildList(0)]);
        }
        for piece in pieces {
            match piece {
                Piece::Text(text, span) => {
                    let id = self.folder.pool.add_literal(Constant::Str(text));
                    self.load(span, id);
                }
                Piece::Field(field) => self.field(field),
                Piece::Percent(value, conversion, specification, whole) => {
                    let span = self.span(value);
                    self.expression(value);
                    self.operation(span, Convert(conversion), whole);
                    if !specification.is_empty() {
                        self.text(span, &specification);
                    }
                    self.emit(span, Format(!specification.is_empty()));
                }
            }
            self.emit_all(span, is_big.then_some(ListAppend(1)));
        }
        match count {
            _ if is_big => self.emit(span, Call(1)),
            0 => self.text(span, ""),
            1 => {}
            _ => self.emit(span, BuildString(count as u32)),
        }
    }

    fn field(&mut self, field: &'a InterpolatedElement) {
        let (span, conversion) = (self.span(field), conversion(field));
        self.expression(&field.expression);
        conversion
            .into_iter()
            .for_each(|letter| self.operation(span, Convert(letter), field));
        if field.format_spec.is_some() {
            self.specification(field);
        }
        self.emit(span, Format(field.format_spec.is_some()));
        if conversion.is_none() || field.format_spec.is_some() {
            self.mark(MarkKind::Operation, field);
        }
    }

    fn specification(&mut self, field: &'a InterpolatedElement) {
        let (mut pieces, mut span) = (Vec::new(), self.span(field));
        if nesting(field) > MAX_NESTING {
            self.fail(field, "f-string: expressions nested too deeply");
        }
        if let Some(specification) = &field.format_spec {
            self.add_elements(&mut pieces, &specification.elements);
            span = self.span(&**specification);
        }
        self.join(span, pieces);
    }

    pub fn t_string(&mut self, span: Span, node: &'a ast::ExprTString) {
        let (mut pieces, mut strings, mut fields) = (Vec::new(), vec![""], Vec::new());
        node.value
            .iter()
            .for_each(|part| self.add_elements(&mut pieces, &part.elements));
        for piece in &pieces {
            match piece {
                Piece::Text(text, _) => strings[fields.len()] = text,
                Piece::Field(field) => {
                    fields.push(*field);
                    strings.push("");
                }
                Piece::Percent(..) => {}
            }
        }
        self.texts(span, strings);
        for &field in &fields {
            let span = self.span(field);
            self.expression(&field.expression);
            self.text(span, &self.interpolation_text(field));
            self.specification(field);
            self.emit(span, BuildInterpolation(conversion(field)));
        }
        self.emit_all(span, [BuildTuple(fields.len() as u32), BuildTemplate]);
    }

    /// Writes `"%s" % (a,)` as an f-string if it can, and says whether it did.
    pub fn percent_format(&mut self, span: Span, node: &'a ast::ExprBinOp) -> bool {
        percent_pieces(node).map(|pieces| self.join(span, pieces)).is_some()
    }
}

fn percent_pieces(node: &ast::ExprBinOp) -> Option<Vec<Piece<'_>>> {
    let format = node.left.as_string_literal_expr().filter(|_| node.op.is_mod())?;
    let mut values = node.right.as_tuple_expr()?.elts.iter();
    let (mut rest, mut pieces) = (format.value.to_str(), Vec::new());
    while let Some((text, after)) = rest.split_once('%') {
        add_text(&mut pieces, text, NO_SPAN);
        if let Some(after) = after.strip_prefix('%') {
            add_text(&mut pieces, "%", NO_SPAN);
            rest = after;
            continue;
        }
        let (specification, conversion, after) = directive(after)?;
        let value = values.next().filter(|value| !value.is_starred_expr())?;
        pieces.push(Piece::Percent(value, conversion, specification, node.range));
        rest = after;
    }
    add_text(&mut pieces, rest, NO_SPAN);
    values.next().is_none().then_some(pieces)
}

/// Reads something like `-5.2s` as a specification, a conversion, and the text after it.
fn directive(text: &str) -> Option<(String, char, &str)> {
    fn digits(text: &str) -> Option<(&str, &str)> {
        let count = text.bytes().take_while(u8::is_ascii_digit).count();
        (count < 3).then(|| text.split_at(count))
    }
    let rest = text.trim_start_matches(['-', '+', ' ', '#', '0']);
    let is_left = text[..text.len() - rest.len()].contains('-');
    let (width, mut rest) = digits(rest)?;
    let mut specification =
        format!("{}{width}", if is_left || width.is_empty() { "" } else { ">" });
    if let Some(after) = rest.strip_prefix('.') {
        let (precision, after) = digits(after)?;
        specification += &format!(".{}", precision.parse().unwrap_or(0u8));
        rest = after;
    }
    let conversion = rest.chars().next().filter(|letter| "sra".contains(*letter))?;
    Some((specification, conversion, &rest[1..]))
}
