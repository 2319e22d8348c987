//! `_operator`: each operator as a built-in function, which no class binds as a method.

mod getters;

use built_ins::sealed::Sealed;
use built_ins::values::identity::is_same;
use built_ins::values::length_hint::stated_length;

use crate::prelude::*;

/// `PySequence_Concat`, or with `in_place` its augmented form.
fn concatenate(a: &PyObject, b: &PyObject, in_place: bool) -> PyResult {
    let is_sequence = |obj| {
        sequence_slot(obj, |sq| &sq.sq_item).is_some()
            && downcast::<PyDictObject>(obj).is_none()
    };
    let own = sequence_slot(a, |sq| &sq.sq_inplace_concat).filter(|_| in_place);
    if let Some(slot) = own.or(sequence_slot(a, |sq| &sq.sq_concat)) {
        return slot(a, b);
    }
    let add = if in_place { binary_iop1 } else { binary_op1 };
    let sum =
        (is_sequence(a) && is_sequence(b)).then(|| add(Op::Add, a, b)).transpose()?;
    match sum.flatten() {
        Some(sum) => Ok(sum),
        None => raise!(TYPE_ERROR, "'{}' object can't be concatenated", type_of(a)),
    }
}

/// Whether each item in turn equals `wanted`.
fn matches<'a>(
    iterable: &PyObject,
    wanted: &'a PyObject,
) -> PyResult<impl Iterator<Item = PyResult<bool>> + use<'a>> {
    let Some(items) = catch(&TYPE_ERROR, iterate(iterable))? else {
        raise!(TYPE_ERROR, "argument of type '{}' is not iterable", type_of(iterable))
    };
    Ok(items.map(|item| same_or_equal(&*item?, wanted)))
}

fn index_of(iterable: &PyObject, wanted: &PyObject) -> PyResult {
    for (i, is_equal) in matches(iterable, wanted)?.enumerate() {
        if is_equal? {
            return Ok(count(i));
        }
    }
    raise!(VALUE_ERROR, "sequence.index(x): x not in sequence")
}

fn length_hint(_: &PyObject, args: Args) -> PyResult {
    let [obj, fallback] = signature("_operator.length_hint", ["", ""], 1, args)?;
    let fallback = fallback.map_or(Ok(0), word)?;
    Ok(stated_length(obj.unwrap_or(&NONE))?.map_or_else(|| int(fallback), count))
}

fn call_first(_: &PyObject, args: Args) -> PyResult {
    let [callable, positional @ ..] = args.positional else {
        raise!(TYPE_ERROR, "call expected at least 1 argument, got 0")
    };
    call_with(callable, Args { positional, ..args })
}

static FUNCTIONS: &[PyMethodDef] = functions! { "_operator":
    "truth"(a) => is_true(a).map(boolean),
    "not_"(a) => Ok(boolean(!is_true(a)?)),
    "contains"(a, b) => contains(a, b).map(boolean),
    "indexOf"(a, b) => index_of(a, b),
    "countOf"(a, b) => matches(a, b)?.map(|found| found.map(i64::from)).sum::<PyResult<_>>().map(int),
    "is_"(a, b) => Ok(boolean(is_same(a, b))),
    "is_not"(a, b) => Ok(boolean(!is_same(a, b))),
    "is_none"(a) => Ok(boolean(a.is(&NONE))),
    "is_not_none"(a) => Ok(boolean(!a.is(&NONE))),
    "index"(a) => index(a).map(Owned::into_object),
    "neg"(a) => negative(a),
    "pos"(a) => positive(a),
    "abs"(a) => absolute(a),
    "inv"(a) => invert(a),
    "invert"(a) => invert(a),
    "add"(a, b) => binary_op(Op::Add, a, b),
    "sub"(a, b) => binary_op(Op::Subtract, a, b),
    "mul"(a, b) => binary_op(Op::Multiply, a, b),
    "matmul"(a, b) => binary_op(Op::MatrixMultiply, a, b),
    "floordiv"(a, b) => binary_op(Op::FloorDivide, a, b),
    "truediv"(a, b) => binary_op(Op::TrueDivide, a, b),
    "mod"(a, b) => binary_op(Op::Remainder, a, b),
    "lshift"(a, b) => binary_op(Op::Lshift, a, b),
    "rshift"(a, b) => binary_op(Op::Rshift, a, b),
    "and_"(a, b) => binary_op(Op::And, a, b),
    "xor"(a, b) => binary_op(Op::Xor, a, b),
    "or_"(a, b) => binary_op(Op::Or, a, b),
    "iadd"(a, b) => inplace_op(Op::Add, a, b),
    "isub"(a, b) => inplace_op(Op::Subtract, a, b),
    "imul"(a, b) => inplace_op(Op::Multiply, a, b),
    "imatmul"(a, b) => inplace_op(Op::MatrixMultiply, a, b),
    "ifloordiv"(a, b) => inplace_op(Op::FloorDivide, a, b),
    "itruediv"(a, b) => inplace_op(Op::TrueDivide, a, b),
    "imod"(a, b) => inplace_op(Op::Remainder, a, b),
    "ilshift"(a, b) => inplace_op(Op::Lshift, a, b),
    "irshift"(a, b) => inplace_op(Op::Rshift, a, b),
    "iand"(a, b) => inplace_op(Op::And, a, b),
    "ixor"(a, b) => inplace_op(Op::Xor, a, b),
    "ior"(a, b) => inplace_op(Op::Or, a, b),
    "pow"(a, b) => power(a, b, &NONE),
    "ipow"(a, b) => inplace_power(a, b),
    "concat"(a, b) => concatenate(a, b, false),
    "iconcat"(a, b) => concatenate(a, b, true),
    "getitem"(a, key) => get_item(a, key),
    "setitem"(a, key, value) => done(set_item(a, key, value)),
    "delitem"(a, key) => done(del_item(a, key)),
    "eq"(a, b) => rich_compare(a, b, CompareOp::Eq),
    "ne"(a, b) => rich_compare(a, b, CompareOp::Ne),
    "lt"(a, b) => rich_compare(a, b, CompareOp::Lt),
    "le"(a, b) => rich_compare(a, b, CompareOp::Le),
    "gt"(a, b) => rich_compare(a, b, CompareOp::Gt),
    "ge"(a, b) => rich_compare(a, b, CompareOp::Ge),
};

static OTHERS: &[PyMethodDef] = &[f("length_hint", length_hint), f("call", call_first)];

pub fn module() -> Module {
    install_once(getters::TYPES[0], getters::install)?;
    let new = native_module("_operator", FUNCTIONS)?;
    new.add_functions(OTHERS)?;
    // `operator` takes this for its own docstring, and the text is not ours to copy.
    let docstring = Sealed::blank()?;
    docstring.what.set(string("operator.__doc__"));
    new.add("__doc__", docstring.into_object())?;
    getters::TYPES.iter().try_for_each(|ty| new.add_type(ty)).map(|()| new)
}
