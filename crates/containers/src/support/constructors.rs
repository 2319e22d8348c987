//! Making containers, from Rust and by calling their types.

use std::ops::Deref;

use object_header::{Owned, PyObject, borrow_all, downcast_exact};
use type_object::{Args, OTHER_FORMS, PyResult, PyTypeObject, cast, downcast};
use type_object::{new_instance, type_of};

use crate::support::{DICT_TYPE, EXTEND, GATHER, LIST_TYPE, STR_OF};
use crate::support::{FILLED_IN, STR_TYPE, TUPLE_TYPE};
use crate::{PyDictObject, PyListObject, PyTupleObject, PyUnicodeObject, release};

/// A Python string with this text.
pub fn string(text: impl Into<String>) -> Owned {
    PyUnicodeObject::new(&STR_TYPE, text.into()).expect("out of memory").into_object()
}

/// The text of `obj`, if it is a string.
pub fn as_str(obj: &PyObject) -> Option<&str> {
    downcast(obj).map(PyUnicodeObject::as_str)
}

impl Deref for PyUnicodeObject {
    type Target = PyObject;

    fn deref(&self) -> &PyObject {
        &self.ob_base
    }
}

/// A Python tuple of these items.
pub fn tuple(items: impl Into<Vec<Owned>>) -> Owned {
    FILLED_IN.get()(tuple_of(borrow_all(&items.into())))
}

/// A tuple of borrowed objects.
pub fn tuple_of(items: &[&PyObject]) -> Owned {
    PyTupleObject::new(&TUPLE_TYPE, items).expect("out of memory").into_object()
}

/// A Python list of these items.
pub fn list(items: impl Into<Vec<Owned>>) -> Owned {
    let new = new_instance::<PyListObject>(&LIST_TYPE).expect("out of memory");
    new.replace(items.into());
    new.into_object()
}

/// A Python dictionary of these pairs.
///
/// ```
/// use containers::*;
///
/// run(|| {
///     let names = dict(&[(&int(1), &string("one"))])?;
///     assert_eq!(repr(&*get_item(&names, &float(1.0))?)?, "'one'");
///     Ok(())
/// });
/// ```
pub fn dict(pairs: &[(&PyObject, &PyObject)]) -> PyResult {
    let new = PyDictObject::new()?;
    pairs.iter().try_for_each(|(key, value)| new.insert(key, value).map(drop))?;
    Ok(new.into_object())
}

pub(crate) fn str_new(ty: &PyTypeObject, args: Args) -> PyResult {
    match (args.positional, args.keywords) {
        ([], []) => Ok(PyUnicodeObject::new(ty, "")?.into_object()),
        ([obj], []) if ty.is(&STR_TYPE) && type_of(obj).is(ty) => Ok(obj.new_ref()),
        ([obj], []) => STR_OF.get()(ty, obj),
        _ => OTHER_FORMS.get()(&STR_TYPE, ty, args),
    }
}

pub(crate) fn tuple_new(ty: &PyTypeObject, args: Args) -> PyResult {
    let given = args.for_constructor(&TUPLE_TYPE, ty)?;
    if let Some(same) = given.filter(|obj| ty.is(&TUPLE_TYPE) && type_of(obj).is(ty)) {
        return Ok(same.new_ref());
    }
    let items = given.map_or(Ok(Vec::new()), GATHER.get())?;
    let new = PyTupleObject::new(ty, borrow_all(&items))?.into_object();
    let is_copy = given.is_some_and(|obj| type_of(obj).is(&LIST_TYPE));
    Ok(if is_copy { new } else { FILLED_IN.get()(new) })
}

pub(crate) fn list_init(obj: &PyObject, args: Args) -> PyResult<()> {
    let overrides_new = !type_of(obj).tp_new.same_as(&LIST_TYPE.tp_new);
    let keywords = if overrides_new { &[] } else { args.keywords };
    let [iterable] = Args { keywords, ..args }.unpack("list", 0)?;
    release(cast::<PyListObject>(obj)?.replace(Vec::new()));
    iterable.map_or(Ok(()), |iterable| EXTEND.get()(cast(obj)?, iterable))
}

pub(crate) fn dict_init(obj: &PyObject, args: Args) -> PyResult<()> {
    let this = cast::<PyDictObject>(obj)?;
    if let [Some(source)] = (Args { keywords: &[], ..args }).unpack("dict", 0)? {
        let Some(source) = downcast_exact(source) else {
            return OTHER_FORMS.get()(&DICT_TYPE, obj, args).map(drop);
        };
        this.merge(source)?;
    }
    let add = |&(name, value)| this.insert(&string(name), value).map(drop);
    args.keywords.iter().try_for_each(add)
}

impl PyDictObject {
    /// An empty dictionary.
    pub fn new() -> PyResult<Owned<Self>> {
        new_instance(&DICT_TYPE)
    }

    /// The keys and values, in the order that the keys were added.
    pub fn pairs(&self) -> impl Iterator<Item = (Owned, Owned)> {
        self.entries().map(|entry| (entry.key, entry.value))
    }

    /// Stores all that `source` holds. CPython copies a table with no holes as it is.
    pub fn merge(&self, source: &Self) -> PyResult<()> {
        let holes = source.table(|t| t.entries.len()) - source.ma_used.get();
        if holes > 0 || self.ma_used.get() > 0 {
            return source.entries().try_for_each(|entry| self.store(entry).map(drop));
        }
        source.entries().for_each(|entry| self.push(entry));
        Ok(())
    }
}
