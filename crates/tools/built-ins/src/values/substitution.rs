//! The type variables among an alias's arguments, and putting types in their place.

use super::slice::ELLIPSIS;
use crate::prelude::*;

/// Calls one of the functions that `typing` has for the types that are not in Python.
pub fn call_typing(function: &'static str, args: &[&PyObject]) -> PyResult {
    call_method(&*IMPORT.get()("typing")?, function, args)
}

/// The items of `obj` if it is a tuple, and otherwise `obj` alone.
pub fn as_arguments(obj: &PyObject) -> Vec<Owned> {
    downcast::<PyTupleObject>(obj)
        .map_or_else(|| vec![obj.new_ref()], |row| row.items().into())
}

fn is_class(obj: &PyObject) -> bool {
    downcast::<PyTypeObject>(obj).is_some()
}

/// An attribute that only counts if it is a tuple.
fn tuple_attribute(obj: &PyObject, name: &'static str) -> PyResult<Option<Vec<Owned>>> {
    let found = optional_attr(obj, name)?;
    Ok(found
        .as_deref()
        .and_then(downcast::<PyTupleObject>)
        .map(|row| row.items().into()))
}

/// The items of an argument that is itself a list or a tuple of arguments.
fn nested(obj: &PyObject) -> Option<Vec<Owned>> {
    let is_row = downcast::<PyTupleObject>(obj).is_some()
        || downcast::<PyListObject>(obj).is_some();
    is_row.then(|| super::rows::Row::of(obj).ok().map(|row| row.to_vec()))?
}

/// Each variable once, in the order that they are first met.
fn variables_in(args: &[Owned]) -> PyResult<Vec<Owned>> {
    let mut found: Vec<Owned> = Vec::new();
    for arg in args.iter().filter(|arg| !is_class(arg)) {
        let own = if optional_attr(arg, "__typing_subst__")?.is_some() {
            vec![arg.clone()]
        } else if let Some(own) = tuple_attribute(arg, "__parameters__")? {
            own
        } else {
            recursing(|| variables_in(&nested(arg).unwrap_or_default()))?
        };
        for variable in own {
            if !found.iter().any(|known| known.is(&variable)) {
                found.push(variable);
            }
        }
    }
    Ok(found)
}

/// `__parameters__`, which is kept in `known` once it has been worked out.
pub fn parameters(args: &Field<PyTupleObject>, known: &Field) -> PyResult {
    if known.get().is_none() {
        known.set(tuple(variables_in(filled(args)?.items())?));
    }
    filled(known)
}

/// The arguments in `key`, with each `*tuple[a, b]` spread out.
fn spread(key: &PyObject) -> PyResult<Vec<Owned>> {
    let mut all = Vec::new();
    for arg in as_arguments(key) {
        let inner = match is_class(&arg) {
            true => None,
            false => tuple_attribute(&arg, "__typing_unpacked_tuple_args__")?,
        };
        let is_fixed =
            |inner: &Vec<Owned>| !inner.last().is_some_and(|it| it.is(&ELLIPSIS));
        all.extend(inner.filter(is_fixed).unwrap_or_else(|| vec![arg]));
    }
    Ok(all)
}

/// The arguments of `alias[key]`, given those of `alias` and its variables.
pub fn substitute(
    alias: &PyObject,
    args: &[Owned],
    variables: &PyObject,
    key: &PyObject,
) -> PyResult<Vec<Owned>> {
    let variables = as_arguments(variables);
    if variables.is_empty() {
        raise!(TYPE_ERROR, "{} is not a generic class", repr(alias)?);
    }
    let mut values = spread(key)?;
    for variable in &variables {
        let prepare = optional_attr(variable, "__typing_prepare_subst__")?;
        if let Some(prepare) = unless_none(prepare.as_deref()) {
            values = as_arguments(&*call(prepare, &[alias, &tuple(values)])?);
        }
    }
    let (given, wanted) = (values.len(), variables.len());
    if given != wanted {
        let (how, alias) = (if given > wanted { "many" } else { "few" }, repr(alias)?);
        raise!(
            TYPE_ERROR,
            "Too {how} arguments for {alias}; actual {given}, expected {wanted}"
        );
    }
    Bindings { variables, values }.apply(args)
}

struct Bindings {
    variables: Vec<Owned>,
    values: Vec<Owned>,
}

impl Bindings {
    fn value_of(&self, variable: &PyObject) -> Option<&Owned> {
        self.variables.iter().position(|it| it.is(variable)).map(|i| &self.values[i])
    }

    fn apply(&self, args: &[Owned]) -> PyResult<Vec<Owned>> {
        let mut all = Vec::new();
        for arg in args {
            if is_class(arg) {
                all.push(arg.clone());
            } else if let Some(inner) = nested(arg) {
                let inner = recursing(|| self.apply(&inner))?;
                let is_list = downcast::<PyListObject>(arg).is_some();
                all.push(if is_list { list(inner) } else { tuple(inner) });
            } else {
                let mark = optional_attr(arg, "__typing_is_unpacked_typevartuple__")?;
                let is_spread = mark.map_or(Ok(false), |mark| is_true(&mark))?;
                let new = self.apply_to_one(arg)?;
                all.extend(if is_spread { as_arguments(&new) } else { vec![new] });
            }
        }
        Ok(all)
    }

    fn apply_to_one(&self, arg: &PyObject) -> PyResult {
        if let Some(subst) = optional_attr(arg, "__typing_subst__")? {
            return call(&subst, &[self.value_of(arg).map_or(arg, |value| value)]);
        }
        let own = tuple_attribute(arg, "__parameters__")?.unwrap_or_default();
        let values = own.iter().flat_map(|variable| match self.value_of(variable) {
            // Only a `TypeVarTuple` can be iterated.
            Some(value) if type_of(variable).tp_iter.get().is_some() => {
                as_arguments(value)
            }
            value => vec![value.unwrap_or(variable).clone()],
        });
        match own.is_empty() {
            true => Ok(arg.new_ref()),
            false => get_item(arg, &tuple(values.collect::<Vec<_>>())),
        }
    }
}
