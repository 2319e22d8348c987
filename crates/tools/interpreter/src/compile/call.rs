//! Calls.

use ruff_python_ast::{self as ast, Expr};

use super::expression::{Items, is_iterable};
use super::scope::{Kind, Place};
use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::arguments::OwnedArgs;
use crate::runtime::frame::{Eval, Frame};
use crate::runtime::function::call_owned;
use crate::values::dicts::mapping_pairs;
use crate::values::modules::BORROWED_ARGUMENT;

/// What stands between the parentheses of a call or a class statement.
pub struct Arguments {
    positional: Items,
    /// `f(*args)`, whose error names the function.
    lone_star: Option<Eval>,
    /// A keyword with no name is a `**`.
    keywords: Vec<(Option<Rc<str>>, Eval)>,
}

impl Arguments {
    #[inline]
    pub fn gather(&self, frame: &Frame, callee: &PyObject) -> PyResult<OwnedArgs> {
        let mut args = OwnedArgs {
            positional: self.positional.gather(frame)?,
            keywords: Vec::new(),
        };
        if let Some(iterable) =
            self.lone_star.as_ref().map(|star| star(frame)).transpose()?
        {
            if !is_iterable(&iterable) {
                raise!(
                    TYPE_ERROR,
                    "{} argument after * must be an iterable, not {}",
                    title(callee)?,
                    type_of(&iterable)
                );
            }
            args.positional = all_items(&iterable)?;
        }
        for (name, value) in &self.keywords {
            let value = value(frame)?;
            match name {
                Some(name) => add_keyword(&mut args, callee, name.clone(), value)?,
                None => add_mapping(&mut args, callee, &value)?,
            }
        }
        Ok(args)
    }
}

fn add_mapping(
    args: &mut OwnedArgs,
    callee: &PyObject,
    mapping: &PyObject,
) -> PyResult<()> {
    let Some(pairs) = mapping_pairs(mapping)? else {
        raise!(
            TYPE_ERROR,
            "{} argument after ** must be a mapping, not {}",
            title(callee)?,
            type_of(mapping)
        );
    };
    pairs.into_iter().try_for_each(|(key, value)| match as_str(&key) {
        Some(name) => add_keyword(args, callee, name.into(), value),
        None => raise!(TYPE_ERROR, "keywords must be strings"),
    })
}

fn add_keyword(
    args: &mut OwnedArgs,
    callee: &PyObject,
    name: Rc<str>,
    value: Owned,
) -> PyResult<()> {
    if args.keywords.iter().any(|(given, _)| *given == name) {
        raise!(
            TYPE_ERROR,
            "{} got multiple values for keyword argument '{name}'",
            title(callee)?
        );
    }
    args.keywords.push((name, value));
    Ok(())
}

/// How CPython names a function in these errors.
fn title(callee: &PyObject) -> PyResult<String> {
    let Some(name) = optional_attr(callee, "__qualname__")? else {
        return str_of(callee);
    };
    let module = optional_attr(callee, "__module__")?;
    let module =
        module.as_deref().and_then(as_str).filter(|module| *module != "builtins");
    Ok(format!(
        "{}{}()",
        module.map(|module| format!("{module}.")).unwrap_or_default(),
        str_of(&name)?
    ))
}

impl Compiler<'_> {
    pub fn arguments(
        &mut self,
        positional: &[Expr],
        keywords: &[ast::Keyword],
    ) -> Compiled<Arguments> {
        let (positional, lone_star) = match positional {
            [Expr::Starred(starred)] => {
                (self.items(&[])?, Some(self.expression(&starred.value)?))
            }
            _ => (self.items(positional)?, None),
        };
        let keyword = |keyword: &ast::Keyword| {
            Ok((
                keyword.arg.as_ref().map(|name| name.as_str().into()),
                self.expression(&keyword.value)?,
            ))
        };
        Ok(Arguments {
            positional,
            lone_star,
            keywords: keywords.iter().map(keyword).collect::<Compiled<_>>()?,
        })
    }

    pub fn call(&mut self, node: &ast::ExprCall) -> Compiled<Eval> {
        let (function, site) =
            (self.expression(&node.func)?, self.site(node, "call_with"));
        let arguments =
            self.arguments(&node.arguments.args, &node.arguments.keywords)?;
        let is_bare_super = node.arguments.is_empty()
            && node.func.as_name_expr().is_some_and(|name| name.id == "super");
        let super_arguments = is_bare_super.then(|| self.super_arguments());
        let borrows = self.is_counting_a_local(node);
        Ok(Box::new(move |frame| {
            let callee = function(frame)?;
            let args = match &super_arguments {
                Some(supply) if callee.is(&SUPER_TYPE) => supply(frame)?,
                _ => arguments.gather(frame, &callee)?,
            };
            BORROWED_ARGUMENT.set(borrows);
            site.run("Call", &[], || call_owned(callee, args))
                .inspect(|_| vm::safe_point())
        }))
    }

    /// CPython lends a local variable to a call without counting the reference.
    fn is_counting_a_local(&mut self, node: &ast::ExprCall) -> bool {
        let [Expr::Name(name)] = &*node.arguments.args else { return false };
        matches!(self.place(&self.mangled(&name.id)), Place::Local(variable) if !variable.in_cell.get())
    }

    /// The class that the method is written in, and the method's first argument.
    fn super_arguments(&mut self) -> impl Fn(&Frame) -> PyResult<OwnedArgs> + use<> {
        let function = self
            .scopes
            .iter()
            .rev()
            .find(|scope| scope.kind != Kind::Comprehension(false));
        let in_generator =
            function.is_some_and(|scope| scope.kind == Kind::Comprehension(true));
        let first = function
            .and_then(|scope| scope.first_parameter.clone())
            .map(|name| self.load_name(&name));
        let class = self
            .capture(self.scopes.len() - 1, "__class__")
            .map(|_| self.load_name("__class__"));
        move |frame| {
            let complaint =
                |text: &str| PyErr::new(&RUNTIME_ERROR, format!("super(): {text}"));
            if in_generator {
                unsupported!("super() in a generator expression");
            }
            let first = first.as_ref().ok_or_else(|| complaint("no arguments"))?(frame)
                .map_err(|_| complaint("arg[0] deleted"))?;
            let class =
                class.as_ref().ok_or_else(|| complaint("__class__ cell not found"))?(
                    frame,
                )
                .map_err(|_| complaint("empty __class__ cell"))?;
            Ok(OwnedArgs { positional: vec![class, first], keywords: Vec::new() })
        }
    }
}
