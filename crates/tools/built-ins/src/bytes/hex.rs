//! `hex` and `fromhex`.

use super::array::bytearray;
use super::buffer::contents;
use super::{BYTEARRAY_TYPE, as_bytes, buffer};
use crate::prelude::*;
use crate::values::cutting::{Text, c_int};

fn separator(given: &PyObject) -> PyResult<char> {
    if len(given)? != 1 {
        raise!(VALUE_ERROR, "sep must be length 1.");
    }
    match as_str(given).map(str::as_bytes).or(as_bytes(given)) {
        Some(&[only @ ..128, ..]) => Ok(only.into()),
        Some(_) => raise!(VALUE_ERROR, "sep must be ASCII."),
        None => raise!(TYPE_ERROR, "sep must be str or bytes."),
    }
}

fn hex(obj: &PyObject, args: Args) -> PyResult {
    let [mark, group] = signature("hex", ["sep", "bytes_per_sep"], 0, args)?;
    let (group, mark) = (group.map_or(Ok(1), c_int)?, mark.map(separator).transpose()?);
    let (data, mut text) = (contents(obj)?, String::new());
    for (i, byte) in data.iter().enumerate() {
        // Groups are counted from the right, unless their size is negative.
        let counted = if group < 0 { i } else { data.len() - i };
        if i > 0 && counted.is_multiple_of(group.unsigned_abs() as usize) {
            text.extend(mark);
        }
        text.extend(
            [byte >> 4, byte & 15].iter().flat_map(|&n| char::from_digit(n.into(), 16)),
        );
    }
    Ok(string(text))
}

fn not_a_digit<T>(at: usize) -> PyResult<T> {
    raise!(
        VALUE_ERROR,
        "non-hexadecimal number found in fromhex() arg at position {at}"
    )
}

fn from_digits(text: &[u8]) -> PyResult<Vec<u8>> {
    let digit =
        |at: usize| match text.get(at).map(|&byte| char::from(byte).to_digit(16)) {
            Some(Some(n)) => Ok(n as u8),
            Some(None) => not_a_digit(at),
            None => raise!(
                VALUE_ERROR,
                "fromhex() arg must contain an even number of hexadecimal digits"
            ),
        };
    let (mut data, mut at) = (Vec::new(), 0);
    while let Some(&byte) = text.get(at) {
        if !<[u8]>::is_space(byte.into()) {
            data.push(digit(at)? << 4 | digit(at + 1)?);
            at += 1;
        }
        at += 1;
    }
    Ok(data)
}

fn fromhex(class: &PyObject, args: Args) -> PyResult {
    let ty = cast::<PyTypeObject>(class)?;
    let given = only_argument(&format!("{ty}.fromhex"), args)?;
    let data = match (as_str(given), buffer(given)?) {
        (Some(text), _) if let Some(at) = text.find(|c: char| !c.is_ascii()) => {
            not_a_digit(at)?
        }
        (Some(text), _) => from_digits(text.as_bytes())?,
        (_, Some(text)) => from_digits(&text)?,
        _ => raise!(
            TYPE_ERROR,
            "fromhex() argument must be str or bytes-like, not {}",
            type_of(given)
        ),
    };
    let plain =
        if ty.is_subtype(&BYTEARRAY_TYPE) { bytearray(&data)? } else { bytes(&data) };
    if type_of(&plain).is(ty) { Ok(plain) } else { call(class, &[&plain]) }
}

pub fn install(ty: &PyTypeObject) {
    methods(ty, &[("hex", hex)]);
    class_methods(ty, &[("fromhex", fromhex)]);
}
