//! Asking about objects and classes: `isinstance`, `dir`, `vars` and the like.

use super::class_dict::keys_of;
use super::sort::sort_list;
use crate::prelude::*;
use crate::runtime::namespaces::locals;

/// Tries each class of a tuple, however deeply the tuples nest.
fn against_each(
    obj: &PyObject,
    classes: &PyObject,
    check: fn(&PyObject, &PyObject) -> PyResult<bool>,
) -> PyResult<bool> {
    let union = super::union::members_of(classes);
    let Some(several) = union.as_deref().or(downcast(classes)) else {
        return check(obj, classes);
    };
    several.items().iter().try_fold(false, |found, class| {
        Ok(found || recursing(|| against_each(obj, class, check))?)
    })
}

fn ask_class(
    class: &PyObject,
    method: &'static str,
    obj: &PyObject,
    complaint: &str,
) -> PyResult<bool> {
    if super::generic_alias::is_alias(class) {
        let function =
            if method == "__instancecheck__" { "isinstance" } else { "issubclass" };
        raise!(TYPE_ERROR, "{function}() argument 2 cannot be a parameterized generic");
    }
    match lookup_special(class, method)? {
        Some(method) => is_true(&*call(&method, &[obj])?),
        None if optional_attr(class, "__bases__")?.is_some() => {
            unsupported!("a class that is not a type")
        }
        None => raise!(TYPE_ERROR, "{complaint}"),
    }
}

pub fn isinstance(_: &PyObject, args: Args) -> PyResult {
    let [obj, classes] = args.exactly("isinstance")?;
    against_each(obj, classes, |obj, class| {
        match downcast_exact::<PyTypeObject>(class) {
            _ if type_of(obj).is(class) => Ok(true),
            Some(class) => is_instance(obj, class),
            None => ask_class(
                class,
                "__instancecheck__",
                obj,
                "isinstance() arg 2 must be a type, a tuple of types, or a union",
            ),
        }
    })
    .map(boolean)
}

/// An object also counts as an instance of whatever its `__class__` claims.
fn is_instance(obj: &PyObject, class: &PyTypeObject) -> PyResult<bool> {
    if type_of(obj).is_subtype(class) || !type_of(obj).has(flags::HEAPTYPE) {
        return Ok(type_of(obj).is_subtype(class));
    }
    Ok(optional_attr(obj, "__class__")?
        .as_deref()
        .and_then(downcast::<PyTypeObject>)
        .is_some_and(|ty| ty.is_subtype(class)))
}

pub fn issubclass(_: &PyObject, args: Args) -> PyResult {
    let [obj, classes] = args.exactly("issubclass")?;
    against_each(obj, classes, |obj, class| {
        let complaint = match downcast::<PyTypeObject>(obj) {
            Some(_) => {
                "issubclass() arg 2 must be a class, a tuple of classes, or a union"
            }
            None => "issubclass() arg 1 must be a class",
        };
        ask_class(class, "__subclasscheck__", obj, complaint)
    })
    .map(boolean)
}

fn subclass_check(class: &PyObject, obj: &PyObject) -> PyResult {
    match downcast::<PyTypeObject>(obj) {
        Some(ty) => Ok(boolean(ty.is_subtype(cast(class)?))),
        None if optional_attr(obj, "__bases__")?.is_some() => {
            unsupported!("a class that is not a type")
        }
        None => raise!(TYPE_ERROR, "issubclass() arg 1 must be a class"),
    }
}

pub fn vars(_: &PyObject, args: Args) -> PyResult {
    let [Some(obj)] = args.unpack("vars", 0)? else {
        return locals();
    };
    optional_attr(obj, "__dict__")?.ok_or_else(|| {
        PyErr::new(&TYPE_ERROR, "vars() argument must have __dict__ attribute")
    })
}

pub fn dir(_: &PyObject, args: Args) -> PyResult {
    let [Some(obj)] = args.unpack("dir", 0)? else {
        return super::reductions::sorted(
            &NONE,
            Args { positional: &[&*locals()?], keywords: &[] },
        );
    };
    let names = list(super::lists::listed(&*call(
        &lookup_special(obj, "__dir__")?.unwrap_or_else(none),
        &[],
    )?)?);
    sort_list(&names, Args { positional: &[], keywords: &[] }).map(|_| names)
}

