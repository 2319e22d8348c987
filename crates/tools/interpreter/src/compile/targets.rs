//! What can stand on the left of `=`, or after `del`.

use std::collections::HashSet;

use ruff_python_ast::{self as ast, Expr};

use super::expression::is_iterable;
use super::scope::Kind;
use super::statement::simple;
use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::frame::{Exec, Store};
use crate::runtime::operands::Stack;

fn store_item(
    obj: &PyObject,
    key: &PyObject,
    value: Option<&PyObject>,
) -> PyResult<()> {
    value.map_or_else(|| del_item(obj, key), |value| set_item(obj, key, value))
}

pub fn verb(value: Option<&PyObject>) -> &'static str {
    if value.is_some() { "Assign to" } else { "Delete" }
}

/// Exactly `wanted` values. The one at `star`, if any, is a list of what is left over.
fn unpack(
    iterable: &PyObject,
    wanted: usize,
    star: Option<usize>,
) -> PyResult<Stack<Owned>> {
    if let Some(items) = downcast_exact(iterable).map(PyTupleObject::items)
        && (items.len(), star) == (wanted, None)
    {
        return Ok(Stack(items.to_vec()));
    }
    // We ask why only afterwards, as the attempt may change its class.
    let items = match iterate(iterable) {
        Err(error) if error.matches(&TYPE_ERROR) && !is_iterable(iterable) => {
            raise!(
                TYPE_ERROR,
                "cannot unpack non-iterable {} object",
                type_of(iterable)
            )
        }
        items => items?,
    };
    let Some(star) = star else {
        let mut values = Stack::default();
        items
            .take(wanted + 1)
            .try_for_each(|item| item.map(|item| values.push(item)))?;
        if values.len() < wanted {
            raise!(
                VALUE_ERROR,
                "not enough values to unpack (expected {wanted}, got {})",
                values.len()
            );
        }
        if values.len() > wanted {
            let knows_size = [&LIST_TYPE, &TUPLE_TYPE, &DICT_TYPE]
                .iter()
                .any(|ty| type_of(iterable).is(ty));
            let got = if knows_size {
                format!(", got {}", len(iterable)?)
            } else {
                String::new()
            };
            raise!(VALUE_ERROR, "too many values to unpack (expected {wanted}{got})");
        }
        return Ok(values);
    };
    let mut values = Stack(items.take(MAX_ITEMS + 1).collect::<PyResult<_>>()?);
    let Some(spare) = (check_size(values.len())? + 1).checked_sub(wanted) else {
        raise!(
            VALUE_ERROR,
            "not enough values to unpack (expected at least {}, got {})",
            wanted - 1,
            values.len()
        );
    };
    let rest = list(values.drain(star..star + spare).collect::<Vec<_>>());
    values.insert(star, rest);
    Ok(values)
}

impl Compiler<'_> {
    pub fn target(&mut self, node: &Expr) -> Compiled<Store> {
        Ok(match node {
            Expr::Name(name) => self.store_name(&name.id),
            Expr::Tuple(ast::ExprTuple { elts, .. })
            | Expr::List(ast::ExprList { elts, .. }) => {
                self.targets(self.line(node), elts)?
            }
            Expr::Attribute(node) => {
                let (obj, dot) = (self.inner(&node.value)?, self.target_dot(node));
                self.note_static_attribute(node);
                Box::new(move |frame, value| {
                    dot.store(obj.lend(frame, &mut None)?, value.as_deref())
                })
            }
            Expr::Subscript(node) => {
                let (obj, key) = (self.inner(&node.value)?, self.inner(&node.slice)?);
                let site = self.site(node, "assign_item");
                Box::new(move |frame, value| {
                    let obj = obj.get(frame)?;
                    let key = key.get(frame)?;
                    let operands = [&*obj, value.as_deref().unwrap_or(&obj)];
                    site.run(verb(value.as_deref()), &operands, || {
                        store_item(&obj, &key, value.as_deref())
                    })
                })
            }
            _ => {
                return self.syntax_error(
                    node,
                    "starred assignment target must be in a list or tuple",
                );
            }
        })
    }

    /// Assigning an attribute on `self` adds it to `__static_attributes__`.
    fn note_static_attribute(&mut self, node: &ast::ExprAttribute) {
        let on_self = node.ctx.is_store()
            && node.value.as_name_expr().is_some_and(|name| name.id == "self");
        let class = self
            .scopes
            .iter_mut()
            .rev()
            .skip(1)
            .find(|scope| scope.kind == Kind::Class);
        if on_self && let Some(class) = class {
            class.static_attributes.push(node.attr.to_string());
        }
    }

    fn targets(&mut self, line: u32, nodes: &[Expr]) -> Compiled<Store> {
        if let Some(second) = nodes.iter().filter(|node| node.is_starred_expr()).nth(1)
        {
            return self
                .syntax_error(second, "multiple starred expressions in assignment");
        }
        let star = nodes.iter().position(Expr::is_starred_expr);
        let unstarred = nodes
            .iter()
            .map(|node| node.as_starred_expr().map_or(node, |starred| &starred.value));
        let stores =
            unstarred.map(|node| self.target(node)).collect::<Compiled<Vec<_>>>()?;
        Ok(Box::new(move |frame, value| {
            let Some(iterable) = value else {
                return stores.iter().try_for_each(|store| store(frame, None));
            };
            vm::LINE.set(line);
            let values = unpack(&iterable, stores.len(), star)?;
            drop(iterable);
            stores
                .iter()
                .zip(values.into_vec())
                .try_for_each(|(store, value)| store(frame, Some(value)))
        }))
    }

    /// `a, b = x, y` with two or three locals, which CPython stores last first.
    pub fn swap(&mut self, targets: &[Expr], value: &Expr) -> Compiled<Option<Exec>> {
        let ([Expr::Tuple(names)], Expr::Tuple(values)) = (targets, value) else {
            return Ok(None);
        };
        let distinct: HashSet<_> =
            names.iter().filter_map(|name| Some(&name.as_name_expr()?.id)).collect();
        if self.scope().kind != Kind::Function
            || !matches!(
                (names.len(), distinct.len(), values.len()),
                (2, 2, 2) | (3, 3, 3)
            )
            || values.iter().any(Expr::is_starred_expr)
        {
            return Ok(None);
        }
        let values = self.expressions(&values.elts)?;
        let store = |name| Ok((self.local(name), self.target(name)?));
        let stores = names.iter().map(store).collect::<Compiled<Vec<_>>>()?;
        Ok(Some(simple(move |frame| {
            let mut found = Stack::default();
            values
                .iter()
                .try_for_each(|value| value(frame).map(|value| found.push(value)))?;
            let is_plain = stores
                .iter()
                .all(|(local, _)| local.as_ref().is_some_and(|local| !local.in_cell()));
            let mut pairs = stores.iter().zip(found.into_vec());
            let store =
                |((_, store), value): (&(_, Store), _)| store(frame, Some(value));
            if is_plain {
                pairs.rev().try_for_each(store)
            } else {
                pairs.try_for_each(store)
            }
        })))
    }
}
