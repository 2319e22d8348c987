//! What an object tells those who copy it: `__getstate__` and `__getnewargs__`.

use super::identity::distinct;
use super::strings::text;
use crate::prelude::*;

/// The names in the `__slots__` of a class and its ancestors, which the class remembers.
fn slot_names(class: &PyTypeObject) -> PyResult {
    if let Some(known) = own_attribute(class, intern("__slotnames__"))? {
        return Ok(known);
    }
    let mut names = Vec::new();
    for owner in class.ancestors() {
        let Some(slots) = own_attribute(&owner, intern("__slots__"))? else { continue };
        let slots = if as_str(&slots).is_some() { tuple([slots]) } else { slots };
        for slot in all_items(&slots)? {
            match text_argument("a slot's name", &slot)? {
                "__dict__" | "__weakref__" => {}
                name => names.push(string(mangle(&owner.name(), name))),
            }
        }
    }
    let names = list(names);
    if class.has(flags::HEAPTYPE) {
        set_attr(class.as_object(), "__slotnames__", &names)?;
    }
    Ok(names)
}

/// The instance's dictionary, paired with its filled slots if it has any.
fn getstate(obj: &PyObject) -> PyResult {
    if downcast::<PyTypeObject>(obj).is_some() {
        unsupported!("the state of a class");
    }
    let own = instance_dict(obj)?.filter(|own| own.ma_used.get() > 0);
    let (own, slots) =
        (own.map_or_else(none, Owned::into_object), PyDictObject::new()?);
    for name in all_items(&*slot_names(type_of(obj))?)? {
        if let Some(value) = catch(&ATTRIBUTE_ERROR, object_get_attr(obj, &name))? {
            slots.insert(&name, &value)?;
        }
    }
    Ok(if slots.ma_used.get() == 0 { own } else { tuple([own, slots.into_object()]) })
}

fn plain_tuple(obj: &PyObject) -> PyResult {
    let items = cast::<PyTupleObject>(obj)?.items();
    Ok(if type_of(obj).is(&TUPLE_TYPE) {
        obj.new_ref()
    } else {
        tuple_of(borrow_all(items))
    })
}

pub(crate) fn install() {
    methods0(&OBJECT_TYPE, &[("__getstate__", getstate)]);
    let plain_values: [(&PyTypeObject, UnaryFunc); 4] = [
        (&INT_TYPE, |n| Ok(tuple([index(n)?.into_object()]))),
        (&FLOAT_TYPE, |x| Ok(tuple([float(cast::<PyFloatObject>(x)?.value())]))),
        (&STR_TYPE, |s| Ok(tuple([distinct(text(s)?)]))),
        (&TUPLE_TYPE, |t| Ok(tuple([plain_tuple(t)?]))),
    ];
    for (ty, arguments) in plain_values {
        methods0(ty, &[("__getnewargs__", arguments)]);
    }
}
