//! Asking about objects and classes: `dir`, `vars`, `mro` and the like.

use super::class_dict::keys_of;
use super::identity::{Mark, has_mark};
use super::sort::sort_list;
use crate::classes::ordering::usual_order;
use crate::prelude::*;
use crate::real_names::lacking;
use crate::sealed::or_sealed;

/// `vars(obj)`.
pub fn vars_of(obj: &PyObject) -> PyResult {
    optional_attr(obj, "__dict__")?.ok_or_else(|| {
        PyErr::new(&TYPE_ERROR, "vars() argument must have __dict__ attribute")
    })
}

/// `dir(obj)`.
pub fn dir_of(obj: &PyObject) -> PyResult {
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

/// Refuses the attribute `what` of a built-in class, for which our answer would differ.
pub fn heap_only<'a>(class: &'a PyObject, what: &str) -> PyResult<&'a PyTypeObject> {
    let class = cast::<PyTypeObject>(class)?;
    if !class.has(flags::HEAPTYPE) {
        return lacking(class, what);
    }
    Ok(class)
}

fn docstring(class: &PyObject) -> PyResult {
    let class = heap_only(class, "__doc__")?;
    own_attribute(class, intern("__doc__"))?
        .map_or_else(|| Ok(none()), |doc| bind(&doc, None, class))
}

pub(crate) fn install() {
    methods0(
        &OBJECT_TYPE,
        &[("__dir__", |obj| {
            names_in(optional_attr(obj, "__dict__")?, optional_attr(obj, "__class__")?)
        })],
    );
    methods0(
        TYPE_TYPE,
        &[
            ("__dir__", |class| names_in(None, Some(class.new_ref()))),
            ("mro", |class| {
                all_items(&tuple_of_types(usual_order(cast(class)?)?)).map(list)
            }),
            ("__subclasses__", |class| {
                let mut all = subclasses_of(heap_only(class, "__subclasses__")?);
                all.retain(|class| !has_mark(class, Mark::Unlisted));
                all_items(&tuple_of_types(all)).map(list)
            }),
        ],
    );
    getset(
        TYPE_TYPE,
        "__doc__",
        |class| or_sealed(docstring(class)),
        |class, doc| super::names::store(class, "__doc__", doc),
    );
}
