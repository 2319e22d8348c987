//! Creating, changing and deleting attributes.

use super::prelude::*;
use super::reading::{is_descriptor, is_slot};

fn subject(act: &Act) -> Option<Owned> {
    act.get(0).filter(|_| matches!(act.verb, Verb::Write | Verb::Delete))
}

/// The model has turned to the instance's own attributes.
pub fn store(act: &Act, heard: &Heard) -> Said {
    only_if(heard.function == "generic_set_attr" && heard.types.is_empty())?;
    let (obj, name) = (subject(act)?, &act.name);
    let on_class = peek::in_class(type_of(&obj), name);
    let place = on_class.as_ref().map(|found| found.place(name));
    let finding = match (peek::own(&obj, name), act.get(1), on_class.zip(place)) {
        (Some(old), Some(new), _) if old.is(&new) => on::WRITING.plain(format!(
            "Store in the instance's own `{name}` the very object that it has already."
        )),
        (Some(old), Some(new), _) => on::WRITING.plain(format!(
            "Change the instance's own `{name}` from {} to {}.",
            value(&old),
            value(&new)
        )),
        (None, Some(new), None) => {
            let (ty, start) = (
                type_of(&obj),
                format!("Create `{name}` on the instance, as {}.", value(&new)),
            );
            let is_declared = peek::slot_names(ty).is_empty() || act.is_self(&obj);
            let hook = peek::written(ty, "__getattr__").filter(|_| !act.is_self(&obj));
            match (super::classes::undone_slots(ty).filter(|_| !is_declared), hook) {
                (Some(why), _) => on::SLOTS_UNDONE.surprising(format!("{start} {why}")),
                (_, Some(hook)) => on::HOOKS.surprising(format!(
                    "{start} {} has no part in a store, and is not asked for `{name}` from now on.", hook.place("__getattr__")
                )),
                _ => on::WRITING.plain(start),
            }
        }
        (None, Some(new), Some(_)) if is_special(name) => on::WRITING.plain(format!(
            "Create `{name}` on the instance, as {}. Only a dot will find it there.",
            value(&new)
        )),
        (None, Some(new), Some((found, place))) => {
            let rest = match is_descriptor(&found.value) {
                true if peek::is_function(&found.value) => "is a method".into(),
                true => format!("is {} with no `__set__`", a(type_of(&found.value))),
                false if found.value.is(&new) => "is that very object".into(),
                false => format!("is still {}", value(&found.value)),
            };
            on::WRITING.surprising(format!(
                "Create `{name}` on the instance, as {}. From now on it hides \
                 {place}, which {rest}.",
                value(&new)
            ))
        }
        (Some(_), None, None) => {
            on::WRITING.plain(format!("Delete the instance's own `{name}`."))
        }
        (Some(_), None, Some((_, place))) => on::WRITING.decisive(format!(
            "Delete the instance's own `{name}`, so that {place} is no longer hidden."
        )),
        (None, None, None) => {
            on::WRITING.decisive(format!("The instance has no `{name}` to delete."))
        }
        (None, None, Some((_, place))) => on::WRITING.surprising(format!(
            "The instance has no `{name}` of its own to delete, and `del` does not \
             reach {place}."
        )),
    };
    Some(finding.instead())
}

/// The class has a data descriptor, which takes the assignment.
pub fn descriptor(act: &Act, heard: &Heard) -> Said {
    only_if(heard.function == "generic_set_attr" && !heard.types.is_empty())?;
    let (obj, name) = (subject(act)?, &act.name);
    let peek::Found { owner, value: found } = peek::written(type_of(&obj), name)?;
    let (place, is_write) = (format!("`{}.{name}`", *owner), act.verb == Verb::Write);
    let finding = if let Some(property) = downcast::<PyPropertyObject>(&found) {
        let (accessor, role) = match is_write {
            true => (&property.prop_set, "setter"),
            false => (&property.prop_del, "deleter"),
        };
        if accessor.get().is_some() {
            on::SETTER.decisive(format!(
                "{place} is a property, so its {role} is called instead."
            ))
        } else {
            let other =
                twin_with_setter(type_of(&obj), name, property).filter(|_| is_write);
            let other = other
                .map(|other| format!(" The setter is on another property, `{other}`."));
            let other = other.unwrap_or_default();
            on::SETTER
                .surprising(format!("{place} is a property with no {role}.{other}"))
        }
    } else if is_slot(&found) {
        let done = match (is_write, peek::own(&obj, name)) {
            (true, None) => "Fill",
            (true, Some(_)) => "Change",
            (false, _) => "Empty",
        };
        on::SLOTS.plain(format!("{done} the instance's slot `{name}`."))
    } else {
        let (kind, method) =
            (a(type_of(&found)), if is_write { "__set__" } else { "__delete__" });
        on::WRITING.decisive(format!(
            "{place} is {kind}, which is a data descriptor, so its `{method}` decides."
        ))
    };
    Some(finding.since(history::of_attribute(&owner, name, Some(&found))))
}

