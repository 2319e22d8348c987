//! CPython's `slotdefs`: every slot that has a dunder.

use containers::{PyMappingMethods, PySequenceMethods};
use number_methods::{PyNumberMethods, int};
use object_header::PyObject;
use type_object::{CompareOp, PyResult, PyTypeObject, Suite, type_of};

use crate::support::{other, wrap_binary, wrap_contains, wrap_del, wrap_delattr};
use crate::support::{wrap_delete, wrap_descr_get, wrap_descr_set, wrap_hash};
use crate::support::{wrap_init, wrap_inquiry, wrap_length, wrap_next, wrap_power};
use crate::support::{wrap_reflected, wrap_repeat, wrap_rpow, wrap_setattr};
use crate::support::{wrap_setitem, wrap_sq_delete, wrap_sq_item, wrap_sq_store};
use crate::support::{wrap_text, wrap_unary};
use crate::{Row, SlotDef, call_operator, dunder, slot_length, slot_mp_subscript};
use crate::{slot_nb_bool, slot_nb_power, slot_sq_contains, slot_sq_item};
use crate::{slot_tp_descr_get, slot_tp_finalize, slot_tp_getattro, slot_tp_hash};
use crate::{slot_tp_init, slot_tp_iter, slot_tp_iternext, slot_tp_new, slot_tp_repr};
use crate::{slot_tp_str, store_or_delete, try_operator};

pub(crate) fn nb(ty: &PyTypeObject) -> Option<&PyNumberMethods> {
    Suite::of(ty)
}

/// `row!(where.slot, dispatcher, "dunder" => wrapper, ...)`.
macro_rules! row {
    (@tp $ty:ident) => { $ty };
    (@nb $ty:ident) => { nb($ty)? };
    (@sq $ty:ident) => { PySequenceMethods::of($ty)? };
    (@mp $ty:ident) => { PyMappingMethods::of($ty)? };
    ($in:ident.$slot:ident, $dispatcher:expr, $($dunder:literal => $wrapper:expr),+) => {
        &Row {
            name: stringify!($slot),
            slot: |ty| Some(&row!(@$in ty).$slot),
            dispatcher: $dispatcher,
            dunders: &[$(($dunder, $wrapper)),+],
        }
    };
}

/// The row of a binary operator. Its dispatcher has to recognise itself in a slot.
macro_rules! binary {
    ($slot:ident, $left:literal, $right:literal) => {{
        fn dispatcher(a: &PyObject, b: &PyObject) -> PyResult {
            let asks = |x| nb(type_of(x)).is_some_and(|nb| nb.$slot.holds(dispatcher));
            call_operator((a, asks(a), $left), (b, asks(b), $right), None)
        }
        row!(nb.$slot, Some(dispatcher),
            $left => Some(wrap_binary), $right => Some(wrap_reflected))
    }};
}

macro_rules! inplace {
    ($slot:ident, $dunder:literal) => {
        row!(nb.$slot, Some(|a, b| dunder(a, $dunder)?.call(&[b])),
            $dunder => Some(wrap_binary))
    };
}

macro_rules! unary {
    ($slot:ident, $dunder:literal) => {
        row!(nb.$slot, Some(|a| dunder(a, $dunder)?.call(&[])),
            $dunder => Some(wrap_unary))
    };
}

const ORDER: [&str; 6] = ["__lt__", "__le__", "__eq__", "__ne__", "__gt__", "__ge__"];
const ITEM: [&str; 2] = ["__setitem__", "__delitem__"];

/// The rows for slots in the type object itself.
#[rustfmt::skip]
static TYPE_ROWS: &[&dyn SlotDef] = &[
    row!(tp.tp_repr, Some(slot_tp_repr), "__repr__" => Some(wrap_text)),
    row!(tp.tp_hash, Some(slot_tp_hash), "__hash__" => Some(wrap_hash)),
    row!(tp.tp_call, Some(|obj, args| dunder(obj, "__call__")?.call_with(args)),
        "__call__" => Some(|f, x, args| f(x, args))),
    row!(tp.tp_str, Some(slot_tp_str), "__str__" => Some(wrap_text)),
    row!(tp.tp_getattro, Some(slot_tp_getattro),
        "__getattribute__" => Some(wrap_binary), "__getattr__" => None),
    row!(tp.tp_setattro,
        Some(|obj, k, v| store_or_delete(["__setattr__", "__delattr__"], obj, k, v)),
        "__setattr__" => Some(wrap_setattr), "__delattr__" => Some(wrap_delattr)),
    row!(tp.tp_richcompare, Some(|a, b, op| try_operator(a, ORDER[op as usize], &[b])),
        "__lt__" => Some(|f, x, args| f(x, other(args)?, CompareOp::Lt)),
        "__le__" => Some(|f, x, args| f(x, other(args)?, CompareOp::Le)),
        "__eq__" => Some(|f, x, args| f(x, other(args)?, CompareOp::Eq)),
        "__ne__" => Some(|f, x, args| f(x, other(args)?, CompareOp::Ne)),
        "__gt__" => Some(|f, x, args| f(x, other(args)?, CompareOp::Gt)),
        "__ge__" => Some(|f, x, args| f(x, other(args)?, CompareOp::Ge))),
    row!(tp.tp_iter, Some(slot_tp_iter), "__iter__" => Some(wrap_unary)),
    row!(tp.tp_iternext, Some(slot_tp_iternext), "__next__" => Some(wrap_next)),
    row!(tp.tp_descr_get, Some(slot_tp_descr_get), "__get__" => Some(wrap_descr_get)),
    row!(tp.tp_descr_set,
        Some(|obj, k, v| store_or_delete(["__set__", "__delete__"], obj, k, v)),
        "__set__" => Some(wrap_descr_set), "__delete__" => Some(wrap_delete)),
    row!(tp.tp_init, Some(slot_tp_init), "__init__" => Some(wrap_init)),
    row!(tp.tp_new, Some(slot_tp_new), "__new__" => None),
    row!(tp.tp_finalize, Some(slot_tp_finalize), "__del__" => Some(wrap_del)),
];

