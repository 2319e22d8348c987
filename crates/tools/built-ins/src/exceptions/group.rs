//! `BaseExceptionGroup` and `ExceptionGroup`: several exceptions raised as one.

use super::attributes::args_of;
use super::exception_struct;
use crate::prelude::*;
use crate::values::generic_alias::make_generic;

exception_struct!(Group for BASE_EXCEPTION_GROUP { message, exceptions, shown });

impl Group {
    pub fn members(&self) -> PyResult<Owned<PyTupleObject>> {
        Ok(cast::<PyTupleObject>(&*filled(&self.exceptions)?)?.new_ref())
    }
}

/// `ExceptionGroup`. It has two bases, and so is made as a program's class is.
pub fn group_class() -> PyResult {
    host::singleton("ExceptionGroup".into(), || {
        let bases = tuple_of(&[&BASE_EXCEPTION_GROUP, &EXCEPTION]);
        let body = dict(&[(intern("__module__"), intern("builtins"))])?;
        call(TYPE_TYPE, &[intern("ExceptionGroup"), &bases, &body])
    })
}

/// `PySequence_Check`.
pub fn is_sequence(obj: &PyObject) -> bool {
    sequence_slot(obj, |sq| &sq.sq_item).is_some()
        && downcast::<PyDictObject>(obj).is_none()
}

/// A group that holds only `Exception`s is one too, and no other group may be.
fn class_for(class: &PyTypeObject, members: &[Owned]) -> PyResult<HeldClass> {
    let mut are_ordinary = true;
    for (i, member) in members.iter().enumerate() {
        if downcast::<PyBaseExceptionObject>(member).is_none() {
            raise!(
                VALUE_ERROR,
                "Item {i} of second argument (exceptions) is not an exception"
            );
        }
        are_ordinary &= type_of(member).is_subtype(&EXCEPTION);
    }
    let ordinary = group_class()?;
    if are_ordinary && class.is(&BASE_EXCEPTION_GROUP) {
        return Ok(cast::<PyTypeObject>(&ordinary)?.new_ref());
    } else if !are_ordinary && class.is(&ordinary) {
        raise!(TYPE_ERROR, "Cannot nest BaseExceptions in an ExceptionGroup");
    } else if !are_ordinary && class.is_subtype(&EXCEPTION) {
        raise!(TYPE_ERROR, "Cannot nest BaseExceptions in '{class}'");
    }
    Ok(class.new_ref())
}

fn group_new(class: &PyTypeObject, args: Args) -> PyResult {
    let (title, second) =
        ("BaseExceptionGroup.__new__()", "second argument (exceptions)");
    let &[message, given] = args.positional else {
        let given = args.positional.len();
        raise!(TYPE_ERROR, "{title} takes exactly 2 arguments ({given} given)")
    };
    text_argument(format_args!("{title} argument 1"), message)?;
    if !is_sequence(given) {
        raise!(TYPE_ERROR, "{second} must be a sequence");
    }
    // An unusual sequence may change, so its `repr` is taken at once.
    let is_usual =
        [&LIST_TYPE, &TUPLE_TYPE].iter().any(|ty| type_of(given).is_subtype(ty));
    let shown = if is_usual { None } else { Some(string(repr(given)?)) };
    let exceptions = call(&TUPLE_TYPE, &[given])?;
    let members = cast::<PyTupleObject>(&exceptions)?.items();
    if members.is_empty() {
        raise!(VALUE_ERROR, "{second} must be a non-empty sequence");
    }
    let new = new_instance::<Group>(&*class_for(class, members)?)?;
    exception_init(new.as_object(), Args { keywords: &[], ..args })?;
    new.message.set(message.new_ref());
    new.exceptions.set(exceptions);
    new.shown.set(shown);
    Ok(new.into_object())
}

fn group_repr(obj: &PyObject) -> PyResult<String> {
    let group = cast::<Group>(obj)?;
    let members = match (group.shown.get(), &args_of(obj)?[..]) {
        (Some(shown), _) => str_of(&shown)?,
        (None, [_, given]) if downcast::<PyListObject>(given).is_some() => {
            repr(&list(group.members()?.items()))?
        }
        _ => repr(group.members()?.as_object())?,
    };
    Ok(format!(
        "{}({}, {members})",
        name_of(type_of(obj)),
        repr(&or_none(&group.message))?
    ))
}

pub fn install() {
    let ty = Group::install();
    ty.tp_new.set(group_new);
    ty.tp_repr.set(group_repr);
    ty.tp_str.set(|obj| {
        let group = cast::<Group>(obj)?;
        let (message, n) =
            (str_of(&or_none(&group.message))?, group.members()?.count());
        Ok(format!("{message} ({n} sub-exception{})", plural(n)))
    });
    members!(Group: message, exceptions);
    methods1(
        ty,
        &[("derive", |obj, members| {
            call(
                &BASE_EXCEPTION_GROUP,
                &[&or_none(&cast::<Group>(obj)?.message), members],
            )
        })],
    );
    make_generic(ty);
}
