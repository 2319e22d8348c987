//! Why an object died just then, or did not.

use super::super::history::Seen;
use super::prelude::*;

/// What an act is about to let go of, and the name that it goes by.
pub fn displaced(act: &Act) -> Vec<(String, Seen)> {
    let old = match act.verb {
        Verb::Bind(home) | Verb::Unbind(home) => {
            super::names::current(act.frame(), home, &act.name)
        }
        Verb::Write | Verb::Delete => {
            act.get(0).and_then(|obj| peek::own(&obj, &act.name))
        }
        Verb::DelItem | Verb::Method("clear" | "pop" | "remove" | "discard") => {
            let inside = act.get(0).map_or(Vec::new(), |obj| peek::contents(&obj, 2));
            inside
                .into_iter()
                .find(|each| act.size == Some(1) && peek::is_mourned(each))
        }
        _ => None,
    };
    let is_dropped =
        matches!(act.verb, Verb::Unbind(_) | Verb::Delete)
            || act.operands.last().is_some_and(|new| {
                new.source.is_none() && new.seen == Seen::new(&NONE)
            }) && old.as_deref().is_some_and(peek::is_mutable);
    // The end of an `except` clears its variable in two steps.
    let is_notable = |old: &Owned| {
        let is_exception = downcast::<PyBaseExceptionObject>(old).is_some();
        peek::is_mourned(old)
            || is_dropped
                && gc_head(old).is_some()
                && !old.is_immortal()
                && !is_exception
    };
    let name = if act.text.is_empty() { &act.name } else { &act.text };
    Vec::from_iter(old.filter(is_notable).map(|old| (name.clone(), Seen::new(&old))))
}

/// What keeps `obj` alive, as the end of a sentence, and the topic that it belongs to.
fn kept_by(obj: &PyObject, name: &str) -> Option<(String, Topic)> {
    let search = holders::keeper(obj);
    if let Some(holder) = search.found.first() {
        return Some((format!("it is still held by {}.", holder.words), on::COUNTING));
    }
    only_if(search.is_complete)?;
    let rest = "Counting cannot free it, so it waits for the cycle collector.";
    Some(match holders::cycle(obj, name) {
        Some(holder) => (
            format!(
                "it is still held by {}, which is a cycle that no variable leads to. \
                 {rest}",
                holder.words
            ),
            on::CYCLES,
        ),
        None => (
            "it is still held by something that no variable leads to.".into(),
            on::CYCLES,
        ),
    })
}

/// The act has let go of an object, which has outlived that.
pub fn let_go(act: &Act, name: &str, obj: &PyObject) -> Said {
    only_if(!act.has_failed)?;
    // Whoever has passed it to us is counted too.
    let (count, ty) = (obj.ob_refcnt.get() - 1, type_of(obj));
    let was_local = !matches!(
        act.verb,
        Verb::Bind(_)
            | Verb::Unbind(_)
            | Verb::Write
            | Verb::Delete
            | Verb::DelItem
            | Verb::Method(_)
    ) || act.call_count > 0 && act.displaced[0].0 != name;
    let is_stored_again = act.all().any(|(_, each)| each.is(obj));
    let near = holders::holders(obj, 1).found;
    let is_named =
        near.first().is_some_and(|holder| holder.parent.is_none() || holder.is_passing);
    only_if(
        !is_stored_again
            && !(was_local && (is_named || !near.is_empty() && !act.has_made(obj))),
    )?;
    let (why, topic) =
        kept_by(obj, name).unwrap_or(("it lives on.".into(), on::COUNTING));
    let start = match was_local {
        true => format!(
            "{} has ended, and the count of its `{name}` falls to {count}",
            if act.text.is_empty() { "The call".into() } else { act.whole() }
        ),
        false => format!("The count of the `{ty}` falls to {count}"),
    };
    let unheard = peek::written(ty, "__del__")
        .map_or("", |_| " Its `__del__` is not called yet.");
    let weight = if peek::is_mourned(obj) || topic == on::CYCLES {
        Weight::Surprising
    } else {
        Weight::Decisive
    };
    let stored = near.first().and_then(|holder| history::made(holder.parent.as_ref()?));
    Some(
        topic
            .says(weight, format!("{start}: {why}{unheard}"))
            .since(stored)
            .step_in("decref"),
    )
}

pub fn told(act: &Act, heard: &Heard) -> Said {
    let is_collecting = act.heard("collect_generation").is_some();
    let text = heard.text.clone();
    match &*heard.function {
        "Generator::close" => Some(on::CLOSING.decisive(text)),
        "is_resurrected" => {
            Some(on::FINALIZERS.surprising(text + " It will not be called again."))
        }
        "call_finalizer" => {
            let ty = heard.class(0)?;
            let finalizer = peek::written(&ty, "__del__")?.place("__del__");
            Some(match is_collecting {
                true => {
                    on::FINALIZERS.decisive(format!("The collector calls {finalizer}."))
                }
                false => on::COUNTING.decisive(format!(
                    "The last reference to {} goes here, so its `__del__` is called \
                     at once.",
                    a(&ty)
                )),
            })
        }
        "clear_list" => {
            let ty = heard.class(0)?;
            let why = match ty.is(&METHOD_TYPE) {
                true => {
                    " A bound method is made afresh at each read, and nothing else \
                     held this one."
                }
                false => "",
            };
            let when = if act.text.is_empty() {
                "here".into()
            } else {
                format!("during {}", act.whole())
            };
            Some(on::WEAK.surprising(format!(
                "A weak reference does not keep the `{}` alive, and is cleared when that \
                 is freed, {when}.{why}",
                *ty
            )))
        }
        _ => None,
    }
}