fn names_in(own: Option<Owned>, class: Option<Owned>) -> PyResult {
    let names = PyDictObject::new()?;
    let own = own
        .as_deref()
        .and_then(downcast::<PyDictObject>)
        .into_iter()
        .flat_map(|dict| dict.pairs().map(|(key, _)| key));
    let ancestors = class
        .as_deref()
        .and_then(downcast::<PyTypeObject>)
        .map(PyTypeObject::ancestors)
        .unwrap_or_default();
    own.chain(ancestors.iter().flat_map(|class| keys_of(class)))
        .try_for_each(|key| names.insert(&key, &NONE).map(drop))?;
    all_items(names.as_object()).map(list)
}

fn heap_only<'a>(class: &'a PyObject, what: &str) -> PyResult<&'a PyTypeObject> {
    let class = cast::<PyTypeObject>(class)?;
    if !class.has(flags::HEAPTYPE) {
        unsupported!("{class}.{what}");
    }
    Ok(class)
}

/// `Py_TPFLAGS_IS_ABSTRACT`.
const IS_ABSTRACT: usize = 1 << 20;

fn set_abstract_methods(class: &PyObject, names: Option<&PyObject>) -> PyResult<()> {
    let class = heap_only(class, "__abstractmethods__")?;
    let Some(names) = names else { unsupported!("deleting __abstractmethods__") };
    let flag = if is_true(names)? { IS_ABSTRACT } else { 0 };
    set_own_attribute(class, intern("__abstractmethods__"), Some(names))?;
    // SAFETY: the flag says nothing about layout.
    unsafe { class.tp_flags.set(class.tp_flags.get() & !IS_ABSTRACT | flag) };
    Ok(())
}

fn refuse_abstract(class: &PyTypeObject) -> PyResult {
    let names = list(all_items(&*get_attr(class.as_object(), "__abstractmethods__")?)?);
    call_method(&names, "sort", &[])?;
    raise!(
        TYPE_ERROR,
        "Can't instantiate abstract class {class} without an implementation for abstract method{} '{}'",
        plural(len(&names)?),
        str_of(&*call_method(&string("', '"), "join", &[&names])?)?
    )
}

pub fn install() {
    methods0(
        &OBJECT_TYPE,
        &[("__dir__", |obj| {
            names_in(optional_attr(obj, "__dict__")?, optional_attr(obj, "__class__")?)
        })],
    );

    class_methods(
        &OBJECT_TYPE,
        &[("__subclasshook__", |class, args| {
            only_argument(
                &format!("{}.__subclasshook__", qualname_of(cast(class)?)),
                args,
            )
            .and_then(|_| not_implemented())
        })],
    );
    methods0(
        TYPE_TYPE,
        &[
            ("__dir__", |class| names_in(None, Some(class.new_ref()))),
            ("mro", |class| {
                all_items(&tuple_of_types(linearize(cast(class)?)?)).map(list)
            }),
            ("__subclasses__", |class| {
                all_items(&tuple_of_types(subclasses_of(heap_only(
                    class,
                    "__subclasses__",
                )?)))
                .map(list)
            }),
        ],
    );
    methods1(
        TYPE_TYPE,
        &[
            ("__instancecheck__", |class, obj| {
                is_instance(obj, cast(class)?).map(boolean)
            }),
            ("__subclasscheck__", subclass_check),
        ],
    );
    getset(
        TYPE_TYPE,
        "__abstractmethods__",
        |class| {
            let own = own_attribute(cast(class)?, intern("__abstractmethods__"))?;
            own.filter(|_| !class.is(TYPE_TYPE))
                .ok_or_else(|| PyErr::new(&ATTRIBUTE_ERROR, "__abstractmethods__"))
        },
        set_abstract_methods,
    );
    around!(OBJECT_TYPE.tp_new, NewFunc, |original, ty, args| {
        // A complaint about arguments that nothing will take comes first.
        let for_init = || {
            ty.tp_new.same_as(&OBJECT_TYPE.tp_new)
                && !ty.tp_init.same_as(&OBJECT_TYPE.tp_init)
        };
        if ty.has(IS_ABSTRACT) && (args.is_empty() || for_init()) {
            return refuse_abstract(ty);
        }
        original(ty, args)
    });
    let docs = TYPE_TYPE
        .tp_getset
        .get()
        .into_iter()
        .flat_map(|rows| rows.iter())
        .find(|row| row.name == "__doc__");
    let set_doc = docs.and_then(|row| row.set).expect("chapter 6 defines it");
    getset(
        TYPE_TYPE,
        "__doc__",
        |class| {
            let class = heap_only(class, "__doc__")?;
            own_attribute(class, intern("__doc__"))?
                .map_or_else(|| Ok(none()), |doc| bind(&doc, None, class))
        },
        set_doc,
    );
}
