//! One object with several holders, and changes that all of them see.

use super::prelude::*;

/// The last change in place to a container, as a clause.
fn last_change(obj: &PyObject) -> Option<(history::Moment, String)> {
    let (at, verb) = history::changed(obj).filter(|_| peek::is_container(obj))?;
    let how = match verb {
        Verb::Method(name) => format!("called its `{name}`"),
        Verb::SetItem => "assigned to an item".into(),
        Verb::DelItem => "deleted an item".into(),
        Verb::InPlace(_) => "used an augmented assignment on it".into(),
        _ => return None,
    };
    only_if(history::made(obj)?.run != at.run)?;
    let clause = if at.in_library {
        format!("library code {how}, during {at}")
    } else {
        format!("{at} {how}")
    };
    Some((at, clause))
}

/// Adds to a value's story the last change that was made to it in place, or to one of its items.
pub fn with_changes(mut story: Finding, obj: &PyObject) -> Finding {
    let shared = |obj: &PyObject| {
        let found = others(obj);
        (found.len() > 1).then(|| and(found.into_iter().map(|holder| holder.words)))
    };
    let inner = peek::contents(obj, 20)
        .into_iter()
        .filter_map(|item| Some((last_change(&item)?, item)));
    let inner = inner.max_by_key(|((at, _), _)| at.order);
    let inner = inner.and_then(|(change, item)| Some((change, shared(&item)?, item)));
    let (at, is_shared) = if let Some(((at, clause), all, item)) = inner {
        story.text += &format!(
            " The `{}` inside is one object, held as {all}, and {clause}.",
            type_of(&item)
        );
        (at, true)
    } else if let Some((at, clause)) = last_change(obj) {
        let all = shared(obj).filter(|_| history::made(obj).is_some());
        story.text += &match &all {
            Some(all) => format!(" It is one object, held as {all}, and {clause}."),
            None => format!(" It last changed when {clause}."),
        };
        (at, all.is_some())
    } else {
        return story;
    };
    if is_shared && story.weight < Weight::Decisive {
        story.weight = Weight::Decisive;
    }
    story.since(Some(at))
}

/// The lasting references to `obj`.
fn others(obj: &PyObject) -> Vec<holders::Holder> {
    let mut found = holders::holders(obj, 5.min(obj.ob_refcnt.get() as usize)).found;
    found.retain(|holder| !holder.is_passing);
    found.dedup_by(|a, b| a.words == b.words);
    found
}

/// An object has been changed in place.
pub fn changed(act: &Act, result: &PyObject) -> Said {
    let obj = act.get(0)?;
    let is_change = match act.verb {
        Verb::InPlace(_) => result.is(&obj) && peek::is_mutable(&obj),
        Verb::Write => peek::is_instance(&obj) && !act.is_self(&obj),
        Verb::Method("pop" | "setdefault" | "add" | "discard") => {
            act.size != peek::size(&obj)
        }
        verb => verb.mutates() && peek::is_container(&obj),
    };
    only_if(is_change && act.operands[0].source.is_some())?;
    let (found, at) = (others(&obj), history::made(&obj));
    let start = format!("This changes the `{}` in place", type_of(&obj));
    let all = and(found.iter().map(|holder| holder.words.clone()));
    let made = it_was("made", at);
    let is_common = found.iter().any(|holder| holder.is_common);
    let finding = match found.len() {
        // One reference is the operand, and the other is ours.
        0 if obj.ob_refcnt.get() == 2 && (act.verb.stores() || !act.is_used()) => {
            on::NAMES.surprising(format!(
                "{start}, but nothing holds the one that {} gave, so the change is \
                 lost with it.",
                act.words(0)
            ))
        }
        0 => return None,
        1 if is_common => {
            on::NAMES.surprising(format!("{start}, and that is {all}.{made}"))
        }
        1 if act.operands[0].is_computed
            && found[0].parent.is_some()
            && !matches!(act.verb, Verb::Write | Verb::InPlace(_)) =>
        {
            on::NAMES.decisive(format!(
                "{start}. It is not a copy, but {all} itself, and nothing is assigned \
                 to {}.",
                act.words(0)
            ))
        }
        1 if act.verb == Verb::Write || matches!(act.verb, Verb::InPlace(_)) => {
            return None;
        }
        1 => on::NAMES
            .plain(format!("{start}. Nothing is assigned to {}.", act.words(0))),
        _ => {
            let text = format!(
                "{start}. It is one object, held as {all}, so all see it.{made}"
            );
            if act.verb == Verb::Write {
                on::NAMES.decisive(text)
            } else {
                on::NAMES.surprising(text)
            }
        }
    };
    // That a function can change what it was given, or what it names outright, is no news.
    let is_unexpected = |holder: &holders::Holder| {
        holder.words != act.words(0)
            && (holder.parent.is_some() || act.frame().namespace.get().is_some())
    };
    let is_notable = finding.weight > Weight::Plain
        && (act.verb != Verb::Write
            || found.len() > 1 && found.iter().all(|h| h.parent.is_none()))
        && (found.is_empty() || found.iter().any(is_unexpected));
    Some(finding.since(at).notable_if(is_notable))
}

