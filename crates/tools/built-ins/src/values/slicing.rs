//! Slices of the built-in sequences.

use super::identity::distinct;
use super::lists::{edit, fast_items, length, live_items};
use super::slice::PySliceObject;
use crate::prelude::*;

fn get_slice(obj: &PyObject, slice: &PySliceObject) -> PyResult {
    let (positions, builtin) =
        (slice.positions(|| length(obj))?, static_base(type_of(obj)));
    let is_whole = positions.step == 1 && positions.len() == length(obj)? as i64;
    if is_whole && type_of(obj).is(builtin) && !builtin.is(&LIST_TYPE) {
        return Ok(obj.new_ref());
    }
    if let Some(text) = downcast::<PyUnicodeObject>(obj) {
        let characters = positions.iter().filter_map(|i| text.char_at(i as usize));
        let part: String = characters.collect();
        return Ok(if positions.step == 1 && !is_whole {
            string(part)
        } else {
            distinct(part)
        });
    }
    let item =
        PySequenceMethods::add_to(builtin).sq_item.get().expect("chapter 4 fills it");
    let items = positions
        .iter()
        .map(|i| item(obj, i as isize))
        .collect::<PyResult<Vec<_>>>()?;
    Ok(if builtin.is(&LIST_TYPE) {
        list(items.into_boxed_slice())
    } else {
        tuple(items)
    })
}

fn assign_slice(
    obj: &PyObject,
    slice: &PySliceObject,
    value: Option<&PyObject>,
) -> PyResult<()> {
    let items_of = |value: &PyObject| match value {
        _ if value.is(obj) => Ok(live_items(obj).collect()),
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
        removed.into_iter().rev().for_each(drop)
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
