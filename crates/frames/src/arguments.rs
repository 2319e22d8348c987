//! Putting a call's arguments in a new frame. Every call of a Python function comes here.

use cycle_collector::{Owned, PyDictObject, PyResult, as_str, tuple};

use crate::{Frame, StackRef, check_nothing_missing, misfit, too_many, unexpected};

/// The shape of a parameter list. Among the variables, those that go by position come
/// first, then those that go by keyword only, then `*args`, and then `**kwargs`.
#[derive(Clone, Copy, Default)]
pub struct Parameters {
    /// How many can be given by position.
    pub positional: usize,
    /// How many of those can be given in no other way.
    pub positional_only: usize,
    /// How many can be given only by keyword.
    pub keyword_only: usize,
    /// Whether there is a `*args`.
    pub star_args: bool,
    /// Whether there is a `**kwargs`.
    pub star_kwargs: bool,
}

/// Keyword arguments: each name, which is a string, and its value.
pub type Keywords = Vec<(Owned, StackRef)>;

/// `initialize_locals`. The frame takes over the caller's references.
pub fn bind_arguments(
    frame: &Frame,
    mut positional: impl ExactSizeIterator<Item = StackRef>,
    keywords: Keywords,
) -> PyResult<()> {
    let (shape, given) = (frame.code.parameters, positional.len());
    for place in &frame.localsplus[..shape.positional] {
        place.set(positional.next());
    }
    let surplus: Vec<_> = positional.map(StackRef::into_owned).collect();
    if shape.star_args {
        frame.store(shape.named(), tuple(surplus));
    }
    bind_keywords(frame, keywords)?;
    if given > shape.positional && !shape.star_args {
        return Err(too_many(frame, given));
    }
    fill_in_defaults(frame)?;
    check_nothing_missing(frame)
}

fn bind_keywords(frame: &Frame, keywords: Keywords) -> PyResult<()> {
    let (shape, variables) = (frame.code.parameters, &frame.code.variables);
    let extra = if shape.star_kwargs { Some(PyDictObject::new()?) } else { None };
    for (key, value) in &keywords {
        let name = as_str(key).unwrap_or_default();
        let mut named = shape.positional_only..shape.named();
        match (named.find(|&i| variables[i].name.as_str() == name), &extra) {
            (Some(i), _) if frame.is_filled(i) => {
                let complaint = format!("got multiple values for argument '{name}'");
                return Err(misfit(frame, &complaint));
            }
            (Some(i), _) => frame.localsplus[i].set(Some(value.clone())),
            (None, Some(extra)) => _ = extra.insert(key, value)?,
            (None, None) => return Err(unexpected(frame, name, &keywords)),
        }
    }
    if let Some(extra) = extra {
        frame.store(shape.named() + usize::from(shape.star_args), extra.into_object());
    }
    Ok(())
}

/// The defaults belong to the function, so every call is given the very same objects.
fn fill_in_defaults(frame: &Frame) -> PyResult<()> {
    let (shape, function) = (frame.code.parameters, &frame.function);
    if let Some(defaults) = function.func_defaults.get() {
        for (i, value) in (0..shape.positional).rev().zip(defaults.items().iter().rev())
        {
            if !frame.is_filled(i) {
                frame.store(i, value.clone());
            }
        }
    }
    let Some(defaults) = function.func_kwdefaults.get() else { return Ok(()) };
    for i in (shape.positional..shape.named()).filter(|&i| !frame.is_filled(i)) {
        if let Some(value) = defaults.get(frame.code.variables[i].name)? {
            frame.store(i, value);
        }
    }
    Ok(())
}
