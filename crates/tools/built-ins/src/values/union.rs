//! `int | str`: a union of types.

use super::generic_alias::{is_alias, type_name};
use super::substitution::{as_arguments, call_typing, parameters, substitute};
use crate::prelude::*;
use crate::sets::new_frozenset;

native_type! {
    UNION_TYPE = c"typing.Union", struct Union {
        members: PyTupleObject, hashable, unhashable: PyTupleObject, parameters;
        weaklist: Unused
    }
}

/// The types in a union.
pub fn members_of(obj: &PyObject) -> Option<Owned<PyTupleObject>> {
    downcast::<Union>(obj)?.members.get()
}

fn can_be_member(obj: &PyObject) -> bool {
    obj.is(&NONE)
        || downcast::<PyTypeObject>(obj).is_some()
        || is_alias(obj)
        || type_of(obj).is(&UNION_TYPE)
        || is_builtin_named(type_of(obj), "typing.TypeAliasType")
}

/// `Union[*parts]`. It is for `typing` to judge a part that is not plainly a type.
pub fn union_of(parts: &[&PyObject]) -> PyResult {
    let (mut members, mut unhashable) = (Vec::new(), Vec::new());
    let hashable = PyDictObject::new()?;
    for &part in parts {
        let inner = match members_of(part) {
            Some(inner) => inner.items().into(),
            None if part.is(&NONE) => vec![type_of(part).as_object().new_ref()],
            None if can_be_member(part) => vec![part.new_ref()],
            None => {
                let complaint = string("Union[arg, ...]: each arg must be a type.");
                vec![call_typing("_type_check", &[part, &complaint])?]
            }
        };
        for member in inner {
            if catch(&BASE_EXCEPTION, hash(&member))?.is_some() {
                members.extend(
                    hashable.insert(&member, &NONE)?.is_none().then_some(member),
                );
            } else if !contains(&tuple(&unhashable[..]), &member)? {
                unhashable.push(member.clone());
                members.push(member);
            }
        }
    }
    match &members[..] {
        [] => raise!(TYPE_ERROR, "Cannot take a Union of no types."),
        [only] => return Ok(only.clone()),
        _ => {}
    }
    let hashable = new_frozenset(hashable.pairs().map(|(member, _)| member))?;
    new_union(borrow_all(&members), hashable, borrow_all(&unhashable))
}

fn new_union(
    members: &[&PyObject],
    hashable: Owned,
    unhashable: &[&PyObject],
) -> PyResult {
    let new = Union::blank()?;
    new.members.set(new_row(members));
    new.hashable.set(hashable);
    new.unhashable.set(new_row(unhashable));
    Ok(new.into_object())
}

/// The `|` of a class or an alias, which takes only what is plainly a type.
pub fn unite(a: &PyObject, b: &PyObject) -> PyResult {
    let is_class = |obj| type_of(obj).is(TYPE_TYPE);
    if is_class(a) && is_class(b) && !a.is(b) && is_specialising() {
        new_union(&[a, b], new_frozenset(vec![a.new_ref(), b.new_ref()])?, &[])
    } else if can_be_member(a) && can_be_member(b) {
        union_of(&[a, b])
    } else {
        not_implemented()
    }
}

fn union_repr(obj: &PyObject) -> PyResult<String> {
    let members = filled(&cast::<Union>(obj)?.members)?;
    let names = members.items().iter().map(|member| type_name(member));
    Ok(names.collect::<PyResult<Vec<_>>>()?.join(" | "))
}

fn union_hash(obj: &PyObject) -> PyResult<i64> {
    let this = cast::<Union>(obj)?;
    let unhashable = filled(&this.unhashable)?;
    unhashable.items().iter().try_for_each(|member| hash(member).map(drop))?;
    match unhashable.items().len() {
        0 => hash(&*filled(&this.hashable)?),
        n => raise!(TYPE_ERROR, "union contains {n} unhashable elements"),
    }
}

fn are_equal(a: &Union, b: &Union) -> PyResult<bool> {
    let (ours, theirs) = (filled(&a.unhashable)?, filled(&b.unhashable)?);
    let covers = |these: &PyTupleObject, those: &PyTupleObject| {
        let mut members = those.items().iter();
        members.try_fold(true, |all, member| {
            Ok(all && contains(these.as_object(), member)?)
        })
    };
    Ok(same_or_equal(&*filled(&a.hashable)?, &*filled(&b.hashable)?)?
        && ours.count() == theirs.count()
        && covers(&theirs, &ours)?
        && covers(&ours, &theirs)?)
}

fn variables(obj: &PyObject) -> PyResult {
    cast::<Union>(obj).and_then(|this| parameters(&this.members, &this.parameters))
}

fn union_subscript(obj: &PyObject, key: &PyObject) -> PyResult {
    let members = filled(&cast::<Union>(obj)?.members)?;
    union_of(borrow_all(&substitute(obj, members.items(), &*variables(obj)?, key)?))
}

pub(crate) fn install() {
    let ty = Union::install();
    weakly_referable!(Union);
    PyNumberMethods::add_to(TYPE_TYPE).nb_or.set(unite);
    PyNumberMethods::add_to(ty).nb_or.set(|a, b| union_of(&[a, b]));
    PyMappingMethods::add_to(ty).mp_subscript.set(union_subscript);
    ty.tp_repr.set(union_repr);
    ty.tp_hash.set(union_hash);
    ty.tp_richcompare.set(|a, b, op| {
        equality(op, || downcast(b).map(|b| are_equal(cast(a)?, b)).transpose())
    });
    ty.tp_getattro.set(|obj, name| match attribute_name(name)?.as_str() {
        "__module__" => Ok(name_object("typing")),
        _ => generic_get_attr(obj, name),
    });
    getters(
        ty,
        &[
            ("__args__", |obj| Ok(or_none(&cast::<Union>(obj)?.members))),
            ("__name__", |_| Ok(string("Union"))),
            ("__qualname__", |_| Ok(string("Union"))),
            ("__origin__", |_| Ok(UNION_TYPE.as_object().new_ref())),
            ("__parameters__", variables),
        ],
    );
    methods1(
        ty,
        &[("__mro_entries__", |obj, _| {
            raise!(TYPE_ERROR, "Cannot subclass {}", repr(obj)?)
        })],
    );
    class_methods(
        ty,
        &[("__class_getitem__", |_, args| {
            let key = only_argument("Union.__class_getitem__", args)?;
            union_of(borrow_all(&as_arguments(key)))
        })],
    );
}
