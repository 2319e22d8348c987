//! Declaring this chapter's types, and filling in their slots and tables.

use std::mem::offset_of;

use classes::{static_base, type_new};
use containers::{LIST_TYPE, PyListObject, address_hash, hash, same_or_equal};
use number_methods::{boolean, not_implemented};
use object_header::{Hook, Owned, PyObject, none};
use type_object::{CompareOp, MethodFunc, OBJECT_TYPE, PyMemberDef, PyMethodDef};
use type_object::{PyResult, TYPE_TYPE, add_type, call_with, cast, downcast, flags};
use type_object::{generic_new, repr, static_types, str_of, type_of};

use crate::support::{FUNCTION_GETSETS, OBJECT_GETSETS, TYPE_GETSETS, TYPE_METHODS};
use crate::support::{builtin_repr, method_repr, object_init_subclass};
use crate::support::{or_none, super_repr};
use crate::{PyCFunctionObject, PyClassMethodObject, PyFunctionObject};
use crate::{PyGetSetDescrObject, PyMemberDescrObject, PyMethodDescrObject};
use crate::{PyMethodObject, PyStaticMethodObject, PySuperObject, build_with_hooks};
use crate::{classmethod_bind, function_call, function_descr_get, generic_get_attr};
use crate::{generic_set_attr, getset_get, getset_set, member_get, member_set};
use crate::{method_call, method_descr_call, method_descr_get, method_get_attr};
use crate::{staticmethod_bind, super_get_attr, super_init, type_get_attr};
use crate::{type_set_attr, wrapped_field};

const GC: usize = flags::HAVE_GC;
const BASE: usize = flags::HAVE_GC | flags::BASETYPE;

// SAFETY: each starts with a header, and every field of each may be zero.
static_types! {
    unsafe FUNCTION_TYPE: PyFunctionObject = c"function", GC;
    unsafe METHOD_TYPE: PyMethodObject = c"method", GC;
    unsafe METHOD_DESCRIPTOR_TYPE: PyMethodDescrObject = c"method_descriptor", GC;
    unsafe BUILTIN_METHOD_TYPE: PyCFunctionObject = c"builtin_function_or_method", GC;
    unsafe MEMBER_TYPE: PyMemberDescrObject = c"member_descriptor", GC;
    unsafe GETSET_TYPE: PyGetSetDescrObject = c"getset_descriptor", GC;
    unsafe STATICMETHOD_TYPE: PyStaticMethodObject = c"staticmethod", BASE;
    unsafe CLASSMETHOD_TYPE: PyClassMethodObject = c"classmethod", BASE;
    unsafe SUPER_TYPE: PySuperObject = c"super", BASE;
}

/// Is given each `staticmethod` or `classmethod` that a program initialises, to which
/// CPython copies the function's name and docstring.
pub static WRAPPED: Hook<fn(&PyObject) -> PyResult<()>> = Hook::new(|_| Ok(()));

/// One row of a `tp_members` table.
pub const fn member_row(name: &'static str, at: usize, readonly: bool) -> PyMemberDef {
    PyMemberDef { name, offset: at, readonly }
}

static FUNCTION_MEMBERS: &[PyMemberDef] =
    &[member_row("__doc__", offset_of!(PyFunctionObject, func_doc), false)];

static METHOD_MEMBERS: &[PyMemberDef] = &[
    member_row("__func__", offset_of!(PyMethodObject, im_func), true),
    member_row("__self__", offset_of!(PyMethodObject, im_self), true),
];

static BUILTIN_MEMBERS: &[PyMemberDef] =
    &[member_row("__self__", offset_of!(PyCFunctionObject, m_self), true)];

static WRAPPER_MEMBERS: &[PyMemberDef] =
    &[member_row("__func__", offset_of!(PyStaticMethodObject, callable), true)];

static LIST_METHODS: &[PyMethodDef] =
    &[PyMethodDef { name: "append", function: MethodFunc::One(list_append) }];

fn list_append(this: &PyObject, item: &PyObject) -> PyResult {
    cast::<PyListObject>(this)?.append(item.new_ref());
    Ok(none())
}

static OBJECT_METHODS: &[PyMethodDef] = &[PyMethodDef {
    name: "__init_subclass__",
    function: MethodFunc::Class(object_init_subclass),
}];

pub(crate) fn finish_earlier_types() {
    OBJECT_TYPE.tp_getattro.set(generic_get_attr);
    OBJECT_TYPE.tp_setattro.set(generic_set_attr);
    OBJECT_TYPE.tp_methods.set(&OBJECT_METHODS);
    OBJECT_TYPE.tp_getset.set(&OBJECT_GETSETS);
    TYPE_TYPE.tp_getattro.set(type_get_attr);
    TYPE_TYPE.tp_setattro.set(type_set_attr);
    TYPE_TYPE.tp_new.set(|metatype, args| type_new(metatype, args, build_with_hooks));
    TYPE_TYPE.tp_getset.set(&TYPE_GETSETS);
    TYPE_TYPE.tp_methods.set(&TYPE_METHODS);
    LIST_TYPE.tp_methods.set(&LIST_METHODS);
}

