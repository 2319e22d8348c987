//! `list[int]`: a class with arguments, which mostly passes for the class.

use super::union::{type_name, unite};
use crate::prelude::*;

native_type! { ALIAS_TYPE = c"types.GenericAlias", struct Alias { origin, args: PyTupleObject } }

pub fn is_alias(obj: &PyObject) -> bool {
    type_of(obj).is(&ALIAS_TYPE)
}

fn new_alias(origin: &PyObject, key: &PyObject) -> PyResult {
    let new = Alias::blank()?;
    new.origin.set(origin.new_ref());
    new.args.set(match downcast::<PyTupleObject>(key) {
        Some(args) => args.new_ref(),
        None => PyTupleObject::new(&TUPLE_TYPE, &[key])?,
    });
    Ok(new.into_object())
}

fn parts(alias: &PyObject) -> PyResult<(Owned, Owned<PyTupleObject>)> {
    let alias = cast::<Alias>(alias)?;
    Ok((filled(&alias.origin)?, filled(&alias.args)?))
}

fn shown(obj: &Owned) -> PyResult<String> {
    match downcast::<PyTypeObject>(obj) {
        Some(_) => type_name(obj),
        None if obj.is(&super::slice::ELLIPSIS) => Ok("...".into()),
        None if type_of(obj).has(flags::HAVE_GC)
            && !is_alias(obj)
            && super::union::members_of(obj).is_none() =>
        {
            unsupported!("showing a generic alias with a {} in it", type_of(obj))
        }
        None => repr(obj),
    }
}

fn alias_repr(alias: &PyObject) -> PyResult<String> {
    let (origin, args) = parts(alias)?;
    let args = args.items().iter().map(shown).collect::<PyResult<Vec<_>>>()?;
    let args = if args.is_empty() { "()".into() } else { args.join(", ") };
    Ok(format!("{}[{args}]", shown(&origin)?))
}

fn alias_get_attr(alias: &PyObject, name: &PyObject) -> PyResult {
    let (origin, args) = parts(alias)?;
    match attribute_name(name)?.as_str() {
        "__origin__" => Ok(origin),
        "__args__" => Ok(args.into_object()),
        "__class__" | "__mro_entries__" | "__bases__" => generic_get_attr(alias, name),
        name @ ("__parameters__"
        | "__unpacked__"
        | "__typing_unpacked_tuple_args__"
        | "__reduce__"
        | "__reduce_ex__"
        | "__copy__"
        | "__deepcopy__") => {
            unsupported!("types.GenericAlias.{name}")
        }
        _ => object_get_attr(&origin, name),
    }
}

fn alias_call(alias: &PyObject, args: Args) -> PyResult {
    let new = call_with(&parts(alias)?.0, args)?;
    let marked = set_attr(&new, "__orig_class__", alias);
    catch(&TYPE_ERROR, catch(&ATTRIBUTE_ERROR, marked)).map(|_| new)
}

pub fn install() {
    let ty = Alias::install();
    ty.tp_new.set(|_, args| {
        args.exactly("GenericAlias").and_then(|[origin, key]| new_alias(origin, key))
    });
    ty.tp_repr.set(alias_repr);
    ty.tp_getattro.set(alias_get_attr);
    ty.tp_call.set(alias_call);
    ty.tp_iter.set(|_| unsupported!("unpacking a generic alias"));
    ty.tp_hash.set(|alias| {
        parts(alias).and_then(|(origin, args)| {
            Ok(recursing(|| hash(&origin))? ^ hash(args.as_object())?)
        })
    });
    ty.tp_richcompare.set(|a, b, op| {
        let whole = |alias| {
            parts(alias).map(|(origin, args)| tuple([origin, args.into_object()]))
        };
        equality(op, || {
            is_alias(b).then(|| same_or_equal(&*whole(a)?, &*whole(b)?)).transpose()
        })
    });
    PyNumberMethods::add_to(ty).nb_or.set(unite);
    PyMappingMethods::add_to(ty)
        .mp_subscript
        .set(|alias, _| raise!(TYPE_ERROR, "{} is not a generic class", repr(alias)?));
    methods1(ty, &[("__mro_entries__", |alias, _| Ok(tuple([parts(alias)?.0])))]);
    methods0(ty, &[("__dir__", |_| unsupported!("dir() of a generic alias"))]);
    [&LIST_TYPE, &TUPLE_TYPE, &DICT_TYPE]
        .into_iter()
        .for_each(|class| make_generic(class));
}

/// Lets a built-in class be subscripted.
pub fn make_generic(class: &PyTypeObject) {
    class_methods(
        class,
        &[("__class_getitem__", |class, args| {
            let title = format!("{}.__class_getitem__", qualname_of(cast(class)?));
            new_alias(class, only_argument(&title, args)?)
        })],
    );
}
