//! The named attributes of descriptors and methods, which chapter 6 does without.

use std::mem::offset_of;

use super::unpacking::function_title;
use crate::module::PyModuleObject;
use crate::prelude::*;
use crate::real_names::lacking;

fn common(obj: &PyObject) -> PyResult<&PyDescrObject> {
    let found = (downcast::<PyMethodDescrObject>(obj).map(|d| &d.d_common))
        .or(downcast::<PyMemberDescrObject>(obj).map(|d| &d.d_common))
        .or(downcast::<PyGetSetDescrObject>(obj).map(|d| &d.d_common));
    found.map_or_else(|| cast::<PyWrapperDescrObject>(obj).map(|d| &d.d_common), Ok)
}

fn qualname(descriptor: &PyObject) -> PyResult {
    let common = common(descriptor)?;
    Ok(string(format!("{}.{}", qualname_of(common.owner()), common.name())))
}

/// The descriptor and the instance of a bound built-in method or slot wrapper.
fn parts(bound: &PyObject) -> PyResult<(Owned, Owned)> {
    if let Some(wrapper) = downcast::<PyMethodWrapperObject>(bound) {
        return Ok((filled(&wrapper.descr)?.into_object(), filled(&wrapper.this)?));
    }
    let method = cast::<PyCFunctionObject>(bound)?;
    Ok((filled(&method.m_descr)?.into_object(), filled(&method.m_self)?))
}

fn module_name(obj: &PyObject) -> Option<&'static str> {
    downcast::<PyModuleObject>(obj)?.stands_for.get()
}

fn bound_name(bound: &PyObject) -> PyResult<String> {
    Ok(common(&parts(bound)?.0)?.name().into())
}

fn builtin_qualname(bound: &PyObject) -> PyResult {
    let (name, this) = (bound_name(bound)?, parts(bound)?.1);
    match module_name(&this) {
        Some(_) => Ok(string(name)),
        None => method_title(&this, &name).map(string),
    }
}

/// What CPython calls a built-in method that is bound to `this`. It asks the class.
pub fn method_title(this: &PyObject, name: &str) -> PyResult<String> {
    let class = downcast::<PyTypeObject>(this).unwrap_or(type_of(this)).new_ref();
    match as_str(&*get_attr(&class, "__qualname__")?) {
        Some(class) => Ok(format!("{class}.{name}")),
        None => raise!(
            TYPE_ERROR,
            "<method>.__class__.__qualname__ is not a unicode object"
        ),
    }
}

/// The one argument of a built-in class method.
pub fn class_argument<'a>(
    class: &PyObject,
    name: &str,
    args: Args<'a>,
) -> PyResult<&'a PyObject> {
    match (args.positional, args.keywords) {
        ([argument], []) => Ok(argument),
        _ => only_argument(&method_title(class, name)?, args),
    }
}

fn init_subclass(class: &PyObject, args: Args) -> PyResult {
    if !args.is_empty() {
        no_arguments(&method_title(class, "__init_subclass__")?, args)?;
    }
    Ok(none())
}

/// A name in `__slots__` has no docstring. Those of CPython's own members are not ours.
fn member_doc(member: &PyObject) -> PyResult {
    if !common(member)?.owner().has(flags::HEAPTYPE) {
        return lacking(&MEMBER_TYPE, "__doc__");
    }
    Ok(none())
}

/// If a bound built-in method has been given arguments that do not fit, the complaint names
/// the class that it is bound to, in place of the class that defines it.
#[cold]
pub fn as_if_bound(error: PyErr, callable: &PyObject, args: Args) -> PyErr {
    let complain = |method: Owned<PyMethodDescrObject>| {
        let row = method.d_method.get().ok_or_else(blank)?;
        let title = || {
            function_title(callable)
                .map(|title| title.trim_end_matches("()").to_owned())
        };
        match (row.function, args.positional.len(), args.keywords) {
            (MethodFunc::NoArgs(_), 0, []) | (MethodFunc::One(_), 1, []) => Ok(()),
            (MethodFunc::NoArgs(_), ..) => no_arguments(&title()?, args),
            (MethodFunc::One(_), ..) => only_argument(&title()?, args).map(drop),
            (_, _, [_, ..]) if refuses_keywords(&method.d_common) => {
                no_arguments(&title()?, args)
            }
            _ => Ok(()),
        }
    };
    let method = downcast::<PyCFunctionObject>(callable).and_then(|m| m.m_descr.get());
    method.and_then(|method| complain(method).err()).unwrap_or(error)
}

static SUPER_MEMBERS: &[PyMemberDef] = &[
    member_row("__thisclass__", offset_of!(PySuperObject, class), true),
    member_row("__self__", offset_of!(PySuperObject, obj), true),
    member_row("__self_class__", offset_of!(PySuperObject, obj_type), true),
];

pub(crate) fn install() {
    class_methods(&OBJECT_TYPE, &[("__init_subclass__", init_subclass)]);
    for ty in
        [&METHOD_DESCRIPTOR_TYPE, &MEMBER_TYPE, &GETSET_TYPE, &WRAPPER_DESCRIPTOR_TYPE]
    {
        getters(
            ty,
            &[
                ("__name__", |d| Ok(name_object(common(d)?.name()))),
                ("__qualname__", qualname),
                ("__objclass__", |d| Ok(common(d)?.owner().as_object().new_ref())),
            ],
        );
    }
    getters(
        &METHOD_WRAPPER_TYPE,
        &[
            ("__name__", |bound| Ok(name_object(&bound_name(bound)?))),
            ("__qualname__", |bound| qualname(&parts(bound)?.0)),
            ("__objclass__", |bound| {
                Ok(common(&parts(bound)?.0)?.owner().as_object().new_ref())
            }),
        ],
    );
    getters(
        &BUILTIN_METHOD_TYPE,
        &[
            ("__name__", |bound| bound_name(bound).map(string)),
            ("__qualname__", builtin_qualname),
            ("__module__", |bound| {
                Ok(module_name(&parts(bound)?.1).map_or_else(none, name_object))
            }),
        ],
    );
    getters(
        &METHOD_TYPE,
        &[("__doc__", |method| get_attr(&*get_attr(method, "__func__")?, "__doc__"))],
    );
    METHOD_TYPE.tp_new.set(|_, args| match args.exactly("method")? {
        [function, _] if type_of(function).tp_call.get().is_none() => {
            raise!(TYPE_ERROR, "first argument must be callable")
        }
        [_, instance] if instance.is(&NONE) => {
            raise!(TYPE_ERROR, "instance must not be None")
        }
        [function, instance] => new_method(function, instance),
    });
    METHOD_TYPE.tp_descr_get.set(|method, _, _| Ok(method.new_ref()));
    getters(&MEMBER_TYPE, &[("__doc__", member_doc)]);
    METHOD_WRAPPER_TYPE.tp_hash.set(|bound| {
        parts(bound).and_then(|(d, this)| Ok(address_hash(&d)? ^ address_hash(&this)?))
    });
    METHOD_WRAPPER_TYPE.tp_richcompare.set(|a, b, op| {
        let ids = |bound| parts(bound).map(|(d, this)| (d.id(), this.id()));
        equality(op, || {
            type_of(b).is(type_of(a)).then(|| Ok(ids(a)? == ids(b)?)).transpose()
        })
    });
    // SAFETY: each offset is that of a field, and none of them can be written.
    unsafe { SUPER_TYPE.tp_members.set(Some(&SUPER_MEMBERS)) };
}
