//! Building dictionaries, slices and strings, and taking sequences apart.

use built_ins::values::slice::new_slice;

use crate::prelude::*;

pub fn is_iterable(obj: &PyObject) -> bool {
    type_of(obj).tp_iter.get().is_some()
        || sequence_slot(obj, |sq| &sq.sq_item).is_some()
}

/// Adds to a dictionary that a display or a comprehension is making.
pub(super) fn add_pair(
    dict: &PyDictObject,
    key: &PyObject,
    value: &PyObject,
) -> PyResult<()> {
    match is_specialising() {
        true => set_item(dict.as_object(), key, value),
        false => dict.insert(key, value).map(drop),
    }
}

/// Values that die last first, as those on the stack do.
#[derive(Default)]
struct Pile(Vec<Owned>);

impl Drop for Pile {
    fn drop(&mut self) {
        while self.0.pop().is_some() {}
    }
}

/// So many values and no more or, with `after`, a list of the next few and then so many.
fn unpack(iterable: &PyObject, before: usize, after: Option<usize>) -> PyResult<Pile> {
    let iterator = match get_iter(iterable) {
        Err(error) if error.matches(&TYPE_ERROR) && !is_iterable(iterable) => {
            raise!(
                TYPE_ERROR,
                "cannot unpack non-iterable {} object",
                type_of(iterable)
            )
        }
        iterator => iterator?,
    };
    let mut values = Pile::default();
    let too_few = |got: usize| {
        let (wanted, at_least) =
            (before + after.unwrap_or(0), after.map_or("", |_| "at least "));
        raise!(
            VALUE_ERROR,
            "not enough values to unpack (expected {at_least}{wanted}, got {got})"
        )
    };
    while values.0.len() < before {
        let Some(item) = iter_next(&iterator)? else { return too_few(values.0.len()) };
        values.0.push(item);
    }
    let Some(after) = after else {
        if iter_next(&iterator)?.is_none() {
            return Ok(values);
        }
        let is_sized = [&LIST_TYPE, &TUPLE_TYPE, &DICT_TYPE]
            .iter()
            .any(|ty| type_of(iterable).is(ty));
        let got =
            if is_sized { format!(", got {}", len(iterable)?) } else { String::new() };
        raise!(VALUE_ERROR, "too many values to unpack (expected {before}{got})");
    };
    let rest = list([]);
    let row = cast::<PyListObject>(&rest)?;
    EXTEND.get()(row, &iterator)?;
    let Some(kept) = row.count().checked_sub(after) else {
        return too_few(before + row.count());
    };
    let last = row.edit(|items| items.split_off(kept));
    values.0.extend([rest].into_iter().chain(last));
    Ok(values)
}

impl Machine<'_> {
    pub(super) fn unpack(
        &mut self,
        before: usize,
        after: Option<usize>,
    ) -> PyResult<()> {
        let iterable = self.pop();
        let mut values = unpack(&iterable, before, after)?;
        while let Some(value) = values.0.pop() {
            self.push(value);
        }
        Ok(())
    }

    pub(super) fn pop_slice(&mut self) -> PyResult {
        let (stop, start) = (self.pop_owned(), self.pop_owned());
        new_slice([start, stop, none()])
    }

    pub(super) fn build_map(&mut self, count: u32) -> PyResult<()> {
        let new = new_instance::<PyDictObject>(&DICT_TYPE)?;
        for pair in (1..=count).rev() {
            add_pair(&new, self.peek(2 * pair), self.peek(2 * pair - 1))?;
        }
        self.answer(2 * count, Ok(new.into_object()))
    }

    pub(super) fn extend_list(&mut self) -> PyResult<()> {
        let (row, iterable) = (cast::<PyListObject>(self.peek(2))?, self.peek(1));
        if !is_iterable(iterable) {
            raise!(
                TYPE_ERROR,
                "Value after * must be an iterable, not {}",
                type_of(iterable)
            );
        }
        match downcast_exact::<PyTupleObject>(iterable).map(PyTupleObject::items) {
            // CPython gives an empty list just enough room, rounded up to an even number.
            Some(items) if row.allocated.get() == 0 => {
                let mut room = Vec::with_capacity(items.len().next_multiple_of(2));
                room.extend_from_slice(items);
                row.replace(room);
            }
            _ => EXTEND.get()(row, iterable)?,
        }
        self.done(1, Ok(()))
    }

    pub(super) fn build_string(&mut self, count: u32) -> PyResult<()> {
        let parts =
            (1..=count).rev().map(|down| as_str(self.peek(down)).unwrap_or_default());
        let mut text =
            String::with_capacity(check_size(parts.clone().map(str::len).sum())?);
        text.extend(parts);
        self.answer(count, Ok(built_ins::values::identity::distinct(text)))
    }
}