/// A container is changed while a loop is going through it.
pub fn while_looping(act: &Act) -> Said {
    let obj = act.get(0).filter(|obj| act.verb.mutates() && peek::is_container(obj))?;
    let stacks =
        peek::frames().take(8).flat_map(|frame| Vec::from_iter(peek::stack(&frame)));
    let mut walks = stacks.flat_map(|each| peek::sources(&each, 2));
    let ((_, iterator), words) = (walks.find(|(over, _)| over.is(&obj))?, act.words(0));
    if downcast::<PyListObject>(&obj).is_some() {
        only_if(
            act.verb != Verb::SetItem
                && ITERATOR_TYPES.iter().any(|ty| type_of(&iterator).is(ty)),
        )?;
        // SAFETY: that is the struct of each of those types.
        let next = unsafe { &*iterator.as_ptr().cast::<PyIterObject>() }.it_index.get();
        return Some(on::ITERATORS.surprising(format!(
            "A loop is going through {words}. It knows only that position {next} is \
             next, whichever item has moved there by then."
        )));
    }
    only_if(act.verb != Verb::SetItem || !act.had_key)?;
    Some(on::ITERATORS.surprising(format!(
        "A loop is going through {words}, and will refuse to go on if its size \
         changes."
    )))
}

/// A new container holds old objects, or one object many times.
pub fn repeated(act: &Act, result: &PyObject) -> Said {
    let is_copy = matches!(
        act.verb,
        Verb::Method("copy") | Verb::Function("list" | "dict" | "tuple")
    ) || act.verb == Verb::Item && act.operands.len() == 1
        || act.verb == Verb::Call
            && act.calls.first().is_some_and(|called| !called.is_own);
    let is_repeat =
        matches!(act.verb, Verb::Binary(Operator::Multiply) | Verb::Method("fromkeys"));
    only_if((is_copy || is_repeat) && act.all().all(|(_, each)| !each.is(result)))?;
    let parts = |obj: &PyObject| {
        let own = peek::attributes(obj).into_iter().map(|(_, value)| value);
        let all = peek::contents(obj, 50)
            .into_iter()
            .chain(own.filter(|_| peek::is_instance(obj)));
        Vec::from_iter(all.filter(|each| {
            if is_repeat { peek::is_mutable(each) } else { peek::is_container(each) }
        }))
    };
    let (inside, whole) = (parts(result), act.whole());
    if is_repeat {
        let first = inside
            .first()
            .filter(|first| inside[1..].iter().any(|each| each.is(first)))?;
        return Some(on::LISTS.surprising(format!(
            "{whole} repeats a reference, and copies nothing. The result holds one \
             and the same `{}` again and again.",
            type_of(first)
        )));
    }
    let hiding = |(name, own): (String, Owned)| {
        let found = peek::written(type_of(result), &name)?;
        only_if(
            super::reading::is_descriptor(&found.value)
                && !takes_priority(&found.value),
        )?;
        act.all().find(|(_, old)| peek::own(old, &name).is_some_and(|v| v.is(&own)))?;
        Some(on::LOOKUP.surprising(format!(
            "{whole} copies the instance's own `{name}`, {}, with the rest. In the copy too it hides {}.",
            value(&own), found.place(&name)
        )))
    };
    if let Some(finding) = peek::unslotted(result)
        .into_iter()
        .find_map(hiding)
        .filter(|_| act.has_made(result) && peek::is_instance(result))
    {
        return Some(finding);
    }
    let (i, shared) = act.all().find_map(|(i, old)| {
        only_if(peek::size(&old).is_some() == peek::size(result).is_some())?;
        Some((
            i,
            parts(&old)
                .into_iter()
                .find(|each| inside.iter().any(|new| new.is(each)))?,
        ))
    })?;
    let text = format!(
        "{whole} is a new `{}`, but a shallow copy. The `{}` inside, {}, is the very \
         one that {} has.",
        type_of(result),
        type_of(&shared),
        value(&shared),
        act.words(i)
    );
    // One that is only looped over is gone before it can matter.
    let is_passing = (1..=2).any(|on| act.nearby(on) == Some(Instruction::GetIter));
    let weight = if is_passing { Weight::Aside } else { Weight::Surprising };
    Some(on::LISTS.says(weight, text).since(history::made(&shared)))
}

