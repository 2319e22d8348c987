//! List and dictionary comprehensions, and generator expressions.

use ruff_python_ast::{self as ast, Expr};

use super::scope::{Kind, Variable};
use super::statement::simple;
use super::{Compiled, Compiler, survey};
use crate::prelude::*;
use crate::runtime::arguments::Parameters;
use crate::runtime::block::Block;
use crate::runtime::frame::{Eval, Exec, Frame};
use crate::runtime::generator::{Clause, Comprehension, new_generator};

/// A comprehension that runs to its end at once, in the frame around it.
struct Inline {
    first: Eval,
    plan: Comprehension,
    variables: Vec<Rc<Variable>>,
    is_dict: bool,
}

impl Inline {
    /// Makes the list or dictionary. The comprehension's variables are left to `forget`.
    fn build(&self, frame: &Frame, iterator: Owned) -> PyResult {
        let result = if self.is_dict { dict(&[])? } else { list([]) };
        for variable in self.variables.iter().filter(|variable| variable.in_cell()) {
            frame.locals[variable.index].set(new_cell(None)?.into_object());
        }
        frame.locals[self.plan.clauses[0].iterator].set(iterator);
        let keep = |element: Owned| match downcast::<PyListObject>(&result) {
            Some(list) => check_size(list.ob_base.ob_size.get() as usize)
                .map(|_| list.append(element)),
            None => {
                let pair = cast::<PyTupleObject>(&element)?.items();
                cast::<PyDictObject>(&result)?.insert(&pair[0], &pair[1]).map(drop)
            }
        };
        let mut elements = std::iter::from_fn(|| self.plan.next(frame).transpose());
        let outcome = elements.try_for_each(|element| keep(element?));
        for clause in self.plan.clauses.iter().rev() {
            frame.locals[clause.iterator].set(None);
        }
        outcome.map(|()| result)
    }

    /// Unbinds the variables, last first, but for `put_off` that wait until the end.
    fn forget(&self, frame: &Frame, put_off: usize) {
        let (now, later) =
            self.variables.split_at(self.variables.len().saturating_sub(put_off));
        for variable in now.iter().rev().chain(later) {
            frame.locals[variable.index].set(None);
        }
    }

    fn start(&self, frame: &Frame) -> PyResult {
        get_iter(&*(self.first)(frame)?)
    }

    fn evaluate(&self, frame: &Frame) -> PyResult {
        let result = self.build(frame, self.start(frame)?);
        self.forget(frame, 0);
        result
    }
}

impl Compiler<'_> {
    fn inline(&mut self, node: &Expr) -> Compiled<Inline> {
        let (fors, parts): (_, &[&Expr]) = match node {
            Expr::ListComp(list) => (&list.generators, &[&list.elt]),
            Expr::DictComp(ast::ExprDictComp {
                key: Some(key),
                value,
                generators,
                ..
            }) => (generators, &[key, value]),
            _ => {
                let message = "dict unpacking cannot be used in dict comprehension";
                return self.syntax_error(node, message);
            }
        };
        let (first, plan) = self.comprehension(Kind::Comprehension, fors, parts)?;
        let mut variables = self.leave_comprehension();
        variables
            .retain(|v| plan.clauses.iter().all(|clause| clause.iterator != v.index));
        Ok(Inline { first, plan, variables, is_dict: parts.len() == 2 })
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
        let code = self.leave(self.line(node), Block::default(), parameters);
        let plan = Rc::new((code, plan));
        Ok(Box::new(move |frame| new_generator(&plan, frame, &*iterable(frame)?)))
    }

    pub fn inline_comprehension(&mut self, node: &Expr) -> Compiled<Eval> {
        let inline = self.inline(node)?;
        Ok(Box::new(move |frame| inline.evaluate(frame)))
    }

    /// A comprehension whose result is thrown away, or goes straight into a function's
    /// variable. CPython's optimiser does that first, and unbinds the last variable last.
    pub fn comprehension_statement(
        &mut self,
        targets: &[Expr],
        value: &Expr,
    ) -> Compiled<Option<Exec>> {
        let is_plain = |target: &Expr| {
            target.is_name_expr() && self.line(target) == self.line(value)
        };
        if !matches!(value, Expr::ListComp(_) | Expr::DictComp(_))
            || targets.len() > 1
            || !targets.iter().all(is_plain)
        {
            return Ok(None);
        }
        let inline = self.inline(value)?;
        let target = |name| Ok((self.local(name), self.target(name)?));
        let target = targets.first().map(target).transpose()?;
        Ok(Some(simple(move |frame| match &target {
            Some((local, store)) if local.as_ref().is_none_or(|v| v.in_cell()) => {
                store(frame, Some(inline.evaluate(frame)?))
            }
            _ => {
                let result = inline.build(frame, inline.start(frame)?);
                let outcome = result.and_then(|result| match &target {
                    Some((_, store)) => store(frame, Some(result)),
                    None => Ok(()),
                });
                inline.forget(frame, usize::from(outcome.is_ok()));
                outcome
            }
        })))
    }
}
