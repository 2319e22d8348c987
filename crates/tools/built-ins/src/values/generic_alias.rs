//! `list[int]`: a class with arguments, which mostly passes for the class.

use super::class_dict::PROXY_TYPE;
use super::descriptors::class_argument;
use super::iterators::{ENUMERATE_TYPE, install_iterator};
use super::slice::ELLIPSIS;
use super::substitution::{as_arguments, parameters, substitute};
use super::union::unite;
use crate::prelude::*;

native_type! {
    ALIAS_TYPE = c"types.GenericAlias", struct Alias {
        origin, args: PyTupleObject, parameters;
        weaklist: Unused, is_starred: Cell<bool>
    }
}
native_type! { ALIAS_ITERATOR = c"generic_alias_iterator", struct AliasIterator { alias } }

/// The attributes that an alias does not ask its origin for.
const OWN: [&str; 9] = [
    "__class__",
    "__origin__",
    "__args__",
    "__unpacked__",
    "__parameters__",
    "__typing_unpacked_tuple_args__",
    "__mro_entries__",
    "__reduce_ex__",
    "__reduce__",
];

/// Nor these, which it would be wrong to have.
const HIDDEN: [&str; 3] = ["__bases__", "__copy__", "__deepcopy__"];

pub(crate) fn is_alias(obj: &PyObject) -> bool {
    downcast::<Alias>(obj).is_some()
}

fn alias_of(
    ty: &PyTypeObject,
    origin: &PyObject,
    key: &PyObject,
    is_starred: bool,
) -> PyResult {
    let new = new_instance::<Alias>(ty)?;
    new.origin.set(origin.new_ref());
    new.args.set(match downcast::<PyTupleObject>(key) {
        Some(args) => args.new_ref(),
        None => PyTupleObject::new(&TUPLE_TYPE, &[key])?,
    });
    new.is_starred.set(is_starred);
    Ok(new.into_object())
}

/// `origin[key]`.
pub fn new_alias(origin: &PyObject, key: &PyObject) -> PyResult {
    alias_of(&ALIAS_TYPE, origin, key, false)
}

fn origin(alias: &PyObject) -> PyResult {
    filled(&cast::<Alias>(alias)?.origin)
}

fn args(alias: &PyObject) -> PyResult {
    filled(&cast::<Alias>(alias)?.args).map(Owned::into_object)
}

fn is_starred(alias: &PyObject) -> PyResult<bool> {
    Ok(cast::<Alias>(alias)?.is_starred.get())
}

fn variables(alias: &PyObject) -> PyResult {
    cast::<Alias>(alias).and_then(|this| parameters(&this.args, &this.parameters))
}

/// How a type is written inside another.
pub fn type_name(obj: &PyObject) -> PyResult<String> {
    let has = |name| optional_attr(obj, name).map(|found| found.is_some());
    if obj.is(&ELLIPSIS) {
        return Ok("...".into());
    } else if obj.is(type_of(&NONE)) {
        return Ok("None".into());
    } else if has("__origin__")? && has("__args__")? {
        return repr(obj);
    }
    let Some(name) = optional_attr(obj, "__qualname__")? else { return repr(obj) };
    match unless_none(optional_attr(obj, "__module__")?.as_deref()) {
        None => repr(obj),
        Some(module) if as_str(module) == Some("builtins") => str_of(&name),
        Some(module) => Ok(format!("{}.{}", str_of(module)?, str_of(&name)?)),
    }
}

fn listing(
    items: impl IntoIterator<Item = Owned>,
    show: fn(&PyObject) -> PyResult<String>,
) -> PyResult<String> {
    let parts =
        items.into_iter().map(|item| show(&item)).collect::<PyResult<Vec<_>>>()?;
    Ok(format!("[{}]", parts.join(", ")))
}

fn alias_repr(alias: &PyObject) -> PyResult<String> {
    let star = if is_starred(alias)? { "*" } else { "" };
    let name = type_name(&*origin(alias)?)?;
    let args = match as_arguments(&*args(alias)?) {
        none if none.is_empty() => "[()]".into(),
        args => listing(args, |arg| match downcast_exact::<PyListObject>(arg) {
            Some(inner) => listing(inner.each(), type_name),
            None => type_name(arg),
        })?,
    };
    Ok(format!("{star}{name}{args}"))
}

fn alias_get_attr(alias: &PyObject, name: &PyObject) -> PyResult {
    match attribute_name(name)?.as_str() {
        own if OWN.contains(&own) || HIDDEN.contains(&own) => {
            generic_get_attr(alias, name)
        }
        _ => recursing(|| object_get_attr(&*origin(alias)?, name)),
    }
}