/// The function and the instance, of either kind of bound method.
pub(crate) fn bound_parts(method: &PyObject) -> PyResult<(Owned, Owned)> {
    if let Some(builtin) = downcast::<PyCFunctionObject>(method) {
        return Ok((or_none(&builtin.m_descr), or_none(&builtin.m_self)));
    }
    let method = cast::<PyMethodObject>(method)?;
    Ok((or_none(&method.im_func), or_none(&method.im_self)))
}

fn method_richcompare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    if !matches!(op, CompareOp::Eq | CompareOp::Ne) || !type_of(b).is(type_of(a)) {
        return not_implemented();
    }
    let ((f, this), (g, that)) = (bound_parts(a)?, bound_parts(b)?);
    Ok(boolean((same_or_equal(&f, &g)? && this.is(&that)) == (op == CompareOp::Eq)))
}

fn method_hash(method: &PyObject) -> PyResult<i64> {
    bound_parts(method).and_then(|(f, this)| Ok(hash(&f)? ^ address_hash(&this)?))
}

pub(crate) fn install_callables() {
    let size = size_of::<PyFunctionObject>() + 9 * size_of::<usize>();
    // SAFETY: no function exists yet. The nine words are for chapter 11's fields.
    unsafe { FUNCTION_TYPE.tp_basicsize.set(size) };
    FUNCTION_TYPE.tp_call.set(function_call);
    FUNCTION_TYPE.tp_descr_get.set(function_descr_get);
    FUNCTION_TYPE.tp_getset.set(&FUNCTION_GETSETS);
    FUNCTION_TYPE.tp_repr.set(|f| {
        let name = str_of(&or_none(&cast::<PyFunctionObject>(f)?.func_qualname))?;
        Ok(format!("<function {name} at {:#x}>", f.id()))
    });
    add_type(&FUNCTION_TYPE);
    METHOD_TYPE.tp_call.set(method_call);
    METHOD_TYPE.tp_getattro.set(method_get_attr);
    METHOD_TYPE.tp_repr.set(method_repr);
    BUILTIN_METHOD_TYPE.tp_repr.set(builtin_repr);
    BUILTIN_METHOD_TYPE.tp_call.set(|obj, args| {
        let (method, this) = bound_parts(obj)?;
        cast::<PyMethodDescrObject>(&method)?.invoke(&this, args)
    });
    for ty in [&METHOD_TYPE, &BUILTIN_METHOD_TYPE] {
        ty.tp_richcompare.set(method_richcompare);
        ty.tp_hash.set(method_hash);
        add_type(ty);
    }
    // SAFETY: each offset is that of a `Field` in the struct.
    unsafe {
        let dict = offset_of!(PyFunctionObject, func_dict);
        FUNCTION_TYPE.tp_dictoffset.set(dict as isize);
        FUNCTION_TYPE.tp_members.set(Some(&FUNCTION_MEMBERS));
        METHOD_TYPE.tp_members.set(Some(&METHOD_MEMBERS));
        BUILTIN_METHOD_TYPE.tp_members.set(Some(&BUILTIN_MEMBERS));
    }
}

pub(crate) fn install_descriptors() {
    let (method, member) = (&METHOD_DESCRIPTOR_TYPE, &MEMBER_TYPE);
    method.tp_descr_get.set(method_descr_get);
    method.tp_call.set(method_descr_call);
    method.tp_repr.set(|d| cast::<PyMethodDescrObject>(d)?.d_common.describe("method"));
    member.tp_descr_get.set(member_get);
    member.tp_descr_set.set(member_set);
    member.tp_repr.set(|d| cast::<PyMemberDescrObject>(d)?.d_common.describe("member"));
    GETSET_TYPE.tp_descr_get.set(getset_get);
    GETSET_TYPE.tp_descr_set.set(getset_set);
    let getset_repr =
        |d: &_| cast::<PyGetSetDescrObject>(d)?.d_common.describe("attribute");
    GETSET_TYPE.tp_repr.set(getset_repr);
    SUPER_TYPE.tp_new.set(generic_new);
    SUPER_TYPE.tp_init.set(super_init);
    SUPER_TYPE.tp_getattro.set(super_get_attr);
    SUPER_TYPE.tp_repr.set(super_repr);
    [method, member, &GETSET_TYPE, &SUPER_TYPE].iter().for_each(|ty| add_type(ty));
}

pub(crate) fn install_wrappers() {
    STATICMETHOD_TYPE.tp_descr_get.set(staticmethod_bind);
    STATICMETHOD_TYPE
        .tp_call
        .set(|f, args| call_with(&or_none(wrapped_field(f)?), args));
    CLASSMETHOD_TYPE.tp_descr_get.set(classmethod_bind);
    for ty in [&STATICMETHOD_TYPE, &CLASSMETHOD_TYPE] {
        ty.tp_new.set(generic_new);
        ty.tp_init.set(|obj, args| {
            let [callable] = args.exactly(&static_base(type_of(obj)).name())?;
            wrapped_field(obj)?.set(callable.new_ref());
            WRAPPED.get()(obj)
        });
        ty.tp_repr.set(|obj| {
            let callable = repr(&or_none(wrapped_field(obj)?))?;
            Ok(format!("<{}({callable})>", static_base(type_of(obj))))
        });
        // SAFETY: each offset is that of a `Field`, in either struct.
        unsafe {
            ty.tp_members.set(Some(&WRAPPER_MEMBERS));
            ty.tp_dictoffset.set(offset_of!(PyStaticMethodObject, dict) as isize);
        }
        add_type(ty);
    }
}
