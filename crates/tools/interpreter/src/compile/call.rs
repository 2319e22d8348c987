//! Calls.

use ruff_python_ast::{self as ast, Expr};

use super::dot::Dot;
use super::expression::{Items, is_iterable};
use super::operand::Operand;
use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::arguments::OwnedArgs;
use crate::runtime::calls::call_owned;
use crate::runtime::frame::{Eval, Frame};
use crate::runtime::pins::release_pinned;
use crate::values::dicts::mapping_pairs;

/// What stands between the parentheses of a call or a class statement.
pub struct Arguments {
    positional: Items,
    /// `f(*args)`, whose error names the function.
    lone_star: Option<Eval>,
    /// A keyword with no name is a `**`.
    keywords: Vec<(Option<Rc<str>>, Operand)>,
}

impl Arguments {
    /// Adds the values to `args`. `callee` is only for naming in an error.
    #[inline(always)]
    pub fn gather(
        &self,
        frame: &Frame,
        callee: &PyObject,
        args: &mut OwnedArgs,
    ) -> PyResult<()> {
        self.positional.gather(frame, &mut args.positional)?;
        if self.lone_star.is_none() && self.keywords.is_empty() {
            return Ok(());
        }
        self.gather_the_rest(frame, callee, args)
    }

    #[inline(never)]
    fn gather_the_rest(
        &self,
        frame: &Frame,
        callee: &PyObject,
        args: &mut OwnedArgs,
    ) -> PyResult<()> {
        let lone_star = self.lone_star.as_ref().map(|star| star(frame)).transpose()?;
        for (name, value) in &self.keywords {
            let value = value.get(frame)?;
            match name {
                Some(name) => add_keyword(args, callee, name.clone(), value)?,
                None => add_mapping(args, callee, &value)?,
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
            args.positional.extend(all_items(&iterable)?);
        }
        Ok(())
    }
}

fn add_mapping(
    args: &mut OwnedArgs,
    callee: &PyObject,
    mapping: &PyObject,
) -> PyResult<()> {
    let Some(pairs) = catch(&ATTRIBUTE_ERROR, mapping_pairs(mapping))? else {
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
    let keywords = args.keywords.get_or_insert_default();
    if keywords.iter().any(|(given, _)| *given == name) {
        raise!(
            TYPE_ERROR,
            "{} got multiple values for keyword argument '{name}'",
            title(callee)?
        );
    }
    keywords.push((name, value));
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
        let is_spread = node.arguments.args.iter().any(Expr::is_starred_expr)
            || node.arguments.keywords.iter().any(|keyword| keyword.arg.is_none());
        let (first, method, name) = match &*node.func {
            Expr::Attribute(method) => {
                site.line = self.line(&method.attr);
                let receiver = self.operand(&method.value)?;
                (receiver, Some(self.dot(method)), method.attr.as_str())
            }
            other => (
                self.inner(other)?,
                None,
                other.as_name_expr().map_or("", |name| &name.id),
            ),
        };
        let arguments =
            self.arguments(&node.arguments.args, &node.arguments.keywords, true)?;
        let (as_method, collects) = (method.is_some() && !is_spread, name == "collect");
        Ok(Box::new(move |frame| {
            let (first, mut args) = (first.get(frame)?, OwnedArgs::default());
            let callee = match &method {
                None => first,
                Some(dot) => {
                    match as_method.then(|| dot.cache.method(&first)).flatten() {
                        Some(function) => {
                            args.positional.push(first);
                            function
                        }
                        None => {
                            read_method(first, dot, as_method.then_some(&mut args))?
                        }
                    }
                }
            };
            if collects {
                release_pinned();
            }
            arguments
                .gather(frame, &callee, &mut args)
                .inspect_err(|_| args.clear())?;
            site.run("Call", &[], || call_owned(callee, &mut args, as_method))
                .and_then(vm::after_call)
        }))
    }
}

/// CPython would not bind a slot wrapper either, so one that was borrowed from an unrelated
/// type fails when it is called, and in other words.
#[inline(never)]
fn read_method(obj: Owned, dot: &Dot, args: Option<&mut OwnedArgs>) -> PyResult {
    dot.of(&obj).or_else(|error| {
        let ty = type_of(&obj);
        let is_unbindable = |found: &Owned| {
            downcast::<PyWrapperDescrObject>(found)
                .is_some_and(|wrapper| !ty.is_subtype(wrapper.d_common.owner()))
        };
        let reads_generically = ty.tp_getattro.same_as(&OBJECT_TYPE.tp_getattro);
        match (find_in_mro(ty, dot.cache.name())?.filter(is_unbindable), args) {
            (Some(wrapper), Some(args)) if reads_generically => {
                args.positional.push(obj.clone());
                Ok(wrapper)
            }
            _ => Err(error),
        }
    })
}
