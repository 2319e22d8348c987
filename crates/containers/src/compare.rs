//! Choosing whose `tp_richcompare` answers `a < b` or `a == b`.

use crate::*;

/// `a < b`, `a == b` and so on, for any operands.
#[inline(never)]
pub(crate) fn rich_compare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    let mut attempts = [(a, b, op), (b, a, mirrored(op))];
    if !type_of(b).is(type_of(a)) && type_of(b).is_subtype(type_of(a)) {
        attempts.reverse();
    }
    for (this, other, op) in attempts {
        let Some(slot) = type_of(this).tp_richcompare.get() else { continue };
        trace!("Ask `{}` about `{}`.", type_of(this), symbol(op));
        if let Some(result) = answered(recursing(|| slot(this, other, op))?) {
            return Ok(result);
        }
    }
    match op {
        CompareOp::Eq => Ok(boolean(a.is(b))),
        CompareOp::Ne => Ok(boolean(!a.is(b))),
        _ => unordered(symbol(op), type_of(a), type_of(b)),
    }
}

#[cold]
fn unordered(op: &str, a: &PyTypeObject, b: &PyTypeObject) -> PyResult {
    raise!(TYPE_ERROR, "'{op}' not supported between instances of '{a}' and '{b}'")
}

/// Equality as a container tests it: an object is taken to equal itself, unasked.
#[inline]
pub fn same_or_equal(a: &PyObject, b: &PyObject) -> PyResult<bool> {
    Ok(a.is(b) || is_true(&*crate::rich_compare(a, b, CompareOp::Eq)?)?)
}

/// The same question with the operands swapped.
fn mirrored(op: CompareOp) -> CompareOp {
    match op {
        CompareOp::Lt => CompareOp::Gt,
        CompareOp::Le => CompareOp::Ge,
        CompareOp::Gt => CompareOp::Lt,
        CompareOp::Ge => CompareOp::Le,
        CompareOp::Eq | CompareOp::Ne => op,
    }
}

fn symbol(op: CompareOp) -> &'static str {
    ["<", "<=", "==", "!=", ">", ">="][op as usize]
}

/// An object equals itself, and `!=` is the opposite of whatever its type says of `==`.
fn object_richcompare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    match (op, type_of(a).tp_richcompare.get()) {
        (CompareOp::Eq, _) if a.is(b) => Ok(boolean(true)),
        (CompareOp::Ne, Some(slot)) => match answered(slot(a, b, CompareOp::Eq)?) {
            Some(equal) => Ok(boolean(!is_true(&equal)?)),
            None => not_implemented(),
        },
        _ => not_implemented(),
    }
}

pub(crate) fn install_comparison() {
    OBJECT_TYPE.tp_richcompare.set(object_richcompare);
    type_of(&NONE).tp_richcompare.set(object_richcompare);
}
