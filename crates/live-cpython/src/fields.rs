//! An object's bytes, labelled field by field.

use std::ffi::c_ulong;
use std::fmt::Display;
use std::mem::offset_of;

use property::*;

use crate::support::rows::{Place, left_out, row};
use crate::{Kind, Live, MAX_ITEMS, Row, summary};

/// The place of a field in one of the book's structs.
macro_rules! place {
    ($struct:ty, $field:ident) => {
        (stringify!($field), offset_of!($struct, $field))
    };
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
    let row = row::<usize>(place, target.map_or("NULL".into(), summary));
    Row { target: target.map(Live::address), ..row }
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
    let mut rows = count_fields(obj);
    // SAFETY: every object has a type.
    rows.push(unsafe { pointer(obj, place!(PyObject, ob_type)) });
    rows.extend(obj.ob_size().map(|n| row::<isize>(place!(PyVarObject, ob_size), n)));
    rows.extend(obj.as_int().map(int_fields).unwrap_or_default());
    rows.extend(obj.as_float().map(float_field));
    // SAFETY: each function is given the kind of object that it expects.
    rows.extend(unsafe {
        match obj.kind() {
            Kind::Tuple => tuple_fields(obj),
            Kind::List => list_fields(obj),
            Kind::Property => property_fields(obj),
            Kind::Type => type_fields(obj),
            Kind::Int | Kind::Float | Kind::Str | Kind::Other => Vec::new(),
        }
    });
    rows.into_iter().map(|row| row.moved(obj.python.shift() as isize)).collect()
}

fn count_fields(obj: Live) -> Vec<Row> {
    if obj.python.is_free_threaded() {
        return Vec::new();
    }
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

fn float_field(value: f64) -> Row {
    row::<f64>(place!(PyFloatObject, ob_fval), format!("{value:?}"))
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
