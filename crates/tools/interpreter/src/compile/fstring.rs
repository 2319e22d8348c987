//! f-strings.

use ruff_python_ast::{
    self as ast, ConversionFlag, FStringPart, InterpolatedStringElement,
};

use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::frame::{Eval, Frame};
use crate::values::conversions::convert;
use crate::values::format::{format, format_object};

type Piece = Box<dyn Fn(&Frame) -> PyResult<String>>;

fn literal(text: &str) -> Piece {
    let text = text.to_owned();
    Box::new(move |_| Ok(text.clone()))
}

fn joined(pieces: &[Piece], frame: &Frame) -> PyResult<String> {
    let text: String =
        pieces.iter().map(|piece| piece(frame)).collect::<PyResult<_>>()?;
    check_size(text.len()).map(|_| text)
}

impl Compiler<'_> {
    pub fn fstring(&mut self, node: &ast::ExprFString) -> Compiled<Eval> {
        if let Some(only) = node.as_single_part_fstring()
            && let [InterpolatedStringElement::Interpolation(field)] = &*only.elements
            && field.debug_text.is_none()
        {
            // A string that is formatted alone is not copied.
            let (value, site) =
                (self.expression(&field.expression)?, self.site(field, "str_of"));
            let conversion = field.conversion.to_char();
            let spec = self.specification(field)?;
            let is_bare = conversion.is_none() && spec.is_empty();
            return Ok(Box::new(move |frame| match value(frame)? {
                text if type_of(&text).is(&STR_TYPE) && is_bare => Ok(text),
                value => site.run("Format", &[&value], || {
                    format_object(
                        &*convert(&value, conversion)?,
                        &joined(&spec, frame)?,
                    )
                }),
            }));
        }
        let mut pieces = Vec::new();
        for part in node.value.iter() {
            match part {
                FStringPart::Literal(text) => pieces.push(literal(&text.value)),
                FStringPart::FString(fstring) => {
                    pieces.extend(self.pieces(&fstring.elements)?)
                }
            }
        }
        Ok(Box::new(move |frame| joined(&pieces, frame).map(string)))
    }

    fn pieces(
        &mut self,
        elements: &[InterpolatedStringElement],
    ) -> Compiled<Vec<Piece>> {
        let mut pieces = Vec::new();
        for element in elements {
            match element {
                InterpolatedStringElement::Literal(text) => {
                    pieces.push(literal(&text.value))
                }
                InterpolatedStringElement::Interpolation(field) => {
                    pieces.extend(
                        field.debug_text.as_ref().map(|debug| literal(debug.as_str())),
                    );
                    pieces.push(self.replacement_field(field)?);
                }
            }
        }
        Ok(pieces)
    }

    fn specification(
        &mut self,
        field: &ast::InterpolatedElement,
    ) -> Compiled<Vec<Piece>> {
        self.pieces(field.format_spec.as_ref().map_or(&[], |spec| &spec.elements))
    }

    fn replacement_field(
        &mut self,
        field: &ast::InterpolatedElement,
    ) -> Compiled<Piece> {
        let (value, site) =
            (self.expression(&field.expression)?, self.site(field, "str_of"));
        let spec = self.specification(field)?;
        let shows_repr = field.debug_text.is_some() && field.format_spec.is_none();
        let conversion = if field.conversion == ConversionFlag::None && shows_repr {
            Some('r')
        } else {
            field.conversion.to_char()
        };
        Ok(Box::new(move |frame| {
            let value = value(frame)?;
            site.run("Format", &[&value], || {
                format(&*convert(&value, conversion)?, &joined(&spec, frame)?)
            })
        }))
    }
}
