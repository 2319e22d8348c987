use extension_types::*;

use super::Chapter;
use crate::Kind::*;
use crate::Struct;
use crate::model::flags;
use crate::structs::describe;

/// The structs that chapter 16's module shares with CPython, apart from the header.
#[rustfmt::skip]
pub fn stable_structs() -> Vec<Struct> {
    vec![
        describe!(PyGetSetDef { name: Text, get, set, doc: Text, closure }),
        describe!(PyType_Slot { slot: Unsigned, pfunc }),
        describe!(PyType_Spec {
            name: Text, basicsize: Unsigned, itemsize: Unsigned, flags: Unsigned, slots,
        }),
        describe!(PyModuleDef_Base {
            ob_base: Embedded("PyObject"), m_init, m_index: Signed, m_copy: Object,
        }),
        describe!(PyModuleDef_Slot { slot: Unsigned, value }),
        describe!(PyModuleDef {
            m_base: Embedded("PyModuleDef_Base"), m_name: Text, m_doc: Text,
            m_size: Signed, m_methods, m_slots, m_traverse, m_clear, m_free,
        }),
    ]
}

/// The numbers that it shares, by their names in C.
#[rustfmt::skip]
pub fn stable_numbers() -> Vec<(&'static str, usize)> {
    macro_rules! named {
        ($($name:ident),+ $(,)?) => { vec![$((stringify!($name), $name as usize)),+] };
    }
    let mut numbers = named![
        Py_nb_add, Py_tp_clear, Py_tp_dealloc, Py_tp_new, Py_tp_repr, Py_tp_traverse,
        Py_tp_getset, Py_tp_free, Py_mod_exec, Py_mod_multiple_interpreters,
        Py_MOD_PER_INTERPRETER_GIL_SUPPORTED, Py_CONSTANT_NONE,
        Py_CONSTANT_NOT_IMPLEMENTED, Py_EQ,
    ];
    numbers.extend([
        ("Py_TPFLAGS_BASETYPE", flags::BASETYPE),
        ("Py_TPFLAGS_HAVE_GC", flags::HAVE_GC),
        ("Py_TPFLAGS_IMMUTABLETYPE", flags::IMMUTABLETYPE),
    ]);
    numbers
}

pub(super) fn chapter() -> Chapter {
    let mut structs = stable_structs();
    structs.push(
        describe!(Amount { ob_base: Embedded("PyObject"), value: Float, unit: Object })
            .own_design(),
    );
    Chapter { structs, specimens: Vec::new() }
}
