//! `sys.float_info` and `sys.hash_info`, whose fields can be read by name and no other way.

use crate::prelude::*;

native_type! { FLOAT_INFO = c"sys.float_info", struct FloatInfo { unused } }
native_type! { HASH_INFO = c"sys.hash_info", struct HashInfo { unused } }

pub fn float_info() -> PyResult {
    FloatInfo::blank().map(Owned::into_object)
}

pub fn hash_info() -> PyResult {
    HashInfo::blank().map(Owned::into_object)
}

/// In CPython these are tuples.
pub fn is_record(obj: &PyObject) -> bool {
    type_of(obj).is(&FLOAT_INFO) || type_of(obj).is(&HASH_INFO)
}

fn field(record: &PyObject, name: &PyObject) -> PyResult {
    let (ty, name) = (type_of(record), attribute_name(name)?.as_str());
    Ok(match (ty.is(&FLOAT_INFO), name) {
        (true, "max") => float(f64::MAX),
        (true, "min") => float(f64::MIN_POSITIVE),
        (true, "epsilon") => float(f64::EPSILON),
        (true, "dig") => int(f64::DIGITS.into()),
        (true, "mant_dig") => int(f64::MANTISSA_DIGITS.into()),
        (true, "max_exp") => int(f64::MAX_EXP.into()),
        (true, "min_exp") => int(f64::MIN_EXP.into()),
        (true, "max_10_exp") => int(f64::MAX_10_EXP.into()),
        (true, "min_10_exp") => int(f64::MIN_10_EXP.into()),
        (true, "radix") => int(f64::RADIX.into()),
        (false, "width") => int(64),
        (false, "modulus") => int((1 << 61) - 1),
        (false, "inf") => int(hash(&float(f64::INFINITY))?),
        _ => unsupported!("{ty}.{name}"),
    })
}

fn refuse<T>(record: &PyObject) -> PyResult<T> {
    unsupported!("{} as a tuple", type_of(record))
}

pub fn install() {
    for ty in [FloatInfo::install(), HashInfo::install()] {
        ty.tp_getattro.set(field);
        ty.tp_setattro.set(|record, _, _| refuse(record));
        ty.tp_repr.set(refuse);
        ty.tp_hash.set(refuse);
        ty.tp_iter.set(refuse);
        ty.tp_richcompare.set(|record, _, _| refuse(record));
        let nb = PyNumberMethods::add_to(ty);
        nb.nb_bool.set(|_| Ok(true));
        for slot in [&nb.nb_add, &nb.nb_multiply] {
            slot.set(|a, b| refuse(if is_record(a) { a } else { b }));
        }
        PySequenceMethods::add_to(ty).sq_item.set(|record, _| refuse(record));
        let mp = PyMappingMethods::add_to(ty);
        mp.mp_length.set(refuse);
        mp.mp_subscript.set(|record, _| refuse(record));
    }
}