/// A copy has a function of the original's, which goes on working on the original.
pub fn still_tied(act: &Act, result: &PyObject) -> Said {
    only_if(
        act.verb == Verb::Call && !act.calls.first()?.is_own && act.has_made(result),
    )?;
    let (i, old) = act.all().find(|(_, each)| type_of(each).is(type_of(result)))?;
    let parts = peek::attributes(result).into_iter().map(|(_, part)| part);
    let mut parts =
        parts.flat_map(|part| peek::contents(&part, 50).into_iter().chain([part]));
    let leads_back = |part: &Owned| {
        let cells =
            downcast::<PyFunctionObject>(part).and_then(|f| f.func_closure.get());
        let cells = cells.map_or(Vec::new(), |cells| peek::items(&cells, 20));
        let is_method = downcast::<PyMethodObject>(part).is_some();
        let holders = cells.iter().chain(is_method.then_some(part));
        holders.flat_map(|each| peek::referents(each)).any(|held| held.is(&old))
    };
    let shared = parts.find(leads_back)?;
    Some(on::CLOSURES.surprising(format!(
        "{} does not copy {}. Called from the copy, that still works on the original, {}.",
        act.whole(),
        value(&shared),
        act.words(i)
    )))
}

/// A loop has found that its container was changed.
pub fn changed_size(act: &Act, error: &PyErr) -> Said {
    let iterator = act
        .get(0)
        .filter(|_| act.verb == Verb::Advance && error.matches(&RUNTIME_ERROR))?;
    let (obj, _) = peek::sources(&iterator, 2)
        .into_iter()
        .find(|(each, _)| peek::is_container(each))?;
    let (at, clause) = last_change(&obj)?;
    let text =
        format!("While the loop was going through the `{}`, {clause}.", type_of(&obj));
    Some(on::ITERATORS.surprising(text).since(Some(at)))
}

/// A name leaves a container that others still hold.
pub fn left_behind(act: &Act) -> Said {
    let Verb::Bind(home @ (Home::Namespace | Home::Global)) = act.verb else {
        return None;
    };
    let (old, new) =
        (super::names::current(act.frame(), home, &act.name)?, act.get(0)?);
    only_if(peek::is_container(&old) && !old.is(&new) && !new.is(&NONE))?;
    only_if(!matches!(act.nearby(-1)?, Instruction::ForIter(_)))?;
    let own = format!("`{}`", act.name);
    let rest = others(&old)
        .into_iter()
        .map(|holder| holder.words)
        .filter(|words| *words != own);
    let rest = Some(and(rest)).filter(|rest| !rest.is_empty())?;
    Some(on::NAMES.surprising(format!(
        "This only makes {own} name another object. The old `{}` is not changed, and \
         is still held as {rest}.",
        type_of(&old)
    )))
}
