//! List and dictionary comprehensions, and generator expressions.

use ruff_python_ast::{self as ast, Expr};

use super::scope::Kind;
use super::{Compiled, Compiler, survey};
use crate::prelude::*;
use crate::runtime::frame::{Eval, Flow, Frame};
use crate::runtime::generator::{Clause, Comprehension, new_generator};

/// Runs a comprehension to its end, giving each element to `keep`.
fn exhaust(
    plan: &Comprehension,
    outside: &Frame,
    iterable: Owned,
    mut keep: impl FnMut(Owned) -> PyResult<()>,
) -> PyResult<()> {
    let locals = plan.begin(outside, &iterable)?;
    drop(iterable);
    let frame = Frame::new(&plan.code, &locals, outside.globals, None);
    while let Some(element) = plan.next(&frame)? {
        keep(element)?;
    }
    Ok(())
}

impl Compiler<'_> {
    /// The outermost iterable, and the rest. A dictionary's element is a pair.
    fn comprehension(
        &mut self,
        lazy: bool,
        fors: &[ast::Comprehension],
        parts: &[&Expr],
    ) -> Compiled<(Eval, Rc<Comprehension>)> {
        let first = self.expression(&fors[0].iter)?;
        let targets = survey::of_expressions(fors.iter().map(|clause| &clause.target));
        self.enter(Kind::Comprehension(lazy), "<genexpr>", &[], targets)?;
        let mut clauses = Vec::new();
        for (i, clause) in fors.iter().enumerate() {
            if clause.is_async {
                return self.unsupported(clause, "async");
            }
            let iterable =
                (i > 0).then(|| self.expression(&clause.iter)).transpose()?;
            let (iterator, target) =
                (self.hidden_variable(), self.target(&clause.target)?);
            let conditions = clause
                .ifs
                .iter()
                .map(|test| self.test(test))
                .collect::<Compiled<_>>()?;
            clauses.push(Clause { iterator, iterable, target, conditions });
        }
        let mut element = self.expression(parts[0])?;
        if let Some(value) =
            parts.get(1).map(|value| self.expression(value)).transpose()?
        {
            let key = element;
            element = Box::new(move |frame| Ok(tuple([key(frame)?, value(frame)?])));
        }
        let qualname = self.scope().qualname.clone();
        let code = self.leave(Box::new(|_| Ok(Flow::Next)), Default::default());
        Ok((first, Rc::new(Comprehension { code, qualname, clauses, element })))
    }

    pub fn generator(&mut self, node: &ast::ExprGenerator) -> Compiled<Eval> {
        let (iterable, plan) =
            self.comprehension(true, &node.generators, &[&node.elt])?;
        Ok(Box::new(move |frame| new_generator(&plan, frame, &*iterable(frame)?)))
    }

    pub fn list_comprehension(&mut self, node: &ast::ExprListComp) -> Compiled<Eval> {
        let (iterable, plan) =
            self.comprehension(false, &node.generators, &[&node.elt])?;
        Ok(Box::new(move |frame| {
            let (iterable, result) =
                (iterable(frame)?, new_instance::<PyListObject>(&LIST_TYPE)?);
            exhaust(&plan, frame, iterable, |item| {
                check_size(result.ob_base.ob_size.get() as usize)
                    .map(|_| result.append(item))
            })?;
            Ok(result.into_object())
        }))
    }

    pub fn dict_comprehension(&mut self, node: &ast::ExprDictComp) -> Compiled<Eval> {
        let Some(key) = &node.key else {
            return self.syntax_error(
                node,
                "dict unpacking cannot be used in dict comprehension",
            );
        };
        let (iterable, plan) =
            self.comprehension(false, &node.generators, &[key, &node.value])?;
        Ok(Box::new(move |frame| {
            let (iterable, result) = (iterable(frame)?, PyDictObject::new()?);
            exhaust(&plan, frame, iterable, |pair| {
                let pair = cast::<PyTupleObject>(&pair)?.items();
                result.insert(&pair[0], &pair[1]).map(drop)
            })?;
            Ok(result.into_object())
        }))
    }
}
