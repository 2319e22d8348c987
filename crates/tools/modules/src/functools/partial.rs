//! `partial`, and the `Placeholder` that leaves a gap among its arguments.

use std::mem::offset_of;

use built_ins::values::dict_tables::copy_of;
use built_ins::values::generic_alias::make_generic;

use super::bind_as_method;
use crate::prelude::*;

// SAFETY: it goes in a static.
pub static PLACEHOLDER_TYPE: StaticType =
    unsafe { StaticType::subtype(c"functools._PlaceholderType", &OBJECT_TYPE) };

// SAFETY: a header is a whole instance.
pub static PLACEHOLDER: Guarded<PyObject> =
    unsafe { Guarded::new(PyObject::immortal(PLACEHOLDER_TYPE.address())) };

native_type! {
    PARTIAL = c"functools.partial", struct Partial {
        func, args: PyTupleObject, keywords: PyDictObject, attributes: PyDictObject;
        weak: Unused
    }
}

fn is_gap(obj: &PyObject) -> bool {
    obj.is(&PLACEHOLDER)
}

/// The fixed arguments with their gaps filled from `given`, and then the rest of those.
fn merged<'a>(fixed: &'a [Owned], given: &[&'a PyObject]) -> Vec<&'a PyObject> {
    let mut given = given.iter().copied();
    let mut all = Vec::with_capacity(fixed.len() + given.len());
    all.extend(
        fixed.iter().map(|value| {
            is_gap(value).then(|| given.next()).flatten().unwrap_or(value)
        }),
    );
    all.extend(given);
    all
}

fn check_last(last: Option<&PyObject>) -> PyResult<()> {
    if last.is_some_and(is_gap) {
        raise!(TYPE_ERROR, "trailing Placeholders are not allowed");
    }
    Ok(())
}

fn partial_new(ty: &PyTypeObject, args: Args) -> PyResult {
    let [function, given @ ..] = args.positional else {
        raise!(TYPE_ERROR, "type 'partial' takes at least one argument")
    };
    if !is_callable(function) {
        raise!(TYPE_ERROR, "the first argument must be callable");
    }
    check_last(given.last().copied())?;
    if args.keywords.iter().any(|(_, value)| is_gap(value)) {
        raise!(TYPE_ERROR, "Placeholder cannot be passed as a keyword argument");
    }
    // One that wraps another takes its place, if nothing would be lost.
    let inner = downcast::<Partial>(function).filter(|inner| {
        type_of(function).tp_call.same_as(&PARTIAL.tp_call)
            && inner.attributes.get().is_none()
    });
    let new = new_instance::<Partial>(ty)?;
    if let Some(inner) = inner {
        let fixed = filled(&inner.args)?;
        new.func.set(inner.func.get());
        new.args.set(PyTupleObject::new(&TUPLE_TYPE, &merged(fixed.items(), given))?);
        new.keywords.set(copy_of(&*filled(&inner.keywords)?)?);
    } else {
        new.func.set(function.new_ref());
        new.args.set(PyTupleObject::new(&TUPLE_TYPE, given)?);
        new.keywords.set(PyDictObject::new()?);
    }
    add_keywords(&*filled(&new.keywords)?, args).map(|()| new.into_object())
}

type Parts = (Owned, Owned<PyTupleObject>, Owned<PyDictObject>);

fn parts(obj: &PyObject) -> PyResult<Parts> {
    let this = cast::<Partial>(obj)?;
    Ok((filled(&this.func)?, filled(&this.args)?, filled(&this.keywords)?))
}

fn partial_call(obj: &PyObject, args: Args) -> PyResult {
    let (function, fixed, keywords) = parts(obj)?;
    let (gaps, given) =
        (fixed.items().iter().filter(|x| is_gap(x)).count(), args.positional.len());
    if given < gaps {
        let lack = "missing positional arguments in 'partial' call";
        raise!(TYPE_ERROR, "{lack}; expected at least {gaps}, got {given}");
    }
    let positional = &merged(fixed.items(), args.positional);
    if keywords.ma_used.get() == 0 {
        return call_with(&function, Args { positional, ..args });
    }
    let keywords = copy_of(&keywords)?;
    add_keywords(&keywords, args)?;
    call_with_dict(&function, positional, &keywords)
}

fn show(obj: &PyObject) -> PyResult<String> {
    let text = unless_inside(obj, || {
        let (function, fixed, keywords) = parts(obj)?;
        let (rest, class) =
            (spell_out(fixed.items(), Some(&keywords))?, held_type_of(obj));
        let module = str_of(&*get_attr(class.as_object(), "__module__")?)?;
        let comma = if rest.is_empty() { "" } else { ", " };
        Ok(format!(
            "{module}.{}({}{comma}{rest})",
            qualname_of(&class),
            repr(&function)?
        ))
    });
    Ok(text?.unwrap_or("...".into()))
}

fn reduce(obj: &PyObject) -> PyResult {
    let (function, fixed, keywords) = parts(obj)?;
    let attributes = or_none(&cast::<Partial>(obj)?.attributes);
    let state = tuple([
        function.clone(),
        fixed.into_object(),
        keywords.into_object(),
        attributes,
    ]);
    Ok(tuple([class_of(obj), tuple([function]), state]))
}

fn setstate(obj: &PyObject, state: &PyObject) -> PyResult {
    let invalid = || PyErr::new(&TYPE_ERROR, "invalid partial state");
    let optional_dict = |given| {
        let given = unless_none(Some(given));
        given
            .map(|given| downcast::<PyDictObject>(given).ok_or_else(invalid))
            .transpose()
    };
    let Some([function, fixed, keywords, attributes]) =
        downcast(state).map(PyTupleObject::items)
    else {
        return Err(invalid());
    };
    let fixed =
        downcast(fixed).map(PyTupleObject::items).filter(|_| is_callable(function));
    let (fixed, this) = (borrow_all(fixed.ok_or_else(invalid)?), cast::<Partial>(obj)?);
    let (keywords, attributes) = (optional_dict(keywords)?, optional_dict(attributes)?);
    check_last(fixed.last().copied())?;
    this.keywords.set(match keywords {
        Some(plain) if type_of(plain.as_object()).is(&DICT_TYPE) => plain.new_ref(),
        _ => keywords.map_or_else(PyDictObject::new, copy_of)?,
    });
    this.func.set(function.clone());
    this.args.set(PyTupleObject::new(&TUPLE_TYPE, fixed)?);
    this.attributes.set(attributes.map(Layout::new_ref));
    Ok(none())
}

pub fn install() {
    let ty = &PLACEHOLDER_TYPE;
    ty.tp_repr.set(|_| Ok("Placeholder".into()));
    ty.tp_new.set(|_, args| match args.is_empty() {
        true => Ok(PLACEHOLDER.new_ref()),
        false => raise!(TYPE_ERROR, "PlaceholderType takes no arguments"),
    });
    methods0(ty, &[("__reduce__", |_| Ok(string("Placeholder")))]);
    add_type(ty);

    let ty = Partial::install();
    // SAFETY: a subclass does no harm, and these are the offsets of a dictionary's field
    // and of an empty word.
    unsafe {
        ty.add_flags(flags::BASETYPE);
        ty.tp_dictoffset.set(offset_of!(Partial, attributes) as isize);
        ty.tp_weaklistoffset.set(offset_of!(Partial, weak) as isize);
    }
    ty.tp_new.set(partial_new);
    ty.tp_call.set(partial_call);
    ty.tp_repr.set(show);
    ty.tp_descr_get.set(bind_as_method);
    members!(Partial: func, args, keywords);
    methods0(ty, &[("__reduce__", reduce)]);
    methods1(ty, &[("__setstate__", setstate)]);
    show_dict(ty);
    make_generic(ty);
}
