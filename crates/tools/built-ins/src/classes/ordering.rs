//! A metaclass's `mro` method, which has the last word on the order of search.

use crate::classes::reclass::replace;
use crate::prelude::*;

/// The metaclass's own `mro`, bound to the class, if it has one.
fn own_method(class: &PyTypeObject) -> PyResult<Option<Owned>> {
    let mro = intern("mro");
    let pair = find_in_mro(type_of(class), mro)?.zip(own_attribute(TYPE_TYPE, mro)?);
    match pair.is_some_and(|(found, usual)| !found.is(&usual)) {
        true => lookup_special(class, "mro"),
        false => Ok(None),
    }
}

fn checked(
    class: &PyTypeObject,
    items: &[Owned],
) -> PyResult<Vec<Owned<PyTypeObject>>> {
    let mut order = Vec::new();
    for item in items {
        let Some(member) = downcast::<PyTypeObject>(item) else {
            raise!(TYPE_ERROR, "mro() returned a non-class ('{}')", type_of(item));
        };
        if !class.base_chain().any(|base| base.is(solid_base(member))) {
            raise!(
                TYPE_ERROR,
                "mro() returned base with unsuitable layout ('{member}')"
            );
        }
        order.push(member.new_ref());
    }
    let has = |class: &PyTypeObject| order.iter().any(|member| member.is(class));
    if !order.first().is_some_and(|first| first.is(class))
        || !has(static_base(class))
        || !has(&OBJECT_TYPE)
    {
        unsupported!("an mro() that does not lead from the class to its built-in base");
    }
    Ok(order)
}

/// CPython asks bad bases for their names, to word its error, and a metaclass can see that.
fn would_see_names_asked(class: &PyTypeObject) -> bool {
    let is_watching = |class: &HeldClass| {
        let hook =
            find_in_mro(type_of(class), intern("__getattribute__")).ok().flatten();
        hook.is_some_and(|hook| !type_of(&hook).is(&WRAPPER_DESCRIPTOR_TYPE))
    };
    let has_own_slot = |class: &&HeldClass| {
        !type_of(class).tp_getattro.same_as(&TYPE_TYPE.tp_getattro)
    };
    bases_of(class)
        .iter()
        .chain([&class.new_ref()])
        .filter(has_own_slot)
        .any(is_watching)
}

/// `type.mro`.
pub fn usual_order(class: &PyTypeObject) -> PyResult<Vec<Owned<PyTypeObject>>> {
    match linearize(class) {
        Err(_) if would_see_names_asked(class) => {
            unsupported!("bad bases under a metaclass's __getattribute__")
        }
        order => order,
    }
}

/// Works out a class's MRO again, and stores it. The answer is false if the metaclass has
/// had that done meanwhile, by changing some `__bases__`, since the later order then stands.
pub fn reorder(class: &PyTypeObject) -> PyResult<bool> {
    // An order that is replaced is pinned, so no other can come to have its address.
    let before = class.tp_mro.get();
    let order = match own_method(class)? {
        Some(method) => {
            // It may come to search classes that know nothing of it, so it can have no tag.
            type_modified(class);
            // SAFETY: a class is always safe without one.
            unsafe { class.tp_versions_used.set(1) };
            checked(class, &all_items(&*call(&method, &[])?)?)?
        }
        None => usual_order(class)?,
    };
    if class.tp_mro.get() != before {
        return Ok(false);
    }
    // SAFETY: every class in it suits the layout, and the cache is told at once.
    unsafe { replace(&class.tp_mro, tuple_of_types(order)) };
    type_modified(class);
    Ok(true)
}

pub(crate) fn install() {
    add_step(Stage::First, |class| {
        let is_unusual = class.has(flags::HEAPTYPE)
            && (own_method(class)?.is_some() || would_see_names_asked(class));
        if is_unusual { reorder(class).map(drop) } else { Ok(()) }
    });
}