/// A property that has a setter, and either this one's getter or, in a base, its name.
pub fn twin_with_setter(
    ty: &PyTypeObject,
    name: &str,
    property: &PyPropertyObject,
) -> Option<String> {
    let getter = property.prop_get.get()?;
    ty.ancestors().iter().find_map(|class| {
        let is_twin = |(each, other): &(String, Owned)| {
            downcast::<PyPropertyObject>(other).is_some_and(|other| {
                let has_getter = other.prop_get.get().is_some_and(|g| g.is(&getter));
                other.prop_set.get().is_some() && (has_getter || each == name)
            })
        };
        Some(format!(
            "{}.{}",
            **class,
            peek::unslotted(class).into_iter().find(is_twin)?.0
        ))
    })
}

pub fn on_class(act: &Act) -> Said {
    let (obj, name) = (subject(act)?, &act.name);
    let class = peek::as_class(&obj).filter(|class| class.has(flags::HEAPTYPE))?;
    let metaclass = type_of(class);
    let is_taken =
        peek::in_class(metaclass, name).is_some_and(|f| takes_priority(&f.value));
    let is_hooked = ["__setattr__", "__delattr__"]
        .iter()
        .any(|h| peek::written(metaclass, h).is_some());
    let is_written = matches!(
        act.nearby(0),
        Some(Instruction::StoreAttr(_) | Instruction::DeleteAttr(_))
    );
    only_if(!(is_taken || is_hooked && is_written))?;
    let old = peek::in_class(class, name);
    let is_own = old.as_ref().is_some_and(|old| old.owner.is(class));
    let finding = match (act.get(1), old) {
        (None, _) => on::CLASS_DICT.plain(format!("Delete `{name}` from `{class}`.")),
        (Some(new), Some(old))
            if old.owner.has(flags::HEAPTYPE)
                && is_descriptor(&old.value)
                && !peek::is_function(&old.value)
                && !type_of(&new).is(type_of(&old.value)) =>
        {
            let unasked =
                if takes_priority(&old.value) { ", and does not ask it" } else { "" };
            on::CLASS_DOT.surprising(format!(
                "`{class}.{name}` was {}. Assigning to the class puts {} in its \
                 place{unasked}.",
                a(type_of(&old.value)),
                value(&new)
            ))
        }
        (Some(new), _) if peek::written(type_of(&new), "__set_name__").is_some() => {
            on::SET_NAME.surprising(format!(
                "Store {} as `{class}.{name}`. Its `__set_name__` is not called: that \
                 happens only while a class is being made.",
                value(&new)
            ))
        }
        (Some(new), Some(old)) if is_own => on::CLASS_DICT.decisive(format!(
            "Change `{class}.{name}` from {} to {}, for every instance and subclass \
             that has no `{name}` of its own.",
            value(&old.value),
            value(&new)
        )),
        (Some(new), Some(old)) if old.owner.has(flags::HEAPTYPE) => on::CLASS_DOT
            .surprising(format!(
                "Create `{name}` on `{class}`, as {}. From now on it hides \
                 `{}.{name}`, which is still {}.",
                value(&new),
                *old.owner,
                value(&old.value)
            )),
        (Some(new), _) => on::CLASS_DICT
            .plain(format!("Create `{name}` on `{class}`, as {}.", value(&new))),
    };
    Some(finding.step_in("type_set_attr"))
}

/// Whether `obj` is the descriptor whose `__get__` or `__set__` is running.
pub fn is_shared_descriptor(act: &Act, obj: &PyObject) -> bool {
    let is_running = |name: &&str| {
        peek::in_class(type_of(obj), name)
            .is_some_and(|f| f.value.is(act.frame().function.as_object()))
    };
    // What it is told when it is made, such as its name, is meant to be shared.
    let is_state = || {
        let setter = peek::in_class(type_of(obj), "__set__");
        act.verb == Verb::Write
            || setter.is_some_and(|f| super::missing::stores(&f.value, &act.name))
    };
    act.is_self(obj) && ["__get__", "__set__"].iter().any(is_running) && is_state()
}

