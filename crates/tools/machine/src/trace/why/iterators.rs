//! Iterators and generators: what is put off until later, and what cannot be had twice.

use super::prelude::*;
use crate::loading::CO_GENERATOR;

/// When items were last taken from an iterator, or its own methods last moved it on.
fn last_drawn(obj: &PyObject) -> Option<history::Moment> {
    let (at, verb) = history::changed(obj).filter(|_| peek::is_iterator(obj))?;
    let is_moved =
        || history::made(obj).is_some_and(|made| made.outermost != at.outermost);
    (verb == Verb::Iterate || peek::is_instance(obj) && is_moved()).then_some(at)
}

/// Items are wanted from an iterator that has given some already.
pub fn spent(act: &Act) -> Said {
    let i = act.verb.iterated()?;
    let obj = act.get(i).filter(|obj| peek::is_iterator(obj))?;
    only_if(
        act.operands[i].source.as_ref().is_some_and(|name| !name.starts_with('.')),
    )?;
    let (words, kind) = (act.words(i), a(type_of(&obj)));
    let Some(at) = last_drawn(&obj) else {
        let mut behind = peek::sources(&obj, 2).into_iter();
        let Some((at, source)) =
            behind.find_map(|(each, _)| Some((last_drawn(&each)?, each)))
        else {
            only_if(act.verb == Verb::In && !peek::is_instance(&obj))?;
            return Some(on::ITERATORS.decisive(format!(
                "{words} is {kind}, so `in` takes items from it until one matches, \
                 and those are gone."
            )).notable_if(true));
        };
        let text = format!(
            "{words} has no items of its own. It takes them from {}, which {at} has \
             drawn on already.",
            a(type_of(&source))
        );
        return Some(on::ITERATORS.decisive(text).since(Some(at)));
    };
    let is_over =
        downcast::<PyGenObject>(&obj).is_some_and(|g| g.generator.frame().is_none());
    let state = match is_over {
        true => "It has finished, and has no more to give",
        false => "It goes on from there, and does not start again",
    };
    let is_expected = act.verb == Verb::Function("next") && !is_over;
    // An instance's `__iter__` may wind it back.
    let rewinds = peek::written(type_of(&obj), "__iter__").is_some_and(|found| {
        peek::attributes(&obj)
            .iter()
            .any(|(name, _)| super::missing::stores(&found.value, name))
    });
    let text = match rewinds {
        true => format!(
            "{words} is its own iterator, so all loops over it share one position, \
             last moved by {at}."
        ),
        false => format!(
            "{words} is {kind}, which is an iterator, and has been drawn on already, \
             by {at}. {state}."
        ),
    };
    let weight =
        if is_expected || rewinds { Weight::Decisive } else { Weight::Surprising };
    Some(on::ITERATORS.says(weight, text).since(Some(at)))
}

/// A built-in has made an iterator, and done none of the work.
pub fn lazy(act: &Act, _: &PyObject) -> Said {
    let Verb::Function(name @ ("map" | "filter" | "zip")) = act.verb else {
        return None;
    };
    let sizes = Vec::from_iter(act.all().map(|(_, each)| peek::size(&each)));
    let is_uneven = sizes.iter().any(|size| size.is_none() || *size != sizes[0]);
    if name == "zip"
        && is_uneven
        && act.nearby(0) == Some(Instruction::Call(sizes.len() as u32))
    {
        return Some(
            on::ITERATORS
                .decisive(
                    "`zip` will take an item from each in turn, and stop when one has \
                 none. What it has just taken from the others is then lost."
                        .into(),
                )
                .notable_if(
                    sizes.len() > 1
                        && act.get(0).is_some_and(|it| peek::is_iterator(&it)),
                ),
        );
    }
    let weight = if act.is_used() { Weight::Plain } else { Weight::Surprising };
    Some(on::ITERATORS.says(
        weight,
        format!(
            "`{name}` does nothing yet. It makes an iterator, which works out each \
             item when asked, and only once."
        ),
    ))
}

/// A generator expression is made. The compiler passes it an iterator as a hidden argument.
pub fn expression(act: &Act) -> Said {
    let code = peek::code_of(&*act.get(0).filter(|_| act.verb == Verb::Call)?)?;
    only_if(code.suspends && code.variables.first()?.name.as_str().starts_with('.'))?;
    let is_kept = matches!(
        act.nearby(1)?,
        Instruction::StoreName(_)
            | Instruction::StoreFast(_)
            | Instruction::StoreDeref(_)
            | Instruction::Return
            | Instruction::Pop
    );
    Some(
        on::GENERATORS.says(
            if is_kept { Weight::Decisive } else { Weight::Plain },
            "A generator expression takes its outermost iterable now. All the rest of \
             it is worked out later, as each item is asked for."
                .into(),
        ),
    )
}

/// A generator returns something.
pub fn returned(act: &Act) -> Said {
    only_if(
        act.verb == Verb::Return && act.frame().code.label.flags & CO_GENERATOR != 0,
    )?;
    let obj = act.get(0).filter(|obj| !obj.is(&NONE))?;
    Some(on::GENERATORS.surprising(format!(
        "`{}` has a `yield`, so it is a generator, and `return` only ends it. {} is \
         no item: it goes in the `StopIteration`, which a loop drops.",
        title(act.frame()),
        capitalised(&value(&obj))
    )))
}

/// A paused generator has been taken up again with an error.
pub fn thrown_in(raised: &Raised) -> Finding {
    on::CLOSING.surprising(format!(
        "{} is thrown in at this `yield`, so the lines after it are skipped. Only a \
         `finally`, or an `except` that fits, can run.",
        raised.words
    ))
}

/// `StopIteration` has come out of a generator's body.
pub fn escaped(act: &Act, error: &PyErr) -> Said {
    let (_, raised) = super::errors::inner(act)?;
    only_if(error.matches(&RUNTIME_ERROR) && raised.is(&STOP_ITERATION))?;
    Some(on::GENERATORS.surprising(format!(
        "The `StopIteration` raised {}, was not caught. It would pass for the \
         generator's own end, so it is turned into a `RuntimeError`.",
        raised.place()
    )))
}

/// A loop or a `next` is done with a generator that has some tidying up to do.
pub fn left_paused(act: &Act) -> Said {
    let is_done =
        act.nearby(0) == Some(Instruction::Pop) || act.verb == Verb::Function("next");
    let generator = act.get(0).filter(|_| is_done && !act.has_failed)?;
    let frame = peek::paused_in_block(&generator)?;
    let holder =
        holders::holders(&generator, 1).found.pop().filter(|h| !h.is_passing)?;
    let text = format!(
        "This leaves `{}` paused on line {}. The generator is still held by {}, so it is \
         not closed, and no `finally` or `__exit__` round that line has run yet.",
        title(&frame),
        frame.line(),
        holder.words
    );
    Some(on::CLOSING.surprising(text).since(history::made(&generator)))
}
