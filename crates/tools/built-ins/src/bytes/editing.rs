//! What only a `bytearray` can do: change.

use super::array::{PyByteArrayObject, bytearray};
use super::buffer::{byte_value, contents, is_array};
use super::construct::gather;
use super::sequence::{addend, as_slice, position_from, repeated, within};
use super::{BYTEARRAY_TYPE, buffer, latin_1};
use crate::prelude::*;
use crate::values::length_hint::length_hint;
use crate::values::lists::clamped;

fn array(obj: &PyObject) -> PyResult<&PyByteArrayObject> {
    cast(obj)
}

fn add(obj: &PyObject, tail: &[u8]) -> PyResult {
    let end = array(obj)?.length();
    array(obj)?.splice(end..end, tail).map(|()| none())
}

/// `place` is given the length, once the value has had its chance to change that.
fn assign_item(
    obj: &PyObject,
    place: impl FnOnce(usize) -> isize,
    value: Option<&PyObject>,
) -> PyResult<()> {
    let byte = value.map(|value| byte_value(value, "byte")).transpose()?;
    let this = array(obj)?;
    let i = within(obj, place(this.length()))?;
    match byte {
        Some(byte) => this.edit(|data| data[i] = byte),
        None => this.splice(i..i + 1, &[])?,
    }
    Ok(())
}

fn is_number(obj: &PyObject) -> bool {
    let converts =
        number_slot(obj, |nb| &nb.nb_int).or(number_slot(obj, |nb| &nb.nb_float));
    has_index(obj)
        || converts.is_some()
        || is_builtin_named(static_base(type_of(obj)), "complex")
}

fn assign(obj: &PyObject, key: &PyObject, value: Option<&PyObject>) -> PyResult<()> {
    if has_index(key) {
        let i = position_from(key)?;
        return assign_item(obj, |length| from_end(i, length), value);
    }
    let this = array(obj)?;
    let picked = as_slice(obj, key)?.positions(|| Ok(this.length()))?;
    if let Some(value) = value.filter(|value| value.is(obj) || !is_array(value)) {
        if is_number(value) || as_str(value).is_some() {
            raise!(
                TYPE_ERROR,
                "can assign only bytes, buffers, or iterables of ints in range(0, 256)"
            );
        }
        return assign(obj, key, Some(&*call(&BYTEARRAY_TYPE, &[value])?));
    }
    let new = value.map_or(Ok(Buffer::Lent(&[])), contents)?;
    let (start, size) = (picked.start as usize, picked.len() as usize);
    if picked.step == 1 {
        this.splice(start..start + size, &new)
    } else if new.is_empty() {
        let mut kept = this.contents().to_vec();
        let mut positions = 0..;
        kept.retain(|_| positions.next().is_some_and(|i| !picked.contains(i)));
        this.check_resize(kept.len())?;
        this.edit(|data| data[..kept.len()].copy_from_slice(&kept));
        this.resize(kept.len())
    } else if new.len() == size {
        let pairs = picked.iter().zip(new.iter());
        this.edit(|data| pairs.for_each(|(i, &byte)| data[i as usize] = byte));
        Ok(())
    } else {
        raise!(
            VALUE_ERROR,
            "attempt to assign bytes of size {} to extended slice of size {size}",
            new.len()
        )
    }
}

fn extend(obj: &PyObject, source: &PyObject) -> PyResult {
    if let Some(data) = buffer(source)? {
        return add(obj, &data);
    }
    let Some(iterator) = catch(&TYPE_ERROR, get_iter(source))? else {
        raise!(TYPE_ERROR, "can't extend bytearray with {}", type_of(source));
    };
    length_hint(source)?;
    match gather(&iterator, "byte") {
        Err(error) if error.matches(&TYPE_ERROR) && as_str(source).is_some() => {
            raise!(TYPE_ERROR, "expected iterable of integers; got: 'str'")
        }
        data => add(obj, &data?),
    }
}

