//! Expressions, and the kinds that need no file of their own.

use ruff_python_ast::{self as ast, Expr};

use super::constants::evaluate;
use super::operand::Operand;
use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::counts;
use crate::runtime::frame::{Eval, Frame};
use crate::runtime::operands::Row;
use crate::values::slice::new_slice;

/// Expressions whose values are gathered in a row, each perhaps with a `*` before it.
pub struct Items(Vec<(bool, Operand)>);

impl Items {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn gather(&self, frame: &Frame, values: &mut Row) -> PyResult<()> {
        for (starred, item) in &self.0 {
            let value = item.get(frame)?;
            if *starred { spread(value, values)? } else { values.push(value) }
        }
        Ok(())
    }
}

#[inline(never)]
fn spread(value: Owned, values: &mut Row) -> PyResult<()> {
    if !is_iterable(&value) {
        raise!(
            TYPE_ERROR,
            "Value after * must be an iterable, not {}",
            type_of(&value)
        );
    }
    values.extend(all_items(&*call(&LIST_TYPE, &[&value])?)?);
    Ok(())
}

pub fn is_iterable(obj: &PyObject) -> bool {
    type_of(obj).tp_iter.get().is_some()
        || sequence_slot(obj, |sq| &sq.sq_item).is_some()
}

impl Compiler<'_> {
    pub fn expressions(&mut self, nodes: &[Expr]) -> Compiled<Vec<Eval>> {
        nodes.iter().map(|node| self.expression(node)).collect()
    }

    /// An expression that may have been left out, in which case it is `None`.
    pub fn optional(&mut self, node: Option<&Expr>) -> Compiled<Eval> {
        node.map_or(Ok(Box::new(|_| Ok(none()))), |node| self.expression(node))
    }

    pub fn items(&mut self, nodes: &[Expr]) -> Compiled<Items> {
        // With a `*` among them, each goes into a list at once, which counts it.
        let waits = !nodes.iter().any(Expr::is_starred_expr);
        let item = |node: &Expr| match node {
            Expr::Starred(starred) => Ok((true, self.inner(&starred.value)?)),
            _ if waits => Ok((false, self.operand(node)?)),
            _ => Ok((false, self.inner(node)?)),
        };
        nodes.iter().map(item).collect::<Compiled<_>>().map(Items)
    }

    pub fn expression(&mut self, node: &Expr) -> Compiled<Eval> {
        match self.constant(node) {
            // A reader who steps into `1 + 2.5` wants to see it done, folded or not.
            Some(value)
                if self.traced
                    && (node.is_bin_op_expr() || node.is_subscript_expr()) =>
            {
                let shown = self.computation(node)?;
                Ok(Box::new(move |frame| shown(frame).map(|_| value.clone())))
            }
            Some(value) => Ok(Box::new(move |_| Ok(value.clone()))),
            None => self.computation(node),
        }
    }

    fn computation(&mut self, node: &Expr) -> Compiled<Eval> {
        let value = self.varying(node)?;
        Ok(match self.counted {
            true => Box::new(move |frame| counts::lending(|| value(frame))),
            false => value,
        })
    }

    fn varying(&mut self, node: &Expr) -> Compiled<Eval> {
        Ok(match node {
            Expr::Name(name) => self.load_name(&name.id, self.line(name)),
            Expr::BinOp(node) => self.binary(node)?,
            Expr::UnaryOp(node) => self.unary(node)?,
            Expr::Compare(node) => self.comparison(node)?,
            Expr::BoolOp(node) => self.logical(node)?,
            Expr::Call(node) => self.call(node)?,
            Expr::Lambda(node) => self.lambda(node)?,
            Expr::FString(node) => self.fstring(node)?,
            Expr::Dict(node) => self.dict_display(node)?,
            Expr::ListComp(_) | Expr::DictComp(_) => self.inline_comprehension(node)?,
            Expr::Generator(node) => self.generator(node)?,
            Expr::Attribute(node) => {
                let (obj, dot) = (self.inner(&node.value)?, self.dot(node));
                Box::new(move |frame| dot.of(obj.lend(frame, &mut None)?))
            }
            Expr::Subscript(node) => {
                let (obj, key) = (self.inner(&node.value)?, self.inner(&node.slice)?);
                let site = self.site(node, "get_item");
                // CPython lets go of the object first, unless it never made the slice.
                let key_first =
                    node.slice.as_slice_expr().is_some_and(|s| s.step.is_none());
                Box::new(move |frame| {
                    let obj = obj.get(frame)?;
                    let key = key.get(frame)?;
                    let item =
                        site.run("Read", &[&obj, &key], || get_item(&obj, &key))?;
                    drop(if key_first { key } else { obj });
                    Ok(item)
                })
            }
            Expr::Slice(node) => {
                let mut part =
                    |part: &Option<Box<Expr>>| self.optional(part.as_deref());
                let (start, stop, step) =
                    (part(&node.lower)?, part(&node.upper)?, part(&node.step)?);
                Box::new(move |frame| {
                    new_slice([start(frame)?, stop(frame)?, step(frame)?])
                })
            }
            Expr::List(node) => {
                // CPython extends an empty list by a tuple of these, and rounds the room up.
                let from_tuple = node.elts.len() > 2
                    && node.elts.iter().all(|item| evaluate(item).is_some());
                let items = self.items(&node.elts)?;
                Box::new(move |frame| {
                    let mut row = Row::default();
                    items.gather(frame, &mut row)?;
                    let room = row.len() + usize::from(from_tuple) * (row.len() % 2);
                    let mut values = Vec::with_capacity(room);
                    values.extend(row.iter().filter_map(Field::take));
                    row.forget_emptied();
                    Ok(list(values))
                })
            }
            Expr::Tuple(node) => {
                let items = self.items(&node.elts)?;
                Box::new(move |frame| {
                    let mut row = Row::default();
                    items.gather(frame, &mut row)?;
                    // SAFETY: each field has just been filled.
                    let new = tuple_of(unsafe { row.borrowed() });
                    row.clear();
                    Ok(new)
                })
            }
            Expr::If(node) => {
                let (test, yes, no) = (
                    self.test(&node.test)?,
                    self.expression(&node.body)?,
                    self.expression(&node.orelse)?,
                );
                Box::new(move |frame| if test(frame)? { yes(frame) } else { no(frame) })
            }
            Expr::Named(node) => {
                let (value, store) =
                    (self.expression(&node.value)?, self.target(&node.target)?);
                Box::new(move |frame| {
                    let value = value(frame)?;
                    store(frame, Some(value.clone())).map(|()| value)
                })
            }
            Expr::Starred(_) => {
                return self.syntax_error(node, "can't use starred expression here");
            }
            Expr::Set(_) | Expr::SetComp(_) => return self.unsupported(node, "sets"),
            Expr::Yield(_) | Expr::YieldFrom(_) => {
                return self.unsupported(node, "yield");
            }
            Expr::Await(_) => return self.unsupported(node, "await"),
            Expr::BytesLiteral(_) => return self.unsupported(node, "bytes"),
            Expr::TString(_) => return self.unsupported(node, "template strings"),
            Expr::NumberLiteral(ast::ExprNumberLiteral {
                value: ast::Number::Complex { .. },
                ..
            }) => {
                return self.unsupported(node, "complex numbers");
            }
            _ => return self.unsupported(node, "this literal"),
        })
    }
}
