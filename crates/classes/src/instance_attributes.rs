//! Where an instance keeps its attributes: in bare values, until it needs a dictionary.

use std::cell::Cell;

use crate::values::Values;
use crate::*;

/// The place where `obj` keeps its dictionary, if its type gives it one. A class keeps
/// its own to itself.
#[inline(always)]
pub fn dict_field(obj: &PyObject) -> Option<&Field<PyDictObject>> {
    let ty = type_of(obj);
    let offset = match ty.tp_dictoffset.get() {
        _ if ty.has(flags::MANAGED_DICT) => -3 * size_of::<Field>() as isize,
        offset if offset > 0 && !ty.has(flags::TYPE_SUBCLASS) => offset,
        _ => return None,
    };
    // SAFETY: the type says that there is such a field at this distance.
    Some(unsafe { &*obj.as_ptr().byte_offset(offset).cast() })
}

/// The two halves of an instance's attributes, while it has no dictionary.
pub(crate) struct Split<'a> {
    keys: &'a SharedKeys,
    /// In the word that CPython uses for weak references, which the model lacks.
    pub values: &'a Cell<Option<Values>>,
}

impl<'a> Split<'a> {
    #[inline]
    pub fn of(obj: &'a PyObject) -> Option<Self> {
        let ty = type_of(obj);
        // SAFETY: only a heap type has the flag, and it leaves room for this word.
        ty.has(flags::MANAGED_DICT).then(|| unsafe {
            let heap = &*ty.as_ptr().cast::<PyHeapTypeObject>();
            let values = &*obj.as_ptr().cast::<Cell<Option<Values>>>().sub(4);
            Self { keys: &heap.ht_cached_keys, values }
        })
    }

    /// # Safety
    /// No Python may run while the result is in use.
    #[inline]
    unsafe fn values(&self) -> Option<&Values> {
        // SAFETY: only a change of attributes replaces the values.
        unsafe { &*self.values.as_ptr() }.as_ref()
    }

    /// The values, with a field at `position`, unless there is a dictionary instead.
    /// The caller must only swap a value.
    #[inline(always)]
    fn values_reaching(&self, obj: &PyObject, position: usize) -> Option<&Values> {
        // SAFETY: nothing here runs Python.
        match unsafe { self.values() } {
            Some(values) if position < values.fields().len() => Some(values),
            Some(given_up) if given_up.fields().is_empty() => None,
            _ if has_dict(obj) => None,
            // SAFETY: nor does growing.
            _ => unsafe { grow(self.values, self.keys.count()) },
        }
    }
}

/// # Safety
/// No Python may run while the result is in use.
#[inline(never)]
unsafe fn grow(values: &Cell<Option<Values>>, capacity: u8) -> Option<&Values> {
    let larger = Values::new(capacity)?;
    if let Some(old) = values.take() {
        old.drain().for_each(|(i, value)| drop(larger.replace(i, Some(value))));
    }
    // SAFETY: the cell is empty, so nothing has borrowed from it.
    Some(unsafe { &mut *values.as_ptr() }.insert(larger))
}

fn keeps_values(ty: &PyTypeObject) -> bool {
    ty.has(flags::MANAGED_DICT) && ty.tp_itemsize.get() == 0
}

/// `vars(obj).get(name)`, without making the dictionary.
#[inline]
pub fn instance_attribute(
    obj: &PyObject,
    name: &PyUnicodeObject,
) -> PyResult<Option<Owned>> {
    if let Some(split) = Split::of(obj)
        // SAFETY: finding a position runs no Python.
        && let Some(values) = unsafe { split.values() }
    {
        if type_of(name).is(&STR_TYPE) {
            let position = split.keys.position(name);
            return Ok(position.and_then(|i| values.fields().get(i)?.get()));
        }
        instance_dict(obj)?;
    }
    look_in_dict(obj, name)
}

#[inline(never)]
fn look_in_dict(obj: &PyObject, name: &PyObject) -> PyResult<Option<Owned>> {
    match dict_field(obj).and_then(Field::get) {
        Some(dict) => dict.get(name),
        None => downcast(obj).map_or(Ok(None), |class| own_attribute(class, name)),
    }
}

/// Stores one of an instance's own attributes or, given no value, deletes it. Returns
/// what was there.
///
/// ```
/// use classes::*;
///
/// run(|| {
///     let rex = call(&*new_class("Dog", &[], &[])?, &[])?;
///     set_instance_attribute(&rex, intern("legs"), Some(&int(4)))?;
///     assert!(instance_attribute(&rex, intern("legs"))?.unwrap().is(&int(4)));
///     assert!(dict_field(&rex).unwrap().get().is_none());
///     Ok(())
/// });
/// ```
#[inline]
pub fn set_instance_attribute(
    obj: &PyObject,
    name: &PyUnicodeObject,
    value: Option<&PyObject>,
) -> PyResult<Option<Owned>> {
    let ty = type_of(obj);
    // A name of a subclass of `str` may have its own idea of equality.
    if let Some(split) = Split::of(obj).filter(|_| keeps_values(ty) && !has_dict(obj))
        && type_of(name).is(&STR_TYPE)
        && let Some(i) =
            split.keys.position(name).or_else(|| share(ty, split.keys, name))
        && let Some(values) = split.values_reaching(obj, i)
    {
        return Ok(values.replace(i, value.map(PyObject::new_ref)));
    }
    change_dict(obj, name, value)
}

