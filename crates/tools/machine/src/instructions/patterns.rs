//! The tests that a `match` statement makes of its subject.

use built_ins::sets::{as_set, new_set};
use built_ins::values::instance_checks::isinstance;

use crate::prelude::*;

/// The bit of `tp_flags` by which a class, and any subclass, matches sequence patterns.
pub const MATCHES_SEQUENCE: usize = 1 << 5;
/// The same for mapping patterns.
pub const MATCHES_MAPPING: usize = 1 << 6;
/// The bit by which `int(n)` and its kind capture the whole subject.
const MATCHES_SELF: usize = 1 << 22;

/// Those of some bits that the nearest ancestor with any of them has.
fn inherited(ty: &PyTypeObject, bits: usize) -> usize {
    let ancestors = ty.ancestors();
    ancestors.iter().find(|ty| ty.has(bits)).map_or(0, |ty| ty.tp_flags.get() & bits)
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

/// The values of these keys, if the mapping has them all.
fn values_of(mapping: &PyObject, keys: &[Owned]) -> PyResult {
    if keys.is_empty() {
        return Ok(tuple([]));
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
) -> PyResult<Vec<Option<Owned>>> {
    let names = match optional_attr(class, "__match_args__")? {
        Some(names) => match downcast_exact::<PyTupleObject>(&names) {
            Some(names) => names.items().iter().cloned().map(Some).collect(),
            None => {
                let got = type_of(&names);
                raise!(TYPE_ERROR, "{class}.__match_args__ must be a tuple (got {got})")
            }
        },
        None if inherited(class, MATCHES_SELF) != 0 => vec![None],
        None => Vec::new(),
    };
    if names.len() < count {
        let (most, s) = (names.len(), plural(names.len()));
        raise!(
            TYPE_ERROR,
            "{class}() accepts {most} positional sub-pattern{s} ({count} given)"
        );
    }
    Ok(names.into_iter().take(count).collect())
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
    if !is_true(&*isinstance(
        &NONE,
        Args { positional: &[subject, class], keywords: &[] },
    )?)? {
        return Ok(none());
    }
    let positional =
        if count > 0 { positional_names(class, count)? } else { Vec::new() };
    let (mut seen, mut values) = (Vec::<Owned>::new(), Vec::new());
    for name in positional.into_iter().chain(named.iter().cloned().map(Some)) {
        let Some(name) = name else {
            values.push(subject.new_ref());
            continue;
        };
        if !type_of(&name).is(&STR_TYPE) {
            let got = type_of(&name);
            raise!(TYPE_ERROR, "__match_args__ elements must be strings (got {got})");
        } else if seen.iter().any(|earlier| as_str(earlier) == as_str(&name)) {
            let name = repr(&name)?;
            raise!(
                TYPE_ERROR,
                "{class}() got multiple sub-patterns for attribute {name}"
            );
        }
        let Some(value) = catch(&ATTRIBUTE_ERROR, object_get_attr(subject, &name))?
        else {
            return Ok(none());
        };
        values.push(value);
        seen.push(name);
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
