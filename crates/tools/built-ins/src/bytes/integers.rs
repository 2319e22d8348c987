//! `int.to_bytes` and `int.from_bytes`.

use super::array::room;
use super::buffer::contents;
use super::construct::{bytes_from, own_bytes};
use super::object::filled_bytes;
use crate::prelude::*;

/// Whether the least byte comes first, and whether there is a sign.
fn form(
    method: &str,
    order: Option<&PyObject>,
    signed: Option<&PyObject>,
) -> PyResult<[bool; 2]> {
    let which = format_args!("{method}() argument 'byteorder'");
    let order = order.map_or(Ok("big"), |order| text_argument(which, order))?;
    let signed = signed.map_or(Ok(false), is_true)?;
    if !matches!(order, "little" | "big") {
        raise!(VALUE_ERROR, "byteorder must be either 'little' or 'big'");
    }
    Ok([order == "little", signed])
}

fn to_bytes(obj: &PyObject, args: Args) -> PyResult {
    let [length, order, signed] =
        signature("to_bytes", ["length", "byteorder", "*signed"], 0, args)?;
    let length = length.map_or(Ok(1), word)?;
    let [is_little, signed] = form("to_bytes", order, signed)?;
    if length < 0 {
        raise!(VALUE_ERROR, "length argument must be non-negative");
    }
    let (n, length) = (cast::<PyLongObject>(obj)?, room(size_from(length))?);
    let mut data = match n.to_big() {
        zero if zero.bits() == 0 => Vec::new(),
        n if signed => n.to_signed_bytes_le(),
        _ if n.is_negative() => {
            raise!(OVERFLOW_ERROR, "can't convert negative int to unsigned")
        }
        n => n.to_bytes_le().1,
    };
    if data.len() > length {
        raise!(OVERFLOW_ERROR, "int too big to convert");
    }
    data.resize(length, if n.is_negative() { 0xff } else { 0 });
    if !is_little {
        data.reverse();
    }
    filled_bytes(&data)
}

fn from_bytes(class: &PyObject, args: Args) -> PyResult {
    let [source, order, signed] =
        signature("from_bytes", ["bytes", "byteorder", "*signed"], 1, args)?;
    let [is_little, signed] = form("from_bytes", order, signed)?;
    let source = source.unwrap_or(&NONE);
    let source = own_bytes(source)?.map_or_else(|| bytes_from(source), Ok)?;
    let mut data = contents(&source)?.to_vec();
    if !is_little {
        data.reverse();
    }
    data.extend((!signed).then_some(0));
    let n = big_int(&BigInt::from_signed_bytes_le(&data))?;
    if class.is(&INT_TYPE) { Ok(n) } else { call(class, &[&n]) }
}

pub fn install() {
    methods(&INT_TYPE, &[("to_bytes", to_bytes)]);
    class_methods(&INT_TYPE, &[("from_bytes", from_bytes)]);
}
