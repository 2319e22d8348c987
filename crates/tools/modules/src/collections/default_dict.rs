//! `defaultdict`: a dictionary with a `__missing__`.

use built_ins::values::dicts::{
    key_error, update, update_from_mapping, value_or_store,
};
use built_ins::values::generic_alias::make_generic;

use super::derive_from_dict;
use crate::prelude::*;

#[repr(C)]
pub struct DefaultDict {
    dict: PyDictObject,
    default_factory: Field,
}

// SAFETY: it starts with a dictionary, and may be all zeroes.
static_types! {
    unsafe DEFAULT_DICT: DefaultDict = c"collections.defaultdict", flags::BASETYPE | flags::HAVE_GC;
}

// SAFETY: it owns its factory, and what any dictionary does.
unsafe impl Traverse for DefaultDict {
    fn traverse(&self, visit: Visit) {
        visit_field(&self.default_factory, visit);
        self.dict.traverse(visit);
    }

    fn clear(&self) {
        self.default_factory.set(None);
        self.dict.clear();
    }
}

/// The factory dies before the contents.
impl Drop for DefaultDict {
    fn drop(&mut self) {
        self.clear();
    }
}

fn factory_of(obj: &PyObject) -> PyResult {
    Ok(or_none(&cast::<DefaultDict>(obj)?.default_factory))
}

fn init(obj: &PyObject, args: Args) -> PyResult<()> {
    let factory = unless_none(args.positional.first().copied());
    if factory.is_some_and(|factory| !is_callable(factory)) {
        raise!(TYPE_ERROR, "first argument must be callable or None");
    }
    cast::<DefaultDict>(obj)?.default_factory.set(factory.map(PyObject::new_ref));
    update(
        "dict",
        obj,
        Args { positional: args.positional.get(1..).unwrap_or(&[]), ..args },
    )
}

fn missing(obj: &PyObject, key: &PyObject) -> PyResult {
    let factory = factory_of(obj)?;
    if factory.is(&NONE) {
        return Err(key_error(key));
    }
    let value = call(&factory, &[])?;
    // A value that the factory has stored stays, and a subclass is not told.
    value_or_store(cast(obj)?, key, &value)
}

/// Another of the same class, with the same factory and these contents.
fn another(obj: &PyObject, contents: &PyObject) -> PyResult {
    call(&class_of(obj), &[&*factory_of(obj)?, contents])
}

fn united(a: &PyObject, b: &PyObject) -> PyResult {
    if downcast::<PyDictObject>(a).and(downcast::<PyDictObject>(b)).is_none() {
        return not_implemented();
    }
    let new = another(if downcast::<DefaultDict>(a).is_some() { a } else { b }, a)?;
    update_from_mapping(cast(&new)?, b).map(|()| new)
}

fn show(obj: &PyObject) -> PyResult<String> {
    let contents = DICT_TYPE.tp_repr.get().expect("chapter 4 fills it")(obj)?;
    let factory = factory_of(obj)?;
    let factory = unless_inside(&factory, || repr(&factory))?.unwrap_or("...".into());
    Ok(format!("{}({factory}, {contents})", name_of(type_of(obj))))
}

fn reduce(obj: &PyObject) -> PyResult {
    let arguments = tuple_of(unless_none(Some(&*factory_of(obj)?)).as_slice());
    let items = get_iter(&*call_method(obj, "items", &[])?)?;
    Ok(tuple([class_of(obj), arguments, none(), none(), items]))
}

pub fn install() {
    let ty = &DEFAULT_DICT;
    // SAFETY: it was declared with this struct, which starts with a dictionary.
    unsafe { derive_from_dict::<DefaultDict>(ty) };
    ty.tp_init.set(init);
    ty.tp_repr.set(show);
    PyNumberMethods::add_to(ty).nb_or.set(united);
    let copy: UnaryFunc = |obj| another(obj, obj);
    methods0(ty, &[("copy", copy), ("__copy__", copy), ("__reduce__", reduce)]);
    methods1(ty, &[("__missing__", missing)]);
    members!(DefaultDict: ; mut default_factory);
    make_generic(ty);
}
