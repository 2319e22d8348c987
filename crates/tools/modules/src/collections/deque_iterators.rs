//! The two iterators over a deque.

use built_ins::values::iterators::install_iterator;

use super::deque::{DEQUE, Deque};
use super::deque_methods::MUTATED;
use crate::prelude::*;

/// How many items are left, and the deque's count of changes at the start.
type Place = Cell<(usize, usize)>;

native_type! {
    FORWARDS = c"collections._deque_iterator", struct Forwards { deque: Deque; place: Place }
}
native_type! {
    BACKWARDS = c"collections._deque_reverse_iterator", struct Backwards { deque: Deque; place: Place }
}

#[inline]
fn parts(it: &PyObject) -> PyResult<(&Field<Deque>, &Place)> {
    match downcast_exact::<Forwards>(it) {
        Some(it) => Ok((&it.deque, &it.place)),
        None => cast::<Backwards>(it).map(|it| (&it.deque, &it.place)),
    }
}

pub fn iterator_over(ty: &PyTypeObject, deque: &Deque) -> PyResult {
    let new = new_instance::<PyBaseObject>(ty)?.into_object();
    let (field, place) = parts(&new)?;
    field.set(deque.new_ref());
    place.set((deque.count(), deque.changes.get()));
    Ok(new)
}

fn next(it: &PyObject) -> PyResult<Option<Owned>> {
    let ((deque, place), is_forwards) = (parts(it)?, type_of(it).is(&FORWARDS));
    // SAFETY: it is set only as the iterator is made.
    let (deque, (left, changes)) = (unsafe { fixed(deque) }?, place.get());
    if deque.changes.get() != changes && (is_forwards || left > 0) {
        place.set((0, changes));
        raise!(RUNTIME_ERROR, "{MUTATED}");
    } else if left == 0 {
        return Ok(None);
    }
    place.set((left - 1, changes));
    Ok(deque.item(if is_forwards { deque.count() - left } else { left - 1 }))
}

/// An iterator that has already passed so many items.
fn iterator_new(ty: &PyTypeObject, args: Args) -> PyResult {
    let ([given] | [given, _]) = args.positional else {
        unsupported!("{ty}() with these arguments")
    };
    let Some(deque) = downcast(given) else {
        raise!(TYPE_ERROR, "argument 1 must be {}, not {}", *DEQUE, type_of(given))
    };
    let passed = size_from(args.positional.get(1).map_or(Ok(0), |n| word(n))?);
    let new = iterator_over(ty, deque)?;
    parts(&new)?.1.update(|(left, changes)| (left.saturating_sub(passed), changes));
    Ok(new)
}

fn reduce(it: &PyObject) -> PyResult {
    let (deque, place) = parts(it)?;
    let deque = filled(deque)?;
    let passed = int(deque.count() as i64 - place.get().0 as i64);
    Ok(tuple([class_of(it), tuple([deque.into_object(), passed])]))
}

pub fn install() {
    for ty in [Forwards::install(), Backwards::install()] {
        install_iterator(ty, next);
        ty.tp_new.set(iterator_new);
        methods0(
            ty,
            &[
                ("__length_hint__", |it| Ok(count(parts(it)?.1.get().0))),
                ("__reduce__", reduce),
            ],
        );
    }
}