fn alias_dir(alias: &PyObject) -> PyResult {
    let names = super::introspection::dir_of(&*origin(alias)?)?;
    for name in OWN.map(name_object) {
        if !contains(&names, &name)? {
            cast::<PyListObject>(&names)?.append(name);
        }
    }
    Ok(names)
}

fn alias_call(alias: &PyObject, args: Args) -> PyResult {
    let new = call_with(&*origin(alias)?, args)?;
    let marked = set_attr(&new, "__orig_class__", alias);
    catch(&TYPE_ERROR, catch(&ATTRIBUTE_ERROR, marked)).map(|_| new)
}

fn alias_subscript(alias: &PyObject, key: &PyObject) -> PyResult {
    let new =
        substitute(alias, &as_arguments(&*args(alias)?), &*variables(alias)?, key)?;
    alias_of(&ALIAS_TYPE, &*origin(alias)?, &tuple(new), is_starred(alias)?)
}

fn alias_compare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    let whole = |it| Ok(tuple([boolean(is_starred(it)?), origin(it)?, args(it)?]));
    equality(op, || {
        is_alias(b).then(|| same_or_equal(&*whole(a)?, &*whole(b)?)).transpose()
    })
}

fn alias_reduce(alias: &PyObject) -> PyResult {
    let (origin, args) = (origin(alias)?, args(alias)?);
    if !is_starred(alias)? {
        return Ok(tuple([
            type_of(alias).as_object().new_ref(),
            tuple([origin, args]),
        ]));
    }
    let next = get_attr(&*IMPORT.get()("builtins")?, "next")?;
    Ok(tuple([next, tuple([get_iter(&*new_alias(&origin, &args)?)?])]))
}

fn not_a_class(function: &str) -> PyResult {
    raise!(TYPE_ERROR, "{function}() argument 2 cannot be a parameterized generic")
}

pub(crate) fn install() {
    let ty = Alias::install();
    weakly_referable!(Alias);
    // SAFETY: nothing about this type depends on its having no subclass.
    unsafe { ty.add_flags(flags::BASETYPE) };
    ty.tp_new.set(|ty, args| {
        let [origin, key] = args.exactly("GenericAlias")?;
        alias_of(ty, origin, key, false)
    });
    ty.tp_repr.set(alias_repr);
    ty.tp_getattro.set(alias_get_attr);
    ty.tp_call.set(alias_call);
    ty.tp_hash.set(|it| Ok(recursing(|| hash(&*origin(it)?))? ^ hash(&*args(it)?)?));
    ty.tp_richcompare.set(alias_compare);
    PyNumberMethods::add_to(ty).nb_or.set(unite);
    PyMappingMethods::add_to(ty).mp_subscript.set(alias_subscript);
    methods0(ty, &[("__dir__", alias_dir), ("__reduce__", alias_reduce)]);
    methods1(
        ty,
        &[
            ("__mro_entries__", |alias, _| Ok(tuple([origin(alias)?]))),
            ("__instancecheck__", |_, _| not_a_class("isinstance")),
            ("__subclasscheck__", |_, _| not_a_class("issubclass")),
        ],
    );
    getters(
        ty,
        &[
            ("__origin__", origin),
            ("__args__", args),
            ("__unpacked__", |alias| is_starred(alias).map(boolean)),
            ("__parameters__", variables),
            ("__typing_unpacked_tuple_args__", |alias| {
                let applies = is_starred(alias)? && origin(alias)?.is(&TUPLE_TYPE);
                if applies { args(alias) } else { Ok(none()) }
            }),
        ],
    );

    // `*alias` gives one item: the same alias, with a star.
    ty.tp_iter.set(|alias| {
        let new = AliasIterator::blank()?;
        new.alias.set(alias.new_ref());
        Ok(new.into_object())
    });
    install_iterator(AliasIterator::install(), |it| {
        let starred =
            |it: Owned| alias_of(&ALIAS_TYPE, &*origin(&it)?, &*args(&it)?, true);
        cast::<AliasIterator>(it)?.alias.take().map(starred).transpose()
    });
    let others = [&ENUMERATE_TYPE, &PROXY_TYPE, &CLASSMETHOD_TYPE, &STATICMETHOD_TYPE];
    for class in [&LIST_TYPE, &TUPLE_TYPE, &DICT_TYPE].into_iter().chain(others) {
        make_generic(class);
    }
}

/// Lets a built-in class take arguments in square brackets.
pub fn make_generic(class: &PyTypeObject) {
    class_methods(
        class,
        &[("__class_getitem__", |class, args| {
            new_alias(class, class_argument(class, "__class_getitem__", args)?)
        })],
    );
}
