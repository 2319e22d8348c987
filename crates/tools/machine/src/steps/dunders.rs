//! Calling a special method that is written in Python, without going by way of its slot.

use crate::calling::call_python;
use crate::prelude::*;

/// Calls a method of the first argument, if it is a plain function.
#[inline(always)]
pub fn call_dunder(
    name: &PyUnicodeObject,
    positional: &[&PyObject],
) -> Option<PyResult> {
    let method = written_in_python(type_of(positional[0]), name)?;
    call_python(&method, Args { positional, keywords: &[] })
}

/// `a + b` and the rest, where only the method of `a` could have anything to say.
#[inline(never)]
pub fn binary(op: Op, in_place: bool, a: &PyObject, b: &PyObject) -> Option<PyResult> {
    let (ty, other) = (type_of(a), type_of(b));
    let name = match op {
        Op::Add => name!("__add__"),
        Op::Subtract => name!("__sub__"),
        Op::Multiply => name!("__mul__"),
        Op::TrueDivide => name!("__truediv__"),
        Op::FloorDivide => name!("__floordiv__"),
        Op::Remainder => name!("__mod__"),
        Op::And => name!("__and__"),
        Op::Or => name!("__or__"),
        _ => return None,
    };
    let has_own_form = || op.inplace_slot(PyNumberMethods::of(ty)?)?.get();
    let is_alone = [ty, &INT_TYPE, &FLOAT_TYPE].iter().any(|known| other.is(known));
    if !is_alone
        || !static_base(ty).is(&OBJECT_TYPE)
        || in_place && has_own_form().is_some()
    {
        return None;
    }
    Some(call_dunder(name, &[a, b])?.and_then(|result| match answered(result) {
        Some(result) => Ok(result),
        None if in_place => Err(unsupported_inplace(op, a, b)),
        None => Err(unsupported_operands(op.symbol(), a, b)),
    }))
}

/// The rest of `obj.name`, where that has found a descriptor.
pub fn get(descriptor: &PyObject, obj: &PyObject) -> Option<PyResult> {
    call_dunder(name!("__get__"), &[descriptor, obj, &held_type_of(obj)])
}

/// `obj.name`, where that is sure to end up with `__getattr__`.
pub fn fall_back(obj: &PyObject, name: &PyUnicodeObject) -> Option<PyResult> {
    let method = written_in_python(type_of(obj), name!("__getattr__"))?;
    is_left_to_getattr(obj, name).then_some(())?;
    call_python(&method, Args { positional: &[obj, name], keywords: &[] })
}

/// `obj.name = value`, where that is up to `__setattr__`, a property or a descriptor.
#[inline(never)]
pub fn store(
    obj: &PyObject,
    name: &PyUnicodeObject,
    value: &PyObject,
) -> Option<PyResult> {
    let ty = type_of(obj);
    if !ty.tp_setattro.holds(generic_set_attr) {
        return call_dunder(name!("__setattr__"), &[obj, name, value]);
    }
    let found = version_tag(ty).and_then(|_| type_lookup(ty, name).ok()?)?;
    match downcast_exact::<PyPropertyObject>(&found) {
        Some(property) => {
            let args = Args { positional: &[obj, value], keywords: &[] };
            call_python(&*property.prop_set.get()?, args)
        }
        None => call_dunder(name!("__set__"), &[&found, obj, value]),
    }
}
