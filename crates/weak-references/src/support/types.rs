//! The three types, which share one struct, and the exception.

use std::cell::Cell;

use attributes::Given;
use cycle_collector::{Traverse, Visit, visit_field};
use object_header::{Owned, PyObject};
use type_object::{
    EXCEPTION, PyResult, PyTypeObject, SYSTEM_ERROR, StaticType, downcast,
};
use type_object::{flags, new_instance, raise, static_types};

use crate::{PyWeakReference, detach, keep_if_to_class};

#[repr(transparent)]
pub(crate) struct Proxy(PyWeakReference);

#[repr(transparent)]
pub(crate) struct CallableProxy(PyWeakReference);

static_types! {
    unsafe REF_TYPE: PyWeakReference = c"weakref.ReferenceType",
        flags::HAVE_GC | flags::BASETYPE;
    unsafe PROXY_TYPE: Proxy = c"weakref.ProxyType", flags::HAVE_GC;
    unsafe CALLABLE_PROXY_TYPE: CallableProxy = c"weakref.CallableProxyType",
        flags::HAVE_GC;
}

/// What a proxy raises once its referent has died.
pub static REFERENCE_ERROR: StaticType =
    // SAFETY: it goes in a static.
    unsafe { StaticType::subtype(c"ReferenceError", &EXCEPTION) }
            .with_flags(flags::BASETYPE);

thread_local! {
    /// Whether this `run` has made a weak reference with a callback.
    pub static HAS_HAD_CALLBACKS: Cell<bool> = const { Cell::new(false) };
}

/// Whether this is one of the two types of proxy.
pub fn is_proxy_type(ty: &PyTypeObject) -> bool {
    ty.is(&PROXY_TYPE) || ty.is(&CALLABLE_PROXY_TYPE)
}

/// `PyWeakref_Check`: views a `ref`, or either kind of proxy, as the struct that it is.
pub fn as_weak_reference(obj: &PyObject) -> Option<&PyWeakReference> {
    downcast(obj)
        .or_else(|| downcast::<Proxy>(obj).map(|proxy| &proxy.0))
        .or_else(|| downcast::<CallableProxy>(obj).map(|proxy| &proxy.0))
}

/// An instance of `ty` that points nowhere yet, if `obj` can be relied on to clear it.
pub(crate) fn blank_reference(
    ty: &PyTypeObject,
    obj: &PyObject,
    callback: Given,
) -> PyResult<Owned<PyWeakReference>> {
    let is_unready =
        |ty: &PyTypeObject| !ty.has(flags::READY) && !ty.has(flags::HEAPTYPE);
    if REF_TYPE.tp_traverse.get().is_none() || downcast(obj).is_some_and(is_unready) {
        raise!(SYSTEM_ERROR, "a weak reference needs types that have been readied");
    }
    // SAFETY: a proxy's struct is a weak reference and nothing more.
    let weak: Owned<PyWeakReference> = unsafe {
        match is_proxy_type(ty) {
            true if ty.is(&PROXY_TYPE) => new_instance::<Proxy>(ty)?.cast(),
            true => new_instance::<CallableProxy>(ty)?.cast(),
            false => new_instance(ty)?,
        }
    };
    weak.hash.set(-1);
    weak.wr_callback.set(callback.map(PyObject::new_ref));
    HAS_HAD_CALLBACKS.set(HAS_HAD_CALLBACKS.get() || callback.is_some());
    if ty.is(&REF_TYPE) && callback.is_none() {
        keep_if_to_class(&weak, obj);
    }
    Ok(weak)
}

macro_rules! traverse_as_weak_reference {
    ($($struct:ident),+) => {$(
        // SAFETY: it owns its callback, and nothing else.
        unsafe impl Traverse for $struct {
            fn traverse(&self, visit: Visit) {
                self.0.traverse(visit);
            }

            fn clear(&self) {
                self.0.clear();
            }
        }
    )+};
}

traverse_as_weak_reference!(Proxy, CallableProxy);

// SAFETY: it owns its callback. It does not own its referent, and so does not visit it.
unsafe impl Traverse for PyWeakReference {
    fn traverse(&self, visit: Visit) {
        visit_field(&self.wr_callback, visit);
    }

    fn clear(&self) {
        detach(self);
        self.wr_callback.set(None);
    }
}
