//! Slices of the built-in sequences.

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
    if let Some(text) = as_str(obj) {
        if text.len() == length(obj)? {
            return Ok(string(
                positions
                    .iter()
                    .map(|i| char::from(text.as_bytes()[i as usize]))
                    .collect::<String>(),
            ));
        }
        let characters: Vec<_> = text.chars().collect();
        return Ok(string(
            positions.iter().map(|i| characters[i as usize]).collect::<String>(),
        ));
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
            let mut numbers = 0..;
            items
                .extract_if(.., |_| {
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

fn with_slices(original: BinaryFunc, obj: &PyObject, key: &PyObject) -> PyResult {
    downcast_exact(key)
        .map_or_else(|| original(obj, key), |slice| get_slice(obj, slice))
}

pub fn install() {
    let [list, tuple, text] =
        [&LIST_TYPE, &TUPLE_TYPE, &STR_TYPE].map(|ty| PyMappingMethods::add_to(ty));
    around!(list.mp_subscript, BinaryFunc, |original, obj, key| with_slices(
        original, obj, key
    ));
    around!(tuple.mp_subscript, BinaryFunc, |original, obj, key| with_slices(
        original, obj, key
    ));
    around!(text.mp_subscript, BinaryFunc, |original, obj, key| with_slices(
        original, obj, key
    ));
    around!(list.mp_ass_subscript, SetFunc, |original, obj, key, value| {
        match downcast_exact(key) {
            Some(slice) => assign_slice(obj, slice, value),
            None => original(obj, key, value),
        }
    });
}
