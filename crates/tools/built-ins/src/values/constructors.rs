//! Short cuts for calling the commonest built-in types.

use super::conversions::convert;
use super::dict_tables::{merge, new_dict};
use super::lists::extend;
use super::numbers::whole;
use super::range::{RANGE_TYPE, range_new};
use super::rows::Row;
use super::sizes::unsure;
use crate::prelude::*;
use crate::sets::{PySetObject, SET_TYPE};

/// `class(*positional)`, where the answer needs no search for `tp_new` and `tp_init`.
#[inline]
pub fn plain_construct(class: &PyObject, positional: &[&PyObject]) -> Option<PyResult> {
    let class =
        downcast_exact::<PyTypeObject>(class).filter(|ty| !ty.has(flags::HEAPTYPE))?;
    match positional {
        _ if !is_specialising() => None,
        _ if class.is(&RANGE_TYPE) => {
            Some(range_new(class, Args { positional, keywords: &[] }))
        }
        [] => empty(class),
        [argument] => made_from(class, argument),
        _ => None,
    }
}

fn empty(class: &PyTypeObject) -> Option<PyResult> {
    Some(match class {
        _ if class.is(&LIST_TYPE) => Ok(list([])),
        _ if class.is(&DICT_TYPE) => new_dict().map(Owned::into_object),
        _ if class.is(&SET_TYPE) => PySetObject::new(class).map(Owned::into_object),
        _ => return None,
    })
}

#[inline(never)]
fn made_from(class: &PyTypeObject, argument: &PyObject) -> Option<PyResult> {
    let text = || downcast_exact(argument).map(PyUnicodeObject::as_str);
    let real = || downcast_exact(argument).map(PyFloatObject::value);
    Some(match class {
        _ if class.is(TYPE_TYPE) => Ok(type_of(argument).as_object().new_ref()),
        _ if class.is(&STR_TYPE) => recursing(|| convert(argument, Some('s'))),
        _ if class.is(&BOOL_TYPE) => recursing(|| is_true(argument)).map(boolean),
        _ if class.is(&LIST_TYPE) => match Row::plain(argument) {
            Some(row) => check_size(row.count()).map(|_| unsure(list(row.to_vec()))),
            None => {
                let new = list([]);
                recursing(|| extend(&new, argument)).map(|()| new)
            }
        },
        _ if class.is(&SET_TYPE) => {
            recursing(|| PySetObject::of(class, argument)).map(Owned::into_object)
        }
        _ if class.is(&TUPLE_TYPE) => {
            let row = Row::List(downcast_exact(argument)?);
            // SAFETY: making a tuple runs no Python.
            Ok(tuple_of(borrow_all(unsafe { row.peek() })))
        }
        _ if class.is(&DICT_TYPE) => {
            let source = downcast_exact(argument)?;
            new_dict().and_then(|new| merge(&new, source).map(|()| new.into_object()))
        }
        _ if !class.is(&INT_TYPE) && !class.is(&FLOAT_TYPE) => return None,
        _ if class.is(type_of(argument)) => Ok(argument.new_ref()),
        _ if class.is(&INT_TYPE) => match real() {
            Some(x) => whole(x),
            // What Rust can read, Python reads alike, unless there are thousands of digits.
            None => Ok(int(text().filter(|text| text.len() < 20)?.parse().ok()?)),
        },
        _ => Ok(float(match plain_word(argument) {
            Some(n) => n as f64,
            None => text()?.parse().ok()?,
        })),
    })
}
