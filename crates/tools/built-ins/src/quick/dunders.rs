//! Asking a special method that only reads, such as most classes' `__lt__` or `__hash__`.

use crate::prelude::*;

/// What a Python function would return, if the machine can tell without running it.
pub static FORESEE: Hook<Foresight> = Hook::new(|_, _| None);

type Foresight = fn(&PyObject, &[&PyObject]) -> Option<Owned>;

/// What a class has under this name, if that is a plain function.
#[inline(always)]
pub fn written_in_python(ty: &PyTypeObject, name: &PyUnicodeObject) -> Option<Owned> {
    (ty.has(flags::HEAPTYPE) && version_tag(ty).is_some()).then_some(())?;
    type_lookup(ty, name).ok()?.filter(|found| type_of(found).is(&FUNCTION_TYPE))
}

/// What that method of the first argument would return.
#[inline(never)]
fn foresee(name: &PyUnicodeObject, arguments: &[&PyObject]) -> Option<Owned> {
    FORESEE.get()(&*written_in_python(type_of(arguments[0]), name)?, arguments)
}

/// `a < b` and the rest, for two instances of one class.
#[inline]
pub fn foreseen_comparison(a: &PyObject, b: &PyObject, op: CompareOp) -> Option<bool> {
    (is_specialising() && type_of(a).is(type_of(b))).then_some(())?;
    let name = match op {
        CompareOp::Lt => name!("__lt__"),
        CompareOp::Le => name!("__le__"),
        CompareOp::Eq => name!("__eq__"),
        CompareOp::Ne => name!("__ne__"),
        CompareOp::Gt => name!("__gt__"),
        CompareOp::Ge => name!("__ge__"),
    };
    plain_truth(
        &*foresee(name, &[a, b]).filter(|answer| type_of(answer).is(&BOOL_TYPE))?,
    )
}

/// `hash(obj)`.
pub fn foreseen_hash(obj: &PyObject) -> Option<i64> {
    plain_word(&*foresee(name!("__hash__"), &[obj])?).map(never_minus_one)
}

/// `len(obj)`.
pub fn foreseen_length(obj: &PyObject) -> Option<usize> {
    let length = isize::try_from(plain_word(&*foresee(name!("__len__"), &[obj])?)?);
    length.ok()?.try_into().ok()
}
