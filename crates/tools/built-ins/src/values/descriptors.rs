//! The named attributes of descriptors and methods, which chapter 6 does without.

use crate::module::PyModuleObject;
use crate::prelude::*;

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
    let class = downcast::<PyTypeObject>(&this).unwrap_or(type_of(&this));
    Ok(string(if module_name(&this).is_some() {
        name
    } else {
        format!("{}.{name}", qualname_of(class))
    }))
}

/// A name in `__slots__` has no docstring. Those of CPython's own members are not ours.
fn member_doc(member: &PyObject) -> PyResult {
    if !common(member)?.owner().has(flags::HEAPTYPE) {
        unsupported!("member_descriptor.__doc__");
    }
    Ok(none())
}

pub fn is_class_method(callable: &PyObject) -> bool {
    let method = downcast::<PyCFunctionObject>(callable).and_then(|m| m.m_descr.get());
    method.is_some_and(|method| method.takes_class())
}

/// Makes a complaint about a bound built-in method's arguments name the class that it is
/// bound to, in place of the class that defines it.
#[cold]
pub fn as_if_bound(error: PyErr, callable: &PyObject) -> PyErr {
    let retitle = || {
        let (method, this) =
            parts(downcast::<PyCFunctionObject>(callable)?.as_object()).ok()?;
        let [from, to] = [qualname(&method).ok()?, builtin_qualname(callable).ok()?];
        let rest =
            error.message().strip_prefix(as_str(&from)?)?.strip_prefix("() takes ")?;
        let title = as_str(&to).filter(|_| module_name(&this).is_none())?;
        Some(PyErr::new(&TYPE_ERROR, format!("{title}() takes {rest}")))
    };
    let is_fresh = error.instance().is_none() && error.class().is(&TYPE_ERROR);
    is_fresh.then(retitle).flatten().unwrap_or(error)
}

pub fn install() {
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
                Ok(module_name(&parts(bound)?.1).map_or_else(none, string))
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
    getters(
        &SUPER_TYPE,
        &[
            ("__self__", |proxy| Ok(or_none(&cast::<PySuperObject>(proxy)?.obj))),
            ("__thisclass__", |proxy| {
                Ok(filled(&cast::<PySuperObject>(proxy)?.class)?.into_object())
            }),
            ("__self_class__", |proxy| {
                Ok(or_none(&cast::<PySuperObject>(proxy)?.obj_type))
            }),
        ],
    );
}
