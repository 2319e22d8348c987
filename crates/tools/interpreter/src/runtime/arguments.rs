//! Matching a call's arguments to a function's parameters.

use crate::prelude::*;
use crate::runtime::frame::Code;
use crate::runtime::function::Closure;
use crate::runtime::operands::Stack;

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

/// Arguments that the caller has given up, so that the callee alone keeps them alive.
#[derive(Default)]
pub struct OwnedArgs {
    pub keywords: Stack<(Rc<str>, Owned)>,
    pub positional: Stack<Owned>,
}

impl OwnedArgs {
    pub fn copy_of(args: Args) -> Self {
        Self {
            positional: args.positional.iter().map(|value| value.new_ref()).collect(),
            keywords: args
                .keywords
                .iter()
                .map(|(name, value)| ((*name).into(), value.new_ref()))
                .collect(),
        }
    }

    /// Lends them out, and then lets go of them, last first.
    pub fn lend<R>(self, callee: impl FnOnce(Args) -> R) -> R {
        let keywords: Vec<_> =
            self.keywords.iter().map(|(name, value)| (&**name, &**value)).collect();
        callee(Args { positional: borrow_all(&self.positional), keywords: &keywords })
    }
}

/// The variables that a call starts with. The inner error says what is wrong with it.
pub fn bind_arguments(
    code: &Code,
    closure: &Closure,
    args: OwnedArgs,
) -> PyResult<Result<Stack<Field>, String>> {
    let (shape, locals, given) =
        (&code.parameters, code.blank_locals(), args.positional.len());
    let named = shape.positional + shape.keyword_only;
    let (mut positional, keywords) =
        (args.positional.into_vec().into_iter(), args.keywords);
    locals[..shape.positional]
        .iter()
        .zip(&mut positional)
        .for_each(|(field, value)| field.set(value));
    if given == shape.positional
        && given == named
        && keywords.is_empty()
        && !shape.star_args
        && !shape.star_kwargs
    {
        return Ok(Ok(locals));
    }
    if shape.star_args {
        locals[named].set(tuple(positional.collect::<Vec<_>>()));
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
    Ok(complaint.map_or(Ok(locals), Err))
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
