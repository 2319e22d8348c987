//! `target op= value`, which works out the parts of its target only once.

use ruff_python_ast::{self as ast, Expr};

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

impl Compiler<'_> {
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
            target => {
                let (old, store) = (self.inner(target)?, self.destination(target)?);
                simple(move |frame| {
                    store.set(frame, update.of(frame, old.get(frame)?)?)
                })
            }
        })
    }
}
