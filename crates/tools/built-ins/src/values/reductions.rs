//! Built-in functions that boil an iterable down to one answer.

use std::cmp::Ordering;

use super::plain_order::{exact_real, plain_int, plain_order};
use super::rows::Row;
use super::sort::sort_list;
use crate::complex::{COMPLEX_TYPE, Complex, as_complex, complex};
use crate::prelude::*;

/// `any`, or with `wanted` false, `all`.
pub fn find_truth(function: &str, wanted: bool, args: Args) -> PyResult {
    for item in iterate(only_argument(function, args)?)? {
        if is_true(&*item?)? == wanted {
            return Ok(boolean(wanted));
        }
    }
    Ok(boolean(!wanted))
}

/// `max` and `min`.
pub fn extreme(function: &str, beats: CompareOp, args: Args) -> PyResult {
    // SAFETY: a plain order runs no Python.
    let items = |row| borrow_all(unsafe { Row::peek(row) });
    let plain = match (args.positional, args.keywords) {
        ([only], []) => {
            Row::plain(only).and_then(|row| plain_extreme(items(row), beats))
        }
        (several, []) => plain_extreme(several, beats),
        _ => None,
    };
    plain.map_or_else(|| extreme_by_asking(function, beats, args), Ok)
}

/// A short cut for values that all have a plain order.
#[inline]
fn plain_extreme(all: &[&PyObject], beats: CompareOp) -> Option<Owned> {
    let winning =
        if beats == CompareOp::Lt { Ordering::Less } else { Ordering::Greater };
    let (&first, rest) = all.split_first().filter(|_| is_specialising())?;
    let better = |best, &item| {
        Some(if plain_order(item, best)? == winning { item } else { best })
    };
    rest.iter().try_fold(first, better).map(PyObject::new_ref)
}

#[inline(never)]
fn extreme_by_asking(function: &str, beats: CompareOp, args: Args) -> PyResult {
    if args.positional.is_empty() {
        raise!(TYPE_ERROR, "{function} expected at least 1 argument, got 0");
    }
    let [key, default] =
        signature(function, ["*key", "*default"], 0, Args { positional: &[], ..args })?;
    let (key, mut best) = (unless_none(key), None::<(Owned, Owned)>);
    let mut consider = |item: Owned| {
        let rank = key.map_or_else(|| Ok(item.clone()), |key| call(key, &[&item]))?;
        if best.as_ref().map_or(Ok(true), |(best, _)| holds(&rank, beats, best))? {
            best = Some((rank, item));
        }
        Ok(())
    };
    match args.positional {
        [iterable] => iterate(iterable)?.try_for_each(|item| consider(item?))?,
        _ if default.is_some() => raise!(
            TYPE_ERROR,
            "Cannot specify a default for {function}() with multiple positional arguments"
        ),
        several => several.iter().try_for_each(|item| consider(item.new_ref()))?,
    }
    let found = best.map(|(_, item)| item).or(default.map(PyObject::new_ref));
    found.ok_or_else(|| {
        PyErr::new(&VALUE_ERROR, format!("{function}() iterable argument is empty"))
    })
}

/// The built-in `sorted`.
pub fn sorted(_: &PyObject, args: Args) -> PyResult {
    let [iterable] = Args { keywords: &[], ..args }.exactly("sorted")?;
    let result = list(super::lists::listed(iterable)?);
    sort_list(&result, Args { positional: &[], ..args }).map(|_| result)
}

fn fits_a_word(obj: &PyObject) -> bool {
    downcast_exact::<PyLongObject>(obj).and_then(machine_word).is_some()
}

/// A short cut for a plain list or tuple of integers, whose sum fits a word.
fn plain_sum(iterable: &PyObject) -> Option<i64> {
    // SAFETY: no Python runs meanwhile.
    let items = unsafe { Row::plain(iterable).filter(|_| is_specialising())?.peek() };
    items.iter().try_fold(0i64, |sum, item| sum.checked_add(plain_word(item)?))
}

