//! `target op= value`, which works out the parts of its target only once.

use ruff_python_ast::{self as ast, Expr, Operator};

use super::expression::load_attribute;
use super::operand::Operand;
use super::operators::apply;
use super::site::Site;
use super::statement::simple;
use super::targets::store_item;
use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::frame::{Exec, Frame};

/// The `op= value`.
struct Update {
    op: Operator,
    site: Site,
    value: Operand,
}

impl Update {
    #[inline(always)]
    fn of(&self, frame: &Frame, old: Owned) -> PyResult {
        let operand = self.value.get(frame)?;
        let new =
            self.site.run("Work out the new value in", &[&old, &operand], || {
                apply(self.op, true, &old, &operand)
            })?;
        drop(old);
        Ok(new)
    }

    /// Reads something from `obj`, updates it, and writes it back.
    #[inline(always)]
    fn inside(
        &self,
        frame: &Frame,
        obj: &PyObject,
        [reading, writing]: &[Site; 2],
        read: impl FnOnce() -> PyResult,
        write: impl FnOnce(&PyObject) -> PyResult<()>,
    ) -> PyResult<()> {
        let new = self.of(frame, reading.run("Read", &[obj], read)?)?;
        writing.run("Assign to", &[obj, &new], || write(&new))
    }
}

impl Compiler<'_> {
    pub fn augmented(&mut self, node: &ast::StmtAugAssign) -> Compiled<Exec> {
        // The target is mentioned first, which decides its place among the variables.
        self.local(&node.target);
        let (site, value) = (self.site(node, "binary_iop1"), self.inner(&node.value)?);
        let update = Update { op: node.op, site, value };
        let sites = |this: &Self, entries: [_; 2]| {
            entries.map(|entry| this.site(&*node.target, entry))
        };
        Ok(match &*node.target {
            Expr::Attribute(target) => {
                let (obj, name) =
                    (self.inner(&target.value)?, intern(&self.mangled(&target.attr)));
                let sites = sites(self, ["object_get_attr", "object_set_attr"]);
                simple(move |frame| {
                    let obj = obj.get(frame)?;
                    let write = |new: &PyObject| object_set_attr(&obj, name, Some(new));
                    update.inside(
                        frame,
                        &obj,
                        &sites,
                        || load_attribute(&obj, name),
                        write,
                    )
                })
            }
            Expr::Subscript(target) => {
                let (obj, key) =
                    (self.inner(&target.value)?, self.inner(&target.slice)?);
                let sites = sites(self, ["get_item", "assign_item"]);
                simple(move |frame| {
                    let obj = obj.get(frame)?;
                    let key = key.get(frame)?;
                    let write = |new: &PyObject| store_item(&obj, &key, Some(new));
                    update.inside(frame, &obj, &sites, || get_item(&obj, &key), write)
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
