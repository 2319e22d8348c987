//! `try` and `with`.

use ruff_python_ast::{self as ast, ExceptHandler, Stmt};

use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::block::Block;
use crate::runtime::exception::{
    Exception, caught, error_from, handling, is_caught_by,
};
use crate::runtime::frame::{Eval, Exec, Flow, Frame, Store};

struct Handler {
    pattern: Option<Eval>,
    name: Option<Store>,
    body: Block,
}

/// Runs the first handler that matches, or else raises the exception again.
fn handle(
    frame: &Frame,
    handlers: &[Handler],
    exception: &Exception,
) -> PyResult<Flow> {
    for handler in handlers {
        if let Some(pattern) = &handler.pattern
            && !is_caught_by(exception, &pattern(frame)?)?
        {
            continue;
        }
        let Some(name) = &handler.name else { return handler.body.run(frame) };
        name(frame, Some(exception.clone().into_object()))?;
        let flow = handler.body.run(frame);
        name(frame, Some(none())).and_then(|()| name(frame, None))?;
        return flow;
    }
    Err(error_from(exception.clone()))
}

fn context_method(manager: &PyObject, name: &'static str) -> PyResult {
    let ty = type_of(manager);
    match lookup_special(manager, name)? {
        Some(method) => Ok(method),
        None if find_in_mro(ty, intern("__aenter__"))?.is_some() => {
            unsupported!("asynchronous context managers")
        }
        None => raise!(
            TYPE_ERROR,
            "'{}' object does not support the context manager protocol (missed {name} method)",
            qualname_of(ty)
        ),
    }
}

impl Compiler<'_> {
    pub fn try_statement(&mut self, node: &ast::StmtTry) -> Compiled<Exec> {
        if node.is_star {
            return self.unsupported(node, "except*");
        }
        let body = self.block(&node.body)?;
        let mut handlers: Vec<Handler> = Vec::new();
        for ExceptHandler::ExceptHandler(clause) in &node.handlers {
            if handlers.last().is_some_and(|last| last.pattern.is_none()) {
                return self.syntax_error(clause, "default 'except:' must be last");
            }
            let pattern = clause
                .type_
                .as_ref()
                .map(|pattern| self.expression(pattern))
                .transpose()?;
            let name = clause.name.as_ref().map(|name| self.store_name(name));
            handlers.push(Handler { pattern, name, body: self.block(&clause.body)? });
        }
        let otherwise = self.block(&node.orelse)?;
        let attempt: Exec = Box::new(move |frame| match body.run(frame) {
            Ok(Flow::Next) => otherwise.run(frame),
            Err(error) => caught(frame, error).and_then(|raised| {
                handling(frame, &raised, || handle(frame, &handlers, &raised))
            }),
            leaving => leaving,
        });
        if node.finalbody.is_empty() {
            return Ok(attempt);
        }
        let finally = self.block(&node.finalbody)?;
        Ok(Box::new(move |frame| {
            let (pending, last_word) = match attempt(frame) {
                Ok(flow) => (Ok(flow), finally.run(frame)?),
                Err(error) => {
                    let raised = caught(frame, error)?;
                    let last_word = handling(frame, &raised, || finally.run(frame))?;
                    (Err(error_from(raised)), last_word)
                }
            };
            if matches!(last_word, Flow::Next) { pending } else { Ok(last_word) }
        }))
    }

    pub fn with(&mut self, items: &[ast::WithItem], body: &[Stmt]) -> Compiled<Exec> {
        let [item, rest @ ..] = items else {
            let body = self.block(body)?;
            return Ok(Box::new(move |frame| body.run(frame)));
        };
        if rest.len() > 20 {
            return self.syntax_error(item, "too many statically nested blocks");
        }
        let (manager, site) = (
            self.expression(&item.context_expr)?,
            self.site(&item.context_expr, "call_with"),
        );
        let target = item
            .optional_vars
            .as_ref()
            .map(|target| self.target(target))
            .transpose()?;
        let body = self.with(rest, body)?;
        Ok(Box::new(move |frame| {
            let (exit, entered) = manager(frame).and_then(|manager| {
                let (exit, enter) = (
                    context_method(&manager, "__exit__")?,
                    context_method(&manager, "__enter__")?,
                );
                Ok((exit, site.run("Enter", &[&manager], || call(&enter, &[]))?))
            })?;
            let bound =
                target.as_ref().map_or(Ok(()), |target| target(frame, Some(entered)));
            let leave =
                |args: [&PyObject; 3]| site.run("Leave", &[], || call(&exit, &args));
            let raised = match bound.and_then(|()| body(frame)) {
                Ok(flow) => {
                    let answer = leave([&NONE; 3].map(|none| &**none));
                    drop(exit);
                    return answer.map(|_| flow);
                }
                Err(error) => caught(frame, error)?,
            };
            let (value, traceback) = (raised.as_object(), or_none(&raised.notes));
            let swallowed = handling(frame, &raised, || {
                is_true(&*leave([type_of(value), value, &traceback])?)
            })?;
            if swallowed { Ok(Flow::Next) } else { Err(error_from(raised)) }
        }))
    }
}
