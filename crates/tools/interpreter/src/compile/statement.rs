//! Statements, and the kinds that need no file of their own.

use ruff_python_ast::{self as ast, Stmt};

use super::scope::Kind;
use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::block::Block;
use crate::runtime::builtins::import;
use crate::runtime::counts;
use crate::runtime::exception::{self, raise_value};
use crate::runtime::frame::{Exec, Flow, Frame};
use crate::runtime::pins::release_pinned;
use crate::trace;

/// A statement that always goes on to the next.
pub fn simple(action: impl Fn(&Frame) -> PyResult<()> + 'static) -> Exec {
    Box::new(move |frame| action(frame).map(|()| Flow::Next))
}

impl Compiler<'_> {
    pub fn block(&mut self, body: &[Stmt]) -> Compiled<Block> {
        self.perhaps(|this| {
            let statement = |node| Ok((this.line(node), this.step(node)?));
            body.iter().map(statement).collect::<Compiled<_>>().map(Block)
        })
    }

    pub fn module_body(&mut self, body: &[Stmt]) -> Compiled<Block> {
        let docstring = self.docstring(body).unwrap_or_else(none);
        let store = self.store_name("__doc__");
        let mut block = Block::single(
            1,
            simple(move |frame| store(frame, Some(docstring.clone()))),
        );
        for (line, statement) in self.block(body)?.0 {
            let and_release =
                move |frame: &Frame| statement(frame).inspect(|_| release_pinned());
            block.0.push((line, Box::new(and_release)));
        }
        Ok(block)
    }

    /// A statement, which in a trace is a step that can be entered.
    fn step(&mut self, node: &Stmt) -> Compiled<Exec> {
        let statement = self.statement(node)?;
        if !self.traced {
            return Ok(statement);
        }
        let text = self.site(node, "").text;
        Ok(Box::new(move |frame| match is_tracing() {
            true => trace::statement(&text, || statement(frame)),
            false => statement(frame),
        }))
    }

    fn statement(&mut self, node: &Stmt) -> Compiled<Exec> {
        Ok(match node {
            Stmt::FunctionDef(node) => self.def(node)?,
            Stmt::ClassDef(node) => self.class(node)?,
            Stmt::AugAssign(node) => self.augmented(node)?,
            Stmt::If(node) => self.conditional(node)?,
            Stmt::For(node) => self.for_loop(node)?,
            Stmt::While(node) => self.while_loop(node)?,
            Stmt::Try(node) => self.try_statement(node)?,
            Stmt::With(node) if node.is_async => {
                return self.unsupported(node, "async");
            }
            Stmt::With(node) => self.with(&node.items, &node.body)?,
            Stmt::Raise(node) => self.raise(node)?,
            Stmt::Assign(node) => self.assignment(&node.targets, &node.value)?,
            Stmt::AnnAssign(ast::StmtAnnAssign {
                target, value: Some(value), ..
            }) => self.assignment(std::slice::from_ref(target), value)?,
            Stmt::AnnAssign(node) => {
                // With no value, the parts of the target are still worked out.
                let parts = match &*node.target {
                    ast::Expr::Attribute(target) => {
                        vec![self.expression(&target.value)?]
                    }
                    ast::Expr::Subscript(target) => {
                        vec![
                            self.expression(&target.value)?,
                            self.expression(&target.slice)?,
                        ]
                    }
                    _ => vec![],
                };
                simple(move |frame| {
                    parts.iter().try_for_each(|part| part(frame).map(drop))
                })
            }
            Stmt::Pass(_) | Stmt::Global(_) | Stmt::Nonlocal(_) => simple(|_| Ok(())),
            Stmt::Expr(node) => {
                if let Some(whole) = self.comprehension_statement(&[], &node.value)? {
                    return Ok(whole);
                }
                let value = self.expression(&node.value)?;
                simple(move |frame| value(frame).map(drop))
            }
            Stmt::Delete(node) => {
                let targets = node
                    .targets
                    .iter()
                    .map(|target| self.target(target))
                    .collect::<Compiled<Vec<_>>>()?;
                simple(move |frame| {
                    targets.iter().try_for_each(|target| target(frame, None))
                })
            }
            Stmt::Return(_) if self.scope().kind != Kind::Function => {
                return self.syntax_error(node, "'return' outside function");
            }
            Stmt::Return(node) => {
                let value = match &node.value {
                    Some(value) => self.inner(value)?,
                    None => self.optional(None)?.into(),
                };
                Box::new(move |frame| value.get(frame).map(Flow::Return))
            }
            Stmt::Break(_) if self.scope().loops == 0 => {
                return self.syntax_error(node, "'break' outside loop");
            }
            Stmt::Continue(_) if self.scope().loops == 0 => {
                return self.syntax_error(node, "'continue' not properly in loop");
            }
            Stmt::Break(_) => Box::new(|_| Ok(Flow::Break)),
            Stmt::Continue(_) => Box::new(|_| Ok(Flow::Continue)),
            Stmt::Assert(node) => {
                let test = self.test(&node.test)?;
                let message =
                    node.msg.as_ref().map(|text| self.expression(text)).transpose()?;
                let line = self.line(&*node.test);
                simple(move |frame| {
                    if test(frame)? {
                        return Ok(());
                    }
                    let args = message
                        .iter()
                        .map(|text| text(frame))
                        .collect::<PyResult<_>>()?;
                    vm::LINE.set(line);
                    Err(exception::error_with(&ASSERTION_ERROR, args))
                })
            }
            Stmt::Import(node) => self.imports(None, &node.names),
            Stmt::ImportFrom(node) if node.module.as_deref() == Some("__future__") => {
                return self.unsupported(node, "the module __future__");
            }
            Stmt::ImportFrom(ast::StmtImportFrom {
                module: Some(module),
                names,
                level: 0,
                ..
            }) if names[0].name.as_str() != "*" => self.imports(Some(module), names),
            Stmt::ImportFrom(_) => {
                return self.unsupported(node, "relative imports and import *");
            }
            Stmt::Match(_) => return self.unsupported(node, "match"),
            Stmt::TypeAlias(_) | Stmt::IpyEscapeCommand(_) => {
                return self.unsupported(node, "the type statement");
            }
        })
    }

    fn assignment(
        &mut self,
        targets: &[ast::Expr],
        value: &ast::Expr,
    ) -> Compiled<Exec> {
        if let Some(swap) = self.swap(targets, value)? {
            return Ok(swap);
        } else if let Some(whole) = self.comprehension_statement(targets, value)? {
            return Ok(whole);
        } else if let Some(addition) = self.self_addition(targets, value)? {
            return Ok(addition);
        }
        let copies =
            self.counted && self.local(value).is_some() && targets[0].is_name_expr();
        let (source, mut value) = (value, self.expression(value)?);
        if copies {
            value = Box::new(move |frame| {
                value(frame).inspect(|value| counts::copied(value))
            });
        }
        let value = self.at_hand(source, value);
        let stores = targets.iter().map(|target| self.destination(target));
        let mut others = stores.collect::<Compiled<Vec<_>>>()?;
        let last = others.pop().expect("there is a target");
        Ok(simple(move |frame| {
            let value = value.get(frame)?;
            for store in &others {
                store.set(frame, value.clone())?;
            }
            last.set(frame, value)
        }))
    }

    fn imports(&mut self, from: Option<&str>, aliases: &[ast::Alias]) -> Exec {
        let from = from.map(String::from);
        let alias = |alias: &ast::Alias| {
            (
                intern(&alias.name),
                self.store_name(alias.asname.as_ref().unwrap_or(&alias.name)),
            )
        };
        let names: Vec<_> = aliases.iter().map(alias).collect();
        simple(move |frame| {
            names.iter().try_for_each(|(name, store)| {
                store(frame, Some(import(from.as_deref(), name)?))
            })
        })
    }

    fn raise(&mut self, node: &ast::StmtRaise) -> Compiled<Exec> {
        let Some(value) = &node.exc else {
            let nothing =
                || PyErr::new(&RUNTIME_ERROR, "No active exception to reraise");
            return Ok(Box::new(move |_| {
                Err(exception::currently_handled()
                    .map_or_else(nothing, exception::error_from))
            }));
        };
        let (value, line) = (self.expression(value)?, self.line(node));
        let cause =
            node.cause.as_ref().map(|cause| self.expression(cause)).transpose()?;
        Ok(Box::new(move |frame| {
            let (value, cause) =
                (value(frame)?, cause.as_ref().map(|cause| cause(frame)).transpose()?);
            vm::LINE.set(line);
            Err(exception::raised_in(frame, raise_value(&value, cause.as_deref())?))
        }))
    }

    fn conditional(&mut self, node: &ast::StmtIf) -> Compiled<Exec> {
        let mut branches =
            vec![(Some(self.test(&node.test)?), self.block(&node.body)?)];
        for clause in &node.elif_else_clauses {
            branches.push((
                clause.test.as_ref().map(|test| self.test(test)).transpose()?,
                self.block(&clause.body)?,
            ));
        }
        Ok(Box::new(move |frame| {
            for (test, body) in &branches {
                if test.as_ref().map_or(Ok(true), |test| test(frame))? {
                    return body.run_here(frame);
                }
            }
            Ok(Flow::Next)
        }))
    }
}