/// The collector has run. Something may have died, and something else may not have.
pub fn collected(act: &Act, _: &PyObject) -> Said {
    let step = act.heard("collect_generation")?.step;
    let cleared =
        act.all_heard(&["call_clear", "call_finalizer", "clear_list"]).into_iter();
    let mut kinds = Vec::new();
    for ty in
        cleared.filter_map(|heard| heard.class(0)).filter(|ty| ty.has(flags::HEAPTYPE))
    {
        kinds.extend(Some(a(&ty)).filter(|kind| !kinds.contains(kind)));
    }
    if !kinds.is_empty() {
        let text = format!(
            "The collector finds objects that only a cycle was holding, among them {}.",
            and(kinds)
        );
        return Some(on::COLLECTING.surprising(text).resting_on(step));
    }
    only_if(act.verb == Verb::Function("collect"))?;
    let survivor = history::living(20, peek::is_mourned).into_iter().find_map(|obj| {
        let holder = holders::keeper(&obj)
            .found
            .pop()
            .filter(|holder| holder.parent.is_some())?;
        Some((obj, holder))
    });
    let (obj, holder) = survivor?;
    let at = history::made(&obj);
    let text = format!(
        "The collector cannot free the `{}`, since it is still held by {}.{}",
        type_of(&obj),
        holder.words,
        it_was("made", at)
    );
    Some(on::COLLECTING.surprising(text).since(at).resting_on(step))
}

/// A weak reference has been called.
pub fn weakly(act: &Act, result: &PyObject) -> Said {
    let weak =
        act.get(0).filter(|_| act.verb == Verb::Call && act.operands.len() == 1)?;
    downcast::<PyWeakReference>(&weak)?;
    if result.is(&NONE) {
        let at = history::changed(&weak).map(|(at, _)| at);
        let when = at.map_or(String::new(), |at| format!(" during {at}"));
        let text = format!(
            "{} did not keep its object alive, and that was freed{when}.",
            act.words(0)
        );
        return Some(on::WEAK.surprising(text).since(at));
    }
    let (why, topic) = kept_by(result, &act.text)?;
    Some(topic.decisive(format!("The `{}` is alive: {why}", type_of(result))))
}

/// A built-in has been asked about an object's count or its address.
pub fn counted(act: &Act, _: &PyObject) -> Said {
    let obj = act.get(0)?;
    match act.verb {
        Verb::Function("id")
            if obj.ob_refcnt.get() == 2
                && holders::holders(&obj, 1).found.first()?.is_passing =>
        {
            Some(on::IDENTITY.surprising(format!(
                "Nothing else holds this `{}`, so it is freed as soon as `id` \
                 returns, and the next object may get its address.",
                type_of(&obj)
            )))
        }
        Verb::Function("getrefcount") if obj.is_immortal() => {
            Some(on::COUNTING.decisive(format!(
                "{} is immortal, so its count means nothing.",
                value(&obj)
            )))
        }
        Verb::Function("getrefcount") => {
            let found = holders::holders(&obj, 7)
                .found
                .into_iter()
                .filter(|holder| !holder.is_passing);
            let found = found
                .map(|holder| holder.words)
                .chain(["the call's own argument, unless that is borrowed".into()]);
            Some(on::COUNTING.decisive(format!(
                "The `{}` is held by {}.",
                type_of(&obj),
                and(found)
            )))
        }
        _ => None,
    }
}

pub fn no_weak_reference(act: &Act, _: &PyErr) -> Said {
    let (Verb::Function(name), obj) = (act.verb, act.get(0)?) else { return None };
    only_if((name == REF_TYPE.name() || name == "proxy") && list_head(&obj).is_none())?;
    let ty = type_of(&obj);
    let why = if peek::in_class(ty, "__slots__").is_some() {
        ": `__weakref__` is not among its `__slots__`"
    } else {
        ""
    };
    Some(on::WEAK.surprising(format!(
        "{} has no room for a list of weak references{why}.",
        capitalised(&a(ty))
    )))
}

/// What is alive when the program has ended, with a `__del__` or a `finally` yet to run.
pub fn left_at_the_end() -> Vec<Finding> {
    let has_finalizer = |obj: &PyObject| {
        peek::paused_in_block(obj).is_some()
            || peek::is_instance(obj)
                && peek::written(type_of(obj), "__del__").is_some()
    };
    let say = |obj: &Owned| {
        let ((why, topic), at) = (kept_by(obj, "self")?, history::made(obj));
        let which = at.map_or(String::new(), |at| format!(" from {at}"));
        let text = format!(
            "The `{}`{which} lives until Python shuts down: {why}",
            type_of(obj)
        );
        Some(topic.decisive(text).since(at))
    };
    history::living(3, has_finalizer).iter().filter_map(say).collect()
}

/// An object has been freed without its finalizer.
pub fn finalized_before(act: &Act) -> Said {
    only_if(act.all_heard(&["call_finalizer", "collect_generation"]).is_empty())?;
    let ty = act.heard("destroy")?.class(0)?;
    peek::written(&ty, "__del__")?;
    Some(on::FINALIZERS.surprising(format!(
        "The last reference to {} goes here, but its `__del__` has run before, and is \
         never called twice.",
        a(&ty)
    )))
}
