//! Dictionaries and sets: what the hash decided, and whether `__eq__` had a say.

use built_ins::sets::as_set;

use super::prelude::*;
use super::sharing::with_changes;

/// How many of a table's keys are looked through.
const MOST: usize = 2000;

fn is_table(obj: &PyObject) -> bool {
    downcast::<PyDictObject>(obj).is_some() || as_set(obj).is_some()
}

/// The table and the key, if the act looks one up in the other.
fn lookup(act: &Act) -> Option<(Owned, Owned)> {
    let is_lookup = match act.verb {
        Verb::Method(name) => {
            matches!(name, "get" | "pop" | "setdefault" | "add" | "discard" | "remove")
        }
        verb => matches!(verb, Verb::Item | Verb::SetItem | Verb::DelItem | Verb::In),
    };
    act.get(0).filter(|table| is_lookup && is_table(table)).zip(act.get(1))
}

/// Whether the key is itself in the table. Equal strings count as one.
pub fn is_filed(act: &Act) -> bool {
    lookup(act).is_some_and(|(table, key)| {
        let is_it = |each: &Owned| {
            each.is(&key) || as_str(each).is_some_and(|text| as_str(&key) == Some(text))
        };
        peek::items(&table, MOST).iter().any(is_it)
    })
}

/// `setdefault` has been offered something that it does not take.
pub fn kept_old(act: &Act, result: &PyObject) -> Said {
    only_if(act.verb == Verb::Method("setdefault") && act.had_key)?;
    let new = act.get(2).filter(|new| !new.is(result) && peek::size(new) != Some(0))?;
    Some(on::KEYS.surprising(format!(
        "The key {} is there already, so `setdefault` keeps {}, and does not store {}.",
        value(&*act.get(1)?),
        value(result),
        value(&new)
    )))
}

/// A mapping of the library's has been given a key, and holds an equal one weakly instead.
pub fn weak_twin(act: &Act, _: &PyObject) -> Said {
    let key = act.get(1).filter(|key| {
        act.verb == Verb::SetItem && peek::written(type_of(key), "__eq__").is_some()
    })?;
    let filed = peek::items(&*peek::own(&*act.get(0)?, "data")?, MOST);
    let filed = filed.iter().map(|each| downcast::<PyWeakReference>(each)?.referent());
    let filed: Vec<_> = filed.collect::<Option<_>>()?;
    only_if(!filed.is_empty() && filed.iter().all(|each| !each.is(&key)))?;
    Some(on::WEAK.surprising(format!(
        "An equal key is there already, and that one stays. The entry lasts as long as \
         the older `{}` does, whatever becomes of {}.",
        type_of(&key),
        act.words(1)
    )))
}

/// The first comparison in a lookup.
pub fn same_hash(act: &Act, heard: &Heard) -> Said {
    lookup(act).filter(|_| {
        heard.function == "rich_compare" && act.heard("rich_compare").is_none()
    })?;
    let text = format!(
        "An entry has the same hash, but its key is another object, so ask `{}` about \
         `==`.",
        *heard.class(0)?
    );
    Some(on::KEYS.says(Weight::Aside, text).instead())
}

/// The instance in a key whose own `__hash__` or `__eq__` may matter.
fn programs_part(key: &PyObject) -> Option<Owned> {
    let parts = std::iter::once(key.new_ref()).chain(peek::items(key, 10));
    parts.into_iter().find(|each| peek::is_instance(each))
}

/// Words for where a class's hash comes from.
fn hash_of(ty: &PyTypeObject) -> Option<String> {
    let found = peek::in_class(ty, "__hash__")?;
    let by_address = peek::in_class(&OBJECT_TYPE, "__hash__")?.value.is(&found.value);
    Some(match by_address {
        true => format!("{} is hashed by its address", a(ty)),
        false => format!("the hash is that of `{}.__hash__`", *found.owner),
    })
}

/// Unequal hashes surprise if the program wrote `__eq__` or `__hash__`, which may then disagree.
fn weight_of_hashes(ty: &PyTypeObject) -> Weight {
    let made = |name| history::made(&peek::written(ty, name)?.value);
    let mut both = ["__eq__", "__hash__"].into_iter().filter_map(made);
    if both.any(|at| !at.in_library) { Weight::Surprising } else { Weight::Decisive }
}

