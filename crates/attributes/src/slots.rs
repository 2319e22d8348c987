//! `__slots__`: fields in the instance, in place of a dictionary.

use crate::*;

/// Reads `__slots__`, if the class body has it, into the plan.
pub(crate) fn plan_slots(plan: &mut ClassPlan) -> PyResult<()> {
    let Some(declared) = plan.get(intern("__slots__"))? else { return Ok(()) };
    let declared =
        if as_str(&declared).is_some() { tuple([declared]) } else { declared };
    let (mut names, mut dict, mut weakref) = (Vec::new(), false, false);
    for item in iterate(&declared)? {
        let (item, base) = (item?, plan.base());
        match slot_name(&item, base)? {
            "__dict__" if dict || base.tp_dictoffset.get() != 0 => {
                raise!(TYPE_ERROR, "__dict__ slot disallowed: we already got one")
            }
            "__weakref__" if weakref || base.tp_weaklistoffset.get() != 0 => {
                raise!(TYPE_ERROR, "__weakref__ slot disallowed: we already got one")
            }
            "__dict__" => dict = true,
            "__weakref__" => weakref = true,
            name => names.push(mangle(plan.name.as_str(), name)),
        }
    }
    for name in names.iter().filter(|name| *name != "__qualname__") {
        if plan.get(&string(name))?.is_some() {
            let name = quoted(name);
            raise!(VALUE_ERROR, "{name} in __slots__ conflicts with class variable");
        }
    }
    names.sort_unstable();
    plan.slots = names.into_iter().map(string).collect();
    // One base with a dictionary is enough to undo the saving.
    plan.wants_dict = dict || plan.bases().any(|base| base.tp_dictoffset.get() != 0);
    plan.wants_weakref =
        weakref || plan.bases().any(|base| base.tp_weaklistoffset.get() != 0);
    Ok(())
}

fn slot_name<'a>(item: &'a PyObject, base: &PyTypeObject) -> PyResult<&'a str> {
    if base.tp_itemsize.get() != 0 {
        raise!(TYPE_ERROR, "nonempty __slots__ not supported for subtype of '{base}'");
    }
    let Some(name) = as_str(item) else {
        raise!(TYPE_ERROR, "__slots__ items must be strings, not '{}'", type_of(item));
    };
    if !is_identifier(name) {
        raise!(TYPE_ERROR, "__slots__ must be identifiers");
    }
    Ok(name)
}

/// What the compiler makes of `name` inside `class`: `__x` becomes `_Class__x`.
pub fn mangle(class: &str, name: &str) -> String {
    let class = class.trim_start_matches('_');
    let is_private =
        name.starts_with("__") && !name.ends_with("__") && !class.is_empty();
    if is_private { format!("_{class}{name}") } else { name.into() }
}

/// Gives each of a new class's slots a member, with the next offset after the base's.
pub(crate) fn add_slot_members(class: &PyTypeObject) -> PyResult<()> {
    let Some(names) = as_heap_type(class).and_then(|heap| heap.ht_slots.get()) else {
        return Ok(());
    };
    let start = class.base().map_or(0, |base| base.tp_basicsize.get());
    let offsets = (start..class.tp_basicsize.get()).step_by(size_of::<Field>());
    for (name, offset) in names.items().iter().zip(offsets) {
        // SAFETY: all that a class adds to its base's size is `Field`s.
        let member = unsafe { new_member(class, name, offset, false) }?;
        set_default_attribute(class, name, &member)?;
    }
    Ok(())
}

/// `str.isidentifier`.
pub fn is_identifier(text: &str) -> bool {
    let mut letters = text.chars();
    letters.next().is_some_and(|c| c == '_' || unicode_ident::is_xid_start(c))
        && letters.all(unicode_ident::is_xid_continue)
}
