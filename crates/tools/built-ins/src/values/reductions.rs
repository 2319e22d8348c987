//! Built-in functions that boil an iterable down to one answer.

use super::sort::sort_list;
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
    if args.positional.is_empty() {
        raise!(TYPE_ERROR, "{function} expected at least 1 argument, got 0");
    }
    let [key, default] =
        signature(function, ["*key", "*default"], 0, Args { positional: &[], ..args })?;
    let candidates = match args.positional {
        [iterable] => iterable.new_ref(),
        _ if default.is_some() => raise!(
            TYPE_ERROR,
            "Cannot specify a default for {function}() with multiple positional arguments"
        ),
        several => tuple_of(several),
    };
    let mut best: Option<(Owned, Owned)> = None;
    for item in iterate(&candidates)? {
        let item = item?;
        let rank = unless_none(key)
            .map_or_else(|| Ok(item.clone()), |key| call(key, &[&item]))?;
        if best.as_ref().map_or(Ok(true), |(best, _)| holds(&rank, beats, best))? {
            best = Some((rank, item));
        }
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

pub(crate) fn sum(_: &PyObject, args: Args) -> PyResult {
    let [Some(iterable), start] = signature("sum", ["", "start"], 1, args)? else {
        unreachable!("one is required")
    };
    let items = iterate(iterable)?;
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
    let (mut lost, mut careful) = (0.0, true);
    let settle = |total: Owned, lost: f64| match downcast_exact::<PyFloatObject>(&total)
    {
        Some(x) if lost != 0.0 && lost.is_finite() => float(x.value() + lost),
        _ => total,
    };
    for item in items {
        let item = item?;
        let plain = downcast_exact::<PyFloatObject>(&item).is_some()
            || downcast::<PyLongObject>(&item).is_some();
        match downcast_exact::<PyFloatObject>(&total).map(PyFloatObject::value) {
            Some(so_far) if careful && plain => {
                let x = downcast::<PyLongObject>(&item)
                    .map_or_else(|| to_float(&item), PyLongObject::to_f64)?;
                let (large, small) =
                    if so_far.abs() >= x.abs() { (so_far, x) } else { (x, so_far) };
                lost += large - (so_far + x) + small;
                total = float(so_far + x);
            }
            _ => {
                careful &= fits_a_word(&total);
                total = binary_op(
                    Op::Add,
                    &settle(total, std::mem::take(&mut lost)),
                    &item,
                )?;
                careful &= fits_a_word(&item)
                    || as_bool(&item).is_some()
                    || type_of(&total).is(&FLOAT_TYPE);
            }
        }
    }
    Ok(settle(total, lost))
}
