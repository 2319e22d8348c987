//! `slice`, and `...`, which also lives between square brackets.

use std::ops::Add;

use super::range::Numbers;
use crate::prelude::*;

native_type! { SLICE_TYPE = c"slice", struct PySliceObject { step, start, stop } }

// SAFETY: it goes in a static.
static ELLIPSIS_TYPE: StaticType =
    unsafe { StaticType::subtype(c"ellipsis", &OBJECT_TYPE) };

/// The object `...`.
// SAFETY: a header is a whole instance.
pub static ELLIPSIS: Guarded<PyObject> =
    unsafe { Guarded::new(PyObject::immortal(ELLIPSIS_TYPE.address())) };

/// `slice(start, stop, step)`.
pub fn new_slice([start, stop, step]: [Owned; 3]) -> PyResult {
    let new = PySliceObject::blank()?;
    new.start.set(start);
    new.stop.set(stop);
    new.step.set(step);
    Ok(new.into_object())
}

/// The positions that a slice picks.
#[derive(Clone, Copy)]
pub struct Progression {
    pub(crate) start: i64,
    pub(crate) stop: i64,
    pub(crate) step: i64,
}

impl Progression {
    pub(crate) fn len(self) -> i64 {
        let span = (self.stop - self.start) * self.step.signum();
        match self.step.abs() {
            stride if span > 0 && stride > 1 => (span - 1) / stride + 1,
            _ => span.max(0),
        }
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = i64> {
        (0..self.len()).map(move |i| self.start + i * self.step)
    }

    pub(crate) fn contains(self, n: i64) -> bool {
        n.checked_sub(self.start).is_some_and(|from| {
            from.checked_rem(self.step) == Some(0)
                && (0..self.len()).contains(&(from / self.step))
        })
    }
}

/// One bound of a slice, or of a search.
#[inline]
pub fn bound(value: Option<&PyObject>) -> PyResult<Option<i64>> {
    let Some(value) = unless_none(value) else { return Ok(None) };
    compact(value).map_or_else(|| rarer_bound(value), Ok).map(Some)
}

#[cold]
fn rarer_bound(value: &PyObject) -> PyResult<i64> {
    if !has_index(value) {
        raise!(
            TYPE_ERROR,
            "slice indices must be integers or None or have an __index__ method"
        );
    }
    clipped(value)
}

impl PySliceObject {
    /// The bounds that it comes to in a sequence of any length.
    pub fn indices(&self, length: BigInt) -> PyResult<Numbers<BigInt>> {
        let whole = |field: &Field| match unless_none(field.get().as_deref()) {
            Some(value) if has_index(value) => index(value).map(|n| Some(n.to_big())),
            other => bound(other).map(|_| None),
        };
        let step = whole(&self.step)?.unwrap_or(1.into());
        if step == BigInt::ZERO {
            raise!(VALUE_ERROR, "slice step cannot be zero");
        }
        Ok(within(whole(&self.start)?, whole(&self.stop)?, step, length))
    }

    /// The positions that it picks. `length` is asked last, as a bound can run any code.
    pub fn positions(
        &self,
        length: impl FnOnce() -> PyResult<usize>,
    ) -> PyResult<Progression> {
        // SAFETY: a slice's fields are set only as it is made.
        let [start, stop, step] =
            [&self.start, &self.stop, &self.step].map(|field| unsafe { field.peek() });
        let step = bound(step)?.unwrap_or(1);
        if step == 0 {
            raise!(VALUE_ERROR, "slice step cannot be zero");
        }
        let (start, stop, length) = (bound(start)?, bound(stop)?, length()? as i64);
        let Numbers { start, stop, step } = within(start, stop, step, length);
        Ok(Progression { start, stop, step })
    }
}

/// Counts negative bounds from the end, supplies missing ones, and keeps both in the sequence.
fn within<N: Ord + Clone + From<i8> + Add<Output = N>>(
    start: Option<N>,
    stop: Option<N>,
    step: N,
    length: N,
) -> Numbers<N> {
    let is_backwards = step < N::from(0);
    let low = N::from(-i8::from(is_backwards));
    let high = length.clone() + low.clone();
    let place = |i: N| {
        (if i < N::from(0) { i + length.clone() } else { i })
            .clamp(low.clone(), high.clone())
    };
    let (start, stop) = (start.map(place), stop.map(place));
    let (first, last) = if is_backwards { (high, low) } else { (low, high) };
    Numbers { start: start.unwrap_or(first), stop: stop.unwrap_or(last), step }
}

fn as_tuple(obj: &PyObject) -> PyResult {
    let slice = cast::<PySliceObject>(obj)?;
    Ok(tuple([&slice.start, &slice.stop, &slice.step].map(or_none)))
}

fn indices(obj: &PyObject, length: &PyObject) -> PyResult {
    let length = index(length)?;
    if length.is_negative() {
        raise!(VALUE_ERROR, "length should not be negative");
    }
    let Numbers { start, stop, step } =
        cast::<PySliceObject>(obj)?.indices(length.to_big())?;
    Ok(tuple([big_int(&start)?, big_int(&stop)?, big_int(&step)?]))
}

pub(crate) fn install() {
    let ty = PySliceObject::install();
    ty.tp_new.set(|_, args| {
        match args
            .unpack("slice", 1)?
            .map(|part| part.map_or_else(none, PyObject::new_ref))
        {
            [stop, start, step] if args.positional.len() == 1 => {
                new_slice([start, stop, step])
            }
            parts => new_slice(parts),
        }
    });
    ty.tp_repr.set(|obj| Ok(format!("slice{}", repr(&*as_tuple(obj)?)?)));
    // A slice hashes as a tuple of three does, without the last term, for the length.
    const LENGTH_TERM: i64 = 3 ^ 2870177450012600261 ^ 3527539;
    ty.tp_hash.set(|obj| Ok(hash(&*as_tuple(obj)?)?.wrapping_sub(LENGTH_TERM)));
    ty.tp_richcompare.set(|a, b, op| match type_of(b).is(&SLICE_TYPE) {
        true => rich_compare(&*as_tuple(a)?, &*as_tuple(b)?, op),
        false => not_implemented(),
    });
    methods1(ty, &[("indices", indices)]);
    members!(PySliceObject: start, stop, step);
    ELLIPSIS_TYPE.tp_repr.set(|_| Ok("Ellipsis".into()));
    ELLIPSIS_TYPE.tp_new.set(|_, args| {
        if !args.is_empty() {
            raise!(TYPE_ERROR, "EllipsisType takes no arguments");
        }
        Ok(ELLIPSIS.new_ref())
    });
    add_type(&ELLIPSIS_TYPE);
}
