//! What each copy of the module keeps for itself.

use std::ffi::{c_int, c_void};

use object_header::{PyObject, TypeHead};

use crate::support::{Field, PyErr_Clear, PyModule_AddType, PyModule_GetState};
use crate::support::{PyType_FromModuleAndSpec, PyType_GetModuleByDef};
use crate::{Ref, collector::VisitProc, module::MODULE, spec::SPEC};

pub(crate) struct State {
    amount_type: Field<TypeHead>,
}

/// `module` must have been made from `MODULE`.
unsafe fn state_of(module: &PyObject) -> &State {
    // SAFETY: such a module has a `State`, which starts zeroed and dies with it.
    unsafe { &*PyModule_GetState(module).cast() }
}

/// The body of the module, which runs once for each import.
pub(crate) unsafe extern "C" fn module_exec(module: &PyObject) -> c_int {
    // SAFETY: the spec is true of `Amount`, and the module is ours.
    unsafe {
        let Some(ty) = PyType_FromModuleAndSpec(module, &SPEC, None) else { return -1 };
        state_of(module).amount_type.set(Some(ty.clone()));
        PyModule_AddType(module, &ty)
    }
}

/// The `Amount` type that `obj` is an instance of, if there is one. It sets no exception.
pub(crate) fn amount_type_of(obj: &PyObject) -> Option<Ref<TypeHead>> {
    // SAFETY: any module that is found is ours, and the type keeps it alive.
    unsafe {
        let Some(module) = PyType_GetModuleByDef(obj.type_head(), &raw mut MODULE)
        else {
            PyErr_Clear();
            return None;
        };
        state_of(module).amount_type.get()
    }
}

/// `m_traverse`.
pub(crate) unsafe extern "C" fn module_traverse(
    module: &PyObject,
    visit: VisitProc,
    arg: *mut c_void,
) -> c_int {
    // SAFETY: the module is ours, and `arg` came with `visit`.
    unsafe { state_of(module).amount_type.visit(visit, arg) }
}

/// `m_clear`.
pub(crate) unsafe extern "C" fn module_clear(module: &PyObject) -> c_int {
    // SAFETY: the module is ours.
    unsafe { module_free(module) };
    0
}

/// `m_free`.
pub(crate) unsafe extern "C" fn module_free(module: &PyObject) {
    // SAFETY: the module is ours.
    unsafe { state_of(module).amount_type.set(None) }
}
