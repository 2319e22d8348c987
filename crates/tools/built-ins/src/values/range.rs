//! `range`, for bounds that fit comfortably in a machine word.

use super::iterators::install_iterator;
use super::slice::PySliceObject;
use crate::prelude::*;

/// The numbers of a range, or the positions that a slice picks.
#[derive(Clone, Copy)]
pub struct Progression {
    pub start: i64,
    pub stop: i64,
    pub step: i64,
}

impl Progression {
    pub fn len(self) -> i64 {
        let span = (self.stop - self.start) * self.step.signum();
        if span > 0 { (span - 1) / self.step.abs() + 1 } else { 0 }
    }

    pub fn iter(self) -> impl Iterator<Item = i64> {
        (0..self.len()).map(move |i| self.start + i * self.step)
    }

    pub fn contains(self, n: i64) -> bool {
        n.checked_sub(self.start).is_some_and(|from| {
            from.checked_rem(self.step) == Some(0)
                && (0..self.len()).contains(&(from / self.step))
        })
    }
}

/// A range or, with `start` moving, an iterator over one.
#[repr(C)]
struct Range<const ITERATOR: bool> {
    ob_base: PyObject,
    numbers: Cell<Progression>,
    /// A range's `start`, `stop` and `step` as objects, since `is` can tell.
    bounds: [Field; 3],
}

// SAFETY: it goes in a static.
pub static RANGE_TYPE: StaticType =
    unsafe { StaticType::new::<Range<false>>(c"range") };
// SAFETY: it goes in a static.
static RANGE_ITERATOR: StaticType =
    unsafe { StaticType::new::<Range<true>>(c"range_iterator") };

// SAFETY: all zeroes is an empty range.
unsafe impl<const ITERATOR: bool> Layout for Range<ITERATOR> {
    const TYPE: *const TypeHead =
        if ITERATOR { RANGE_ITERATOR.address() } else { RANGE_TYPE.address() };
}

fn make<const ITERATOR: bool>(numbers: [i128; 3]) -> PyResult {
    if numbers.iter().any(|n| n.abs() > 1 << 61) {
        unsupported!("a range beyond 2**61");
    }
    let [start, stop, step] = numbers.map(|n| n as i64);
    let new = new_instance::<Range<ITERATOR>>(if ITERATOR {
        &RANGE_ITERATOR
    } else {
        &RANGE_TYPE
    })?;
    new.numbers.set(Progression { start, stop, step });
    Ok(new.into_object())
}

fn numbers(obj: &PyObject) -> PyResult<Progression> {
    Ok(cast::<Range<false>>(obj)?.numbers.get())
}

fn wide(obj: &PyObject) -> PyResult<i128> {
    clipped(obj).map(i128::from)
}

/// Refuses at once to spell out a range that is too long.
pub fn check_range_size(obj: &PyObject) -> PyResult<()> {
    let length =
        downcast::<Range<false>>(obj).map_or(0, |range| range.numbers.get().len());
    check_size(size_from(length)).map(drop)
}

fn bound(obj: &PyObject, which: usize) -> PyResult {
    let Progression { start, stop, step } = numbers(obj)?;
    let field = &cast::<Range<false>>(obj)?.bounds[which];
    field.set(field.get().unwrap_or_else(|| int([start, stop, step][which])));
    filled(field)
}

fn range_new(_: &PyTypeObject, args: Args) -> PyResult {
    let new = from_arguments(args)?;
    let fields =
        &cast::<Range<false>>(&new)?.bounds[usize::from(args.positional.len() == 1)..];
    for (field, given) in fields.iter().zip(args.positional) {
        field.set(type_of(given).is(&INT_TYPE).then(|| given.new_ref()));
    }
    Ok(new)
}

fn from_arguments(args: Args) -> PyResult {
    match args.unpack("range", 1)?.map(|part| part.map(wide).transpose()) {
        [stop, Ok(None), _] => make::<false>([0, stop?.unwrap_or(0), 1]),
        [start, stop, step] => {
            match [start?.unwrap_or(0), stop?.unwrap_or(0), step?.unwrap_or(1)] {
                [_, _, 0] => raise!(VALUE_ERROR, "range() arg 3 must not be zero"),
                parts => make::<false>(parts),
            }
        }
    }
}

fn range_item(obj: &PyObject, i: i128) -> PyResult {
    let range = numbers(obj)?;
    match if i < 0 { i + i128::from(range.len()) } else { i } {
        i if (0..range.len().into()).contains(&i) => {
            Ok(int(range.start + i as i64 * range.step))
        }
        _ => raise!(INDEX_ERROR, "range object index out of range"),
    }
}

fn range_subscript(obj: &PyObject, key: &PyObject) -> PyResult {
    if let Some(slice) = downcast::<PySliceObject>(key) {
        let (range, part) = (numbers(obj)?, slice.positions(|| len(obj))?);
        let at =
            |i: i64| i128::from(range.start) + i128::from(i) * i128::from(range.step);
        return make::<false>([at(part.start), at(part.stop), at(part.step) - at(0)]);
    }
    if !has_index(key) {
        raise!(
            TYPE_ERROR,
            "range indices must be integers or slices, not {}",
            type_of(key)
        );
    }
    range_item(obj, wide(key)?)
}

fn range_length(obj: &PyObject) -> PyResult<usize> {
    isize::try_from(numbers(obj)?.len())
        .map(|n| n as usize)
        .map_err(|_| PyErr::new(&UNSUPPORTED, "a range this long"))
}