pub(crate) fn sum(_: &PyObject, args: Args) -> PyResult {
    let [Some(iterable), start] = signature("sum", ["", "start"], 1, args)? else {
        unreachable!("one is required")
    };
    if start.is_none()
        && let Some(total) = plain_sum(iterable)
    {
        return Ok(int(total));
    }
    let iterator = get_iter(iterable)?;
    if start.and_then(as_str).is_some() {
        raise!(TYPE_ERROR, "sum() can't sum strings [use ''.join(seq) instead]");
    } else if let Some(ty) = start.map(|start| static_base(type_of(start)))
        && (ty.is(&BYTES_TYPE) || ty.is(&crate::bytes::BYTEARRAY_TYPE))
    {
        raise!(TYPE_ERROR, "sum() can't sum {ty} [use b''.join(seq) instead]");
    }
    let mut total = start.map_or_else(|| int(0), super::unchanged::unboxed);
    // While it is adding floats, CPython keeps what rounding has lost, to add at the end.
    // It starts to do so only if all that came before the first was whole and fitted a word.
    let (mut lost, mut careful) = ([0.0; 2], true);
    while let Some(item) = match careful && is_specialising() {
        true => add_plain_run(&iterator, &mut total, &mut lost[0])?,
        false => iter_next(&iterator)?,
    } {
        if careful && let Some(next) = add_carefully(&total, &item, &mut lost)? {
            total = next;
            continue;
        }
        let was_float = careful && type_of(&total).is(&FLOAT_TYPE);
        careful &= fits_a_word(&total);
        total = binary_op(Op::Add, &settle(total, std::mem::take(&mut lost)), &item)?;
        let is_complex = type_of(&total).is(&COMPLEX_TYPE);
        careful &= fits_a_word(&item)
            || as_bool(&item).is_some()
            || type_of(&total).is(&FLOAT_TYPE)
            || is_complex;
        careful |= was_float && is_complex;
    }
    drop(iterator);
    Ok(settle(total, lost))
}

/// A short cut that adds items to the total, making no object for each sum, for as long as
/// that is a word or a float and stays one. Gives the first item that it could not add.
fn add_plain_run(
    iterator: &PyObject,
    total: &mut Owned,
    lost: &mut f64,
) -> PyResult<Option<Owned>> {
    let word = |n: &PyLongObject| n.compact().or_else(|| machine_word(n));
    let mut next = iter_next(iterator)?;
    if let Some(mut sum) = downcast_exact(total).and_then(word) {
        while let Some(more) = next.as_deref().and_then(plain_int).and_then(word)
            && let Some(larger) = sum.checked_add(more)
        {
            drop(next);
            (sum, next) = (larger, iter_next(iterator)?);
        }
        *total = int(sum);
    } else if let Some(mut sum) = downcast_exact(total).map(PyFloatObject::value) {
        while let Some(more) = next.as_deref().and_then(exact_real) {
            drop(next);
            (sum, next) = (add_keeping(sum, more, lost), iter_next(iterator)?);
        }
        *total = float(sum);
    }
    Ok(next)
}

/// `a + b`. What rounding takes from it is added to `lost`.
fn add_keeping(a: f64, b: f64, lost: &mut f64) -> f64 {
    let (large, small) = if a.abs() >= b.abs() { (a, b) } else { (b, a) };
    *lost += large - (a + b) + small;
    a + b
}

/// The sum, if `total` is a float or a complex number and `item` is no more than that. What
/// rounding takes from the real and imaginary parts is added to `lost`.
fn add_carefully(
    total: &PyObject,
    item: &PyObject,
    lost: &mut [f64; 2],
) -> PyResult<Option<Owned>> {
    let mut add = |part: usize, a, b| add_keeping(a, b, &mut lost[part]);
    let real = || match downcast::<PyLongObject>(item) {
        Some(n) => n.to_f64().map(Some),
        None => Ok(downcast_exact::<PyFloatObject>(item).map(PyFloatObject::value)),
    };
    if let Some(so_far) = downcast_exact::<PyFloatObject>(total) {
        return Ok(real()?.map(|x| float(add(0, so_far.value(), x))));
    }
    let Some(z) = plain_complex(total) else { return Ok(None) };
    Ok(match plain_complex(item) {
        Some(w) => Some(complex(add(0, z.re, w.re), add(1, z.im, w.im))),
        None => real()?.map(|x| complex(add(0, z.re, x), z.im)),
    })
}

fn plain_complex(obj: &PyObject) -> Option<Complex> {
    type_of(obj).is(&COMPLEX_TYPE).then(|| as_complex(obj))?
}

/// The total, with what was lost put back.
fn settle(total: Owned, lost: [f64; 2]) -> Owned {
    let with =
        |x: f64, lost: f64| if lost != 0.0 && lost.is_finite() { x + lost } else { x };
    match (downcast_exact::<PyFloatObject>(&total), plain_complex(&total)) {
        _ if lost == [0.0; 2] => total,
        (Some(x), _) => float(with(x.value(), lost[0])),
        (_, Some(z)) => complex(with(z.re, lost[0]), with(z.im, lost[1])),
        _ => total,
    }
}
