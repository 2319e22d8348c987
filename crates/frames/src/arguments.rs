//! Putting a call's arguments in a new frame. Every call of a Python function comes here.

use containers::tuple_of;
use object_header::{Owned, borrow_all};
use type_object::PyResult;

use crate::{Frame, StackRef, bind_keywords, check_nothing_missing};
use crate::{fill_in_keyword_defaults, too_many};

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
        frame.store(shape.named(), tuple_of(borrow_all(&surplus)));
    }
    bind_keywords(frame, keywords)?;
    if given > shape.positional && !shape.star_args {
        return Err(too_many(frame, given));
    }
    fill_in_defaults(frame);
    fill_in_keyword_defaults(frame)?;
    check_nothing_missing(frame)
}

/// The defaults belong to the function, so every call is given the very same objects.
pub fn fill_in_defaults(frame: &Frame) {
    let Some(defaults) = frame.function.func_defaults.get() else { return };
    let from_the_right = (0..frame.code.parameters.positional).rev();
    for (i, value) in from_the_right.zip(defaults.items().iter().rev()) {
        if !frame.is_filled(i) {
            frame.store(i, value.clone());
        }
    }
}