/// Whether a method of `ty` reads an attribute, itself or through so many other methods.
fn reads(ty: &PyTypeObject, method: &str, name: &str, depth: usize) -> bool {
    let code = peek::written(ty, method).and_then(|found| {
        let getter =
            downcast::<PyPropertyObject>(&found.value).and_then(|p| p.prop_get.get());
        peek::code_of(&getter.unwrap_or(found.value))
    });
    let all =
        code.as_ref().and_then(|code| routine_of(code)).map_or(&[][..], |r| &r.names);
    all.iter()
        .map(|each| each.as_str())
        .any(|each| each == name || depth > 0 && reads(ty, each, name, depth - 1))
}

/// An attribute of a key is changed, and its hash depends on that.
pub fn changing_key(act: &Act) -> Said {
    let (obj, name) = (act.get(0).filter(|_| act.verb == Verb::Write)?, &act.name);
    only_if(
        peek::own(&obj, name).is_some() && reads(type_of(&obj), "__hash__", name, 2),
    )?;
    let has_it = |table: &Owned| {
        is_table(table) && peek::items(table, MOST).iter().any(|key| key.is(&obj))
    };
    let mut all = holders::holders(&obj, 8).found.into_iter();
    let holder = all.find(|holder| holder.parent.as_ref().is_some_and(has_it))?;
    Some(on::KEYS.surprising(format!(
        "{} is {}, and its `__hash__` reads `{name}`. It stays filed under the hash that it had when it went in.",
        capitalised(&act.words(0)), holder.words
    )))
}

/// One of a table's keys has changed since it went in.
fn changed_key(table: &PyObject, key: &PyObject) -> Said {
    let filled = history::changed(table).map(|(at, _)| at).or(history::made(table))?;
    let mut pairs = peek::items(table, 100).into_iter().zip(peek::contents(table, 100));
    pairs.find_map(|(old, held)| {
        only_if(type_of(&old).is(type_of(key)))?;
        let filed = history::of_item(table, &old, Some(&held)).unwrap_or(filled);
        let (name, at) = peek::attributes(&old).into_iter().find_map(|(name, each)| {
            let at = history::of_attribute(&old, &name, Some(&each))?;
            (at.order > filed.order && reads(type_of(key), "__hash__", &name, 2)).then_some((name, at))
        })?;
        let text = format!(
            "The key {} is filed under the hash that it had when it went in. Since then {at} has assigned to its `{name}`, which `__hash__` reads, and an entry is never moved.",
            key_words(&old)
        );
        Some(on::KEYS.surprising(text).since(Some(at)).step_in("PyDictObject::find"))
    })
}

/// The key was not found.
fn miss(act: &Act, table: &PyObject, key: &PyObject) -> Said {
    let is_by_table = |called: &Called| {
        matches!(&*called.name, "__hash__" | "__eq__" | "__missing__")
    };
    only_if(act.calls.iter().all(is_by_table) && act.size? <= MOST)?;
    let (words, was_compared) = (act.words(0), act.heard("rich_compare").is_some());
    if let Some(part) = programs_part(key).filter(|_| act.had_key) {
        let at = history::changed(&part).map(|(at, _)| at);
        let text = format!(
            "{} holds this very object, but under the hash that it had when it went \
             in. Its hash is different now, so it is not found.{}",
            capitalised(&words),
            it_was("last changed", at)
        );
        return Some(on::KEYS.surprising(text).since(at).step_in("PyDictObject::find"));
    }
    if let Some(finding) = changed_key(table, key) {
        return Some(finding);
    }
    let stored = peek::items(table, act.size?);
    let part = programs_part(key)
        .or_else(|| stored.iter().find_map(|each| programs_part(each)));
    let Some(part) = part.filter(|_| !stored.is_empty()) else {
        let keys = and(stored.iter().map(|each| value(each)));
        let has = if keys.is_empty() {
            "It is empty".into()
        } else {
            format!("It has {keys}")
        };
        let twin = as_str(key).and_then(|name| peek::own(table, name));
        let has = if twin.is_some() {
            has + ". Its attribute of that name is kept apart from its items"
        } else {
            has
        };
        let at = history::of_item(table, key, None);
        let text = format!(
            "{} has no key {}. {has}.{}",
            capitalised(&words),
            value(key),
            it_was("deleted", at)
        );
        return only_if(
            act.has_failed || !matches!(act.verb, Verb::SetItem | Verb::Method("add")),
        )
        .map(|()| {
            on::KEYS
                .says(
                    if act.has_failed { Weight::Decisive } else { Weight::Plain },
                    text,
                )
                .since(at)
        });
    };
    let ty = type_of(&part);
    let has_eq = peek::written(ty, "__eq__").is_some();
    let finding = match (was_compared, has_eq) {
        (false, true) => on::HASHING
            .surprising(format!(
                "No entry has this hash, so `__eq__` is not asked. Here {}.",
                hash_of(ty)?
            ))
            .weighing(weight_of_hashes(ty)),
        (false, false) => {
            on::HASHING.decisive(format!("No entry has this hash: {}.", hash_of(ty)?))
        }
        (true, true) => on::KEYS
            .decisive("An entry has this hash, but its key is not equal.".into()),
        (true, false) => on::KEYS.surprising(format!(
            "An entry has this hash, but `{ty}` defines no `__eq__`, so only the very \
             same object would match."
        )),
    };
    Some(finding.step_in("PyDictObject::find"))
}

