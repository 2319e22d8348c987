//! `mappingproxy`: a class's `__dict__`, which can be read and not written.

use super::class_methods::as_shown;
use crate::prelude::*;
use crate::real_names::{RealType, is_stand_in};
use crate::sealed::or_sealed;

native_type! { PROXY_TYPE = c"mappingproxy", struct Proxy { target; of_class: Cell<bool> } }

/// A view of a mapping, or of a class's own attributes.
pub fn new_proxy(target: &PyObject, of_class: bool) -> PyResult {
    let proxy = Proxy::blank()?;
    proxy.target.set(target.new_ref());
    proxy.of_class.set(of_class);
    Ok(proxy.into_object())
}

fn class_of(proxy: &PyObject) -> PyResult<Option<Owned<PyTypeObject>>> {
    let proxy = cast::<Proxy>(proxy)?;
    Ok(downcast::<PyTypeObject>(&*filled(&proxy.target)?)
        .filter(|_| proxy.of_class.get())
        .map(Layout::new_ref))
}

fn real(class: &PyTypeObject) -> Option<RealType> {
    (!class.has(flags::HEAPTYPE)).then(|| RealType::named(&class.name())).flatten()
}

/// The keys of a class's dictionary. A built-in's are CPython's, in CPython's order.
pub fn keys_of(class: &PyTypeObject) -> Vec<Owned> {
    match real(class) {
        Some(real) => real.entries().map(|(name, _)| string(name)).collect(),
        None => own_attributes(class).into_iter().map(|(key, _)| key).collect(),
    }
}

/// A built-in's entry is shown only if it is the same kind of thing as CPython's.
fn entry(
    class: &PyTypeObject,
    real: &RealType,
    key: &PyObject,
) -> PyResult<Option<Owned>> {
    let ours = own_attribute(class, key)?.map(as_shown).transpose()?;
    let Some((name, kind)) =
        real.entries().find(|(name, _)| Some(*name) == as_str(key))
    else {
        return Ok(None);
    };
    let owner = |value: &PyObject| {
        downcast::<PyWrapperDescrObject>(value)
            .is_none_or(|wrapper| wrapper.d_common.owner().is(class))
    };
    // The model has no slots for `await`, `async for` or `anext`, and uses methods.
    let is_async = matches!(name, "__await__" | "__aiter__" | "__anext__");
    match ours.filter(|value| {
        !is_stand_in(value)
            && (is_async || type_of(value).name() == kind)
            && owner(value)
    }) {
        Some(value) => Ok(Some(value)),
        None => {
            let what = format!("vars({class})['{name}']");
            or_sealed(Err(PyErr::new(&UNSUPPORTED, what))).map(Some)
        }
    }
}

/// Which of a built-in's values are wanted. Any that we cannot show is refused.
#[derive(Clone, Copy)]
enum Values<'a> {
    None,
    For(&'a PyObject),
    All,
}

/// What the proxy shows. A class's own dictionary must not reach the program, which could
/// change it behind the back of the type cache.
fn mapping(proxy: &PyObject, wanted: Values) -> PyResult {
    let Some(class) = class_of(proxy)? else {
        return filled(&cast::<Proxy>(proxy)?.target);
    };
    let Some(real) = real(&class) else {
        // SAFETY: `tp_dict` is NULL or a dictionary that the type keeps for life.
        let own = unsafe { class.tp_dict.get().cast::<PyObject>().as_ref() };
        return own.map_or_else(|| dict(&[]), |own| Ok(own.new_ref()));
    };
    let copy = PyDictObject::new()?;
    for key in keys_of(&class) {
        let value = match wanted {
            Values::For(only) if as_str(only) != as_str(&key) => continue,
            Values::None => None,
            _ => entry(&class, &real, &key)?,
        };
        copy.insert(&key, value.as_deref().unwrap_or(&NONE))?;
    }
    Ok(copy.into_object())
}

/// `obj` as an operand, where the methods of the `other` operand will be given it.
fn operand(obj: &PyObject, other: &PyObject) -> PyResult {
    if !type_of(obj).is(&PROXY_TYPE) {
        return Ok(obj.new_ref());
    } else if class_of(obj)?.is_none() {
        return mapping(obj, Values::All);
    } else if type_of(other).has(flags::HEAPTYPE) {
        unsupported!("handing a class's own dictionary to a {}", type_of(other));
    }
    call_method(obj, "copy", &[])
}

fn proxy_new(_: &PyTypeObject, args: Args) -> PyResult {
    let [target] = signature("mappingproxy", ["mapping"], 1, args)?
        .map(|given| given.unwrap_or(&NONE));
    let ty = type_of(target);
    if mapping_slot(target, |mp| &mp.mp_subscript).is_none()
        || ty.is_subtype(&LIST_TYPE)
        || ty.is_subtype(&TUPLE_TYPE)
    {
        raise!(TYPE_ERROR, "mappingproxy() argument must be a mapping, not {ty}");
    }
    new_proxy(target, false)
}

fn get(proxy: &PyObject, args: Args) -> PyResult {
    let [key, default] = signature("mappingproxy.get", ["", ""], 1, args)?
        .map(|given| given.unwrap_or(&NONE));
    call_method(&*mapping(proxy, Values::For(key))?, "get", &[key, default])
}

pub(crate) fn install() {
    let ty = Proxy::install();
    ty.tp_new.set(proxy_new);
    super::generic_alias::make_generic(ty);
    ty.tp_repr.set(|proxy| {
        Ok(format!("mappingproxy({})", repr(&*mapping(proxy, Values::All)?)?))
    });
    ty.tp_str.set(|proxy| str_of(&*mapping(proxy, Values::All)?));
    ty.tp_iter.set(|proxy| get_iter(&*mapping(proxy, Values::None)?));
    ty.tp_richcompare
        .set(|proxy, other, op| rich_compare(&*operand(proxy, other)?, other, op));
    ty.tp_hash.set(|proxy| hash(&*mapping(proxy, Values::None)?));
    let (mp, nb) = (PyMappingMethods::add_to(ty), PyNumberMethods::add_to(ty));
    mp.mp_length.set(|proxy| len(&*mapping(proxy, Values::None)?));
    mp.mp_subscript
        .set(|proxy, key| get_item(&*mapping(proxy, Values::For(key))?, key));
    nb.nb_or.set(|a, b| binary_op(Op::Or, &*operand(a, b)?, &*operand(b, a)?));
    nb.nb_inplace_or.set(|_, _| {
        raise!(TYPE_ERROR, "'|=' is not supported by mappingproxy; use '|' instead")
    });
    PySequenceMethods::add_to(ty)
        .sq_contains
        .set(|proxy, key| contains(&*mapping(proxy, Values::None)?, key));
    methods(ty, &[("get", get)]);
    methods0(
        ty,
        &[
            ("copy", |proxy| call_method(&*mapping(proxy, Values::All)?, "copy", &[])),
            ("keys", |proxy| call_method(&*mapping(proxy, Values::None)?, "keys", &[])),
            ("values", |proxy| {
                call_method(&*mapping(proxy, Values::All)?, "values", &[])
            }),
            ("items", |proxy| {
                call_method(&*mapping(proxy, Values::All)?, "items", &[])
            }),
            ("__reversed__", |proxy| {
                call_method(&*mapping(proxy, Values::None)?, "__reversed__", &[])
            }),
        ],
    );
    getters(TYPE_TYPE, &[("__dict__", |class| new_proxy(class, true))]);
}
