//! An object's bytes, labelled field by field.

use std::ffi::c_ulong;
use std::fmt::Display;
use std::mem::offset_of;
use std::ops::Range;

use property::*;

use crate::{Kind, Live};

/// The most items of a tuple, or digits of an integer, that are listed.
pub const MAX_ITEMS: usize = 16;

/// A run of bytes, the field that they make up, and what it holds.
#[derive(Debug, PartialEq)]
pub struct Row {
    /// Counted from the object's address.
    pub bytes: Range<usize>,
    /// CPython's name for the field.
    pub name: String,
    /// The contents, in words.
    pub value: String,
}

/// A field's name and its offset.
type Place<'a> = (&'a str, usize);

/// The place of a field in one of the book's structs.
macro_rules! place {
    ($struct:ty, $field:ident) => {
        (stringify!($field), offset_of!($struct, $field))
    };
}

fn row<T>((name, offset): Place, value: impl Display) -> Row {
    let bytes = offset..offset + size_of::<T>();
    Row { bytes, name: name.into(), value: value.to_string() }
}

/// The object must have a `T` at this place.
unsafe fn number<T: Copy + Display>(obj: Live, place: Place) -> Row {
    // SAFETY: the caller vouches for the field.
    row::<T>(place, unsafe { obj.read::<T>(place.1) })
}

/// The object must have NULL or a pointer to an object at this place.
unsafe fn pointer(obj: Live, place: Place) -> Row {
    // SAFETY: the caller vouches for the field.
    let target = unsafe { obj.follow(place.1) };
    row::<usize>(place, target.map_or("NULL".into(), summary))
}

/// An object in one line: its address, its type and, where it is short, its value.
pub fn summary(obj: Live) -> String {
    let start = format!("{:#x} {}", obj.address(), obj.ty().name());
    if let Some(ty) = obj.as_type() {
        format!("{start} {}", ty.name())
    } else if let Some(n) = obj.as_int().filter(|n| n.digits().len() <= 4) {
        format!("{start} {}", n.to_big())
    } else {
        start
    }
}

/// Every field that the book's structs can name, in order of offset.
///
/// ```
/// use live_cpython::*;
///
/// property::run(|| {
///     let (model, half) = (Interpreter::model(), property::float(0.5));
///     // SAFETY: `half` is alive, and `run` holds the GIL.
///     let rows = fields(unsafe { Live::new(half.as_ptr(), &model) }.unwrap());
///     assert_eq!((&rows[4].bytes, rows[4].value.as_str()), (&(16..24), "0.5"));
///     Ok(())
/// });
/// ```
pub fn fields(obj: Live) -> Vec<Row> {
    let mut rows = header(obj);
    rows.extend(obj.ob_size().map(|n| row::<isize>(place!(PyVarObject, ob_size), n)));
    rows.extend(obj.as_int().map(int_fields).unwrap_or_default());
    // SAFETY: each function is given the kind of object that it expects.
    rows.extend(unsafe {
        match obj.kind() {
            Kind::Float => float_fields(obj),
            Kind::Tuple => tuple_fields(obj),
            Kind::List => list_fields(obj),
            Kind::Property => property_fields(obj),
            Kind::Type => type_fields(obj),
            Kind::Int | Kind::Str | Kind::Other => Vec::new(),
        }
    });
    rows
}

fn header(obj: Live) -> Vec<Row> {
    // SAFETY: every object has a header, and any bits will do for these numbers.
    unsafe {
        let mut rows = if obj.python.has_wide_count() {
            vec![number::<u64>(obj, place!(PyObject, ob_refcnt))]
        } else {
            vec![
                number::<u32>(obj, place!(PyObject, ob_refcnt)),
                number::<u16>(obj, place!(PyObject, ob_overflow)),
                number::<u16>(obj, place!(PyObject, ob_flags)),
            ]
        };
        if (*obj.ptr).is_immortal() {
            rows[0].value += " (immortal)";
        }
        rows.push(pointer(obj, place!(PyObject, ob_type)));
        rows
    }
}

