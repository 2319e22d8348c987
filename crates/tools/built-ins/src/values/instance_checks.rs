//! `isinstance` and `issubclass`, and the hooks by which a class has its say.

use super::descriptors::class_argument;
use crate::prelude::*;

type Check = fn(&PyObject, &PyObject) -> PyResult<bool>;

/// Tries each class of a tuple, however deeply the tuples nest.
fn against_each(obj: &PyObject, classes: &PyObject, check: Check) -> PyResult<bool> {
    if type_of(classes).has(flags::TYPE_SUBCLASS) {
        return check(obj, classes);
    }
    let union = super::union::members_of(classes);
    let Some(several) = union.as_deref().or(downcast(classes)) else {
        return check(obj, classes);
    };
    several.items().iter().try_fold(false, |found, class| {
        Ok(found || recursing(|| against_each(obj, class, check))?)
    })
}

/// What a class has to say, through its metaclass's `method` or else by the `usual` rule.
fn ask_class(
    class: &PyObject,
    method: &PyUnicodeObject,
    obj: &PyObject,
    usual: Check,
) -> PyResult<bool> {
    match call_special(class, method, obj)? {
        Some(answer) => is_true(&answer),
        None => usual(obj, class),
    }
}

/// Anything passes for a class here, if its `__bases__` is a tuple.
fn claimed_bases(obj: &PyObject) -> PyResult<Option<Owned<PyTupleObject>>> {
    Ok(optional_attr(obj, "__bases__")?
        .as_deref()
        .and_then(downcast)
        .map(Layout::new_ref))
}

fn must_be_class(obj: &PyObject, complaint: &str) -> PyResult<()> {
    claimed_bases(obj)?.map(drop).ok_or_else(|| PyErr::new(&TYPE_ERROR, complaint))
}

fn claims_descent(derived: &PyObject, class: &PyObject) -> PyResult<bool> {
    if derived.is(class) {
        return Ok(true);
    }
    let Some(bases) = claimed_bases(derived)? else { return Ok(false) };
    bases.items().iter().try_fold(false, |found, base| {
        Ok(found || recursing(|| claims_descent(base, class))?)
    })
}

fn usual_instance(obj: &PyObject, class: &PyObject) -> PyResult<bool> {
    must_be_class(
        class,
        "isinstance() arg 2 must be a type, a tuple of types, or a union",
    )?;
    optional_attr(obj, "__class__")?
        .map_or(Ok(false), |own| claims_descent(&own, class))
}

fn usual_subclass(derived: &PyObject, class: &PyObject) -> PyResult<bool> {
    if let Some((derived, class)) =
        downcast::<PyTypeObject>(derived).zip(downcast(class))
    {
        return Ok(derived.is_subtype(class));
    }
    must_be_class(derived, "issubclass() arg 1 must be a class")?;
    must_be_class(
        class,
        "issubclass() arg 2 must be a class, a tuple of classes, or a union",
    )?;
    claims_descent(derived, class)
}

/// The built-in `isinstance`.
pub fn isinstance(_: &PyObject, args: Args) -> PyResult {
    let [obj, classes] = args.exactly("isinstance")?;
    is_instance_of(obj, classes).map(boolean)
}

/// `PyObject_IsInstance`.
pub fn is_instance_of(obj: &PyObject, classes: &PyObject) -> PyResult<bool> {
    if type_of(obj).is(classes) {
        return Ok(true);
    } else if let Some(class) = downcast_exact(classes) {
        return is_instance(obj, class);
    }
    against_each(obj, classes, |obj, class| {
        match downcast_exact::<PyTypeObject>(class) {
            _ if type_of(obj).is(class) => Ok(true),
            Some(class) => is_instance(obj, class),
            None => {
                ask_class(class, interned!("__instancecheck__"), obj, usual_instance)
            }
        }
    })
}

/// An object also counts as an instance of whatever its `__class__` claims.
fn is_instance(obj: &PyObject, class: &PyTypeObject) -> PyResult<bool> {
    crate::sealed::check_instance_test(obj, class)?;
    let ty = type_of(obj);
    if ty.is_subtype(class) {
        return Ok(true);
    } else if !(ty.has(flags::HEAPTYPE) || is_proxy_type(ty)) || claims_nothing(ty)? {
        return Ok(false);
    }
    Ok(optional_attr(obj, "__class__")?
        .as_deref()
        .and_then(downcast::<PyTypeObject>)
        .is_some_and(|ty| ty.is_subtype(class)))
}

/// A short cut: whether the `__class__` of an instance is sure to be `object`'s own.
fn claims_nothing(ty: &PyTypeObject) -> PyResult<bool> {
    if !is_specialising() || !ty.tp_getattro.holds(generic_get_attr) {
        return Ok(false);
    }
    let found = type_lookup(ty, interned!("__class__"))?;
    let getter = found.as_deref().and_then(downcast_exact::<PyGetSetDescrObject>);
    Ok(getter.is_some_and(|getter| getter.d_common.owner().is(&OBJECT_TYPE)))
}

/// The built-in `issubclass`.
pub fn issubclass(_: &PyObject, args: Args) -> PyResult {
    let [obj, classes] = args.exactly("issubclass")?;
    let check: Check = |obj, class| match type_of(class).is(TYPE_TYPE)
        && is_specialising()
    {
        true => usual_subclass(obj, class),
        false => ask_class(class, interned!("__subclasscheck__"), obj, usual_subclass),
    };
    against_each(obj, classes, check).map(boolean)
}

pub(crate) fn install() {
    class_methods(
        &OBJECT_TYPE,
        &[("__subclasshook__", |class, args| {
            class_argument(class, "__subclasshook__", args)
                .and_then(|_| not_implemented())
        })],
    );
    methods1(
        TYPE_TYPE,
        &[
            ("__instancecheck__", |class, obj| {
                is_instance(obj, cast(class)?).map(boolean)
            }),
            ("__subclasscheck__", |class, obj| usual_subclass(obj, class).map(boolean)),
        ],
    );
}
