//! Formulas for calls: of a function that is itself a formula, or of a few built-ins.

use std::cmp::Ordering;
use std::ptr;

use built_ins::values::builtins::FUNCTIONS;

use super::leaf::{MOST_ARGUMENTS, nested_call};
use super::operators::order_of;
use super::{Dot, Parts, Term, Value, seen};
use crate::prelude::*;

type Pure = fn(&[Value]) -> Option<Value>;

/// What a built-in does with plain arguments, if that only reads them.
#[cold]
fn pure_form(method: &PyMethodDescrObject, row: &PyMethodDef) -> Option<Pure> {
    if method.d_common.owner().is(&DICT_TYPE) && row.name == "get" {
        return Some(get);
    }
    FUNCTIONS.as_ptr_range().contains(&ptr::from_ref(row)).then_some(())?;
    Some(match row.name {
        "abs" => |arguments| match (only(arguments)?, only(arguments)?.unboxed()?) {
            (given, Value::Int(0..)) => Some(given),
            (_, Value::Int(n)) => n.checked_neg().map(Value::Int),
            (_, x) => Some(Value::float(x.real()?.abs())),
        },
        "isinstance" => |arguments| {
            let [obj, classes] = arguments else { return None };
            plainly_instance(obj.object()?, classes.object()?).map(Value::boolean)
        },
        "hash" => {
            |arguments| only(arguments)?.object().and_then(plain_hash).map(Value::Int)
        }
        "len" => |arguments| {
            let obj = only(arguments)?.object()?;
            Some(Value::Int(plain_length(obj).or_else(|| foreseen_length(obj))? as i64))
        },
        "max" => |arguments| extreme(arguments, Ordering::Greater),
        "min" => |arguments| extreme(arguments, Ordering::Less),
        "ord" => |arguments| {
            let text = downcast_exact::<PyUnicodeObject>(only(arguments)?.object()?)?;
            let first = text.as_str().chars().next().filter(|_| text.count() == 1)?;
            Some(Value::Int(u32::from(first).into()))
        },
        _ => return None,
    })
}

fn only(arguments: &[Value]) -> Option<Value> {
    if let &[only] = arguments { Some(only) } else { None }
}

fn extreme(arguments: &[Value], wanted: Ordering) -> Option<Value> {
    let (&(mut best), rest @ [_, ..]) = arguments.split_first()? else { return None };
    for &next in rest {
        if order_of(next.unboxed()?, best.unboxed()?)? == Some(wanted) {
            best = next;
        }
    }
    Some(best)
}

fn get(arguments: &[Value]) -> Option<Value> {
    let (dict, key, default) = match *arguments {
        [dict, key] => (dict, key, Value::Object(seen(&NONE))),
        [dict, key, default] => (dict, key, default),
        _ => return None,
    };
    let dict = downcast::<PyDictObject>(dict.object()?)?;
    // SAFETY: nothing changes during a formula.
    let entry = key.lent(|key| unsafe { plain_entry(dict, key, plain_hash(key)?) })?;
    Some(entry.map_or(default, |entry| Value::Object(seen(&entry.value))))
}

/// `type(x)`, `int(x)` or `float(x)`.
fn convert(class: &PyObject, given: Value) -> Option<Value> {
    if class.is(TYPE_TYPE) {
        return Some(Value::Object(seen(type_of(given.object()?))));
    }
    let (to_int, to_float) = (class.is(&INT_TYPE), class.is(&FLOAT_TYPE));
    match given.unboxed()? {
        Value::Int(_) if to_int => Some(given),
        Value::Float(_) if to_float => Some(given),
        x if to_int => {
            x.real().filter(|x| x.abs() < 1e18).map(|x| Value::Int(x as i64))
        }
        n if to_float => n.real().map(Value::float),
        _ => None,
    }
}

/// The row of the built-in that was last called, and its pure form.
#[derive(Default)]
struct Known(Cell<Option<(&'static PyMethodDef, Pure)>>);

impl Known {
    #[inline(always)]
    fn call(&self, callable: &PyObject, arguments: &[Value]) -> Option<Value> {
        let method = match downcast_exact::<PyCFunctionObject>(callable) {
            // SAFETY: nothing changes during a formula.
            Some(bound) => unsafe { bound.m_descr.peek() }
                .filter(|method| !method.d_common.owner().is(&DICT_TYPE))?,
            None => match downcast_exact::<PyMethodDescrObject>(callable) {
                Some(method) => method,
                None if type_of(callable).is(TYPE_TYPE) => {
                    return convert(callable, only(arguments)?);
                }
                None => return nested_call(callable, arguments),
            },
        };
        let row = method.d_method.get()?;
        if self.0.get().is_none_or(|(known, _)| !ptr::eq(known, row)) {
            self.0.set(Some((row, pure_form(method, row)?)));
        }
        self.0.get()?.1(arguments)
    }
}

impl Parts {
    /// A call of `first`, or with a dot, of that method of it.
    pub(super) fn call(
        &self,
        first: Term,
        dot: Option<&'static Dot>,
        arguments: Vec<Term>,
    ) -> Option<Term> {
        let known = Known::default();
        (arguments.len() < MOST_ARGUMENTS).then_some(())?;
        Some(self.term(move |scope| {
            let first = first.object(scope)?;
            let mut values = [Value::Object(first); MOST_ARGUMENTS];
            for (value, argument) in values[1..].iter_mut().zip(&arguments) {
                *value = argument.value_of_any(scope)?;
            }
            let (callable, takes_first) = match dot {
                Some(dot) => {
                    dot.method(first).map(|(found, takes)| (seen(&found), takes))?
                }
                None => (first, false),
            };
            known.call(
                callable,
                values.get(usize::from(!takes_first)..=arguments.len())?,
            )
        }))
    }
}
