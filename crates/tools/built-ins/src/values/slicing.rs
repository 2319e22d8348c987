//! Slices of the built-in sequences.

use super::identity::distinct;
use super::lists::{clamped, edit, fast_items, length};
use super::rows::Row;
use super::slice::{Progression, PySliceObject};
use super::unchanged::piece;
use crate::prelude::*;

/// `obj[key]`, if that is a slice of a plain string, list or tuple.
#[inline]
pub fn plain_subscript(obj: &PyObject, key: &PyObject) -> Option<PyResult> {
    let slice = downcast_exact(key)?;
    (type_of(obj).is(&STR_TYPE) || Row::plain(obj).is_some())
        .then(|| get_slice(obj, slice))
}

fn get_slice(obj: &PyObject, slice: &PySliceObject) -> PyResult {
    match downcast::<PyUnicodeObject>(obj) {
        Some(text) => Ok(characters_at(text, slice.positions(|| Ok(text.count()))?)),
        None => {
            let row = Row::of(obj)?;
            Ok(items_at(obj, row, slice.positions(|| Ok(row.count()))?))
        }
    }
}

/// A short cut for `obj[start:stop]`, if all three are plain, which makes no `slice`.
pub fn plain_slice(obj: &PyObject, start: &PyObject, stop: &PyObject) -> Option<Owned> {
    let positions = |length: usize| {
        let place = |bound: &PyObject, usual| match bound.is(&NONE) {
            true => Some(usual as i64),
            false => Some(clamped(compact(bound)?, length) as i64),
        };
        let (start, stop) = (place(start, 0)?, place(stop, length)?);
        is_specialising().then_some(Progression { start, stop, step: 1 })
    };
    match downcast_exact::<PyUnicodeObject>(obj) {
        Some(text) => Some(characters_at(text, positions(text.count())?)),
        None => {
            let row = Row::plain(obj)?;
            Some(items_at(obj, row, positions(row.count())?))
        }
    }
}

fn characters_at(text: &PyUnicodeObject, positions: Progression) -> Owned {
    let (start, size) = (positions.start as usize, positions.len() as usize);
    let (all, is_ascii) = (text.as_str(), text.as_str().len() == text.count());
    let one_by_one = || {
        if is_ascii {
            let picked = (0..size).map(|i| {
                all.as_bytes()[(positions.start + i as i64 * positions.step) as usize]
            });
            // SAFETY: any of its bytes is a whole character.
            return unsafe { String::from_utf8_unchecked(picked.collect()) };
        }
        let mut part = String::with_capacity(size);
        part.extend(positions.iter().filter_map(|i| text.char_at(i as usize)));
        part
    };
    match (positions.step, size == text.count()) {
        (1, true) if type_of(text).is(&STR_TYPE) => text.as_object().new_ref(),
        (1, false) if is_ascii => piece(&all[start..start + size]),
        (1, false) => string(one_by_one()),
        _ => distinct(one_by_one()),
    }
}

fn items_at(obj: &PyObject, row: Row, positions: Progression) -> Owned {
    let (start, size) = (positions.start as usize, positions.len() as usize);
    // SAFETY: making references runs no Python, and nor does making a list.
    let all = unsafe { row.peek() };
    match (positions.step, row) {
        (1, _) if size == all.len() && type_of(obj).is(&TUPLE_TYPE) => obj.new_ref(),
        (1, Row::Tuple(_)) => tuple(&all[start..start + size]),
        (1, Row::List(_)) => list(all[start..start + size].to_vec()),
        (step, _) => {
            let item = |i| all[(positions.start + i as i64 * step) as usize].clone();
            row.like((0..size).map(item).collect())
        }
    }
}

fn assign_slice(
    obj: &PyObject,
    slice: &PySliceObject,
    value: Option<&PyObject>,
) -> PyResult<()> {
    let items_of = |value: &PyObject| match value {
        _ if value.is(obj) => Row::of(obj).map(Row::to_vec),
        _ => fast_items(value, "must assign iterable to extended slice"),
    };
    let mut new = None;
    let positions = slice.positions(|| {
        new = value.map(items_of).transpose()?;
        length(obj)
    })?;
    check_size(new.as_ref().map_or(Ok(0), |new| length(obj).map(|n| n + new.len()))?)?;
    let (start, size) = (positions.start as usize, positions.len() as usize);
    let removed: Vec<_> = match new {
        Some(mut new) if positions.step == 1 && new.len() == size => {
            edit(obj, |items| items[start..start + size].swap_with_slice(&mut new))?;
            new
        }
        new if positions.step == 1 => edit(obj, |items| {
            items.splice(start..start + size, new.unwrap_or_default()).collect()
        })?,
        Some(new) if new.len() != size => {
            raise!(
                VALUE_ERROR,
                "attempt to assign sequence of size {} to extended slice of size {size}",
                new.len()
            )
        }
        Some(new) => edit(obj, |items| {
            positions
                .iter()
                .zip(new)
                .map(|(i, item)| std::mem::replace(&mut items[i as usize], item))
                .collect()
        })?,
        None => edit(obj, |items| {
            let last = positions.start + (positions.len() - 1).max(0) * positions.step;
            let lowest = size_from(positions.start.min(last)).min(items.len());
            let mut numbers = lowest as i64..;
            items
                .extract_if(lowest.., |_| {
                    numbers.next().is_some_and(|i| positions.contains(i))
                })
                .collect()
        })?,
    };
    if positions.step == 1 {
        removed.into_iter().rev().for_each(quick_drop)
    } else {
        drop(removed)
    }
    Ok(())
}

pub(crate) fn install() {
    GET_SLICE.set(|obj, key| match downcast_exact(key) {
        Some(slice) => get_slice(obj, slice),
        None => bad_index(obj, key),
    });
    SET_SLICE.set(|obj, key, value| match downcast_exact(key) {
        Some(slice) => assign_slice(obj, slice, value),
        None => bad_index(obj, key),
    });
}
