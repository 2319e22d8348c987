//! Dividing a group of exceptions in two, by its own methods and for `except*`.

use std::collections::HashSet;

use super::attributes::this;
use super::group::{Group, is_sequence};
use super::raising::{
    catchable_classes, is_caught_by, is_exception_class, one_or_several,
};
use crate::prelude::*;

type Test<'a> = &'a dyn Fn(&PyObject) -> PyResult<bool>;

/// A group like `whole`, and with its history, that holds only `members`.
fn part_of(whole: &Group, members: Vec<Owned>) -> PyResult<Option<Owned>> {
    if members.is_empty() {
        return Ok(None);
    }
    let part = call_method(whole.as_object(), "derive", &[&list(members)])?;
    let Some(Group { base, .. }) = downcast(&part) else {
        raise!(TYPE_ERROR, "derive must return an instance of BaseExceptionGroup")
    };
    base.traceback.set(whole.base.traceback.get().or(base.traceback.get()));
    base.context.set(whole.base.context.get());
    base.cause.set(whole.base.cause.get());
    base.suppress_context.set(true);
    let notes = optional_attr(whole.as_object(), "__notes__")?;
    if let Some(notes) = notes.filter(|notes| is_sequence(notes)) {
        set_attr(&part, "__notes__", &*call(&LIST_TYPE, &[&notes])?)?;
    }
    Ok(Some(part))
}

/// What passes the test, and if it is wanted, the rest. Each keeps the shape of the whole.
fn divide(
    exception: &PyObject,
    test: Test,
    wants_rest: bool,
) -> PyResult<[Option<Owned>; 2]> {
    if test(exception)? {
        return Ok([Some(exception.new_ref()), None]);
    }
    let Some(group) = downcast::<Group>(exception) else {
        return Ok([None, wants_rest.then(|| exception.new_ref())]);
    };
    let (mut passed, mut rest) = (Vec::new(), Vec::new());
    for member in group.members()?.items() {
        let [one, other] = recursing(|| divide(member, test, wants_rest))?;
        passed.extend(one);
        rest.extend(other);
    }
    Ok([part_of(group, passed)?, part_of(group, rest)?])
}

/// The same by a function, a class, or a tuple of classes.
fn divide_by(
    group: &PyObject,
    by: &PyObject,
    wants_rest: bool,
) -> PyResult<[Owned; 2]> {
    let is_plain =
        downcast::<PyTupleObject>(by).is_none() || type_of(by).is(&TUPLE_TYPE);
    let parts = if is_callable(by) && downcast::<PyTypeObject>(by).is_none() {
        divide(group, &|exception| is_true(&*call(by, &[exception])?), wants_rest)
    } else if is_plain && one_or_several(by).all(is_exception_class) {
        divide(group, &|exception| is_caught_by(exception, by), wants_rest)
    } else {
        raise!(
            TYPE_ERROR,
            "expected an exception type, a tuple of exception types, or a callable \
             (other than a class)"
        )
    };
    Ok(parts?.map(|part| part.unwrap_or_else(none)))
}

/// A group for an exception that was raised alone. Its traceback starts here.
fn wrapped(exception: &PyObject) -> PyResult {
    let group = call(&BASE_EXCEPTION_GROUP, &[&string(""), &tuple_of(&[exception])])?;
    if let Some(frame) = current_frame() {
        add_traceback(error_from(this(&group)?.new_ref()), &frame);
    }
    Ok(group)
}

fn split_by_method(group: &PyObject, classes: &PyObject) -> PyResult<[Owned; 2]> {
    let pair = call_method(group, "split", &[classes])?;
    let must = format!("{}.split must return a", type_of(group));
    match downcast_exact(&pair).map(PyTupleObject::items) {
        Some([matched, rest, ..]) => Ok([rest.clone(), matched.clone()]),
        Some(few) => {
            raise!(TYPE_ERROR, "{must} 2-tuple, got tuple of size {}", few.len())
        }
        None => raise!(TYPE_ERROR, "{must} tuple, not {}", type_of(&pair)),
    }
}

/// What `except* classes` leaves, and what it catches, which is then the exception being
/// handled. Any of the three may be `None`.
pub fn match_group(exception: &PyObject, classes: &PyObject) -> PyResult<[Owned; 2]> {
    if catchable_classes(classes)?.any(|class| class.is_subtype(&BASE_EXCEPTION_GROUP))
    {
        raise!(
            TYPE_ERROR,
            "catching ExceptionGroup with except* is not allowed. Use except instead."
        );
    }
    let is_group = downcast::<Group>(exception).is_some();
    let [rest, matched] = match (is_caught_by(exception, classes)?, is_group) {
        (true, true) => [none(), exception.new_ref()],
        (true, false) => [none(), wrapped(exception)?],
        (false, true) => split_by_method(exception, classes)?,
        (false, false) => [exception.new_ref(), none()],
    };
    if !matched.is(&NONE) {
        drop(HANDLED.replace(Some(this(&matched)?.new_ref())));
    }
    Ok([rest, matched])
}

/// Where an exception has been, which a bare `raise` leaves as it is.
fn history(e: &PyBaseExceptionObject) -> [usize; 3] {
    [or_none(&e.traceback).id(), or_none(&e.cause).id(), or_none(&e.context).id()]
}

/// What goes on after the clauses of `except*`: whatever they raised or left of the
/// `original`, put together. It is `None` if there is nothing.
pub fn reraise_star(original: &PyObject, results: &PyObject) -> PyResult {
    let results = cast::<PyListObject>(results)?;
    let Some(Group { base, .. }) = downcast(original) else {
        return Ok(results.item(0).unwrap_or_else(none));
    };
    let (mut passed_on, mut fresh): (Vec<_>, Vec<_>) = (results.each())
        .filter(|result| !result.is(&NONE))
        .partition(|result| this(result).is_ok_and(|e| history(e) == history(base)));
    let mut leaves = HashSet::new();
    while let Some(exception) = passed_on.pop() {
        match downcast::<Group>(&exception) {
            Some(group) => passed_on.extend_from_slice(group.members()?.items()),
            None => _ = leaves.insert(exception.id()),
        }
    }
    let [kept, _] = divide(original, &|leaf| Ok(leaves.contains(&leaf.id())), false)?;
    fresh.extend(kept);
    match fresh.len() {
        0 | 1 => Ok(fresh.pop().unwrap_or_else(none)),
        _ => call(&BASE_EXCEPTION_GROUP, &[&string(""), &list(fresh)]),
    }
}

pub fn install() {
    methods1(
        &BASE_EXCEPTION_GROUP,
        &[
            ("split", |group, by| divide_by(group, by, true).map(tuple)),
            ("subgroup", |group, by| {
                divide_by(group, by, false).map(|[passed, _]| passed)
            }),
        ],
    );
}
