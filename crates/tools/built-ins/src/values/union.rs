//! `int | str`: a union of classes, as far as `isinstance` and printing go.

use super::generic_alias::is_alias;
use crate::prelude::*;

native_type! { UNION_TYPE = c"typing.Union", struct Union { members: PyTupleObject } }

/// The classes in a union.
pub fn members_of(obj: &PyObject) -> Option<Owned<PyTupleObject>> {
    downcast::<Union>(obj)?.members.get()
}

fn as_members(obj: &PyObject) -> Option<Vec<Owned>> {
    if is_alias(obj) {
        return Some(vec![obj.new_ref()]);
    }
    let class = if obj.is(&NONE) { Some(type_of(obj)) } else { downcast(obj) };
    class
        .map(|class| vec![class.as_object().new_ref()])
        .or_else(|| Some(members_of(obj)?.items().into()))
}

pub fn unite(a: &PyObject, b: &PyObject) -> PyResult {
    let Some((left, right)) = as_members(a).zip(as_members(b)) else {
        if type_of(a).is(&UNION_TYPE) || type_of(b).is(&UNION_TYPE) {
            unsupported!("a union with something that is not a class");
        }
        return not_implemented();
    };
    let distinct = PyDictObject::new()?;
    left.iter()
        .chain(&right)
        .try_for_each(|class| distinct.insert(class, &NONE).map(drop))?;
    let mut members: Vec<_> = distinct.pairs().map(|(class, _)| class).collect();
    if members.len() == 1 {
        return Ok(members.remove(0));
    }
    let new = Union::blank()?;
    new.members.set(PyTupleObject::new(&TUPLE_TYPE, borrow_all(&members))?);
    Ok(new.into_object())
}

pub fn type_name(class: &Owned) -> PyResult<String> {
    if is_alias(class) {
        return repr(class);
    }
    let name = qualname_of(cast(class)?);
    Ok(match &*str_of(&*get_attr(class, "__module__")?)? {
        _ if class.is(type_of(&NONE)) => "None".into(),
        "builtins" => name.to_string(),
        module => format!("{module}.{name}"),
    })
}

pub fn install() {
    let ty = Union::install();
    for ty in [ty, TYPE_TYPE] {
        PyNumberMethods::add_to(ty).nb_or.set(unite);
    }
    ty.tp_repr.set(|obj| {
        Ok(as_members(obj)
            .iter()
            .flatten()
            .map(type_name)
            .collect::<PyResult<Vec<_>>>()?
            .join(" | "))
    });
    ty.tp_hash.set(|_| unsupported!("hashing a union"));
    ty.tp_richcompare.set(|a, b, op| {
        let as_keys = |members: Owned<PyTupleObject>| {
            call_method(&DICT_TYPE, "fromkeys", &[members.as_object()])
        };
        let same = |(a, b)| same_or_equal(&*as_keys(a)?, &*as_keys(b)?);
        equality(op, || members_of(a).zip(members_of(b)).map(same).transpose())
    });
    ty.tp_getattro.set(|obj, name| match attribute_name(name)?.as_str() {
        "__args__" => filled(&cast::<Union>(obj)?.members).map(Owned::into_object),
        name => unsupported!("typing.Union.{name}"),
    });
    PyMappingMethods::add_to(ty)
        .mp_subscript
        .set(|_, _| unsupported!("generic aliases"));
}
