//! `TypeAliasType`: what `type Pair[T] = tuple[T, T]` makes.

use built_ins::values::generic_alias::new_alias;
use built_ins::values::union::unite;

use super::lazy::Lazy;
use super::parameters::fields;
use super::{calling_module, unpack, unpacked};
use crate::prelude::*;

native_type! {
    /// `parameters` is empty if there are none.
    TYPE_ALIAS = c"typing.TypeAliasType", struct TypeAlias {
        name, parameters, value, function, module
    }
}

fn value(obj: &PyObject) -> PyResult<Lazy<'_>> {
    alias(obj).map(|this| Lazy { value: &this.value, function: &this.function })
}

fn alias(obj: &PyObject) -> PyResult<&TypeAlias> {
    cast(obj)
}

fn named(name: &PyObject, parameters: Option<&PyObject>) -> PyResult<Owned<TypeAlias>> {
    let new = TypeAlias::blank()?;
    new.name.set(name.new_ref());
    let is_some = |row: &&PyObject| {
        downcast::<PyTupleObject>(row).is_some_and(|row| row.count() > 0)
    };
    new.parameters.set(parameters.filter(is_some).map(PyObject::new_ref));
    Ok(new)
}

/// Takes a name, the parameters or `None`, and the function that gives the value.
pub fn from_statement(parts: &[Owned]) -> PyResult {
    let new = named(&parts[0], Some(&parts[1]))?;
    new.function.set(parts[2].clone());
    Ok(new.into_object())
}

fn check_parameters(given: &PyObject) -> PyResult<()> {
    let Some(parameters) = downcast::<PyTupleObject>(given) else {
        raise!(TYPE_ERROR, "type_params must be a tuple")
    };
    let mut has_default = false;
    for parameter in parameters.items() {
        let Ok(this) = fields(parameter) else {
            raise!(TYPE_ERROR, "Expected a type param, got {}", repr(parameter)?)
        };
        if std::mem::replace(&mut has_default, this.default().is_given())
            && !has_default
        {
            let shown = repr(parameter)?;
            raise!(
                TYPE_ERROR,
                "non-default type parameter '{shown}' follows default type parameter"
            );
        }
    }
    Ok(())
}

fn alias_new(_: &PyTypeObject, args: Args) -> PyResult {
    let [Some(name), value, parameters] =
        signature("typealias", ["name", "value", "*type_params"], 2, args)?
    else {
        unreachable!("two are required")
    };
    text_argument("typealias() argument 'name'", name)?;
    parameters.map(check_parameters).transpose()?;
    let new = named(name, parameters)?;
    new.value.set(value.map(PyObject::new_ref));
    new.module.set(calling_module());
    Ok(new.into_object())
}

fn name(obj: &PyObject) -> PyResult {
    filled(&alias(obj)?.name)
}

fn parameters(obj: &PyObject) -> PyResult {
    Ok(alias(obj)?.parameters.get().unwrap_or_else(|| tuple([])))
}

pub fn install() {
    let ty = TypeAlias::install();
    ty.tp_new.set(alias_new);
    ty.tp_repr.set(|obj| str_of(&*name(obj)?));
    ty.tp_iter.set(|obj| get_iter(&tuple([unpack(obj)?])));
    PyNumberMethods::add_to(ty).nb_or.set(unite);
    PyMappingMethods::add_to(ty).mp_subscript.set(|obj, key| {
        match alias(obj)?.parameters.get() {
            Some(_) => new_alias(obj, key),
            None => raise!(TYPE_ERROR, "Only generic type aliases are subscriptable"),
        }
    });
    methods0(ty, &[("__reduce__", name)]);
    getters(
        ty,
        &[
            ("__name__", name),
            ("__parameters__", |obj| unpacked(&*parameters(obj)?)),
            ("__type_params__", parameters),
            ("__value__", |obj| Ok(value(obj)?.get()?.unwrap_or_else(none))),
            ("evaluate_value", |obj| value(obj)?.evaluator()),
            ("__module__", |obj| match alias(obj)?.function.get() {
                Some(function) => get_attr(&function, "__module__"),
                None => Ok(or_none(&alias(obj)?.module)),
            }),
        ],
    );
}
