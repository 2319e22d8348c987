//! Tuples, lists, sets and dictionaries that are written out.

use ruff_python_ast::{self as ast, Expr};

use super::{Generator, MAX_STACKED};
use crate::Instruction::{self, *};
use crate::source::Span;

#[derive(Clone, Copy, PartialEq)]
pub enum Collection {
    Tuple,
    List,
    Set,
}

/// Part of a dictionary, or of the keywords of a call.
#[derive(Clone, Copy)]
pub enum Entry<'a> {
    Pair(&'a Expr, &'a Expr),
    Keyword(&'a str, &'a Expr),
    Spread(&'a Expr),
}

impl<'a> Generator<'a> {
    pub fn display(&mut self, span: Span, kind: Collection, items: &'a [Expr]) {
        self.collect(span, kind, 0, items, None);
    }

    /// Collects so many values that are on the stack, the items, and then a variable.
    pub fn collect(
        &mut self,
        span: Span,
        kind: Collection,
        pushed: usize,
        items: &'a [Expr],
        last: Option<&str>,
    ) {
        let count = pushed + items.len() + usize::from(last.is_some());
        let (build, add, extend): (fn(u32) -> Instruction, _, _) = match kind {
            Collection::Set => (BuildSet, SetAdd(1), SetUpdate),
            _ => (BuildList, ListAppend(1), ListExtend),
        };
        let mut is_built = count > MAX_STACKED;
        self.emit_all(span, is_built.then_some(build(pushed as u32)));
        for (index, item) in items.iter().enumerate() {
            if let Expr::Starred(star) = item {
                self.emit_all(
                    span,
                    (!is_built).then_some(build((pushed + index) as u32)),
                );
                is_built = true;
                self.expression(&star.value);
                self.emit(span, extend);
            } else {
                self.expression(item);
                self.emit_all(span, is_built.then_some(add));
            }
        }
        if let Some(name) = last {
            self.variable(span, name, ast::ExprContext::Load);
            self.emit_all(span, is_built.then_some(add));
        }
        match (kind, is_built) {
            (Collection::Tuple, true) => self.emit(span, ListToTuple),
            (Collection::Tuple, false) => self.emit(span, BuildTuple(count as u32)),
            (_, false) => self.emit(span, build(count as u32)),
            (_, true) => {}
        }
    }

    pub fn dict(&mut self, span: Span, node: &'a ast::ExprDict) {
        let entry = |item: &'a ast::DictItem| match &item.key {
            Some(key) => Entry::Pair(key, &item.value),
            None => Entry::Spread(&item.value),
        };
        let entries: Vec<_> = node.items.iter().map(entry).collect();
        self.mapping(span, &entries, MAX_STACKED / 2 + 2, DictUpdate);
    }

    /// Builds a dictionary in pieces of at most so many entries, and joins them.
    pub fn mapping(
        &mut self,
        span: Span,
        entries: &[Entry<'a>],
        most: usize,
        join: Instruction,
    ) {
        let is_spread = |entry: &Entry| matches!(entry, Entry::Spread(_));
        self.emit_all(
            span,
            entries.first().is_none_or(is_spread).then_some(BuildMap(0)),
        );
        let runs = entries.chunk_by(|a, b| !is_spread(a) && !is_spread(b));
        for (index, piece) in runs.flat_map(|run| run.chunks(most)).enumerate() {
            match piece {
                [Entry::Spread(mapping)] => self.expression(mapping),
                _ => self.piece(span, piece),
            }
            self.emit_all(span, (index > 0 || is_spread(&piece[0])).then_some(join));
        }
    }

    fn piece(&mut self, span: Span, entries: &[Entry<'a>]) {
        let is_big = entries.len() * 2 > MAX_STACKED;
        self.emit_all(span, is_big.then_some(BuildMap(0)));
        for &entry in entries {
            match entry {
                Entry::Pair(key, _) => self.expression(key),
                Entry::Keyword(name, _) => self.text(span, name),
                Entry::Spread(_) => {}
            }
            let (Entry::Pair(_, value)
            | Entry::Keyword(_, value)
            | Entry::Spread(value)) = entry;
            self.expression(value);
            self.emit_all(span, is_big.then_some(MapAdd(1)));
        }
        self.emit_all(span, (!is_big).then_some(BuildMap(entries.len() as u32)));
    }
}