/// What decides whether two ranges are equal, as the tuple that CPython hashes.
fn essence(obj: &PyObject) -> PyResult {
    let range = numbers(obj)?;
    let [start, step] = [(0, range.start), (1, range.step)]
        .map(|(n, part)| if range.len() > n { int(part) } else { none() });
    Ok(tuple([int(range.len()), start, step]))
}

fn is_plain_int(obj: &PyObject) -> bool {
    type_of(obj).is(&INT_TYPE) || as_bool(obj).is_some()
}

/// The positions of the items that equal `wanted`.
fn positions_of<'a>(
    obj: &PyObject,
    wanted: &'a PyObject,
) -> PyResult<impl Iterator<Item = PyResult<i64>> + use<'a>> {
    let range = numbers(obj)?;
    let candidates = match is_plain_int(wanted).then(|| clipped(wanted)).transpose()? {
        Some(n) if range.contains(n) => {
            (n - range.start) / range.step..(n - range.start) / range.step + 1
        }
        Some(_) => 0..0,
        None => 0..range.len(),
    };
    Ok(candidates.filter_map(move |i| {
        same_or_equal(&int(range.start + i * range.step), wanted)
            .map(|equal| equal.then_some(i))
            .transpose()
    }))
}

fn range_contains(obj: &PyObject, wanted: &PyObject) -> PyResult<bool> {
    Ok(positions_of(obj, wanted)?.next().transpose()?.is_some())
}

fn range_index(obj: &PyObject, wanted: &PyObject) -> PyResult {
    let kind = if is_plain_int(wanted) { "range" } else { "sequence" };
    match positions_of(obj, wanted)?.next() {
        Some(found) => found.map(int),
        None => raise!(VALUE_ERROR, "{kind}.index(x): x not in {kind}"),
    }
}

fn reduce_iterator(it: &PyObject) -> PyResult {
    let rest = cast::<Range<true>>(it)?.numbers.get();
    let bounds = [rest.start, rest.start + rest.len() * rest.step, rest.step];
    crate::reduce::iter_of(make::<false>(bounds.map(i128::from))?, Some(none()))
}

/// An iterator's state is how many more numbers to pass over.
fn skip(it: &PyObject, state: &PyObject) -> PyResult {
    let (rest, n) = (&cast::<Range<true>>(it)?.numbers, word(state)?);
    rest.update(|r| Progression { start: r.start + n.clamp(0, r.len()) * r.step, ..r });
    Ok(none())
}

pub fn install() {
    let ty = &RANGE_TYPE;
    ty.tp_new.set(range_new);
    ty.tp_repr.set(|obj| {
        Ok(match numbers(obj)? {
            Progression { start, stop, step: 1 } => format!("range({start}, {stop})"),
            Progression { start, stop, step } => {
                format!("range({start}, {stop}, {step})")
            }
        })
    });
    ty.tp_hash.set(|obj| hash(&*essence(obj)?));
    ty.tp_richcompare.set(|a, b, op| {
        equality(op, || {
            type_of(b)
                .is(&RANGE_TYPE)
                .then(|| same_or_equal(&*essence(a)?, &*essence(b)?))
                .transpose()
        })
    });
    ty.tp_iter.set(|obj| {
        numbers(obj)
            .and_then(|r| make::<true>([r.start, r.stop, r.step].map(i128::from)))
    });
    PyNumberMethods::add_to(ty).nb_bool.set(|obj| Ok(numbers(obj)?.len() > 0));
    let (sq, mp) = (PySequenceMethods::add_to(ty), PyMappingMethods::add_to(ty));
    sq.sq_length.set(range_length);
    sq.sq_item.set(|obj, i| range_item(obj, i as i128));
    sq.sq_contains.set(range_contains);
    mp.mp_length.set(range_length);
    mp.mp_subscript.set(range_subscript);
    methods0(
        ty,
        &[("__reversed__", |obj| {
            let range = numbers(obj)?;
            let (start, step) = (i128::from(range.start), i128::from(range.step));
            make::<true>([
                start + i128::from(range.len() - 1) * step,
                start - step,
                -step,
            ])
        })],
    );
    getters(
        ty,
        &[
            ("start", |r| bound(r, 0)),
            ("stop", |r| bound(r, 1)),
            ("step", |r| bound(r, 2)),
        ],
    );
    methods1(
        ty,
        &[
            ("index", range_index),
            ("count", |obj, wanted| {
                positions_of(obj, wanted)?
                    .try_fold(0, |n, found| found.map(|_| n + 1))
                    .map(int)
            }),
        ],
    );
    add_type(ty);

    install_iterator(&RANGE_ITERATOR, |obj| {
        let rest = &cast::<Range<true>>(obj)?.numbers;
        let Progression { start, stop, step } = rest.get();
        let more = if step > 0 { start < stop } else { start > stop };
        Ok(more.then(|| {
            int(rest.replace(Progression { start: start + step, stop, step }).start)
        }))
    });
    methods0(
        &RANGE_ITERATOR,
        &[("__length_hint__", |it| {
            Ok(int(cast::<Range<true>>(it)?.numbers.get().len()))
        })],
    );
    methods0(&RANGE_ITERATOR, &[("__reduce__", reduce_iterator)]);
    methods1(&RANGE_ITERATOR, &[("__setstate__", skip)]);
    add_type(&RANGE_ITERATOR);
}