fn insert(obj: &PyObject, args: Args) -> PyResult {
    let [i, value] =
        signature("bytearray.insert", ["", ""], 2, args)?.map(|it| it.unwrap_or(&NONE));
    let (i, byte) = (word(i)?, byte_value(value, "byte")?);
    let i = clamped(i, array(obj)?.length());
    array(obj)?.splice(i..i, &[byte]).map(|()| none())
}

fn pop(obj: &PyObject, args: Args) -> PyResult {
    let i = signature("bytearray.pop", [""], 0, args)?[0].map_or(Ok(-1), word)?;
    let (this, length) = (array(obj)?, array(obj)?.length());
    match usize::try_from(if i < 0 { i + length as i64 } else { i }) {
        _ if length == 0 => raise!(INDEX_ERROR, "pop from empty bytearray"),
        Ok(i) if i < length => {
            let byte = this.contents()[i];
            this.take_out(i)?;
            Ok(int(byte.into()))
        }
        _ => raise!(INDEX_ERROR, "pop index out of range"),
    }
}

fn remove(obj: &PyObject, value: &PyObject) -> PyResult {
    let found = memchr::memchr(byte_value(value, "byte")?, &contents(obj)?);
    let Some(i) = found else { raise!(VALUE_ERROR, "value not found in bytearray") };
    array(obj)?.take_out(i)?;
    Ok(none())
}

fn resize(obj: &PyObject, size: &PyObject) -> PyResult {
    match word(size)? {
        size @ ..0 => {
            raise!(VALUE_ERROR, "Can only resize to positive sizes, got {size}")
        }
        size => array(obj)?.resize(size_from(size)).map(|()| none()),
    }
}

fn repeat_in_place(obj: &PyObject, times: isize) -> PyResult {
    match times {
        ..1 => array(obj)?.resize(0)?,
        _ => drop(add(obj, &repeated(obj, times - 1)?)?),
    }
    Ok(obj.new_ref())
}

fn reduce(obj: &PyObject, protocol: i32) -> PyResult {
    let (state, data) = (call_method(obj, "__getstate__", &[])?, contents(obj)?);
    let arguments = match protocol {
        _ if data.is_empty() => tuple([]),
        ..3 => tuple([string(latin_1(&data)), string("latin-1")]),
        _ => tuple([bytes(&data)]),
    };
    Ok(tuple([type_of(obj).as_object().new_ref(), arguments, state]))
}

pub fn install() {
    let ty = &BYTEARRAY_TYPE;
    ty.tp_hash.set(unhashable);
    PyMappingMethods::add_to(ty).mp_ass_subscript.set(assign);
    let sq = PySequenceMethods::add_to(ty);
    sq.sq_ass_item.set(|obj, i, value| assign_item(obj, |_| i, value));
    sq.sq_inplace_concat.set(|a, b| add(a, &addend(a, b)?).map(|_| a.new_ref()));
    sq.sq_inplace_repeat.set(repeat_in_place);
    methods(
        ty,
        &[
            ("insert", insert),
            ("pop", pop),
            ("__reduce_ex__", |obj, args| {
                let [protocol] = signature("bytearray.__reduce_ex__", [""], 0, args)?;
                reduce(obj, protocol.map_or(Ok(0), crate::values::cutting::c_int)?)
            }),
        ],
    );
    methods1(
        ty,
        &[
            ("append", |obj, value| add(obj, &[byte_value(value, "byte")?])),
            ("extend", extend),
            ("remove", remove),
            ("resize", resize),
        ],
    );
    methods0(
        ty,
        &[
            ("clear", |obj| array(obj)?.resize(0).map(|()| none())),
            ("copy", |obj| bytearray(&contents(obj)?)),
            ("reverse", |obj| {
                array(obj).map(|this| this.edit(<[u8]>::reverse)).map(|()| none())
            }),
            ("__reduce__", |obj| reduce(obj, 2)),
            ("__alloc__", |obj| Ok(count(array(obj)?.ob_alloc.get()))),
            ("__sizeof__", |obj| {
                Ok(count(
                    crate::values::sizes::basic_size(type_of(obj))?
                        + array(obj)?.ob_alloc.get(),
                ))
            }),
        ],
    );
}