/// The rows for the number suite.
#[rustfmt::skip]
static NUMBER_ROWS: &[&dyn SlotDef] = &[
    binary!(nb_add, "__add__", "__radd__"),
    binary!(nb_subtract, "__sub__", "__rsub__"),
    binary!(nb_multiply, "__mul__", "__rmul__"),
    binary!(nb_remainder, "__mod__", "__rmod__"),
    binary!(nb_divmod, "__divmod__", "__rdivmod__"),
    binary!(nb_lshift, "__lshift__", "__rlshift__"),
    binary!(nb_rshift, "__rshift__", "__rrshift__"),
    binary!(nb_and, "__and__", "__rand__"),
    binary!(nb_xor, "__xor__", "__rxor__"),
    binary!(nb_or, "__or__", "__ror__"),
    binary!(nb_floor_divide, "__floordiv__", "__rfloordiv__"),
    binary!(nb_true_divide, "__truediv__", "__rtruediv__"),
    binary!(nb_matrix_multiply, "__matmul__", "__rmatmul__"),
    row!(nb.nb_power, Some(slot_nb_power),
        "__pow__" => Some(wrap_power), "__rpow__" => Some(wrap_rpow)),
    inplace!(nb_inplace_add, "__iadd__"),
    inplace!(nb_inplace_subtract, "__isub__"),
    inplace!(nb_inplace_multiply, "__imul__"),
    inplace!(nb_inplace_remainder, "__imod__"),
    inplace!(nb_inplace_lshift, "__ilshift__"),
    inplace!(nb_inplace_rshift, "__irshift__"),
    inplace!(nb_inplace_and, "__iand__"),
    inplace!(nb_inplace_xor, "__ixor__"),
    inplace!(nb_inplace_or, "__ior__"),
    inplace!(nb_inplace_floor_divide, "__ifloordiv__"),
    inplace!(nb_inplace_true_divide, "__itruediv__"),
    inplace!(nb_inplace_matrix_multiply, "__imatmul__"),
    row!(nb.nb_inplace_power, Some(|a, b, _| dunder(a, "__ipow__")?.call(&[b])),
        "__ipow__" => Some(wrap_power)),
    unary!(nb_negative, "__neg__"),
    unary!(nb_positive, "__pos__"),
    unary!(nb_absolute, "__abs__"),
    unary!(nb_invert, "__invert__"),
    unary!(nb_int, "__int__"),
    unary!(nb_float, "__float__"),
    unary!(nb_index, "__index__"),
    row!(nb.nb_bool, Some(slot_nb_bool), "__bool__" => Some(wrap_inquiry)),
];

/// The rows for the other two suites. A class's `+` and `*` go in its number suite.
#[rustfmt::skip]
static CONTAINER_ROWS: &[&dyn SlotDef] = &[
    row!(mp.mp_length, Some(slot_length), "__len__" => Some(wrap_length)),
    row!(mp.mp_subscript, Some(slot_mp_subscript),
        "__getitem__" => Some(wrap_binary)),
    row!(mp.mp_ass_subscript, Some(|obj, k, v| store_or_delete(ITEM, obj, k, v)),
        "__setitem__" => Some(wrap_setitem), "__delitem__" => Some(wrap_delete)),
    row!(sq.sq_length, Some(slot_length), "__len__" => Some(wrap_length)),
    row!(sq.sq_item, Some(slot_sq_item), "__getitem__" => Some(wrap_sq_item)),
    row!(sq.sq_ass_item, Some(|x, i, v| store_or_delete(ITEM, x, &int(i as i64), v)),
        "__setitem__" => Some(wrap_sq_store), "__delitem__" => Some(wrap_sq_delete)),
    row!(sq.sq_contains, Some(slot_sq_contains),
        "__contains__" => Some(wrap_contains)),
    row!(sq.sq_concat, None, "__add__" => Some(wrap_binary)),
    row!(sq.sq_repeat, None,
        "__mul__" => Some(wrap_repeat), "__rmul__" => Some(wrap_repeat)),
    row!(sq.sq_inplace_concat, None, "__iadd__" => Some(wrap_binary)),
    row!(sq.sq_inplace_repeat, None, "__imul__" => Some(wrap_repeat)),
];

/// The whole table. Where two slots share a dunder, the earlier one gives the wrapper.
///
/// ```
/// let add = special_methods::slot_defs().find(|row| row.name() == "nb_add");
/// assert_eq!(add.unwrap().dunders()[..], ["__add__", "__radd__"]);
/// ```
pub fn slot_defs() -> impl Iterator<Item = &'static &'static dyn SlotDef> {
    [TYPE_ROWS, NUMBER_ROWS, CONTAINER_ROWS].into_iter().flatten()
}
