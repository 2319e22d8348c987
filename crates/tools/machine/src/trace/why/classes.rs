//! What making a class settles.

use super::prelude::*;

/// The class, if the act has just made it or decorated it.
pub fn made<'a>(act: &Act, result: &'a PyObject) -> Option<&'a PyTypeObject> {
    let class = peek::as_class(result)?;
    let makes_class =
        act.kind == Some(MarkKind::Class) || act.heard("type_new").is_some();
    (makes_class && act.has_made(class)).then_some(class)
}

pub fn told(act: &Act, heard: &Heard) -> Said {
    let text = heard.text.clone();
    match &*heard.function {
        "property_copy" => Some(on::SETTER_COPY.plain(text)),
        "calculate_metaclass" => {
            let (candidate, winner) = (heard.class(0)?, heard.class(1)?);
            only_if(
                !winner.is_subtype(&candidate) && act.kind == Some(MarkKind::Class),
            )?;
            Some(on::METACLASS.surprising(format!(
                "The metaclass must derive from those of all the bases. {text}"
            )))
        }
        _ => None,
    }
}

pub fn namesake(act: &Act, result: &PyObject) -> Said {
    let class = made(act, result)?;
    let other = &*namesakes::other(class)?;
    let at = history::made(other);
    let text = format!(
        "This is a new class, shown as `{class}`. Whatever has the earlier \
         `{other}`{} goes on having that.",
        at.map_or(String::new(), |at| format!(", from {at},"))
    );
    Some(
        on::CLASS_STATEMENT
            .decisive(text)
            .since(at)
            .step_in("type_new")
            .notable_if(true),
    )
}

pub fn order(act: &Act, result: &PyObject) -> Said {
    let class = made(act, result)?;
    let (mro, metaclass) = (super::prelude::order(&class.ancestors()), type_of(class));
    let by = if metaclass.is(TYPE_TYPE) {
        String::new()
    } else {
        format!(" Its metaclass is `{metaclass}`.")
    };
    let weight =
        if bases_of(class).len() > 1 { Weight::Decisive } else { Weight::Plain };
    Some(on::MRO.says(weight, format!("The MRO of `{class}` is {mro}.{by}")))
}

/// Why `__hash__` is `None` in this class.
pub fn why_no_hash(class: &PyTypeObject) -> Finding {
    let stored = |name, value: Given| history::of_attribute(class, name, value);
    let (cleared, equality) =
        (stored("__hash__", Some(&NONE)), peek::own(class, "__eq__"));
    let at = cleared.or_else(|| stored("__eq__", equality.as_deref()));
    let text = match cleared {
        _ if !class.has(flags::HEAPTYPE) => {
            return on::HASHING.surprising(format!(
                "{} can change, so it has no hash.",
                capitalised(&a(class))
            ));
        }
        Some(at) if at.in_library && equality.is_some() => format!(
            "During {at}, library code gave `{class}` an `__eq__`, and set its \
             `__hash__` to `None`."
        ),
        Some(_) => format!("`{class}.__hash__` is `None`.{}", it_was("stored", at)),
        None if at.is_some() => format!(
            "Defining `__eq__` in `{class}` set its `__hash__` to `None`, since it \
             did not define that too. An inherited one does not count."
        ),
        None if equality.is_some() => format!(
            "`{class}` has an `__eq__` of its own, and `None` for its `__hash__`."
        ),
        None => format!("`{class}.__hash__` is `None`."),
    };
    on::EQ_AND_HASH.surprising(text).since(at)
}

pub fn lost_hash(act: &Act, result: &PyObject) -> Said {
    let decorated =
        peek::as_class(result).filter(|_| act.kind == Some(MarkKind::Decorator));
    let class = made(act, result).or(decorated)?;
    only_if(peek::own(class, "__hash__")?.is(&NONE))?;
    let finding = why_no_hash(class).weighing(if decorated.is_some() {
        Weight::Plain
    } else {
        Weight::Decisive
    });
    Some(if decorated.is_some() { finding } else { finding.step_in("fill_slots") })
}

pub fn slots(act: &Act, result: &PyObject) -> Said {
    Some(on::SLOTS_UNDONE.surprising(undone_slots(made(act, result)?)?))
}

/// Why instances have a dictionary, if some class has tried to do without one.
pub fn undone_slots(class: &PyTypeObject) -> Option<String> {
    let has_slots = |each: &PyTypeObject| peek::own(each, "__slots__").is_some();
    let all = class.ancestors();
    let plain =
        all.iter().rev().find(|each| each.has(flags::HEAPTYPE) && !has_slots(each))?;
    let slotted = all.iter().find(|each| {
        peek::own(each, "__slots__")
            .is_some_and(|names| peek::size(&names) != Some(0) || each.is(class))
    })?;
    Some(format!(
        "`{}` has `__slots__`, but `{}` has none, so instances of `{class}` have a \
         dictionary all the same.",
        **slotted, **plain
    ))
}

/// A setter was written under another name than its getter.
pub fn stray_property(act: &Act, result: &PyObject) -> Said {
    let class = made(act, result)?;
    peek::unslotted(class).into_iter().find_map(|(name, each)| {
        let property = downcast::<PyPropertyObject>(&each)
            .filter(|p| p.prop_set.get().is_none())?;
        let other = super::writing::twin_with_setter(class, &name, property)?;
        Some(on::SETTER_COPY.surprising(format!(
            "`{class}.{name}` has no setter. The setter is on another property, \
             `{other}`."
        )))
    })
}

/// The bases cannot be put together.
pub fn no_order(act: &Act, error: &PyErr) -> Said {
    only_if(act.kind == Some(MarkKind::Class) && error.matches(&TYPE_ERROR))?;
    let bases = Vec::from_iter(
        act.all().filter_map(|(_, each)| Some(peek::as_class(&each)?.new_ref())),
    );
    let mut pairs = bases
        .iter()
        .enumerate()
        .flat_map(|(i, a)| bases[i + 1..].iter().map(move |b| (&**a, &**b)));
    pairs.find_map(|(first, second)| {
        let (one, other) = (solid_base(first), solid_base(second));
        if !one.is_subtype(other) && !other.is_subtype(one) {
            return Some(on::LAYOUT.surprising(format!(
                "An instance would have to begin with the fields of `{one}`, and also \
                 with those of `{other}`."
            )));
        } else if second.is_subtype(first) && !second.is(first) {
            return Some(on::NO_ORDER.surprising(format!(
                "The bases put `{first}` before `{second}`, but `{second}` is its \
                 subclass, and must come first."
            )));
        }
        let (mine, theirs) = (first.ancestors(), second);
        let (early, late) = mine.iter().enumerate().find_map(|(i, early)| {
            let is_ahead = |late: &&HeldClass| {
                peek::after(theirs, late).iter().any(|each| each.is(early))
            };
            Some((early, mine[i + 1..].iter().find(is_ahead)?))
        })?;
        Some(on::NO_ORDER.surprising(format!(
            "`{first}` puts `{}` before `{}`, and `{second}` puts them the other way \
             round.",
            **early, **late
        )))
    })
}
