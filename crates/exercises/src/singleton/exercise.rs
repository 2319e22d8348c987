use std::cell::{Cell, RefCell};
use std::mem::ManuallyDrop;

use type_object::*;

/// The `tp_new` of `Settings`, and of its subtypes.
#[cfg(not(test))]
pub fn settings_new(ty: &PyTypeObject, args: Args) -> PyResult {
    generic_new(ty, args)
}
#[cfg(test)]
pub fn settings_new(ty: &PyTypeObject, args: Args) -> PyResult {
    for obj in remembered() {
        if type_of(&obj).is(ty) {
            return Ok(obj);
        }
    }
    let new = generic_new(ty, args)?;
    remember(&new);
    Ok(new)
}

thread_local! {
    /// The checks empty this when they have finished.
    pub static INSTANCES: ManuallyDrop<RefCell<Vec<Owned>>> = ManuallyDrop::default();
}

/// Keeps a reference to `obj`.
fn remember(obj: &PyObject) {
    INSTANCES.with(|all| all.borrow_mut().push(obj.new_ref()));
}

/// All that has been remembered, oldest first.
fn remembered() -> Vec<Owned> {
    INSTANCES.with(|all| all.borrow().clone())
}

/// An object that counts the calls of its `tp_init`.
#[repr(C)]
pub struct Settings {
    ob_base: PyObject,
    pub inits: Cell<u32>,
}

// SAFETY: the type goes straight into a static.
pub static SETTINGS_TYPE: StaticType =
    unsafe { StaticType::new::<Settings>(c"Settings").with_flags(flags::BASETYPE) };

// SAFETY: `Settings` is `repr(C)`, starts with a header, and is valid when zeroed.
unsafe impl Layout for Settings {
    const TYPE: *const TypeHead = SETTINGS_TYPE.address();
}
