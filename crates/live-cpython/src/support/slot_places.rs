//! The table of slots, after `slotdefs` in CPython's `Objects/typeobject.c`.

use std::mem::offset_of;

use property::*;

use crate::SlotPlace;

const IN_TYPE: Option<usize> = None;
const NUMBER: Option<usize> = Some(offset_of!(PyTypeObject, tp_as_number));
const SEQUENCE: Option<usize> = Some(offset_of!(PyTypeObject, tp_as_sequence));
const MAPPING: Option<usize> = Some(offset_of!(PyTypeObject, tp_as_mapping));
const ASYNC: Option<usize> = Some(offset_of!(PyTypeObject, tp_as_async));
const BUFFER: Option<usize> = Some(offset_of!(PyTypeObject, tp_as_buffer));

macro_rules! slot {
    ($suite:expr, $struct:ty, $field:ident, $dunders:literal) => {
        SlotPlace {
            name: stringify!($field),
            suite: $suite,
            offset: offset_of!($struct, $field),
            dunders: $dunders,
        }
    };
}

/// The model has no coroutines, so it has no struct for this suite.
#[repr(C)]
struct PyAsyncMethods {
    am_await: Unused,
    am_aiter: Unused,
    am_anext: Unused,
    am_send: Unused,
}

/// Nor does it have buffers.
#[repr(C)]
struct PyBufferProcs {
    bf_getbuffer: Unused,
    bf_releasebuffer: Unused,
}

