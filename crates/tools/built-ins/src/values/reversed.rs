//! `reversed`, and the iterator that it gives for a list.

use super::iterators::{install_class, install_iterator, without_keywords_for_init};
use super::lists::length;
use crate::prelude::*;

native_type! {
    REVERSED_TYPE = c"reversed", struct Reversed { source; left: Cell<usize> }
}
native_type! {
    LIST_REVERSED = c"list_reverseiterator", struct ListReversed { source; left: Cell<usize> }
}

fn reversed_new(ty: &PyTypeObject, args: Args) -> PyResult {
    let [sequence] = without_keywords_for_init(ty, args).exactly("reversed")?;
    if type_of(sequence).is(&LIST_TYPE) && is_specialising() {
        return reversed_list(sequence);
    }
    let indexable = sequence_slot(sequence, |sq| &sq.sq_item).is_some()
        && downcast::<PyDictObject>(sequence).is_none();
    match lookup_special(sequence, "__reversed__")? {
        Some(method) if !method.is(&NONE) => call(&method, &[]),
        None if indexable => {
            let new = new_instance::<Reversed>(ty)?;
            new.left.set(len(sequence)?);
            new.source.set(sequence.new_ref());
            Ok(new.into_object())
        }
        _ => raise!(TYPE_ERROR, "'{}' object is not reversible", type_of(sequence)),
    }
}

fn reversed_list(obj: &PyObject) -> PyResult {
    let new = ListReversed::blank()?;
    new.left.set(cast::<PyListObject>(obj)?.count());
    new.source.set(obj.new_ref());
    Ok(new.into_object())
}

/// The item before the last one given.
fn previous(source: &Field, left: &Cell<usize>) -> PyResult<Option<Owned>> {
    let (Some(sequence), Some(i)) = (source.take(), left.get().checked_sub(1)) else {
        return Ok(None);
    };
    // SAFETY: the item is counted at once.
    let plain = || unsafe { item_at(&sequence, i as i64) }.map(PyObject::new_ref);
    if is_specialising()
        && let Some(item) = plain()
    {
        left.set(i);
        source.set(sequence);
        return Ok(Some(item));
    }
    let Some(sq_item) =
        PySequenceMethods::of(type_of(&sequence)).and_then(|sq| sq.sq_item.get())
    else {
        return Ok(None);
    };
    left.set(i);
    let item =
        catch(&STOP_ITERATION, catch(&INDEX_ERROR, sq_item(&sequence, i as isize)))?
            .flatten();
    Ok(item.inspect(|_| source.set(sequence)))
}

fn left_to_reverse(
    source: &Field,
    left: &Cell<usize>,
    length: fn(&PyObject) -> PyResult<usize>,
) -> PyResult {
    let size = source.get().map_or(Ok(0), |sequence| length(&sequence))?;
    Ok(count(if size < left.get() { 0 } else { left.get() }))
}

pub(crate) fn install() {
    install_class(Reversed::install(), reversed_new, |obj| {
        cast::<Reversed>(obj).and_then(|it| previous(&it.source, &it.left))
    });
    methods0(
        &REVERSED_TYPE,
        &[("__length_hint__", |obj| {
            cast::<Reversed>(obj)
                .and_then(|it| left_to_reverse(&it.source, &it.left, len))
        })],
    );
    methods0(
        &LIST_REVERSED,
        &[("__length_hint__", |obj| {
            cast::<ListReversed>(obj)
                .and_then(|it| left_to_reverse(&it.source, &it.left, length))
        })],
    );
    install_iterator(ListReversed::install(), |obj| {
        let ListReversed { source, left, .. } = cast(obj)?;
        let i = left.get().checked_sub(1);
        // SAFETY: no Python runs meanwhile.
        let item = unsafe { source.peek() }.zip(i).and_then(|(row, i)| {
            left.set(i);
            downcast::<PyListObject>(row)?.item(i)
        });
        if item.is_none() {
            source.set(None);
        }
        Ok(item)
    });
    methods0(&LIST_TYPE, &[("__reversed__", reversed_list)]);
}
