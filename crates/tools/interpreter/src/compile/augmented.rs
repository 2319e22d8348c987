//! `target op= value`, which works out the parts of its target only once.

use ruff_python_ast::{self as ast, Expr, Operator};

use super::operand::Operand;
use super::operators::Arithmetic;
use super::statement::simple;
use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::frame::{Exec, Frame};

/// The `op= value`.
struct Update {
    arithmetic: Arithmetic,
    value: Operand,
}

impl Update {
    #[inline(always)]
    fn of(&self, frame: &Frame, old: Owned) -> PyResult {
        let mut held = None;
        let new = self.arithmetic.of(&old, self.value.lend(frame, &mut held)?)?;
        drop(old);
        Ok(new)
    }
}

/// A short cut for `name += value` and `name = name + value`, without which a loop that
/// builds a string would copy it at every turn. It gives `old` back unless that is a string
/// which only the variable holds.
#[inline(always)]
fn append(
    variable: Option<&Field>,
    old: Owned,
    value: &PyObject,
) -> PyResult<Option<Owned>> {
    let tail = downcast_exact::<PyUnicodeObject>(value);
    let (Some(tail), Some(variable)) = (tail, variable) else { return Ok(Some(old)) };
    let is_private = |text: &&PyUnicodeObject| {
        text.ob_refcnt.get() == 2 && !text.is(tail) && is_specialising()
    };
    let text = downcast_exact::<PyUnicodeObject>(&old).filter(is_private);
    let Some(mut text) = text.map(Layout::new_ref) else { return Ok(Some(old)) };
    if !variable.get().is_some_and(|held| held.is(&old)) {
        return Ok(Some(old));
    }
    check_size(text.as_str().len() + tail.as_str().len())?;
    drop((old, variable.take()));
    assert!(
        PyUnicodeObject::append(&mut text, tail.as_str()),
        "ours is the only reference"
    );
    variable.set(text.into_object());
    Ok(None)
}

impl Compiler<'_> {
    /// `name = name + value`, if that is what this is and `name` is a function's own.
    pub fn self_addition(
        &mut self,
        targets: &[Expr],
        value: &Expr,
    ) -> Compiled<Option<Exec>> {
        let ([target @ Expr::Name(name)], Expr::BinOp(sum)) = (targets, value) else {
            return Ok(None);
        };
        let is_same = sum.left.as_name_expr().is_some_and(|left| left.id == name.id);
        if !is_same
            || sum.op != Operator::Add
            || self.traced
            || self.local(target).is_none()
        {
            return Ok(None);
        }
        let arithmetic = Arithmetic::new(sum.op, false, self.site(sum, "binary_op1"));
        let update = Update { arithmetic, value: self.inner(&sum.right)? };
        self.update_name(&sum.left, target, update).map(Some)
    }

    fn update_name(
        &mut self,
        read: &Expr,
        target: &Expr,
        update: Update,
    ) -> Compiled<Exec> {
        let (old, store) = (self.inner(read)?, self.destination(target)?);
        let variable = self.local(target).filter(|_| update.arithmetic.is_addition());
        Ok(simple(move |frame| {
            let (old, mut held) = (old.get(frame)?, None);
            let value = update.value.lend(frame, &mut held)?;
            let field =
                variable.as_ref().and_then(|variable| variable.plain_field(frame));
            let Some(old) = append(field, old, value)? else { return Ok(()) };
            let new = update.arithmetic.of(&old, value)?;
            drop((old, held));
            store.set(frame, new)
        }))
    }

    pub fn augmented(&mut self, node: &ast::StmtAugAssign) -> Compiled<Exec> {
        // The target is mentioned first, which decides its place among the variables.
        self.local(&node.target);
        let (site, value) = (self.site(node, "binary_iop1"), self.inner(&node.value)?);
        let update = Update { arithmetic: Arithmetic::new(node.op, true, site), value };
        let sites = |this: &Self, entries: [_; 2]| {
            entries.map(|entry| this.site(&*node.target, entry))
        };
        Ok(match &*node.target {
            Expr::Attribute(target) => {
                let obj = self.inner(&target.value)?;
                let [reading, writing] =
                    sites(self, ["object_get_attr", "object_set_attr"])
                        .map(|site| self.dot_at(target, site));
                simple(move |frame| {
                    let mut held = None;
                    let obj = obj.lend(frame, &mut held)?;
                    let new = update.of(frame, reading.of(obj)?)?;
                    writing.store(obj, Some(&new))
                })
            }
            Expr::Subscript(target) => {
                let (obj, key) =
                    (self.inner(&target.value)?, self.inner(&target.slice)?);
                let [reading, writing] = sites(self, ["get_item", "assign_item"]);
                simple(move |frame| {
                    let obj = obj.get(frame)?;
                    let key = key.get(frame)?;
                    let old = reading.run("Read", &[&obj], || get_item(&obj, &key))?;
                    let new = update.of(frame, old)?;
                    writing
                        .run("Assign to", &[&obj, &new], || set_item(&obj, &key, &new))
                })
            }
            target => self.update_name(target, target, update)?,
        })
    }
}
