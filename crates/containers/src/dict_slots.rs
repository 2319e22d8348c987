//! What a `dict` can do.

use std::cell::Cell;

use crate::*;

#[cold]
fn key_error<T>(key: &PyObject) -> PyResult<T> {
    raise!(KEY_ERROR, "{}", repr(key)?)
}

fn dict_subscript(obj: &PyObject, key: &PyObject) -> PyResult {
    cast::<PyDictObject>(obj)?.get(key)?.map_or_else(|| key_error(key), Ok)
}

fn dict_ass_subscript(
    obj: &PyObject,
    key: &PyObject,
    value: Option<&PyObject>,
) -> PyResult<()> {
    let this = cast::<PyDictObject>(obj)?;
    match value {
        Some(value) => this.insert(key, value).map(drop),
        None => this.remove(key)?.map_or_else(|| key_error(key), |_| Ok(())),
    }
}

fn dict_richcompare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    let (CompareOp::Eq | CompareOp::Ne, Some(b)) = (op, downcast::<PyDictObject>(b))
    else {
        return not_implemented();
    };
    let a = cast::<PyDictObject>(a)?;
    let (mut equal, position) = (a.ma_used == b.ma_used, Cell::new(0));
    while equal && let Some(entry) = a.next_entry(&position) {
        let other = b.get_hashed(&entry.key, entry.hash)?;
        equal = other.map_or(Ok(false), |other| same_or_equal(&entry.value, &other))?;
    }
    Ok(boolean(equal == (op == CompareOp::Eq)))
}

fn dict_repr(obj: &PyObject) -> PyResult<String> {
    let pairs = cast::<PyDictObject>(obj)?.pairs();
    let parts =
        pairs.map(|(key, value)| Ok(format!("{}: {}", repr(&key)?, repr(&value)?)));
    Ok(format!("{{{}}}", join_parts(obj, parts)?))
}

fn dict_init(obj: &PyObject, args: Args) -> PyResult<()> {
    let this = cast::<PyDictObject>(obj)?;
    if let [Some(source)] = (Args { keywords: &[], ..args }).unpack("dict", 0)? {
        let Some(source) = downcast_exact::<PyDictObject>(source) else {
            raise!(UNSUPPORTED, "dict() of anything but a dict");
        };
        this.merge(source)?;
    }
    let add = |&(name, value)| this.insert(&string(name), value).map(drop);
    args.keywords.iter().try_for_each(add)
}

pub(crate) fn install_dict() {
    let ty = &DICT_TYPE;
    ty.tp_new.set(generic_new);
    ty.tp_init.set(dict_init);
    ty.tp_repr.set(dict_repr);
    ty.tp_hash.set(unhashable);
    ty.tp_richcompare.set(dict_richcompare);
    let mp = PyMappingMethods::add_to(ty);
    mp.mp_length.set(|obj| Ok(cast::<PyDictObject>(obj)?.ma_used.get()));
    mp.mp_subscript.set(dict_subscript);
    mp.mp_ass_subscript.set(dict_ass_subscript);
    let sq = PySequenceMethods::add_to(ty);
    sq.sq_contains.set(|obj, key| Ok(cast::<PyDictObject>(obj)?.get(key)?.is_some()));
    let nb = PyNumberMethods::add_to(ty);
    nb.nb_inplace_or.set(|_, _| raise!(UNSUPPORTED, "dict |= other"));
    nb.nb_or.set(|a, b| {
        match downcast::<PyDictObject>(a).and(downcast::<PyDictObject>(b)) {
            Some(_) => raise!(UNSUPPORTED, "dict | dict"),
            None => not_implemented(),
        }
    });
    add_type(ty);
}