/// Chapter 6 remembers that a name has no position, so it has to be told.
#[cold]
fn share(
    ty: &PyTypeObject,
    keys: &SharedKeys,
    name: &PyUnicodeObject,
) -> Option<usize> {
    keys.add(name).inspect(|_| type_modified(ty))
}

#[inline(never)]
fn change_dict(
    obj: &PyObject,
    name: &PyObject,
    value: Option<&PyObject>,
) -> PyResult<Option<Owned>> {
    let Some(dict) = instance_dict(obj)? else {
        raise!(ATTRIBUTE_ERROR, "'{}' object has no __dict__", type_of(obj));
    };
    let old = match value {
        Some(value) => dict.insert(name, value)?,
        None => dict.remove(name)?.map(|(_, old)| old),
    };
    if old.is_none() {
        keep_sharing(obj, &dict, name);
    }
    Ok(old)
}

/// In CPython the dictionary goes on sharing its class's keys, and adds to them.
fn keep_sharing(obj: &PyObject, dict: &PyDictObject, name: &PyObject) -> Option<()> {
    let (keys, name) = (Split::of(obj)?.keys, downcast_exact(name)?);
    let mut order = dict.ma_values.take()?;
    // They differ if the instance has changed its class.
    if order.source == keys.order().source {
        keys.position(name).or_else(|| share(type_of(obj), keys, name))?;
        order = keys.order();
    }
    dict.ma_values.set(Some(order));
    Some(())
}

/// `obj.__dict__`, which is made the first time that it is needed.
///
/// ```
/// use classes::*;
///
/// run(|| {
///     let dog = new_class("Dog", &[], &[])?;
///     assert!(instance_dict(&*call(&dog, &[])?)?.is_some());
///     assert!(instance_dict(&list([]))?.is_none());
///     Ok(())
/// });
/// ```
#[inline(never)]
pub fn instance_dict(obj: &PyObject) -> PyResult<Option<Owned<PyDictObject>>> {
    let Some(field) = dict_field(obj) else { return Ok(None) };
    if field.get().is_none() {
        let dict = PyDictObject::new()?;
        for (name, value) in instance_attributes(obj) {
            dict.insert(&name, &value)?;
        }
        dict.ma_values.set(Split::of(obj).map(|split| split.keys.order()));
        field.set(field.get().unwrap_or(dict));
    }
    Split::of(obj).inspect(|split| split.values.set(None));
    Ok(field.get())
}

/// `obj.__dict__ = dict` or, given none, `del obj.__dict__`. Either way, its attributes
/// are in a dictionary from now on.
pub fn replace_instance_dict(
    obj: &PyObject,
    dict: Option<&PyDictObject>,
) -> PyResult<()> {
    let old = instance_dict(obj)?;
    if let Some(split) = Split::of(obj).filter(|_| dict.is_none()) {
        // Values with no fields cannot grow.
        split.values.set(Values::new(0));
    }
    dict_field(obj).inspect(|field| field.set(dict.map(Layout::new_ref)));
    drop(old);
    Ok(())
}

/// `vars(obj).items()`, without making the dictionary.
pub fn instance_attributes(obj: &PyObject) -> impl Iterator<Item = (Owned, Owned)> {
    let mut inline = Vec::new();
    if let Some(split) = Split::of(obj)
        // SAFETY: making references runs no Python.
        && let Some(values) = unsafe { split.values() }
    {
        let pair = |i| split.keys.name(i).zip(values.fields()[i].get());
        inline.extend(values.order().iter().filter_map(|i| pair(i.get().into())));
    }
    let (dict, position) = (dict_field(obj).and_then(Field::get), Cell::new(0));
    inline
        .into_iter()
        .chain(std::iter::from_fn(move || dict.as_ref()?.next_pair(&position)))
}

/// The fields that hold an instance's attributes while it has no dictionary.
///
/// # Safety
/// No Python may run while the result is in use, and the fields must only be read.
#[inline(always)]
pub unsafe fn inline_values(obj: &PyObject) -> &[Field] {
    // SAFETY: only a change of attributes replaces the values.
    let values =
        Split::of(obj).and_then(|split| unsafe { &*split.values.as_ptr() }.as_ref());
    values.map_or(&[], Values::fields)
}

/// Whether `obj` has a dictionary object.
#[inline(always)]
pub fn has_dict(obj: &PyObject) -> bool {
    // SAFETY: we only look.
    dict_field(obj).is_some_and(|dict| unsafe { dict.peek() }.is_some())
}

/// The position that `ty` has given to this name, among its instances' values.
pub fn shared_position(ty: &PyTypeObject, name: &PyUnicodeObject) -> Option<u8> {
    let heap = as_heap_type(ty).filter(|_| keeps_values(ty))?;
    heap.ht_cached_keys.position(name).map(|position| position as u8)
}

/// Stores the value for the name at `position`, and returns what was there. Answers
/// `None` if the instance's attributes have moved to a dictionary.
///
/// # Safety
/// The position must have come from [`shared_position`], for the type of `obj`.
#[inline(always)]
pub unsafe fn store_value(
    obj: &PyObject,
    position: u8,
    value: &PyObject,
) -> Option<Option<Owned>> {
    // SAFETY: a type that gives out positions has the flag.
    let split = unsafe { Split::of(obj).unwrap_unchecked() };
    let values = split.values_reaching(obj, position.into())?;
    Some(values.replace(position.into(), Some(value.new_ref())))
}
