//! The named attributes of descriptors and methods, which chapter 6 does without.

use super::modules::module_name;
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

/// Makes a complaint about a built-in method's arguments name the class that defines the
/// method, or else the class that it is bound to.
fn retitled(error: PyErr, bound: &PyObject, by_owner: bool) -> PyErr {
    let retitle = || {
        let [from, to] =
            [qualname(&parts(bound).ok()?.0).ok()?, builtin_qualname(bound).ok()?];
        let [from, to] = if by_owner { [to, from] } else { [from, to] };
        let rest =
            error.message().strip_prefix(as_str(&from)?)?.strip_prefix("() takes ")?;
        Some(PyErr::new(&TYPE_ERROR, format!("{}() takes {rest}", as_str(&to)?)))
    };
    let applies = |method: &PyCFunctionObject| {
        // A class method is bound however it is called.
        let is_of_class = |(descriptor, this): (Owned<PyMethodDescrObject>, Owned)| {
            downcast::<PyTypeObject>(&this).is_some()
                && [
                    "__init_subclass__",
                    "__subclasshook__",
                    "fromkeys",
                    "__class_getitem__",
                ]
                .contains(&descriptor.d_common.name())
        };
        !by_owner
            || !method.m_descr.get().zip(method.m_self.get()).is_some_and(is_of_class)
    };
    let is_fresh = error.instance().is_none() && error.class().is(&TYPE_ERROR);
    let wanted = is_fresh
        && error.message().contains("() takes ")
        && downcast(bound).is_some_and(applies)
        && parts(bound).is_ok_and(|(_, this)| module_name(&this).is_none());
    wanted.then(retitle).flatten().unwrap_or(error)
}

/// For `obj.name(...)`, CPython makes no bound method, and its errors show it.
#[cold]
pub fn as_if_unbound(error: PyErr, callable: &PyObject) -> PyErr {
    retitled(error, callable, true)
}

pub fn install() {
    around!(BUILTIN_METHOD_TYPE.tp_call, CallFunc, |original, bound, args| {
        original(bound, args).map_err(|error| retitled(error, bound, false))
    });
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
    around!(
        BUILTIN_METHOD_TYPE.tp_repr,
        ReprFunc,
        |original, bound| match module_name(&parts(bound)?.1) {
            Some(_) => Ok(format!("<built-in function {}>", bound_name(bound)?)),
            None => original(bound),
        }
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