fn int_fields(n: &PyLongObject) -> Vec<Row> {
    let (tag, count) = (n.lv_tag.get(), n.digits().len());
    let sign = ["positive", "zero", "negative", "no valid sign"][tag & 3];
    let cached = if tag & 4 == 0 { "" } else { ", cached" };
    let plural = if count == 1 { "" } else { "s" };
    let meaning = format!("{tag} ({count} digit{plural}, {sign}{cached})");
    let mut rows = vec![row::<usize>(place!(PyLongObject, lv_tag), meaning)];
    for (i, digit) in n.digits().iter().enumerate().take(MAX_ITEMS) {
        let offset = offset_of!(PyLongObject, ob_digit) + i * PyLongObject::ITEM_SIZE;
        rows.push(row::<u32>((&format!("ob_digit[{i}]"), offset), digit.get()));
    }
    rows.extend(left_out(&rows, count, "digits"));
    rows
}

unsafe fn float_fields(obj: Live) -> Vec<Row> {
    let place = place!(PyFloatObject, ob_fval);
    // SAFETY: the caller has checked that this is a float.
    vec![row::<f64>(place, format!("{:?}", unsafe { obj.read::<f64>(place.1) }))]
}

unsafe fn tuple_fields(obj: Live) -> Vec<Row> {
    let mut rows = Vec::new();
    // SAFETY: the caller has checked that this is a tuple.
    unsafe {
        if obj.python.caches_tuple_hash() {
            rows.push(number::<i64>(obj, place!(PyTupleObject, ob_hash)));
        }
        for (i, offset) in obj.item_offsets().enumerate().take(MAX_ITEMS) {
            rows.push(pointer(obj, (&format!("ob_item[{i}]"), offset)));
        }
    }
    rows.extend(left_out(&rows, obj.ob_size().unwrap_or(0), "items"));
    rows
}

/// One row for whatever follows the first `MAX_ITEMS` of `count`.
fn left_out(rows: &[Row], count: usize, what: &str) -> Option<Row> {
    let more = count.checked_sub(MAX_ITEMS).filter(|&more| more > 0)?;
    let last = &rows.last()?.bytes;
    let value = format!("only the first {MAX_ITEMS} of {count} {what} are shown");
    let bytes = last.end..last.end + more * last.len();
    Some(Row { bytes, name: "...".into(), value })
}

unsafe fn list_fields(obj: Live) -> Vec<Row> {
    let array = place!(PyListObject, ob_item);
    // SAFETY: the caller has checked that this is a list.
    unsafe {
        let address = match obj.read::<usize>(array.1) {
            0 => "NULL".into(),
            address => format!("{address:#x}"),
        };
        let allocated = number::<isize>(obj, place!(PyListObject, allocated));
        vec![row::<usize>(array, address), allocated]
    }
}

unsafe fn property_fields(obj: Live) -> Vec<Row> {
    // SAFETY: the caller has checked that this is a property.
    unsafe {
        vec![
            pointer(obj, place!(PyPropertyObject, prop_get)),
            pointer(obj, place!(PyPropertyObject, prop_set)),
            pointer(obj, place!(PyPropertyObject, prop_del)),
            pointer(obj, place!(PyPropertyObject, prop_doc)),
            pointer(obj, place!(PyPropertyObject, prop_name)),
            number::<i32>(obj, place!(PyPropertyObject, getter_doc)),
        ]
    }
}

unsafe fn type_fields(obj: Live) -> Vec<Row> {
    let Some(ty) = obj.as_type() else { return Vec::new() };
    // SAFETY: this is a type.
    unsafe {
        vec![
            row::<usize>(place!(TypeHead, tp_name), ty.name()),
            number::<isize>(obj, place!(TypeHead, tp_basicsize)),
            number::<isize>(obj, place!(TypeHead, tp_itemsize)),
            number::<c_ulong>(obj, place!(PyTypeObject, tp_flags)),
            pointer(obj, place!(PyTypeObject, tp_base)),
            pointer(obj, place!(PyTypeObject, tp_bases)),
            pointer(obj, place!(PyTypeObject, tp_mro)),
        ]
    }
}
