//! A metaclass's `mro` method, which has the last word on the order of search.

use crate::prelude::*;
use crate::runtime::reclass::replace;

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

/// CPython asks the bases for their names to word these errors, which a metaclass can see.
pub fn unless_asking_names(error: PyErr, metaclass: &PyTypeObject) -> PyErr {
    let starts = ["Cannot create a consistent", "duplicate base class"];
    let hook = || find_in_mro(metaclass, intern("__getattribute__")).ok().flatten();
    if starts.iter().any(|start| error.message().starts_with(start))
        && hook().is_some_and(|hook| !type_of(&hook).is(&WRAPPER_DESCRIPTOR_TYPE))
    {
        return PyErr::new(
            &UNSUPPORTED,
            "bad bases under a metaclass's __getattribute__",
        );
    }
    error
}

/// Works out a class's MRO again, and stores it.
pub fn reorder(class: &PyTypeObject) -> PyResult<()> {
    let order = match own_method(class)? {
        Some(method) => {
            suspend_cache();
            call(&method, &[]).and_then(|order| checked(class, &all_items(&order)?))
        }
        None => linearize(class),
    };
    let order = order.map_err(|error| {
        let bases = bases_of(class);
        let metaclasses = bases.iter().map(|base| type_of(base));
        metaclasses.chain([type_of(class)]).fold(error, unless_asking_names)
    })?;
    // SAFETY: every class in it suits the layout, and the cache is told at once.
    unsafe { replace(&class.tp_mro, tuple_of_types(order)) };
    type_modified(class);
    Ok(())
}

pub fn install_first_step() {
    add_step(Stage::BeforeInheriting, |class| {
        if class.has(flags::HEAPTYPE) && own_method(class)?.is_some() {
            reorder(class)
        } else {
            Ok(())
        }
    });
}
