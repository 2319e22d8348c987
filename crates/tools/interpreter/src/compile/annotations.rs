//! The `__annotate__` function of a class or a function, which runs only when asked.

use ruff_python_ast::{self as ast, Expr, Stmt};

use super::scope::Kind;
use super::{Compiled, Compiler, survey};
use crate::prelude::*;
use crate::runtime::arguments::Parameters;
use crate::runtime::block::Block;
use crate::runtime::frame::{Eval, Exec, Flow};
use crate::runtime::function::new_function;

fn refusing() -> Eval {
    Box::new(|_| Ok(function("__annotate__", |_, _| unsupported!("these annotations"))))
}

impl Compiler<'_> {
    /// For a function that has annotations.
    pub fn annotate_function(&mut self, def: &ast::StmtFunctionDef) -> Option<Eval> {
        let list = &def.parameters;
        let positional =
            list.args.iter().chain(&list.posonlyargs).map(|p| &p.parameter);
        let by_name = list.kwonlyargs.iter().map(|p| &p.parameter);
        let parameters = positional
            .chain(list.vararg.as_deref())
            .chain(by_name)
            .chain(list.kwarg.as_deref());
        let entries: Vec<_> = parameters
            .filter_map(|p| Some((p.name.as_str(), p.annotation.as_deref()?)))
            .chain(def.returns.as_deref().map(|returns| ("return", returns)))
            .collect();
        (!entries.is_empty()).then(|| self.annotate(&entries))
    }

    /// For a class whose body has annotations. Any inside an `if` or the like are refused.
    pub fn annotate_class(&mut self, body: &[Stmt]) -> Eval {
        let hides_some = |node: &Stmt| {
            !node.is_ann_assign_stmt()
                && survey::of_body(std::slice::from_ref(node)).has_annotation
        };
        if body.iter().any(hides_some) {
            return refusing();
        }
        let simple =
            body.iter().filter_map(Stmt::as_ann_assign_stmt).filter(|a| a.simple);
        let entries = simple
            .filter_map(|a| Some((&*a.target.as_name_expr()?.id, &*a.annotation)));
        self.annotate(&entries.collect::<Vec<_>>())
    }

    fn annotate(&mut self, entries: &[(&str, &Expr)]) -> Eval {
        // Unlike any other function, this one could see the names of a class around it.
        let used = survey::of_expressions(entries.iter().map(|entry| entry.1)).used;
        let (scope, depth) =
            (self.scopes.last().expect("there is one"), self.scopes.len());
        if scope.kind == Kind::Class
            && used.iter().any(|name| scope.binds(&self.mangled(name)))
        {
            return refusing();
        }
        self.annotation_function(entries).unwrap_or_else(|_| {
            self.scopes.truncate(depth);
            refusing()
        })
    }

    fn annotation_function(&mut self, entries: &[(&str, &Expr)]) -> Compiled<Eval> {
        self.enter(Kind::Function, "__annotate__", &[".format"], Default::default())?;
        let line = self.line(entries[0].1);
        let entry = |&(name, value): &(&str, &Expr)| {
            Ok((intern(&self.mangled(name)), self.expression(value)?))
        };
        let entries = entries.iter().map(entry).collect::<Compiled<Vec<_>>>()?;
        let body: Exec = Box::new(move |frame| {
            if !same_or_equal(&or_none(&frame.locals[0]), &int(1))? {
                unsupported!("annotations in any format but their values");
            }
            let new = PyDictObject::new()?;
            for (name, value) in &entries {
                new.insert(name, &*value(frame)?)?;
            }
            Ok(Flow::Return(new.into_object()))
        });
        let parameters =
            Parameters { positional: 1, positional_only: 1, ..Default::default() };
        let code = Rc::new(self.leave(line, Block::single(line, body), parameters));
        Ok(Box::new(move |frame| Ok(new_function(frame, &code)?.0.into_object())))
    }
}