pub fn on_descriptor(act: &Act) -> Said {
    let obj = subject(act)
        .filter(|obj| act.verb == Verb::Write && is_shared_descriptor(act, obj))?;
    Some(on::DESCRIPTORS.surprising(format!(
        "{} is the `{}` descriptor, and not the instance. A class has one for all its \
         instances, so they all share this `{}`.",
        capitalised(&act.words(0)),
        type_of(&obj),
        act.name
    )))
}

fn is_special(name: &str) -> bool {
    slot_defs().any(|row| row.dunders().contains(&name))
}

/// A special method or a descriptor is stored where Python will not look for it.
pub fn inert(act: &Act) -> Said {
    let (_, name) = (subject(act).filter(|obj| peek::is_instance(obj))?, &*act.name);
    let new = act.get(1)?;
    if takes_priority(&new) && act.operands[1].is_computed {
        return Some(on::DESCRIPTORS.surprising(format!(
            "This stores {} on the instance. A descriptor works only on a class, so its `__get__` and `__set__` will not be called.", a(type_of(&new))
        )));
    }
    only_if(is_special(name))?;
    Some(on::ON_THE_TYPE.surprising(format!(
        "`{name}` is stored on the instance. Operators and built-ins look for it only \
         on the class, so they will not use it."
    )))
}

pub fn refused(act: &Act, _: &PyErr) -> Said {
    let (obj, name) = (subject(act)?, &act.name);
    let ty = type_of(&obj);
    if let Some(class) = peek::as_class(&obj) {
        only_if(class.has(flags::IMMUTABLETYPE))?;
        return Some(
            on::FLAGS
                .surprising(format!("`{class}` is built in, and cannot be changed.")),
        );
    } else if downcast::<PySuperObject>(&obj).is_some() {
        let text = "`super` passes on only reading. An assignment goes to the `super` \
                    object itself.";
        return Some(on::SUPER.surprising(text.into()));
    }
    only_if(dict_field(&obj).is_none() && act.heard("generic_set_attr").is_none())?;

    let why = match names(peek::slot_names(ty)) {
        _ if !ty.has(flags::HEAPTYPE) => "is built in".into(),
        names if names.is_empty() => "has an empty `__slots__`".into(),
        names => format!("has `__slots__`, for only {names}"),
    };
    let text = format!(
        "`{ty}` {why}, so its instances have no dictionary to put `{name}` in."
    );
    Some(on::SLOTS.surprising(text))
}

/// An item is stored in an instance's `__dict__`, under a name that its class has too.
pub fn through_dict(act: &Act) -> Said {
    let (dict, key) = (act.get(0).filter(|_| act.verb == Verb::SetItem)?, act.get(1)?);
    let (name, new) = (as_str(&key)?, act.get(2)?);
    let variables =
        (0..act.frame().code.variables.len()).filter_map(|i| act.frame().value_of(i));
    let globals = peek::contents(act.frame().function.globals().ok()?.as_object(), 200);
    let obj = variables
        .chain(globals)
        .find(|obj| peek::namespace(obj).is_some_and(|own| own.is(&dict)))?;
    let found = peek::written(type_of(&obj), name)?;
    let start = format!("This stores {} as the instance's own `{name}`", value(&new));
    Some(match takes_priority(&found.value) {
        true => on::LOOKUP.decisive(format!(
            "{start}. The dot will still go to `{}.{name}`, a data descriptor.",
            *found.owner
        )),
        false => on::LOOKUP.surprising(format!(
            "{start}. From now on it hides `{}.{name}`.",
            *found.owner
        )),
    })
}

/// A `__setattr__` of the program's has stored nothing under the name.
pub fn not_kept(act: &Act, _: &PyObject) -> Said {
    let (obj, name) = (subject(act)?, &act.name);
    let hook = act.called("__setattr__").filter(|called| called.is_own)?;
    only_if(
        peek::own(&obj, name).is_none()
            && peek::in_class(type_of(&obj), name).is_none(),
    )?;
    Some(on::HOOKS.surprising(format!(
        "`{}` takes the place of the store, and leaves the instance with no `{name}` \
         of its own.",
        hook.title
    )))
}
