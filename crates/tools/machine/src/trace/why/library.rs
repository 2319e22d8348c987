//! What `dataclasses`, `enum` and `abc` decide, read from what they leave on a class.

use super::prelude::*;

/// Two names in a class that is new, or is looped over, have one of its instances as value.
pub fn twins(act: &Act, result: &PyObject) -> Said {
    let looped = act.get(0).filter(|_| {
        act.verb.iterated() == Some(0) || act.verb == Verb::Function("len")
    });
    let class = super::classes::made(act, result)
        .or(looped.as_deref().and_then(peek::as_class))?;
    let members = members(class)?;
    members.iter().enumerate().take(200).find_map(|(i, (second, member))| {
        let (first, _) = members[..i].iter().find(|(_, each)| each.is(member))?;
        Some(on::ENUMS.surprising(format!(
            "`{class}.{second}` is not a member of its own, but a second name for \
             `{class}.{first}`, since their values are equal. A loop leaves it out."
        )))
    })
}

/// The members of an enumeration, by name.
fn members(class: &PyTypeObject) -> Option<Vec<(String, Owned)>> {
    Some(peek::named_entries(&*peek::own(class, "_member_map_")?))
}

/// A member has been read from its class.
pub fn member(act: &Act, result: &PyObject) -> Said {
    let class = type_of(result);
    only_if(act.verb == Verb::Read && act.get(0)?.is(class))?;
    let (first, _) = members(class)?.into_iter().find(|(_, each)| each.is(result))?;
    let (whole, inside) = (act.whole(), value(&*peek::own(result, "_value_")?));
    Some(match first == act.name {
        true => on::ENUMS.plain(format!(
            "{whole} is an instance of `{class}`, and {inside} is its `value`."
        )),
        false => on::ENUMS.surprising(format!(
            "{whole} is only a second name for `{class}.{first}`, since both have the \
             value {inside}."
        )),
    })
}

pub fn no_member(act: &Act, error: &PyErr) -> Said {
    let class = act
        .get(0)
        .filter(|_| error.matches(&VALUE_ERROR) || error.matches(&KEY_ERROR))?;
    let all = members(peek::as_class(&class)?)?.into_iter();
    let all = and(all.filter_map(|(name, each)| {
        Some(format!("`{name}` with {}", value(&*peek::own(&each, "_value_")?)))
    }));
    Some(on::ENUMS.surprising(format!(
        "A call finds a member by its value, and brackets by its name. There are \
         {all}."
    )))
}

/// Which names a dataclass goes by, and whether any that it might seem to are left out.
fn fields(ty: &PyTypeObject) -> Option<(String, bool)> {
    let found = peek::in_class(ty, "__dataclass_fields__")?;
    let (class, all) = (&*found.owner, peek::named_entries(&found.value));
    let is_left_out = |(name, each): &(String, Owned)| {
        !name.starts_with('_')
            && !super::reading::is_descriptor(each)
            && all.iter().all(|(field, _)| field != name)
    };
    let left_out = names(
        peek::unslotted(class).into_iter().filter(is_left_out).map(|(name, _)| name),
    );
    let mut text = match names(all.iter().map(|(name, _)| name)) {
        listed if listed.is_empty() => {
            format!("The dataclass `{class}` has no fields.")
        }
        listed => format!(
            "The methods that `dataclass` wrote for `{class}` go by its fields, \
             {listed}."
        ),
    };
    let is_ignored = |(_, field): &&(String, Owned)| {
        peek::own(field, "compare").and_then(|flag| as_bool(&flag)) == Some(false)
    };
    let ignored = names(all.iter().filter(is_ignored).map(|(name, _)| name));
    if !ignored.is_empty() {
        text += &format!(" Comparing leaves out {ignored}.");
    }
    let is_stale = |(name, field): &&(String, Owned)| {
        let values = peek::own(ty, name).zip(peek::own(field, "default"));
        values.is_some_and(|(own, default)| {
            !own.is(&default) && !super::reading::is_descriptor(&own)
        })
    };
    let stale = names(all.iter().filter(is_stale).map(|(name, _)| name));
    if !stale.is_empty() {
        text += &format!(
            " With no annotation, {stale} in `{ty}` changes no default: `__init__` \
             still stores the inherited one."
        );
    }
    if !class.is(ty) {
        text += &format!(" `{ty}` only inherits them, as it is not decorated itself.");
    } else if !left_out.is_empty() {
        text += &format!(
            " With no annotation, {left_out} is no field, but a plain attribute of \
             the class."
        );
    }
    Some((
        text,
        [left_out, ignored, stale].iter().any(|odd| !odd.is_empty()) || !class.is(ty),
    ))
}

fn about_fields(ty: &PyTypeObject, usual: Weight) -> Said {
    let (text, is_odd) = fields(ty)?;
    Some(on::DATACLASSES.says(if is_odd { Weight::Surprising } else { usual }, text))
}

/// A dataclass has been made, or one of its own comparisons used.
pub fn dataclass(act: &Act, result: &PyObject) -> Said {
    only_if(act.calls.first().is_some_and(|called| !called.is_own))?;
    match act.verb {
        Verb::Compare(_) => about_fields(type_of(&*act.get(0)?), Weight::Decisive),
        _ if act.kind == Some(MarkKind::Decorator) => {
            about_fields(peek::as_class(result)?, Weight::Plain)
        }
        _ => None,
    }
}

