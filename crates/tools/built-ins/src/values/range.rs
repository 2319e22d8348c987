//! `range`, with bounds of any size.

use num_integer::Integer;

use super::range_iterators::iterator_over;
use super::slice::{Progression, PySliceObject};
use crate::prelude::*;

#[repr(C)]
struct Range {
    ob_base: PyObject,
    start: Field,
    stop: Field,
    step: Field,
}

// SAFETY: it starts with a header, and every field may be zero.
static_types! {
    unsafe RANGE_TYPE: Range = c"range", 0;
}

/// The bounds of a range.
#[derive(Clone)]
pub struct Numbers<N> {
    pub(crate) start: N,
    pub(crate) stop: N,
    pub(crate) step: N,
}

impl<N: Integer + Clone> Numbers<N> {
    /// How many there are.
    pub fn count(&self) -> N {
        let Self { start, stop, step } = self.clone();
        (stop - start).div_ceil(&step).max(N::zero())
    }

    /// What would be at a position, if the range went on for ever in both directions.
    pub fn at(&self, i: N) -> N {
        self.start.clone() + i * self.step.clone()
    }

    fn position(&self, n: N) -> Option<N> {
        let (i, remainder) = (n - self.start.clone()).div_rem(&self.step);
        Some(i).filter(|i| remainder.is_zero() && *i >= N::zero() && *i < self.count())
    }
}

impl Numbers<BigInt> {
    pub(crate) fn to_range(&self) -> PyResult {
        new_range(big_int(&self.start)?, big_int(&self.stop)?, big_int(&self.step)?)
    }
}

fn new_range(start: Owned, stop: Owned, step: Owned) -> PyResult {
    let new = new_instance::<Range>(&RANGE_TYPE)?;
    new.start.set(start);
    new.stop.set(stop);
    new.step.set(step);
    Ok(new.into_object())
}

fn read<N>(
    obj: &PyObject,
    value: fn(&PyLongObject) -> Option<N>,
) -> Option<Numbers<N>> {
    let Range { start, stop, step, .. } = downcast(obj)?;
    let value = |field: &Field| value(downcast(&*field.get()?)?);
    Some(Numbers { start: value(start)?, stop: value(stop)?, step: value(step)? })
}

/// The bounds, if each has one digit at most.
#[inline]
pub(super) fn short_range(obj: &PyObject) -> Option<Progression> {
    let Range { start, stop, step, .. } = downcast_exact(obj)?;
    // SAFETY: reading an integer changes nothing.
    let value = |field: &Field| compact(unsafe { field.peek() }?);
    Some(Progression { start: value(start)?, stop: value(stop)?, step: value(step)? })
}

/// The bounds, if each fits a word. They are widened so that no sum of them overflows.
pub fn words(obj: &PyObject) -> Option<Numbers<i128>> {
    read(obj, |n| machine_word(n).map(i128::from))
}

pub(crate) fn numbers(obj: &PyObject) -> PyResult<Numbers<BigInt>> {
    cast::<Range>(obj)?;
    read(obj, |n| Some(n.to_big())).ok_or_else(blank)
}

/// How many numbers there are, if that fits a word.
fn size(obj: &PyObject) -> PyResult<Option<i64>> {
    if let Some(range) = short_range(obj) {
        return Ok(Some(range.len()));
    }
    Ok(match words(obj) {
        Some(range) => range.count().try_into().ok(),
        None => numbers(obj)?.count().try_into().ok(),
    })
}

/// Refuses at once to spell out a range that is too long.
pub fn check_range_size(obj: &PyObject) -> PyResult<()> {
    let length = if type_of(obj).is(&RANGE_TYPE) { range_length(obj)? } else { 0 };
    check_size(length).map(drop)
}

pub(super) fn range_new(_: &PyTypeObject, args: Args) -> PyResult {
    let whole = |given: Given, default| match given {
        None => Ok(int(default)),
        Some(n) if type_of(n).is(&INT_TYPE) => Ok(n.new_ref()),
        Some(n) => index(n).map(Owned::into_object),
    };
    let [start, stop, step] = match args.unpack("range", 1)? {
        [stop, None, _] => [int(0), whole(stop, 0)?, int(1)],
        [start, stop, step] => [whole(start, 0)?, whole(stop, 0)?, whole(step, 1)?],
    };
    if cast::<PyLongObject>(&step)?.digits().is_empty() {
        raise!(VALUE_ERROR, "range() arg 3 must not be zero");
    }
    new_range(start, stop, step)
}

fn item_among<N: Integer + Clone>(range: Numbers<N>, i: N) -> PyResult<N> {
    let (count, zero) = (range.count(), N::zero());
    match if i < zero { i + count.clone() } else { i } {
        i if zero <= i && i < count => Ok(range.at(i)),
        _ => raise!(INDEX_ERROR, "range object index out of range"),
    }
}

fn range_item(obj: &PyObject, i: &PyLongObject) -> PyResult {
    match words(obj).zip(machine_word(i)) {
        Some((range, i)) => Ok(int(item_among(range, i.into())? as i64)),
        None => big_int(&item_among(numbers(obj)?, i.to_big())?),
    }
}