pub fn absent(act: &Act, error: &PyErr) -> Said {
    let (table, key) = lookup(act).filter(|_| error.matches(&KEY_ERROR))?;
    miss(act, &table, &key)
}

pub fn searched(act: &Act, result: &PyObject) -> Said {
    let (table, key) = lookup(act)?;
    let grew = peek::size(&table)? > act.size?;
    if grew && act.verb == Verb::Item {
        return Some(on::BRACKETS.surprising(format!(
            "{} had no key {}, so its `__missing__` has added one, with {}. Reading \
             has changed it.",
            capitalised(&act.words(0)),
            value(&key),
            value(result)
        )));
    }
    let is_miss = match (act.verb, act.nearby(0)) {
        (Verb::In, Some(Instruction::In(opposite))) => as_bool(result)? == opposite,
        (Verb::Method("discard" | "pop"), _) => peek::size(&table) == act.size,
        (Verb::Method("get"), _) => {
            act.size? <= MOST
                && !peek::contents(&table, MOST).iter().any(|each| each.is(result))
        }
        _ => grew,
    };
    if is_miss {
        return miss(act, &table, &key);
    }
    let is_adding =
        matches!(act.verb, Verb::SetItem | Verb::Method("add" | "setdefault"));
    let replacing =
        if act.verb == Verb::SetItem { " Its value is replaced." } else { "" };
    let twin =
        peek::items(&table, MOST).into_iter().find(|old| are_one_number(old, &key));
    if let Some(twin) = twin {
        let mut finding = one_key(&twin, &key);
        finding.text += replacing;
        return Some(finding);
    }
    only_if(is_adding && !act.had_key && act.heard("rich_compare").is_some())?;
    programs_part(&key)?;
    Some(on::HASHING.surprising(format!(
        "An equal key with this hash is there already, so that one stays, and no \
         entry is added for {}.{replacing}",
        key_words(&key)
    )))
}

fn are_one_number(a: &PyObject, b: &PyObject) -> bool {
    let is_plain = |obj| peek::written(type_of(obj), "__eq__").is_none();
    let is_hashed_plainly = |obj| peek::written(type_of(obj), "__hash__").is_none();
    [a, b].into_iter().all(|obj| is_plain(obj) && is_hashed_plainly(obj))
        && !type_of(a).is(type_of(b))
        && peek::number(a).is_some()
        && peek::number(a) == peek::number(b)
}

fn one_key(old: &PyObject, new: &PyObject) -> Finding {
    let how = match peek::is_instance(old) || peek::is_instance(new) {
        true => ", as a plain number,",
        false => "",
    };
    let (old, new) = (value(old), value(new));
    on::HASHING.surprising(format!(
        "{new} is equal to {old}{how} and has the same hash, so they are one key. The key \
         that stays is the first, {old}."
    ))
}

/// The keys that an act puts in a new table.
fn gathered(act: &Act) -> Option<Vec<Owned>> {
    match act.verb {
        Verb::Collect => Some(act.all().map(|(_, key)| key).collect()),
        Verb::Function("set" | "frozenset") | Verb::Method("fromkeys") => {
            Some(peek::items(
                &*act.get(usize::from(act.verb == Verb::Method("fromkeys")))?,
                100,
            ))
        }
        _ => None,
    }
}

