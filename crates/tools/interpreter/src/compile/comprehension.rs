//! List and dictionary comprehensions, and generator expressions.

use ruff_python_ast::{self as ast, Expr};

use super::scope::{Kind, Variable};
use super::{Compiled, Compiler, survey};
use crate::prelude::*;
use crate::runtime::arguments::Parameters;
use crate::runtime::frame::{Eval, Flow, Frame, PyCellObject};
use crate::runtime::generator::{Clause, Comprehension, new_generator};

/// A comprehension that runs to its end at once, in the frame around it.
struct Inline {
    first: Eval,
    plan: Comprehension,
    variables: Vec<Rc<Variable>>,
}

impl Inline {
    /// Gives each element to `keep`.
    fn exhaust(
        &self,
        frame: &Frame,
        mut keep: impl FnMut(Owned) -> PyResult<()>,
    ) -> PyResult<()> {
        let iterator = get_iter(&*(self.first)(frame)?)?;
        for variable in self.variables.iter().filter(|variable| variable.in_cell.get())
        {
            frame.locals[variable.index].set(PyCellObject::blank()?.into_object());
        }
        frame.locals[self.plan.clauses[0].iterator].set(iterator);
        let mut elements = std::iter::from_fn(|| self.plan.next(frame).transpose());
        let result = elements.try_for_each(|element| keep(element?));
        self.variables
            .iter()
            .rev()
            .for_each(|variable| frame.locals[variable.index].set(None));
        result
    }
}

impl Compiler<'_> {
    fn inline(
        &mut self,
        fors: &[ast::Comprehension],
        parts: &[&Expr],
    ) -> Compiled<Inline> {
        let (first, plan) = self.comprehension(Kind::Comprehension, fors, parts)?;
        Ok(Inline { first, plan, variables: self.leave_comprehension() })
    }

    /// Enters the scope, and gives the outermost iterable and the rest. A dictionary's
    /// element is a pair.
    fn comprehension(
        &mut self,
        kind: Kind,
        fors: &[ast::Comprehension],
        parts: &[&Expr],
    ) -> Compiled<(Eval, Comprehension)> {
        let first = self.expression(&fors[0].iter)?;
        let targets = survey::of_expressions(fors.iter().map(|clause| &clause.target));
        self.enter(kind, "<genexpr>", &[], targets)?;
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
        Ok((first, Comprehension { clauses, element }))
    }

    pub fn generator(&mut self, node: &ast::ExprGenerator) -> Compiled<Eval> {
        let (iterable, plan) =
            self.comprehension(Kind::Generator, &node.generators, &[&node.elt])?;
        // Its one parameter is the outermost iterator.
        let parameters = Parameters { positional: 1, ..Parameters::default() };
        let code =
            self.leave(self.line(node), Box::new(|_| Ok(Flow::Next)), parameters);
        let plan = Rc::new((code, plan));
        Ok(Box::new(move |frame| new_generator(&plan, frame, &*iterable(frame)?)))
    }

    pub fn list_comprehension(&mut self, node: &ast::ExprListComp) -> Compiled<Eval> {
        let inline = self.inline(&node.generators, &[&node.elt])?;
        Ok(Box::new(move |frame| {
            let result = new_instance::<PyListObject>(&LIST_TYPE)?;
            inline.exhaust(frame, |item| {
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
        let inline = self.inline(&node.generators, &[key, &node.value])?;
        Ok(Box::new(move |frame| {
            let result = PyDictObject::new()?;
            inline.exhaust(frame, |pair| {
                let pair = cast::<PyTupleObject>(&pair)?.items();
                result.insert(&pair[0], &pair[1]).map(drop)
            })?;
            Ok(result.into_object())
        }))
    }
}