pub fn dataclass_refuses(act: &Act, error: &PyErr) -> Said {
    let called = act.calls.first();
    only_if(called.is_none_or(|called| !called.is_own))?;
    let first = act.get(0);
    let callee =
        first.as_deref().and_then(peek::as_class).filter(|_| act.verb == Verb::Call);
    let ty = &*callee
        .map(|class| class.new_ref())
        .into_iter()
        .chain(act.classes())
        .find(|class| fields(class).is_some())?;
    match called.map(|called| &*called.name) {
        Some("__setattr__" | "__delattr__") => {
            Some(on::DATACLASSES.surprising(format!(
                "`{ty}` is frozen: `dataclass` gave it a `{}` that refuses, even \
                 inside its own methods.",
                called?.name
            )))
        }
        Some("__hash__") => Some(on::HASHING.surprising(format!(
            "The hash of the dataclass `{ty}` is that of a tuple of its fields, so \
             each of those needs one too."
        ))),
        None if callee.is_some() && error.matches(&TYPE_ERROR) => {
            about_fields(ty, Weight::Decisive)
        }
        _ => None,
    }
}

/// An instance has been made of a class that looks abstract.
pub fn not_abstract(act: &Act, result: &PyObject) -> Said {
    let ty = type_of(result);
    only_if(act.verb == Verb::Call && act.get(0)?.is(ty) && is_programs(ty))?;
    if ty.has(flags::IS_ABSTRACT) {
        let lacking = peek::items(&*peek::own(ty, "__abstractmethods__")?, 7);
        return Some(on::ABSTRACT.surprising(format!(
            "`{ty}` still has the abstract {}. But only `object.__new__` checks for \
             that, and this instance is made by `{}.__new__`.",
            names(lacking.iter().filter_map(|name| as_str(name))),
            static_base(ty)
        )));
    }
    let pending =
        |class: &PyTypeObject| peek::size(&*peek::own(class, "__abstractmethods__")?);
    if pending(ty).is_some() {
        let is_root = |base: &HeldClass| {
            !is_programs(base)
                && pending(base) == Some(0)
                && bases_of(base).iter().all(|each| each.is(&OBJECT_TYPE))
        };
        only_if(bases_of(ty).iter().any(is_root))?;
        return Some(on::ABSTRACT.decisive(format!(
            "`{ty}` has no method that is marked abstract, so nothing stops it from \
             having instances."
        )));
    }
    let mut all = ty
        .ancestors()
        .into_iter()
        .filter(|class| is_programs(class))
        .flat_map(|class| peek::unslotted(&class));
    let is_marked = |name: &str| {
        peek::in_class(ty, name).is_some_and(|found| {
            peek::own(&found.value, "__isabstractmethod__").is_some()
        })
    };
    let (name, _) = all.find(|(name, _)| is_marked(name))?;
    Some(on::ABSTRACT.surprising(format!(
        "`{name}` is marked abstract, but only `ABCMeta` heeds that, and the \
         metaclass of `{ty}` is `{}`.",
        type_of(ty)
    )))
}

/// An instance of a dataclass has been made by an `__init__` that has no call of its hook.
pub fn no_post_init(act: &Act, result: &PyObject) -> Said {
    let ty = type_of(result);
    only_if(act.verb == Verb::Call && act.get(0)?.is(ty))?;
    peek::in_class(ty, "__dataclass_fields__")?;
    let (hook, init) =
        (peek::written(ty, "__post_init__")?, peek::written(ty, "__init__")?);
    let code = peek::code_of(&init.value)?;
    let is_way_on = |name: &&PyUnicodeObject| {
        ["__post_init__", "__init__"].contains(&name.as_str())
    };
    only_if(!routine_of(&code)?.names.iter().any(is_way_on))?;
    Some(on::DATACLASSES.surprising(format!(
        "{} does not call {}. That call is only in an `__init__` that `dataclass` \
         writes, for a class that has the method when it is decorated.",
        init.place("__init__"),
        hook.place("__post_init__")
    )))
}

/// The library has supplied a comparison, for a class that leaves equality to `object`.
pub fn derived_order(act: &Act, _: &PyObject) -> Said {
    let Verb::Compare(op) = act.verb else { return None };
    let ty = act.classes().next().filter(|ty| peek::written(ty, "__eq__").is_none())?;
    let name = super::operators::COMPARISONS[op as usize];
    let code = peek::code_of(&peek::written(&ty, name)?.value)?;
    only_if(!act.calls.first()?.is_own)?;
    let asks = |each: &Instruction| matches!(each, Instruction::Compare(_));
    only_if(routine_of(&code)?.compiled.instructions.iter().any(asks))?;
    Some(on::COMPARING.surprising(format!(
        "The library works out `{name}` from another comparison and from equality. \
         `{}` defines no `__eq__`, so two instances are never equal, even in a tie.",
        *ty
    )))
}

/// An operator of a `Counter` is about to meet counts that it does not keep.
pub fn counts_dropped(act: &Act) -> Said {
    let (Verb::Binary(op) | Verb::InPlace(op)) = act.verb else { return None };
    let class = peek::in_class(type_of(&*act.get(0)?), "_keep_positive")?.owner;
    let mut counts = act.all().flat_map(|(_, each)| peek::contents(&each, 100));
    let is_low = counts.any(|count| peek::number(&count).is_some_and(|n| n <= 0.0));
    only_if(is_low || op == Operator::Subtract)?;
    Some(on::IN_PLACE.surprising(format!(
        "The operators of `{}` keep only the counts that are above zero, and drop \
         every other entry.",
        *class
    )))
}
