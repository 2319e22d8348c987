//! Filling a class's slots from its dunders, and keeping them in step.

use attributes::{Given, type_set_attr};
use classes::{descendants_of, find_in_mro, own_attribute, set_default_attribute};
use containers::{as_str, intern};
use object_header::{Layout, NONE, Owned, PyObject, trace, untraced};
use type_object::{PyResult, PyTypeObject, cast, downcast, flags, type_of};

use crate::support::{WRAPPER_DESCRIPTOR_TYPE, slot_defs};
use crate::{Filling, PyWrapperDescrObject, SlotDef, is_builtin_new};

/// The readying step that fills every slot of a new class.
pub(crate) fn fill_slots(class: &PyTypeObject) -> PyResult<()> {
    if !class.has(flags::HEAPTYPE) {
        return Ok(());
    }
    // The inherited hash knows nothing of this class's idea of equality.
    if own_attribute(class, intern("__eq__"))?.is_some() {
        set_default_attribute(class, intern("__hash__"), &NONE)?;
    }
    slot_defs().try_for_each(|row| update_one_slot(class, *row))
}

/// Looks up each of a slot's dunders. If all of them are wrappers around one function,
/// the slot can hold that function, and skip the round trip.
fn update_one_slot(class: &PyTypeObject, row: &dyn SlotDef) -> PyResult<()> {
    let (mut filling, mut calls_a_method) = (Filling::Empty, false);
    for dunder in row.dunders() {
        // Eighty lookups for every class would drown the commentary.
        let found = untraced(|| find_in_mro(class, intern(dunder)))?;
        let Some(found) = found else { continue };
        calls_a_method |= !is_built_in(&found);
        filling = match (filling, builtin_behind(class, row, dunder, &found)) {
            (Filling::Empty, Some(owner)) => Filling::SameAs(owner),
            (Filling::SameAs(a), Some(b)) if row.agree(&a, &b) => Filling::SameAs(a),
            _ => Filling::Dispatcher,
        };
    }
    row.fill(class, &filling);
    if calls_a_method && row.is_filled(class) {
        trace!("The `{}` of `{class}` gets a dispatcher.", row.name());
    }
    Ok(())
}

/// A trace mentions only the slots that have a dunder behind them that somebody wrote.
fn is_built_in(found: &PyObject) -> bool {
    let is_wrapper = type_of(found).is(&WRAPPER_DESCRIPTOR_TYPE);
    is_wrapper || is_builtin_new(found) || found.is(&NONE)
}

/// The built-in whose slot `found` stands for, if `class` is entitled to use it as it
/// is.
fn builtin_behind(
    class: &PyTypeObject,
    row: &dyn SlotDef,
    dunder: &str,
    found: &PyObject,
) -> Option<Owned<PyTypeObject>> {
    if dunder == "__new__" && is_builtin_new(found) {
        return Some(class.new_ref());
    }
    let wrapper = downcast::<PyWrapperDescrObject>(found)?;
    // CPython mistakes a list's `+=` for a number's, and so tries it sooner in a
    // subclass. And a number slot that is filled already is not given up for a
    // sequence's wrapper.
    let mistaken = wrapper.row()?.name() != row.name()
        && row.name().starts_with("nb")
        && (row.name() == "nb_inplace_add" || row.is_filled(class));
    let owner = wrapper.d_common.owner();
    (wrapper.d_common.name() == dunder && class.is_subtype(owner) && !mistaken)
        .then(|| owner.new_ref())
}

/// `update_slot`: refills the chosen slots of a class and of everything below it.
///
/// ```
/// use special_methods::*;
///
/// run(|| {
///     let class = new_class("Empty", &[], &[])?;
///     let size = def("size", ["self"], |_| Ok(int(0)));
///     set_own_attribute(&class, intern("__len__"), Some(&size))?;
///     let obj = call(&class, &[])?;
///     assert!(len(&obj).is_err());
///     update_slots(&class, |row| row.name() == "sq_length")?;
///     assert_eq!(len(&obj)?, 0);
///     Ok(())
/// });
/// ```
pub fn update_slots(
    class: &PyTypeObject,
    affected: impl Fn(&dyn SlotDef) -> bool,
) -> PyResult<()> {
    let rows: Vec<_> = slot_defs().filter(|row| affected(**row)).collect();
    let classes = if rows.is_empty() { Vec::new() } else { descendants_of(class) };
    for class in classes {
        rows.iter().try_for_each(|row| update_one_slot(&class, **row))?;
    }
    Ok(())
}

/// The `tp_setattro` of `type`, from this chapter on.
pub fn set_and_update(class: &PyObject, name: &PyObject, value: Given) -> PyResult<()> {
    type_set_attr(class, name, value)?;
    match as_str(name).filter(|name| name.starts_with("__")) {
        Some(name) => update_slots(cast(class)?, |row| row.dunders().contains(&name)),
        None => Ok(()),
    }
}