fn range_subscript(obj: &PyObject, key: &PyObject) -> PyResult {
    if let Some(slice) = downcast::<PySliceObject>(key) {
        let range = numbers(obj)?;
        let Numbers { start, stop, step } = slice.indices(range.count())?;
        let step = step * &range.step;
        return Numbers { start: range.at(start), stop: range.at(stop), step }
            .to_range();
    } else if !has_index(key) {
        raise!(
            TYPE_ERROR,
            "range indices must be integers or slices, not {}",
            type_of(key)
        );
    }
    range_item(obj, &*index(key)?)
}

fn range_length(obj: &PyObject) -> PyResult<usize> {
    match size(obj)?.map(isize::try_from) {
        Some(Ok(length)) => Ok(length as usize),
        Some(Err(_)) => unsupported!("a range this long"),
        None => raise!(OVERFLOW_ERROR, "Python int too large to convert to C ssize_t"),
    }
}

/// What decides whether two ranges are equal, as the tuple that CPython hashes.
fn essence(obj: &PyObject) -> PyResult {
    let (range, size) = (numbers(obj)?, size(obj)?.unwrap_or(i64::MAX));
    let part = |least, n| if size >= least { big_int(n) } else { Ok(none()) };
    Ok(tuple([big_int(&range.count())?, part(1, &range.start)?, part(2, &range.step)?]))
}

/// An `int` or a `bool`, which can be found by arithmetic.
fn as_plain_int(obj: &PyObject) -> Option<&PyLongObject> {
    downcast(obj).filter(|_| !type_of(obj).has(flags::HEAPTYPE))
}

/// The positions of the items that equal `wanted`, found by trying each.
fn matches<'a>(
    obj: &PyObject,
    wanted: &'a PyObject,
) -> PyResult<impl Iterator<Item = PyResult<usize>> + use<'a>> {
    let test = move |(i, item): (_, PyResult)| {
        Ok(same_or_equal(&*item?, wanted)?.then_some(i))
    };
    Ok(iterate(obj)?.enumerate().map(test).filter_map(Result::transpose))
}

fn range_contains(obj: &PyObject, wanted: &PyObject) -> PyResult<bool> {
    if let Some((range, n)) = short_range(obj).zip(compact(wanted)) {
        return Ok(range.contains(n));
    }
    let Some(n) = as_plain_int(wanted) else {
        return Ok(matches(obj, wanted)?.next().transpose()?.is_some());
    };
    Ok(match words(obj) {
        Some(range) => machine_word(n).and_then(|n| range.position(n.into())).is_some(),
        None => numbers(obj)?.position(n.to_big()).is_some(),
    })
}

fn range_index(obj: &PyObject, wanted: &PyObject) -> PyResult {
    let (found, kind) = match as_plain_int(wanted) {
        Some(n) => (numbers(obj)?.position(n.to_big()).map(|i| big_int(&i)), "range"),
        None => (matches(obj, wanted)?.next().map(|i| i.map(count)), "sequence"),
    };
    found.unwrap_or_else(|| raise!(VALUE_ERROR, "{kind}.index(x): x not in {kind}"))
}

fn range_count(obj: &PyObject, wanted: &PyObject) -> PyResult {
    match as_plain_int(wanted) {
        Some(_) => Ok(int(range_contains(obj, wanted)?.into())),
        None => {
            matches(obj, wanted)?.try_fold(0, |n, found| found.map(|_| n + 1)).map(int)
        }
    }
}

fn range_repr(obj: &PyObject) -> PyResult<String> {
    let Range { start, stop, step, .. } = cast(obj)?;
    let [start, stop, step] = [start, stop, step].map(|bound| repr(&or_none(bound)));
    Ok(match (start?, stop?, step?) {
        (start, stop, step) if step == "1" => format!("range({start}, {stop})"),
        (start, stop, step) => format!("range({start}, {stop}, {step})"),
    })
}

pub(crate) fn install() {
    let ty = &RANGE_TYPE;
    ty.tp_new.set(range_new);
    ty.tp_repr.set(range_repr);
    ty.tp_hash.set(|obj| hash(&*essence(obj)?));
    ty.tp_richcompare.set(|a, b, op| {
        let same = |_| same_or_equal(&*essence(a)?, &*essence(b)?);
        equality(op, || downcast::<Range>(b).map(same).transpose())
    });
    ty.tp_iter.set(|obj| iterator_over(obj, false));
    PyNumberMethods::add_to(ty).nb_bool.set(|obj| Ok(size(obj)? != Some(0)));
    let (sq, mp) = (PySequenceMethods::add_to(ty), PyMappingMethods::add_to(ty));
    sq.sq_length.set(range_length);
    sq.sq_item.set(|obj, i| range_item(obj, cast(&int(i as i64))?));
    sq.sq_contains.set(range_contains);
    mp.mp_length.set(range_length);
    mp.mp_subscript.set(range_subscript);
    members!(Range: start, stop, step);
    methods0(ty, &[("__reversed__", |obj| iterator_over(obj, true))]);
    methods1(ty, &[("index", range_index), ("count", range_count)]);
    add_type(ty);
    super::range_iterators::install();
}
