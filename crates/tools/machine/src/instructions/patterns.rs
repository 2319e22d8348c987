//! The tests that a `match` statement makes of its subject.

use built_ins::sets::{as_set, new_set};
use built_ins::values::instance_checks::is_instance_of;

use crate::prelude::*;

/// The bit of `tp_flags` by which a class, and any subclass, matches sequence patterns.
pub const MATCHES_SEQUENCE: usize = 1 << 5;
/// The same for mapping patterns.
pub const MATCHES_MAPPING: usize = 1 << 6;
/// The bit by which `int(n)` and its kind capture the whole subject.
const MATCHES_SELF: usize = 1 << 22;

/// Those of some bits that the nearest ancestor with any of them has.
fn inherited(ty: &PyTypeObject, bits: usize) -> usize {
    let own =
        |ty: &PyTypeObject| Some(ty.tp_flags.get() & bits).filter(|&own| own != 0);
    // SAFETY: no Python runs meanwhile.
    let mro = unsafe { ty.tp_mro.get().as_ref() }.and_then(downcast::<PyTupleObject>);
    match mro {
        Some(mro) => mro.items().iter().find_map(|ancestor| own(downcast(ancestor)?)),
        None => ty.base_chain().find_map(own),
    }
    .unwrap_or(0)
}

pub fn install() {
    let kinds = [
        (MATCHES_SEQUENCE, "list tuple range memoryview"),
        (MATCHES_MAPPING, "dict mappingproxy FrameLocalsProxy"),
        (MATCHES_SELF, "bytearray bytes dict float frozenset int list set str tuple"),
    ];
    for (bit, names) in kinds {
        // SAFETY: these bits say nothing of an instance's memory.
        names
            .split(' ')
            .filter_map(builtin_type)
            .for_each(|ty| unsafe { ty.add_flags(bit) });
    }
}

/// A short cut past the set that would find a key that is repeated.
fn are_distinct_names(keys: &[Owned]) -> bool {
    is_specialising()
        && keys.iter().enumerate().all(|(i, key)| {
            type_of(key).is(&STR_TYPE) && !is_among(key, keys[..i].iter())
        })
}

fn is_among<'a>(name: &PyObject, mut earlier: impl Iterator<Item = &'a Owned>) -> bool {
    earlier.any(|other| as_str(other) == as_str(name))
}

/// The values of these keys, if the mapping has them all.
fn values_of(mapping: &PyObject, keys: &[Owned]) -> PyResult {
    if keys.is_empty() {
        return Ok(tuple([]));
    } else if let Some(dict) = downcast_exact(mapping)
        && are_distinct_names(keys)
    {
        let mut values = Vec::with_capacity(keys.len());
        for key in keys {
            let Some(value) = look_up(dict, key)? else { return Ok(none()) };
            values.push(value);
        }
        return Ok(tuple(values));
    }
    let (get, seen, absent) =
        (get_attr(mapping, "get")?, new_set([])?, call(&OBJECT_TYPE, &[])?);
    let (seen, mut values) = (as_set(&seen).ok_or_else(blank)?, Vec::new());
    for key in keys {
        if seen.contains(key)? {
            raise!(
                VALUE_ERROR,
                "mapping pattern checks duplicate key ({})",
                repr(key)?
            );
        }
        seen.add(key.clone())?;
        match call(&get, &[key, &absent])? {
            value if value.is(&absent) => return Ok(none()),
            value => values.push(value),
        }
    }
    Ok(tuple(values))
}

/// The attributes that so many positional patterns stand for. `None` is the subject itself.
fn positional_names(
    class: &PyTypeObject,
    count: usize,
) -> PyResult<Option<Owned<PyTupleObject>>> {
    let names = match catch(&ATTRIBUTE_ERROR, match_args(class))?.flatten().as_deref() {
        Some(names) if let Some(names) = downcast_exact::<PyTupleObject>(names) => {
            Some(names.new_ref())
        }
        Some(names) => {
            let got = type_of(names);
            raise!(TYPE_ERROR, "{class}.__match_args__ must be a tuple (got {got})")
        }
        None => None,
    };
    let most = match &names {
        Some(names) => names.count(),
        None => usize::from(inherited(class, MATCHES_SELF) != 0),
    };
    if most < count {
        let s = plural(most);
        raise!(
            TYPE_ERROR,
            "{class}() accepts {most} positional sub-pattern{s} ({count} given)"
        );
    }
    Ok(names)
}

/// A short cut spares a plain class with no `__match_args__` the wording of an error.
fn match_args(class: &PyTypeObject) -> PyResult<Option<Owned>> {
    let name = name!("__match_args__");
    if is_specialising()
        && type_of(class).is(TYPE_TYPE)
        && type_lookup(class, name)?.is_none()
    {
        return Ok(None);
    }
    object_get_attr(class, name).map(Some)
}

/// The attributes that a class pattern looks at, if the subject has them all.
fn attributes_of(
    subject: &PyObject,
    class: &PyObject,
    count: usize,
    named: &[Owned],
) -> PyResult {
    let Some(class) = downcast::<PyTypeObject>(class) else {
        raise!(TYPE_ERROR, "called match pattern must be a class");
    };
    if !is_instance_of(subject, class)? {
        return Ok(none());
    }
    let names = if count > 0 { positional_names(class, count)? } else { None };
    let positional = names.as_ref().map_or(&[][..], |names| &names.items()[..count]);
    let mut values = Vec::with_capacity(count + named.len());
    values.extend((positional.len() < count).then(|| subject.new_ref()));
    for (i, name) in positional.iter().chain(named).enumerate() {
        let earlier = positional.iter().chain(named).take(i);
        if !type_of(name).is(&STR_TYPE) {
            let got = type_of(name);
            raise!(TYPE_ERROR, "__match_args__ elements must be strings (got {got})");
        } else if is_among(name, earlier) {
            let name = repr(name)?;
            raise!(
                TYPE_ERROR,
                "{class}() got multiple sub-patterns for attribute {name}"
            );
        }
        let Some(value) = catch(&ATTRIBUTE_ERROR, object_get_attr(subject, name))?
        else {
            return Ok(none());
        };
        values.push(value);
    }
    Ok(tuple(values))
}

impl Machine<'_> {
    pub(super) fn match_kind(&mut self, wants_sequence: bool) {
        let wanted = if wants_sequence { MATCHES_SEQUENCE } else { MATCHES_MAPPING };
        let kind = inherited(type_of(self.peek(1)), MATCHES_SEQUENCE | MATCHES_MAPPING);
        self.push(boolean(kind & wanted != 0));
    }

    pub(super) fn match_keys(&mut self) -> PyResult<()> {
        let keys = cast::<PyTupleObject>(self.peek(1))?.items();
        self.answer(0, values_of(self.peek(2), keys))
    }

    pub(super) fn match_class(&mut self, count: usize) -> PyResult<()> {
        let named = cast::<PyTupleObject>(self.peek(1))?.items();
        self.answer(3, attributes_of(self.peek(3), self.peek(2), count, named))
    }
}
