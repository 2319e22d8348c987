//! The `class` statement: choosing the metaclass, preparing, running the body, calling.

use crate::prelude::*;
use crate::runtime::frame::PyCellObject;

/// `run_body` fills the namespace, and returns the `__class__` cell if the body has one.
pub fn run_class_statement(
    name: &str,
    header: Args,
    run_body: impl FnOnce(&PyObject) -> PyResult<Option<Owned>>,
) -> PyResult {
    for base in
        header.positional.iter().filter(|base| downcast::<PyTypeObject>(base).is_none())
    {
        if optional_attr(base, "__mro_entries__")?.is_some() {
            unsupported!("__mro_entries__");
        }
    }
    let namespace = prepare(name, header)?;
    let cell = run_body(&namespace)?;
    let class = build_class(name, header, &namespace)?;
    if let Some(cell) = cell.filter(|_| type_of(&class).has(flags::TYPE_SUBCLASS)) {
        let (name, shown) = (quoted(name), || repr(&class));
        match cast::<PyCellObject>(&cell)?.contents.get() {
            Some(found) if found.is(&class) => {}
            Some(other) => raise!(
                TYPE_ERROR,
                "__class__ set to {} defining {name} as {}",
                repr(&other)?,
                shown()?
            ),
            None => raise!(
                RUNTIME_ERROR,
                "__class__ not set defining {name} as {}. Was __classcell__ propagated to type.__new__?",
                shown()?
            ),
        }
    }
    Ok(class)
}

fn prepare(name: &str, header: Args) -> PyResult {
    let metaclass = choose_metaclass(header)?;
    let keywords: Vec<_> = header
        .keywords
        .iter()
        .copied()
        .filter(|(key, _)| *key != "metaclass")
        .collect();
    let Some(prepare) = optional_attr(metaclass, "__prepare__")? else {
        return dict(&[]);
    };
    let bases = tuple_of(header.positional);
    let namespace = call_with(
        &prepare,
        Args { positional: &[&string(name), &bases], keywords: &keywords },
    )?;
    if mapping_slot(&namespace, |mp| &mp.mp_subscript).is_none() {
        let owner = downcast::<PyTypeObject>(metaclass)
            .map_or("<metaclass>".into(), |ty| ty.name());
        raise!(
            TYPE_ERROR,
            "{owner}.__prepare__() must return a mapping, not {}",
            type_of(&namespace)
        );
    }
    Ok(namespace)
}

/// The readying step that lets a class's methods know which class they are in.
fn fill_class_cell(class: &PyTypeObject) -> PyResult<()> {
    if !class.has(flags::HEAPTYPE) {
        return Ok(());
    }
    let mro = intern("mro");
    if find_in_mro(type_of(class), mro)?
        .zip(own_attribute(TYPE_TYPE, mro)?)
        .is_some_and(|(a, b)| !a.is(&b))
    {
        unsupported!("a metaclass that overrides mro()");
    }
    set_own_attribute(class, intern("__classdictcell__"), None)?;
    if let Some(cell) = set_own_attribute(class, intern("__classcell__"), None)? {
        let Some(cell) = downcast::<PyCellObject>(&cell) else {
            raise!(
                TYPE_ERROR,
                "__classcell__ must be a nonlocal cell, not {}",
                repr(type_of(&cell))?
            );
        };
        cell.contents.set(class.as_object().new_ref());
    }
    Ok(())
}

pub fn install() {
    add_step(Stage::AfterInheriting, fill_class_cell);
    class_methods(TYPE_TYPE, &[("__prepare__", |_, _| dict(&[]))]);
}
