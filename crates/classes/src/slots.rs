//! `__slots__`: fields in the instance, in place of a dictionary. Chapter 6 gives Python a
//! way to reach them.

use containers::{intern, string};
use type_object::{PyResult, PyTypeObject, downcast};

use crate::ClassPlan;
use crate::support::{is_special, slot_names};

/// Reads `__slots__`, if the class body has it, into the plan.
pub(crate) fn plan_slots(plan: &mut ClassPlan) -> PyResult<()> {
    let Some(declared) = plan.get(intern("__slots__"))? else { return Ok(()) };
    let mut names = slot_names(plan, declared)?;
    let asks_for = |special| names.iter().any(|name| name == special);
    // One base with a dictionary is enough to undo the saving.
    let bases = || plan.bases.iter().filter_map(|base| downcast::<PyTypeObject>(base));
    let inherits_dict = bases().any(|base| base.tp_dictoffset.get() != 0);
    let inherits_list = bases().any(|base| base.tp_weaklistoffset.get() != 0);
    plan.wants_dict = asks_for("__dict__") || inherits_dict;
    plan.wants_weakref = asks_for("__weakref__") || inherits_list;
    names.retain(|name| !is_special(name));
    names.sort_unstable();
    plan.slots = names.into_iter().map(string).collect();
    Ok(())
}

/// What the compiler makes of `name` inside `class`: `__x` becomes `_Class__x`.
pub fn mangle(class: &str, name: &str) -> String {
    let class = class.trim_start_matches('_');
    let is_private =
        name.starts_with("__") && !name.ends_with("__") && !class.is_empty();
    if is_private { format!("_{class}{name}") } else { name.into() }
}
