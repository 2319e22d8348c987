//! From dunder to slot: unpacking a call for each shape of slot function.

use containers::{ContainsFunc, LenFunc, SizeArgFunc, SizeSetFunc, never_minus_one};
use containers::{position, string};
use number_methods::{boolean, index_as_isize, int};
use object_header::{NONE, PyObject, none};
use type_object::{Args, BinaryFunc, DescrGetFunc, HashFunc, InitProc, Inquiry};
use type_object::{IterNextFunc, OVERFLOW_ERROR, PyErr, PyResult, ReprFunc};
use type_object::{STOP_ITERATION, SetFunc, TYPE_ERROR, TYPE_TYPE, TernaryFunc};
use type_object::{UnaryFunc, flags, plural, raise, type_of};

fn arguments<'a, const N: usize>(args: Args<'a>) -> PyResult<[&'a PyObject; N]> {
    let (given, s) = (args.positional.len(), plural(N));
    let complain = |_| raise!(TYPE_ERROR, "expected {N} argument{s}, got {given}");
    args.positional.try_into().or_else(complain)
}

pub(crate) fn wrap_unary(f: UnaryFunc, this: &PyObject, args: Args) -> PyResult {
    let [] = arguments(args)?;
    f(this)
}

pub(crate) fn wrap_binary(f: BinaryFunc, this: &PyObject, args: Args) -> PyResult {
    f(this, other(args)?)
}

pub(crate) fn wrap_reflected(f: BinaryFunc, this: &PyObject, args: Args) -> PyResult {
    f(other(args)?, this)
}

fn power_arguments<'a>(args: Args<'a>) -> PyResult<[&'a PyObject; 2]> {
    match *args.positional {
        [other] => Ok([other, &NONE]),
        [other, modulus] => Ok([other, modulus]),
        ref all => raise!(TYPE_ERROR, "expected 1 or 2 arguments, got {}", all.len()),
    }
}

pub(crate) fn wrap_power(f: TernaryFunc, this: &PyObject, args: Args) -> PyResult {
    power_arguments(args).and_then(|[other, modulus]| f(this, other, modulus))
}

pub(crate) fn wrap_rpow(f: TernaryFunc, this: &PyObject, args: Args) -> PyResult {
    power_arguments(args).and_then(|[other, modulus]| f(other, this, modulus))
}

pub(crate) fn wrap_text(f: ReprFunc, this: &PyObject, args: Args) -> PyResult {
    arguments(args).and_then(|[]| f(this)).map(string)
}

pub(crate) fn wrap_hash(f: HashFunc, this: &PyObject, args: Args) -> PyResult {
    arguments(args).and_then(|[]| f(this)).map(|hash| int(never_minus_one(hash)))
}

pub(crate) fn wrap_inquiry(f: Inquiry, this: &PyObject, args: Args) -> PyResult {
    arguments(args).and_then(|[]| f(this)).map(boolean)
}

pub(crate) fn wrap_length(f: LenFunc, this: &PyObject, args: Args) -> PyResult {
    arguments(args).and_then(|[]| f(this)).map(|length| int(length as i64))
}

pub(crate) fn wrap_contains(f: ContainsFunc, this: &PyObject, args: Args) -> PyResult {
    arguments(args).and_then(|[wanted]| f(this, wanted)).map(boolean)
}

pub(crate) fn other<'a>(args: Args<'a>) -> PyResult<&'a PyObject> {
    arguments(args).map(|[other]| other)
}

pub(crate) fn wrap_next(f: IterNextFunc, this: &PyObject, args: Args) -> PyResult {
    let [] = arguments(args)?;
    f(this)?.ok_or_else(|| PyErr::new(&STOP_ITERATION, ""))
}

pub(crate) fn wrap_init(f: InitProc, this: &PyObject, args: Args) -> PyResult {
    f(this, args).map(|()| none())
}

pub(crate) fn wrap_del(f: fn(&PyObject), this: &PyObject, args: Args) -> PyResult {
    arguments(args).map(|[]| f(this)).map(|()| none())
}

pub(crate) fn wrap_setitem(f: SetFunc, this: &PyObject, args: Args) -> PyResult {
    let [key, value] = args.exactly("__setitem__")?;
    f(this, key, Some(value)).map(|()| none())
}

pub(crate) fn wrap_descr_set(f: SetFunc, this: &PyObject, args: Args) -> PyResult {
    let [instance, value] = args.exactly("__set__")?;
    f(this, instance, Some(value)).map(|()| none())
}

pub(crate) fn wrap_delete(f: SetFunc, this: &PyObject, args: Args) -> PyResult {
    arguments(args).and_then(|[key]| f(this, key, None)).map(|()| none())
}

pub(crate) fn wrap_setattr(f: SetFunc, this: &PyObject, args: Args) -> PyResult {
    let [name, value] = args.exactly("__setattr__")?;
    refuse_to_bypass_type(f, this, "__setattr__")?;
    f(this, name, Some(value)).map(|()| none())
}

pub(crate) fn wrap_delattr(f: SetFunc, this: &PyObject, args: Args) -> PyResult {
    let name = other(args)?;
    refuse_to_bypass_type(f, this, "__delattr__")?;
    f(this, name, None).map(|()| none())
}

/// `object.__setattr__` on a class would change it behind the back of its slots.
fn refuse_to_bypass_type(f: SetFunc, this: &PyObject, name: &str) -> PyResult<()> {
    if type_of(this).has(flags::TYPE_SUBCLASS) && !TYPE_TYPE.tp_setattro.holds(f) {
        raise!(TYPE_ERROR, "can't apply this {name} to {} object", type_of(this));
    }
    Ok(())
}

pub(crate) fn wrap_descr_get(f: DescrGetFunc, this: &PyObject, args: Args) -> PyResult {
    match args.unpack("__get__", 1)?.map(|given| given.filter(|obj| !obj.is(&NONE))) {
        [None, None] => raise!(TYPE_ERROR, "__get__(None, None) is invalid"),
        [instance, class] => f(this, instance, class),
    }
}

pub(crate) fn wrap_repeat(f: SizeArgFunc, this: &PyObject, args: Args) -> PyResult {
    arguments(args).and_then(|[count]| f(this, index_as_isize(count, &OVERFLOW_ERROR)?))
}

/// A wrapper converts its argument itself, and so has other errors than brackets do.
fn wrapped_position(this: &PyObject, key: &PyObject) -> PyResult<isize> {
    position(this, &int(index_as_isize(key, &OVERFLOW_ERROR)? as i64))
}

pub(crate) fn wrap_sq_item(f: SizeArgFunc, this: &PyObject, args: Args) -> PyResult {
    arguments(args).and_then(|[key]| f(this, wrapped_position(this, key)?))
}

pub(crate) fn wrap_sq_store(f: SizeSetFunc, this: &PyObject, args: Args) -> PyResult {
    let [key, value] = args.exactly("__setitem__")?;
    f(this, wrapped_position(this, key)?, Some(value)).map(|()| none())
}

pub(crate) fn wrap_sq_delete(f: SizeSetFunc, this: &PyObject, args: Args) -> PyResult {
    f(this, wrapped_position(this, other(args)?)?, None).map(|()| none())
}
