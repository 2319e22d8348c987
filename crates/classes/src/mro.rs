//! The method resolution order: a class's ancestors, put in one line by C3.

use containers::{PyTupleObject, dict, tuple};
use object_header::{Layout, Owned, trace};
use type_object::{PyResult, PyTypeObject, downcast};

use crate::support::{inconsistent, refuse_duplicates};

/// A class that is held.
pub type HeldClass = Owned<PyTypeObject>;

/// The class, then a merge of its bases' own orders and of the bases as written.
///
/// ```
/// use classes::*;
///
/// run(|| {
///     let mixin = new_class("Mixin", &[], &[])?;
///     let stack = new_class("Stack", &[&mixin, &LIST_TYPE], &[])?;
///     let names: Vec<_> = linearize(&stack)?.iter().map(|ty| name_of(ty)).collect();
///     assert_eq!(names, ["Stack", "Mixin", "list", "object"]);
///     Ok(())
/// });
/// ```
pub fn linearize(class: &PyTypeObject) -> PyResult<Vec<HeldClass>> {
    let bases = bases_of(class);
    refuse_duplicates(&bases)?;
    let mut lists: Vec<_> = bases.iter().map(|base| base.ancestors()).collect();
    let rest = if lists.len() == 1 {
        lists.remove(0)
    } else {
        lists.push(bases);
        merge(lists.iter().map(Vec::as_slice).collect())?
    };
    Ok([vec![class.new_ref()], rest].concat())
}

/// Again and again, takes the first head of a list that is in no list's tail.
fn merge(mut lists: Vec<&[HeldClass]>) -> PyResult<Vec<HeldClass>> {
    let mut merged = Vec::new();
    loop {
        lists.retain(|list| !list.is_empty());
        if lists.is_empty() {
            return Ok(merged);
        }
        let mut heads = lists.iter().map(|list| &list[0]);
        let Some(next) = heads.find(|head| !must_wait(head, &lists)) else {
            return Err(inconsistent(&lists));
        };
        trace!("No list has anything left to put before `{}`, so it is next.", **next);
        for list in lists.iter_mut().filter(|list| list[0].is(next)) {
            *list = &list[1..];
        }
        merged.push(next.clone());
    }
}

fn must_wait(class: &HeldClass, lists: &[&[HeldClass]]) -> bool {
    let mut tails = lists.iter().flat_map(|list| &list[1..]);
    tails.any(|waiting| waiting.is(class))
}

/// `__bases__`: the direct bases, as written.
pub fn bases_of(ty: &PyTypeObject) -> Vec<HeldClass> {
    // SAFETY: `tp_bases` is NULL or a tuple that the type owns.
    let bases = unsafe { ty.tp_bases.get().cast::<PyTupleObject>().as_ref() };
    let items = bases.map_or(&[][..], PyTupleObject::items).iter();
    items.filter_map(|base| downcast(base).map(PyTypeObject::new_ref)).collect()
}

/// A tuple of classes.
pub fn tuple_of_types(types: Vec<HeldClass>) -> Owned {
    tuple(types.into_iter().map(Owned::into_object).collect::<Vec<_>>())
}

/// The readying step that gives every type its dictionary, its bases and its MRO.
pub(crate) fn prepare_type(ty: &PyTypeObject) -> PyResult<()> {
    // SAFETY: each is a reference of the right type, which `ty` now owns.
    unsafe {
        if ty.tp_dict.get().is_null() {
            let bases = ty.base().map(Layout::new_ref).into_iter().collect();
            ty.tp_bases.set(tuple_of_types(bases).into_raw().as_ptr());
            ty.tp_dict.set(dict(&[])?.into_raw().as_ptr());
        }
        if ty.tp_mro.get().is_null() {
            ty.tp_mro.set(tuple_of_types(linearize(ty)?).into_raw().as_ptr());
        }
    }
    Ok(())
}
