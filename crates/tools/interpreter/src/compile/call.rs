//! Calls.

use crate::runtime::pins::release_pinned;
use ruff_python_ast::{self as ast, Expr};

use super::expression::{Items, is_iterable};

use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::arguments::OwnedArgs;
use crate::runtime::frame::{Eval, Frame};
use crate::runtime::function::call_owned;
use crate::runtime::operands::Stack;
use crate::values::dicts::mapping_pairs;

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
            keywords: Stack::default(),
        };
        let lone_star = self.lone_star.as_ref().map(|star| star(frame)).transpose()?;
        for (name, value) in &self.keywords {
            let value = value(frame)?;
            match name {
                Some(name) => add_keyword(&mut args, callee, name.clone(), value)?,
                None => add_mapping(&mut args, callee, &value)?,
            }
        }
        if let Some(iterable) = lone_star {
            if !is_iterable(&iterable) {
                raise!(
                    TYPE_ERROR,
                    "{} argument after * must be an iterable, not {}",
                    title(callee)?,
                    type_of(&iterable)
                );
            }
            args.positional = Stack(all_items(&iterable)?);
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
        Some(_) if !type_of(&key).is(&STR_TYPE) => {
            unsupported!("a keyword that is of a subclass of str")
        }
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
        is_call: bool,
    ) -> Compiled<Arguments> {
        let (positional, lone_star) = match positional {
            [Expr::Starred(starred)] if is_call => {
                (self.items(&[])?, Some(self.expression(&starred.value)?))
            }
            _ => (self.items(positional)?, None),
        };
        let keyword = |keyword: &ast::Keyword| {
            Ok((
                keyword.arg.as_ref().map(|name| name.as_str().into()),
                self.operand(&keyword.value)?,
            ))
        };
        Ok(Arguments {
            positional,
            lone_star,
            keywords: keywords.iter().map(keyword).collect::<Compiled<_>>()?,
        })
    }

    pub fn call(&mut self, node: &ast::ExprCall) -> Compiled<Eval> {
        let mut site = self.site(node, "call_with");
        let function = match &*node.func {
            Expr::Attribute(method) => {
                site.line = self.line(&method.attr);
                let receiver = self.operand(&method.value)?;
                self.attribute(receiver, method)
            }
            function => self.expression(function)?,
        };
        let arguments =
            self.arguments(&node.arguments.args, &node.arguments.keywords, true)?;
        let name = match &*node.func {
            Expr::Attribute(method) => method.attr.as_str(),
            function => function.as_name_expr().map_or("", |name| &name.id),
        };
        let function: Eval = match name {
            "collect" => {
                Box::new(move |frame| function(frame).inspect(|_| release_pinned()))
            }
            _ => function,
        };
        let is_spread = node.arguments.args.iter().any(Expr::is_starred_expr)
            || node.arguments.keywords.iter().any(|keyword| keyword.arg.is_none());
        let as_method = node.func.is_attribute_expr() && !is_spread;
        Ok(Box::new(move |frame| {
            let callee = function(frame)?;
            let args = arguments.gather(frame, &callee)?;
            site.run("Call", &[], || call_owned(callee, args, as_method))
                .inspect(|_| vm::safe_point())
        }))
    }
}
