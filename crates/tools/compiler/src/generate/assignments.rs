//! Assignments, and the attributes, subscripts and lists that they can assign to.

use ruff_python_ast::{self as ast, Expr, ExprContext};
use ruff_text_size::Ranged;

use super::Generator;
use super::expressions::operator;
use super::literals::is_literal_slice;
use crate::Instruction::*;
use crate::source::Span;
use crate::symbols::Kind;

impl<'a> Generator<'a> {
    pub fn assignment(&mut self, span: Span, node: &'a ast::StmtAssign) {
        self.expression(&node.value);
        for (index, target) in node.targets.iter().enumerate() {
            self.emit_all(span, (index + 1 < node.targets.len()).then_some(Copy(1)));
            self.expression(target);
        }
    }

    pub fn augmented_assignment(&mut self, span: Span, node: &'a ast::StmtAugAssign) {
        let target = &*node.target;
        let mut target_span = self.anchored(target);
        let (operands, load, store) = match target {
            Expr::Attribute(dot) => {
                self.expression(&dot.value);
                let name = self.name(&dot.attr);
                (1, LoadAttr(name), StoreAttr(name))
            }
            Expr::Subscript(item) if self.subscript_operands(item) => {
                (3, GetSlice, SetSlice)
            }
            Expr::Subscript(_) => (2, GetItem, SetItem),
            _ => {
                let name = target.as_name_expr().map_or("", |name| &name.id);
                self.variable(target_span, name, ExprContext::Load);
                self.expression(&node.value);
                self.operation(span, InPlace(operator(node.op)), node);
                return self.store(target_span, name);
            }
        };
        self.emit_all(target_span, (0..operands).map(|_| Copy(operands)));
        if let Expr::Attribute(dot) = target {
            target_span = self.span(&dot.attr);
        }
        self.operation(target_span, load, target);
        self.expression(&node.value);
        self.operation(span, InPlace(operator(node.op)), node);
        self.emit_all(target_span, (2..=operands + 1).rev().map(Swap));
        self.operation(target_span, store, target);
    }

    pub fn attribute(&mut self, dot: &'a ast::ExprAttribute) {
        if dot.ctx.is_store()
            && dot.value.as_name_expr().is_some_and(|name| name.id == "self")
        {
            let mut drafts = self.outer.iter_mut().rev();
            let class =
                drafts.find(|draft| self.scopes.all[draft.scope].kind == Kind::Class);
            class.map(|class| class.static_attributes.insert(&dot.attr));
        }
        self.expression(&dot.value);
        let name = self.name(&dot.attr);
        let instruction = match dot.ctx {
            ExprContext::Store => StoreAttr(name),
            ExprContext::Del => DeleteAttr(name),
            _ => LoadAttr(name),
        };
        self.operation(self.span(&dot.attr), instruction, dot);
    }

    pub fn subscript(&mut self, span: Span, item: &'a ast::ExprSubscript) {
        let instruction = match (item.ctx, self.subscript_operands(item)) {
            (ExprContext::Del, _) => DelItem,
            (ExprContext::Store, true) => SetSlice,
            (ExprContext::Store, false) => SetItem,
            (_, true) => GetSlice,
            (_, false) => GetItem,
        };
        self.operation(span, instruction, item);
    }

    /// Pushes the container and then the key, or if this is true, two bounds.
    fn subscript_operands(&mut self, item: &'a ast::ExprSubscript) -> bool {
        self.expression(&item.value);
        let slice = item.slice.as_slice_expr();
        let simple =
            slice.filter(|slice| slice.step.is_none() && !is_literal_slice(slice));
        match simple.filter(|_| !item.ctx.is_del()) {
            Some(slice) => self.bounds(slice),
            None => self.expression(&item.slice),
        }
        simple.is_some() && !item.ctx.is_del()
    }

    /// A tuple or a list on the left of an assignment.
    pub fn unpacking(&mut self, node: &Expr, targets: &'a [Expr]) {
        let stars = targets.iter().map(Expr::is_starred_expr);
        self.unpack(node, stars, "multiple starred expressions in assignment");
        for target in targets {
            self.expression(
                target.as_starred_expr().map_or(target, |star| &star.value),
            );
        }
    }

    /// Spreads the top value over targets, each of which is starred or not.
    pub fn unpack(
        &mut self,
        node: impl Ranged,
        stars: impl ExactSizeIterator<Item = bool>,
        if_several: &str,
    ) {
        let (span, count) = (self.span(node.range()), stars.len());
        let mut stars =
            stars.enumerate().filter(|(_, is_star)| *is_star).map(|(at, _)| at);
        let Some(before) = stars.next() else {
            return self.emit(span, Unpack(count as u32));
        };
        match (u8::try_from(before), u16::try_from(count - before - 1)) {
            _ if stars.next().is_some() => self.fail(node, if_several),
            (Ok(before), Ok(after)) => {
                self.emit(span, UnpackStar(before.into(), after))
            }
            (Err(_), _) => {
                self.fail(node, "too many expressions in star-unpacking assignment")
            }
            (_, Err(_)) => self.refuse(node, "so many targets after a star"),
        }
    }
}
