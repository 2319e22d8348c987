//! The `class` statement: choosing the metaclass, preparing, running the body, calling.

use built_ins::exceptions::raising::with_note;

use crate::prelude::*;

/// `__build_class__(body, name, *bases, **keywords)`.
pub fn builtin_build_class(_: &PyObject, args: Args) -> PyResult {
    let [body, name, bases @ ..] = args.positional else {
        raise!(TYPE_ERROR, "__build_class__: not enough arguments");
    };
    let Some(body) = downcast::<Function>(body) else {
        raise!(TYPE_ERROR, "__build_class__: func must be a function");
    };
    let Some(name) = as_str(name) else {
        raise!(TYPE_ERROR, "__build_class__: name is not a string");
    };
    run_class_statement(name, Args { positional: bases, ..args }, |namespace| {
        let result = crate::evaluate::run_in(body.new_ref(), Some(namespace))?;
        Ok(Some(result).filter(|cell| type_of(cell).is(&CELL_TYPE)))
    })
}

/// `run_body` fills the namespace, and returns the `__class__` cell if the body has one.
fn run_class_statement(
    name: &str,
    header: Args,
    run_body: impl FnOnce(&PyObject) -> PyResult<Option<Owned>>,
) -> PyResult {
    let resolved = resolve_bases(header.positional)?;
    let written = header.positional;
    let header =
        Args { positional: resolved.as_deref().map_or(written, borrow_all), ..header };
    let namespace = prepare(name, header)?;
    let cell = run_body(&namespace)?;
    if resolved.is_some() {
        set_item(&namespace, intern("__orig_bases__"), &tuple_of(written))?;
    }
    let class = build_class(name, header, &namespace)?;
    if let Some(cell) = cell.filter(|_| type_of(&class).has(flags::TYPE_SUBCLASS)) {
        let (name, shown) = (quoted(name), || repr(&class));
        match cast::<PyCellObject>(&cell)?.ob_ref.get() {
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

/// The method by which something that is not a class names classes to stand for it.
fn entries_method(base: &PyObject) -> PyResult<Option<Owned>> {
    match downcast::<PyTypeObject>(base) {
        Some(_) => Ok(None),
        None => untraced(|| optional_attr(base, "__mro_entries__")),
    }
}

/// The bases to use, if they are not the ones that were written.
fn resolve_bases(written: &[&PyObject]) -> PyResult<Option<Vec<Owned>>> {
    let (mut bases, mut changed) = (Vec::new(), false);
    for base in written {
        let Some(method) = entries_method(base)? else {
            bases.push(base.new_ref());
            continue;
        };
        match downcast::<PyTupleObject>(&*call(&method, &[&tuple_of(written)])?) {
            Some(entries) => bases.extend_from_slice(entries.items()),
            None => raise!(TYPE_ERROR, "__mro_entries__ must return a tuple"),
        }
        changed = true;
    }
    Ok(changed.then_some(bases))
}

fn refuse_unresolved(base: &PyObject) -> PyResult<()> {
    if entries_method(base)?.is_some() {
        raise!(
            TYPE_ERROR,
            "type() doesn't support MRO entry resolution; use types.new_class()"
        );
    }
    Ok(())
}

/// Adds the note that CPython puts on an error from `__set_name__`.
fn blame_set_name(error: PyErr, [value, owner, name]: [&PyObject; 3]) -> PyErr {
    let noted = || {
        let (kind, owner, name) =
            (type_of(value), cast::<PyTypeObject>(owner)?, repr(name)?);
        let note = format!(
            "Error calling __set_name__ on '{kind}' instance {name} in '{owner}'"
        );
        with_note(&error, note)
    };
    if host::halts(&error) { error } else { noted().unwrap_or(error) }
}

fn prepare(name: &str, header: Args) -> PyResult {
    // `build_class` holds the contest again, so a trace shows this one only if it fails.
    let chosen = untraced(|| choose_metaclass(header));
    let metaclass = chosen.or_else(|_| choose_metaclass(header))?;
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

/// The readying step that lets a class's annotations see its attributes from now on.
fn fill_namespace_cell(class: &PyTypeObject) -> PyResult<()> {
    if class.has(flags::HEAPTYPE)
        && let Some(given) =
            set_own_attribute(class, intern("__classdictcell__"), None)?
    {
        let Some(cell) = downcast::<PyCellObject>(&given) else {
            let kind = repr(type_of(&given))?;
            raise!(TYPE_ERROR, "__classdictcell__ must be a nonlocal cell, not {kind}");
        };
        // SAFETY: `tp_dict` is NULL or a dictionary that the type keeps for life.
        let own = unsafe { class.tp_dict.get().as_ref() }.ok_or_else(blank)?;
        cell.ob_ref.set(built_ins::sealed::hide(own, "a class's own dictionary")?);
    }
    Ok(())
}

/// The `__name__` among the globals of the running code.
fn calling_module() -> Option<Owned> {
    let frame = current_frame()?;
    untraced(|| look_up(frame.function.globals().ok()?, name!("__name__")).ok()?)
}

pub fn install() {
    MODULE.set(calling_module);
    CHECK_BASE.set(refuse_unresolved);
    BLAME.set(blame_set_name);
    add_step(Stage::First, fill_namespace_cell);
    class_methods(TYPE_TYPE, &[("__prepare__", |_, _| dict(&[]))]);
    built_ins::classes::super_forms::IMPLICIT_ARGUMENTS.set(|| match current_frame() {
        Some(frame) => super_arguments(&frame),
        None => raise!(RUNTIME_ERROR, "super(): no current frame"),
    });
}
