//! `isinstance` and `issubclass`, and the hooks by which a class has its say.

use super::descriptors::class_argument;
use crate::prelude::*;

type Check = fn(&PyObject, &PyObject) -> PyResult<bool>;

/// Tries each class of a tuple, however deeply the tuples nest.
fn against_each(obj: &PyObject, classes: &PyObject, check: Check) -> PyResult<bool> {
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
    method: &'static str,
    obj: &PyObject,
    usual: Check,
) -> PyResult<bool> {
    match lookup_special(class, method)? {
        Some(method) => is_true(&*call(&method, &[obj])?),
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
    against_each(obj, classes, |obj, class| {
        match downcast_exact::<PyTypeObject>(class) {
            _ if type_of(obj).is(class) => Ok(true),
            Some(class) => is_instance(obj, class),
            None => ask_class(class, "__instancecheck__", obj, usual_instance),
        }
    })
    .map(boolean)
}

/// An object also counts as an instance of whatever its `__class__` claims.
fn is_instance(obj: &PyObject, class: &PyTypeObject) -> PyResult<bool> {
    crate::sealed::check_instance_test(obj, class)?;
    let ty = type_of(obj);
    if ty.is_subtype(class) || !(ty.has(flags::HEAPTYPE) || is_proxy_type(ty)) {
        return Ok(ty.is_subtype(class));
    }
    Ok(optional_attr(obj, "__class__")?
        .as_deref()
        .and_then(downcast::<PyTypeObject>)
        .is_some_and(|ty| ty.is_subtype(class)))
}

/// The built-in `issubclass`.
pub fn issubclass(_: &PyObject, args: Args) -> PyResult {
    let [obj, classes] = args.exactly("issubclass")?;
    let check =
        |obj: &_, class: &_| ask_class(class, "__subclasscheck__", obj, usual_subclass);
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
