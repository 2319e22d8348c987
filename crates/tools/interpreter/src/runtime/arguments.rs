//! Matching a call's arguments to a function's parameters.

use crate::prelude::*;
use crate::runtime::frame::Code;
use crate::runtime::function::Closure;
use crate::runtime::operands::{Row, Stack};

/// The shape of a parameter list. Among the variables, the positional parameters come
/// first, then the keyword-only ones, then `*args`, then `**kwargs`.
#[derive(Default)]
pub struct Parameters {
    pub positional_only: usize,
    pub positional: usize,
    pub keyword_only: usize,
    pub star_args: bool,
    pub star_kwargs: bool,
}

impl Parameters {
    pub fn total(&self) -> usize {
        self.positional
            + self.keyword_only
            + usize::from(self.star_args)
            + usize::from(self.star_kwargs)
    }
}

pub type Keywords = Stack<(Rc<str>, Owned)>;

/// Arguments that the caller has given up, so that the callee alone keeps them alive.
#[derive(Default)]
pub struct OwnedArgs {
    pub keywords: Option<Box<Keywords>>,
    pub positional: Row,
}

impl OwnedArgs {
    #[inline(always)]
    pub fn copy_from(&mut self, args: &Args) {
        for value in args.positional {
            self.positional.push(value.new_ref());
        }
        for (name, value) in args.keywords {
            self.keywords
                .get_or_insert_default()
                .push(((*name).into(), value.new_ref()));
        }
    }

    /// Lets go of them, last first.
    #[inline(always)]
    pub fn clear(&mut self) {
        self.keywords = None;
        self.positional.clear();
    }

    /// Lends them out.
    #[inline(always)]
    pub fn lend<R>(&self, callee: impl FnOnce(Args) -> R) -> R {
        // SAFETY: only binding empties a field, and nothing is lent after that.
        let positional = unsafe { self.positional.borrowed() };
        let named;
        let keywords = if self.keywords.is_none() {
            &[][..]
        } else {
            named = self.named();
            &named
        };
        callee(Args { positional, keywords })
    }

    #[inline(never)]
    fn named(&self) -> Vec<(&str, &PyObject)> {
        let keywords = self.keywords.iter().flat_map(|keywords| keywords.iter());
        keywords.map(|(name, value)| (&**name, &**value)).collect()
    }
}

/// Turns `args.positional` into the variables that a call starts with. If the arguments
/// do not fit, says what is wrong with them.
#[inline(always)]
pub fn bind_arguments(
    code: &Code,
    closure: &Closure,
    args: &mut OwnedArgs,
) -> PyResult<Result<(), String>> {
    if code.plain_arity == Some(args.positional.len()) && args.keywords.is_none() {
        args.positional.widen(code.variables.len());
        return Ok(Ok(()));
    }
    bind_in_full(code, closure, args)
}

#[inline(never)]
fn bind_in_full(
    code: &Code,
    closure: &Closure,
    args: &mut OwnedArgs,
) -> PyResult<Result<(), String>> {
    let (shape, given) = (&code.parameters, args.positional.len());
    let named = shape.positional + shape.keyword_only;
    let (surplus, keywords) = (
        args.positional.split_off(shape.positional),
        args.keywords.take().map_or_else(Keywords::default, |keywords| *keywords),
    );
    args.positional.widen(code.variables.len());
    let locals = &args.positional;
    if shape.star_args {
        locals[named].set(tuple_of(borrow_all(&surplus)));
    }
    let extra = shape.star_kwargs.then(PyDictObject::new).transpose()?;
    for (name, value) in keywords.iter() {
        let place =
            (shape.positional_only..named).find(|&i| code.variables[i] == **name);
        match (place, &extra) {
            (Some(i), _) if locals[i].get().is_some() => {
                return Ok(Err(format!("got multiple values for argument '{name}'")));
            }
            (Some(i), _) => locals[i].set(value.clone()),
            (None, Some(extra)) => _ = extra.insert(&string(&**name), value)?,
            (None, None) => {
                return Ok(Err(unexpected_keyword(code, name, &keywords)));
            }
        }
    }
    if let Some(extra) = extra {
        locals[named + usize::from(shape.star_args)].set(extra.into_object());
    }
    let defaults = closure.defaults.get();
    let defaults = defaults.as_deref().map_or(&[][..], PyTupleObject::items);
    if given > shape.positional && !shape.star_args {
        let keyword_only =
            locals[shape.positional..named].iter().filter_map(Field::get).count();
        return Ok(Err(too_many(
            shape.positional,
            defaults.len(),
            given,
            keyword_only,
        )));
    }
    for (field, default) in
        locals[..shape.positional].iter().rev().zip(defaults.iter().rev())
    {
        field.set(field.get().unwrap_or_else(|| default.clone()));
    }
    if let Some(defaults) = closure.keyword_defaults.get() {
        for i in (shape.positional..named).filter(|&i| locals[i].get().is_none()) {
            locals[i].set(defaults.get(intern(&code.variables[i]))?);
        }
    }
    let missing = [
        (0..shape.positional, "positional"),
        (shape.positional..named, "keyword-only"),
    ];
    let complaint = missing.into_iter().find_map(|(places, kind)| {
        let names: Vec<_> = places
            .filter(|&i| locals[i].get().is_none())
            .map(|i| &*code.variables[i])
            .collect();
        (!names.is_empty()).then(|| missing_arguments(kind, &names))
    });
    Ok(complaint.map_or(Ok(()), Err))
}

fn unexpected_keyword(
    code: &Code,
    name: &str,
    keywords: &[(Rc<str>, Owned)],
) -> String {
    let shape = &code.parameters;
    let names: Vec<_> = code.variables[..shape.positional + shape.keyword_only]
        .iter()
        .map(String::as_str)
        .collect();
    let (by_position, by_name) = names.split_at(shape.positional_only);
    let misplaced: Vec<_> = by_position
        .iter()
        .copied()
        .filter(|p| keywords.iter().any(|k| *k.0 == **p))
        .collect();
    if !misplaced.is_empty() {
        return format!(
            "got some positional-only arguments passed as keyword arguments: '{}'",
            misplaced.join(", ")
        );
    }
    let hint = nearest(name, by_name).map(|near| format!(". Did you mean '{near}'?"));
    format!("got an unexpected keyword argument '{name}'{}", hint.unwrap_or_default())
}

fn too_many(most: usize, defaults: usize, given: usize, keyword_only: usize) -> String {
    let takes = match defaults {
        0 => format!("{most} positional argument{}", plural(most)),
        _ => format!(
            "from {} to {most} positional arguments",
            most as isize - defaults as isize
        ),
    };
    let given = match keyword_only {
        0 => format!("{given} {}", if given == 1 { "was" } else { "were" }),
        n => format!(
            "{given} positional argument{} (and {n} keyword-only argument{}) were",
            plural(given),
            plural(n)
        ),
    };
    format!("takes {takes} but {given} given")
}