/// Several keys have gone into a new table.
pub fn collected(act: &Act, result: &PyObject) -> Said {
    let mut keys = gathered(act).filter(|_| is_table(result))?;
    keys.truncate(100);
    // A key that was merged with another may have been freed by now.
    for (i, new) in keys.iter().enumerate() {
        if let Some(old) = keys[..i].iter().find(|old| are_one_number(old, new)) {
            return Some(one_key(old, new));
        }
    }
    let kept = peek::items(result, 100);
    let ty = type_of(kept.iter().find(|each| peek::is_instance(each))?);
    only_if(
        kept.iter().filter(|each| type_of(each).is(ty)).count() > 1
            && act.called("__eq__").is_none(),
    )?;
    let finding = match (peek::written(ty, "__eq__"), act.heard("rich_compare")) {
        (Some(_), None) => on::HASHING
            .surprising(format!(
                "No two of these have the same hash, so `__eq__` is not asked, and all \
             are kept. Here {}.",
                hash_of(ty)?
            ))
            .weighing(weight_of_hashes(ty)),
        (None, _) if static_base(ty).is(&OBJECT_TYPE) => on::HASHING
            .decisive(format!(
                "`{ty}` defines no `__eq__`, so each instance is a different key, \
             whatever its attributes are."
            ))
            .notable_if(true),
        _ => return None,
    };
    Some(finding)
}

pub fn unhashable(act: &Act, error: &PyErr) -> Said {
    only_if(error.matches(&TYPE_ERROR))?;
    let keys = match (lookup(act), act.verb) {
        (Some((_, key)), _) => vec![key],
        (_, Verb::Function("hash")) => vec![act.get(0)?],
        // A cache makes a key of the arguments.
        (_, Verb::Call) if act.call_count == 0 => {
            peek::in_class(type_of(&*act.get(0)?), "cache_info")?;
            act.all().map(|(_, each)| each).collect()
        }
        _ => gathered(act)?,
    };
    let parts = keys.into_iter().flat_map(|key| {
        let inside = peek::items(
            &key,
            if downcast::<PyTupleObject>(&key).is_some() { 20 } else { 0 },
        );
        std::iter::once(key).chain(inside)
    });
    let gone = act.classes().filter(|_| act.verb == Verb::Collect);
    let mut classes = parts.map(|part| type_of(&part).new_ref()).chain(gone);
    let owner = classes.find_map(|class| peek::refusal_to_hash(&class))?;
    let mut finding = super::classes::why_no_hash(&owner);
    if act.verb == Verb::Call {
        finding
            .text
            .insert_str(0, "The cache makes a dictionary's key of the arguments. ");
    }
    Some(finding)
}

/// Which line stored the item that has been read.
pub fn item(act: &Act, result: &PyObject) -> Said {
    let (container, key) = (
        act.get(0).filter(|_| act.verb == Verb::Item && act.call_count == 0)?,
        act.get(1),
    );
    // Items move about in a list, so its stores hold only until some other kind of change.
    let is_settled = is_table(&container)
        || history::changed(&container).is_some_and(|(_, verb)| verb == Verb::SetItem);
    let at = key
        .filter(|_| is_settled)
        .and_then(|key| history::of_item(&container, &key, Some(result)));
    let text = format!("{} is {}.{}", act.whole(), value(result), it_was_stored(at));
    let weight = if at.is_some() || peek::is_container(result) {
        Weight::Plain
    } else {
        Weight::Aside
    };
    Some(with_changes(on::BRACKETS.says(weight, text).since(at), result))
}

pub fn view(act: &Act, _: &PyObject) -> Said {
    only_if(
        matches!(act.verb, Verb::Method("keys" | "values" | "items"))
            && is_table(&*act.get(0)?),
    )?;
    let is_kept = matches!(
        act.nearby(1)?,
        Instruction::StoreName(_) | Instruction::StoreFast(_) | Instruction::Return
    );
    is_kept.then(|| {
        on::NAMES.decisive(format!(
            "{} is a view of {}, and not a copy. It will show any later change.",
            act.whole(),
            act.words(0)
        ))
    })
}

pub fn needless_default(act: &Act, _: &PyObject) -> Said {
    lookup(act).filter(|_| act.verb != Verb::SetItem && act.had_key)?;
    only_if(act.operands.get(2)?.is_computed)?;
    Some(on::DEFAULTS.surprising(format!(
        "The key is there, but {} was run all the same: arguments are worked out \
         before the call.",
        act.words(2)
    )))
}
