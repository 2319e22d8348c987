//! Filling a class's slots from its dunders, and keeping them in step.

use crate::*;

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
    let mut filling = Filling::Empty;
    for dunder in row.dunders() {
        let Some(found) = type_lookup_quietly(class, dunder)? else { continue };
        filling = match (filling, builtin_behind(class, row, dunder, &found)) {
            (Filling::Empty, Some(owner)) => Filling::SameAs(owner),
            (Filling::SameAs(first), Some(owner)) if row.agree(&first, &owner) => {
                Filling::SameAs(first)
            }
            _ => Filling::Dispatcher,
        };
    }
    row.fill(class, &filling);
    if is_tracing() && calls_a_method(class, row)? {
        trace!("The `{}` of `{class}` gets a dispatcher.", row.name());
    }
    Ok(())
}

/// Whether the slot is filled, and has a dunder behind it that somebody wrote.
fn calls_a_method(class: &PyTypeObject, row: &dyn SlotDef) -> PyResult<bool> {
    let is_built_in = |found: &Owned| {
        found.is(&NONE)
            || type_of(found).is(&WRAPPER_DESCRIPTOR_TYPE)
            || new::is_builtin_new(found)
    };
    let found = row.dunders().into_iter().map(|name| type_lookup_quietly(class, name));
    let found = found.collect::<PyResult<Vec<_>>>()?;
    Ok(row.is_filled(class) && !found.iter().flatten().all(is_built_in))
}

/// Eighty lookups for every class would drown the commentary.
fn type_lookup_quietly(
    class: &PyTypeObject,
    dunder: &'static str,
) -> PyResult<Option<Owned>> {
    let lookup = || find_in_mro(class, identifier(dunder));
    if is_tracing() { traced(lookup).0 } else { lookup() }
}

/// The built-in whose slot `found` stands for, if `class` is entitled to use it as it
/// is.
fn builtin_behind(
    class: &PyTypeObject,
    row: &dyn SlotDef,
    dunder: &str,
    found: &PyObject,
) -> Option<Owned<PyTypeObject>> {
    if dunder == "__new__" && new::is_builtin_new(found) {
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
    if rows.is_empty() {
        return Ok(());
    }
    for class in descendants_of(class) {
        rows.iter().try_for_each(|row| update_one_slot(&class, **row))?;
    }
    Ok(())
}

fn set_attr_and_update(
    class: &PyObject,
    name: &PyObject,
    value: Option<&PyObject>,
) -> PyResult<()> {
    type_set_attr(class, name, value)?;
    match as_str(name) {
        Some(name) if name.starts_with("__") => {
            update_slots(cast(class)?, |row| row.has(name))
        }
        _ => Ok(()),
    }
}

pub(crate) fn install_updates() {
    TYPE_TYPE.tp_setattro.set(set_attr_and_update);
}
