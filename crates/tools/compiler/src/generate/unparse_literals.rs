//! The literals and interpolated strings of an annotation, as text.

use ruff_python_ast::{Expr, FStringPart, InterpolatedStringElement};

use super::Generator;
use super::literals::value_of;
use super::strings::conversion;
use super::unparse::OR;
use crate::{Constant, Folding};

impl Generator<'_> {
    pub fn shown_literal(&mut self, node: &Expr) -> String {
        let text = self.repr(node, &value_of(node));
        let first =
            node.as_string_literal_expr().and_then(|text| text.value.iter().next());
        match node {
            Expr::NumberLiteral(_) => text.replace("inf", "1e309"),
            _ if first.is_some_and(|part| part.flags.prefix().is_unicode()) => {
                format!("u{text}")
            }
            _ => text,
        }
    }

    fn repr(&mut self, node: &Expr, value: &Constant) -> String {
        let format = Constant::Str("%r".into());
        match (self.options.fold)(Folding::Binary(
            crate::Operator::Remainder,
            &format,
            value,
        )) {
            Some(Constant::Str(text)) => text,
            _ => {
                self.refuse(node, "this constant in an annotation");
                String::new()
            }
        }
    }

    pub fn shown_interpolated(&mut self, node: &Expr) -> String {
        let is_template = node.is_t_string_expr();
        let mut text = String::new();
        for part in node.as_f_string_expr().into_iter().flat_map(|string| &string.value)
        {
            text += &match part {
                FStringPart::Literal(literal) => doubled(&literal.value),
                FStringPart::FString(part) => {
                    self.shown_elements(&part.elements, false)
                }
            };
        }
        for part in node.as_t_string_expr().into_iter().flat_map(|string| &string.value)
        {
            text += &self.shown_elements(&part.elements, true);
        }
        format!(
            "{}{}",
            if is_template { 't' } else { 'f' },
            self.repr(node, &Constant::Str(text))
        )
    }

    fn shown_elements(
        &mut self,
        elements: &[InterpolatedStringElement],
        is_template: bool,
    ) -> String {
        let mut text = String::new();
        for element in elements {
            let field = match element {
                InterpolatedStringElement::Interpolation(field) => field,
                InterpolatedStringElement::Literal(literal) => {
                    text += &doubled(&literal.value);
                    continue;
                }
            };
            let value = match is_template {
                true => self.interpolation_text(field),
                false => self.shown(&field.expression, OR),
            };
            text += &doubled(&self.debug_text(field));
            text += if value.starts_with('{') { "{ " } else { "{" };
            text += &value;
            text.extend(conversion(field).map(|letter| format!("!{letter}")));
            if let Some(specification) = &field.format_spec {
                text += ":";
                text += &self.shown_elements(&specification.elements, false);
            }
            text += "}";
        }
        text
    }
}

fn doubled(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}")
}
