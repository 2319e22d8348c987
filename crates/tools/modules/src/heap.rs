//! The functions of `gc` that look at objects which a program did not name.

use std::collections::HashMap;

use built_ins::real_names::is_stand_in;
use built_ins::values::counting::is_unseen;
use built_ins::values::referents::referents;
use built_ins::values::sizes::unsure;

use crate::prelude::*;

/// Makes a list that is safe to hand to a program.
///
/// A class's own dictionary can be changed behind the back of the type cache, so that class
/// gives up its place in the cache. What belongs to a built-in type is left out.
fn exposed(mut found: Vec<Owned>) -> Owned {
    let classes = descendants_of(&OBJECT_TYPE);
    let owners: HashMap<_, _> =
        classes.iter().map(|class| (class.tp_dict.get(), class)).collect();
    found.retain(|obj| match owners.get(&obj.as_ptr()) {
        Some(class) if class.has(flags::HEAPTYPE) => {
            type_modified(class);
            // SAFETY: a class is always safe without a tag.
            unsafe { class.tp_versions_used.set(1) };
            true
        }
        owner => owner.is_none() && !is_unseen(obj) && !is_stand_in(obj),
    });
    unsure(list(found))
}

pub fn get_objects(_: &PyObject, args: Args) -> PyResult {
    let [generation] = signature("get_objects", ["generation"], 0, args)?;
    let generations = match unless_none(generation).map_or(Ok(-1), word)? {
        -1 => 0..=OLDEST,
        n @ 0..=2 => n as usize..=n as usize,
        ..0 => raise!(VALUE_ERROR, "generation parameter cannot be negative"),
        _ => raise!(
            VALUE_ERROR,
            "generation parameter must be less than the number of available generations (3)"
        ),
    };
    Ok(exposed(generations.flat_map(tracked_in).collect()))
}

pub fn get_referrers(_: &PyObject, args: Args) -> PyResult {
    no_keywords("gc.get_referrers", args)?;
    let refers = |holder: &Owned| {
        let mut found = false;
        // SAFETY: the visitor only compares addresses.
        unsafe {
            traverse(holder, &mut |held| {
                found |= args.positional.iter().any(|obj| obj.is(held))
            })
        };
        // CPython does not visit the keys of a dictionary if they are all strings.
        let is_visited = |held: &Owned| args.positional.iter().any(|obj| obj.is(held));
        found
            && (!type_of(holder).is(&DICT_TYPE)
                || referents(holder).is_ok_and(|all| all.iter().any(is_visited)))
    };
    Ok(exposed((0..=OLDEST).flat_map(tracked_in).filter(refers).collect()))
}

pub fn get_referents(_: &PyObject, args: Args) -> PyResult {
    no_keywords("gc.get_referents", args)?;
    let mut found = Vec::new();
    for obj in args.positional {
        found.extend(referents(obj)?);
    }
    Ok(unsure(list(found)))
}
