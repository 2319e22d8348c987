//! Short cuts for calling the commonest built-in types.

use super::conversions::convert;
use super::dict_tables::merge;
use super::numbers::whole;
use super::rows::Row;
use super::sizes::unsure;
use crate::prelude::*;

/// `class(argument)`, where the answer needs neither `tp_new` nor `tp_init`.
pub fn plain_construct(class: &PyObject, argument: &PyObject) -> Option<PyResult> {
    let text = || downcast_exact(argument).map(PyUnicodeObject::as_str);
    let real = || downcast_exact(argument).map(PyFloatObject::value);
    Some(match class {
        _ if !is_specialising() => return None,
        _ if class.is(TYPE_TYPE) => Ok(type_of(argument).as_object().new_ref()),
        _ if class.is(&STR_TYPE) => recursing(|| convert(argument, Some('s'))),
        _ if class.is(&BOOL_TYPE) => recursing(|| is_true(argument)).map(boolean),
        _ if class.is(&LIST_TYPE) => {
            let row = Row::plain(argument)?;
            check_size(row.count()).map(|_| unsure(list(row.to_vec())))
        }
        _ if class.is(&TUPLE_TYPE) => {
            let row = Row::List(downcast_exact(argument)?);
            // SAFETY: making a tuple runs no Python.
            Ok(tuple_of(borrow_all(unsafe { row.peek() })))
        }
        _ if class.is(&DICT_TYPE) => {
            let source = downcast_exact(argument)?;
            PyDictObject::new()
                .and_then(|new| merge(&new, source).map(|()| new.into_object()))
        }
        _ if !class.is(&INT_TYPE) && !class.is(&FLOAT_TYPE) => return None,
        _ if class.is(type_of(argument)) => Ok(argument.new_ref()),
        _ if class.is(&INT_TYPE) => match real() {
            Some(x) => whole(x),
            // What Rust can read, Python reads alike, unless there are thousands of digits.
            None => Ok(int(text().filter(|text| text.len() < 20)?.parse().ok()?)),
        },
        _ => Ok(float(match compact(argument) {
            Some(n) => n as f64,
            None => text()?.parse().ok()?,
        })),
    })
}
