//! `while` and `for`.

use ruff_python_ast::{self as ast, Stmt};

use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::block::Block;
use crate::runtime::frame::{Exec, Flow, Frame};
use crate::values::iterators::loop_next;

impl Compiler<'_> {
    fn loop_body(&mut self, body: &[Stmt]) -> Compiled<Block> {
        self.scope().loops += 1;
        let body = self.block(body)?;
        self.scope().loops -= 1;
        Ok(body)
    }

    pub fn while_loop(&mut self, node: &ast::StmtWhile) -> Compiled<Exec> {
        let (test, body, otherwise) = (
            self.test(&node.test)?,
            self.loop_body(&node.body)?,
            self.block(&node.orelse)?,
        );
        Ok(Box::new(move |frame| {
            repeat(frame, &body, || test(frame))?
                .map_or_else(|| otherwise.run(frame), Ok)
        }))
    }

    pub fn for_loop(&mut self, node: &ast::StmtFor) -> Compiled<Exec> {
        if node.is_async {
            return self.unsupported(node, "async");
        }
        let (iterable, target) =
            (self.expression(&node.iter)?, self.destination(&node.target)?);
        let [starting, stepping] =
            ["get_iter", "iter_next"].map(|entry| self.site(&*node.iter, entry));
        let (body, otherwise) =
            (self.loop_body(&node.body)?, self.block(&node.orelse)?);
        Ok(Box::new(move |frame| {
            let iterator = iterable(frame).and_then(|obj| {
                starting.run("Get an iterator for", &[&obj], || get_iter(&obj))
            })?;
            let (stepping, target) = (&stepping, &target);
            let advance = move || match stepping.run(
                "Take the next item of",
                &[&iterator],
                || loop_next(&iterator),
            )? {
                Some(item) => target.set(frame, item).map(|()| true),
                None => Ok(false),
            };
            repeat(frame, &body, advance)?.map_or_else(|| otherwise.run(frame), Ok)
        }))
    }
}

/// Runs a loop. `None` means that it ran out, and so its `else` is due.
#[inline]
fn repeat(
    frame: &Frame,
    body: &Block,
    another: impl Fn() -> PyResult<bool>,
) -> PyResult<Option<Flow>> {
    while another()? {
        vm::safe_point()?;
        match body.run_here(frame)? {
            Flow::Break => return Ok(Some(Flow::Next)),
            Flow::Return(value) => return Ok(Some(Flow::Return(value))),
            Flow::Next | Flow::Continue => {}
        }
    }
    Ok(None)
}
