//! `staticmethod` and `classmethod`: two other answers to "what comes first?"

use std::mem::offset_of;

use crate::*;

/// A descriptor around one callable. Both types use this struct.
#[repr(C)]
pub struct PyWrapperObject<const BINDS_CLASS: bool> {
    /// The header.
    pub ob_base: PyObject,
    /// `__func__`.
    pub callable: Field,
    /// `__dict__`.
    pub dict: Field<PyDictObject>,
}

/// An instance of `staticmethod`.
pub type PyStaticMethodObject = PyWrapperObject<false>;
/// An instance of `classmethod`.
pub type PyClassMethodObject = PyWrapperObject<true>;

const FLAGS: usize = flags::BASETYPE | flags::HAVE_GC;

/// `staticmethod`.
// SAFETY: it goes in a static.
pub static STATICMETHOD_TYPE: StaticType = unsafe {
    StaticType::new::<PyStaticMethodObject>(c"staticmethod").with_flags(FLAGS)
};
/// `classmethod`.
// SAFETY: it goes in a static.
pub static CLASSMETHOD_TYPE: StaticType =
    unsafe { StaticType::new::<PyClassMethodObject>(c"classmethod").with_flags(FLAGS) };

// SAFETY: both fields may be NULL.
unsafe impl<const BINDS_CLASS: bool> Layout for PyWrapperObject<BINDS_CLASS> {
    const TYPE: *const TypeHead = if BINDS_CLASS {
        CLASSMETHOD_TYPE.address()
    } else {
        STATICMETHOD_TYPE.address()
    };
}

fn staticmethod_get(
    obj: &PyObject,
    _: Option<&PyObject>,
    _: Option<&PyObject>,
) -> PyResult {
    Ok(or_none(&cast::<PyStaticMethodObject>(obj)?.callable))
}

fn classmethod_get(
    obj: &PyObject,
    instance: Option<&PyObject>,
    class: Option<&PyObject>,
) -> PyResult {
    let class = class.unwrap_or_else(|| type_of(instance.unwrap_or(&NONE)));
    new_method(&or_none(&cast::<PyClassMethodObject>(obj)?.callable), class)
}

fn wrapper_init<const BINDS_CLASS: bool>(obj: &PyObject, args: Args) -> PyResult<()> {
    let [callable] = args.exactly(&static_base(type_of(obj)).name())?;
    cast::<PyWrapperObject<BINDS_CLASS>>(obj)?.callable.set(callable.new_ref());
    Ok(())
}

static MEMBERS: &[PyMemberDef] =
    &[member_row("__func__", offset_of!(PyStaticMethodObject, callable), true)];

pub(crate) fn install_wrappers() {
    STATICMETHOD_TYPE.tp_init.set(wrapper_init::<false>);
    STATICMETHOD_TYPE.tp_descr_get.set(staticmethod_get);
    STATICMETHOD_TYPE
        .tp_call
        .set(|obj, args| call_with(&*staticmethod_get(obj, None, None)?, args));
    CLASSMETHOD_TYPE.tp_init.set(wrapper_init::<true>);
    CLASSMETHOD_TYPE.tp_descr_get.set(classmethod_get);
    for ty in [&STATICMETHOD_TYPE, &CLASSMETHOD_TYPE] {
        ty.tp_new.set(generic_new);
        ty.tp_repr.set(|obj| {
            let callable = repr(&*get_attr(obj, "__func__")?)?;
            Ok(format!("<{}({callable})>", static_base(type_of(obj))))
        });
        // SAFETY: the offset is that of the `Field`, in either struct.
        unsafe { ty.tp_members.set(Some(&MEMBERS)) };
        // SAFETY: and so is this one.
        unsafe {
            ty.tp_dictoffset.set(offset_of!(PyStaticMethodObject, dict) as isize)
        };
        add_type(ty);
    }
}