/// Every slot that 3.12 to 3.15 have in common.
pub const SLOT_PLACES: &[SlotPlace] = &[
    slot!(IN_TYPE, TypeHead, tp_dealloc, ""),
    slot!(IN_TYPE, PyTypeObject, tp_getattr, ""),
    slot!(IN_TYPE, PyTypeObject, tp_setattr, ""),
    slot!(IN_TYPE, PyTypeObject, tp_repr, "repr"),
    slot!(IN_TYPE, PyTypeObject, tp_hash, "hash"),
    slot!(IN_TYPE, PyTypeObject, tp_call, "call"),
    slot!(IN_TYPE, PyTypeObject, tp_str, "str"),
    slot!(IN_TYPE, PyTypeObject, tp_getattro, "getattribute getattr"),
    slot!(IN_TYPE, PyTypeObject, tp_setattro, "setattr delattr"),
    slot!(IN_TYPE, PyTypeObject, tp_traverse, ""),
    slot!(IN_TYPE, PyTypeObject, tp_clear, ""),
    slot!(IN_TYPE, PyTypeObject, tp_richcompare, "lt le eq ne gt ge"),
    slot!(IN_TYPE, PyTypeObject, tp_iter, "iter"),
    slot!(IN_TYPE, PyTypeObject, tp_iternext, "next"),
    slot!(IN_TYPE, PyTypeObject, tp_descr_get, "get"),
    slot!(IN_TYPE, PyTypeObject, tp_descr_set, "set delete"),
    slot!(IN_TYPE, PyTypeObject, tp_init, "init"),
    slot!(IN_TYPE, PyTypeObject, tp_alloc, ""),
    slot!(IN_TYPE, PyTypeObject, tp_new, "new"),
    slot!(IN_TYPE, PyTypeObject, tp_free, ""),
    slot!(IN_TYPE, PyTypeObject, tp_is_gc, ""),
    slot!(IN_TYPE, PyTypeObject, tp_del, ""),
    slot!(IN_TYPE, PyTypeObject, tp_finalize, "del"),
    slot!(IN_TYPE, PyTypeObject, tp_vectorcall, ""),
    slot!(NUMBER, PyNumberMethods, nb_add, "add radd"),
    slot!(NUMBER, PyNumberMethods, nb_subtract, "sub rsub"),
    slot!(NUMBER, PyNumberMethods, nb_multiply, "mul rmul"),
    slot!(NUMBER, PyNumberMethods, nb_remainder, "mod rmod"),
    slot!(NUMBER, PyNumberMethods, nb_divmod, "divmod rdivmod"),
    slot!(NUMBER, PyNumberMethods, nb_power, "pow rpow"),
    slot!(NUMBER, PyNumberMethods, nb_negative, "neg"),
    slot!(NUMBER, PyNumberMethods, nb_positive, "pos"),
    slot!(NUMBER, PyNumberMethods, nb_absolute, "abs"),
    slot!(NUMBER, PyNumberMethods, nb_bool, "bool"),
    slot!(NUMBER, PyNumberMethods, nb_invert, "invert"),
    slot!(NUMBER, PyNumberMethods, nb_lshift, "lshift rlshift"),
    slot!(NUMBER, PyNumberMethods, nb_rshift, "rshift rrshift"),
    slot!(NUMBER, PyNumberMethods, nb_and, "and rand"),
    slot!(NUMBER, PyNumberMethods, nb_xor, "xor rxor"),
    slot!(NUMBER, PyNumberMethods, nb_or, "or ror"),
    slot!(NUMBER, PyNumberMethods, nb_int, "int"),
    slot!(NUMBER, PyNumberMethods, nb_float, "float"),
    slot!(NUMBER, PyNumberMethods, nb_inplace_add, "iadd"),
    slot!(NUMBER, PyNumberMethods, nb_inplace_subtract, "isub"),
    slot!(NUMBER, PyNumberMethods, nb_inplace_multiply, "imul"),
    slot!(NUMBER, PyNumberMethods, nb_inplace_remainder, "imod"),
    slot!(NUMBER, PyNumberMethods, nb_inplace_power, "ipow"),
    slot!(NUMBER, PyNumberMethods, nb_inplace_lshift, "ilshift"),
    slot!(NUMBER, PyNumberMethods, nb_inplace_rshift, "irshift"),
    slot!(NUMBER, PyNumberMethods, nb_inplace_and, "iand"),
    slot!(NUMBER, PyNumberMethods, nb_inplace_xor, "ixor"),
    slot!(NUMBER, PyNumberMethods, nb_inplace_or, "ior"),
    slot!(NUMBER, PyNumberMethods, nb_floor_divide, "floordiv rfloordiv"),
    slot!(NUMBER, PyNumberMethods, nb_true_divide, "truediv rtruediv"),
    slot!(NUMBER, PyNumberMethods, nb_inplace_floor_divide, "ifloordiv"),
    slot!(NUMBER, PyNumberMethods, nb_inplace_true_divide, "itruediv"),
    slot!(NUMBER, PyNumberMethods, nb_index, "index"),
    slot!(NUMBER, PyNumberMethods, nb_matrix_multiply, "matmul rmatmul"),
    slot!(NUMBER, PyNumberMethods, nb_inplace_matrix_multiply, "imatmul"),
    slot!(SEQUENCE, PySequenceMethods, sq_length, "len"),
    slot!(SEQUENCE, PySequenceMethods, sq_concat, "add"),
    slot!(SEQUENCE, PySequenceMethods, sq_repeat, "mul rmul"),
    slot!(SEQUENCE, PySequenceMethods, sq_item, "getitem"),
    slot!(SEQUENCE, PySequenceMethods, sq_ass_item, "setitem delitem"),
    slot!(SEQUENCE, PySequenceMethods, sq_contains, "contains"),
    slot!(SEQUENCE, PySequenceMethods, sq_inplace_concat, "iadd"),
    slot!(SEQUENCE, PySequenceMethods, sq_inplace_repeat, "imul"),
    slot!(MAPPING, PyMappingMethods, mp_length, "len"),
    slot!(MAPPING, PyMappingMethods, mp_subscript, "getitem"),
    slot!(MAPPING, PyMappingMethods, mp_ass_subscript, "setitem delitem"),
    slot!(ASYNC, PyAsyncMethods, am_await, "await"),
    slot!(ASYNC, PyAsyncMethods, am_aiter, "aiter"),
    slot!(ASYNC, PyAsyncMethods, am_anext, "anext"),
    slot!(ASYNC, PyAsyncMethods, am_send, ""),
    slot!(BUFFER, PyBufferProcs, bf_getbuffer, "buffer"),
    slot!(BUFFER, PyBufferProcs, bf_releasebuffer, "release_buffer"),
];
