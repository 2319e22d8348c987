//! `{key: value, **mapping}`, built in the pieces that CPython builds it in.

use ruff_python_ast as ast;

use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::frame::{Eval, Frame};
use crate::runtime::operands::Stack;
use crate::values::dicts::update_from_mapping;

/// The most pairs that go into one piece.
const PIECE: usize = 17;
/// The most pairs that are all worked out before any is stored.
const AT_ONCE: usize = 15;

/// `parts` gives keys and values in turn.
fn piece(frame: &Frame, parts: &[Eval]) -> PyResult {
    // If a key cannot be stored, the dictionary dies before the values that are waiting.
    let (mut waiting, new) = (Stack::default(), PyDictObject::new()?);
    let batch = if parts.len() > 2 * AT_ONCE { 2 } else { 2 * AT_ONCE };
    for parts in parts.chunks(batch) {
        drop(std::mem::take(&mut waiting));
        parts
            .iter()
            .try_for_each(|part| part(frame).map(|value| waiting.push(value)))?;
        let store = |pair: &[Owned]| new.insert(&pair[0], &pair[1]).map(drop);
        if let Err(error) = waiting.chunks(2).try_for_each(store) {
            drop(new);
            return Err(error);
        }
    }
    Ok(new.into_object())
}

impl Compiler<'_> {
    pub fn dict_display(&mut self, node: &ast::ExprDict) -> Compiled<Eval> {
        let mut pieces: Vec<Eval> = Vec::new();
        if node.items.first().is_none_or(|first| first.key.is_none()) {
            pieces.push(Box::new(|_| dict(&[])));
        }
        let runs = node.items.chunk_by(|a, b| a.key.is_some() && b.key.is_some());
        for items in runs.flat_map(|run| run.chunks(PIECE)) {
            let parts =
                items.iter().flat_map(|item| item.key.iter().chain([&item.value]));
            let mut parts = parts
                .map(|part| self.expression(part))
                .collect::<Compiled<Vec<_>>>()?;
            pieces.push(match parts.len() {
                1 => parts.remove(0),
                _ => Box::new(move |frame| piece(frame, &parts)),
            });
        }
        let first = pieces.remove(0);
        Ok(Box::new(move |frame| {
            let result = first(frame)?;
            for piece in &pieces {
                let mapping = piece(frame)?;
                let merged = update_from_mapping(cast(&result)?, &mapping);
                if catch(&ATTRIBUTE_ERROR, merged)?.is_none() {
                    raise!(
                        TYPE_ERROR,
                        "'{}' object is not a mapping",
                        type_of(&mapping)
                    );
                }
            }
            Ok(result)
        }))
    }
}
