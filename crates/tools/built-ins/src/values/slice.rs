//! `slice`, and `...`, which also lives between square brackets.

use super::range::Progression;
use crate::prelude::*;

native_type! { SLICE_TYPE = c"slice", struct PySliceObject { step, start, stop } }

// SAFETY: it goes in a static.
static ELLIPSIS_TYPE: StaticType =
    unsafe { StaticType::subtype(c"ellipsis", &OBJECT_TYPE) };

// SAFETY: a header is a whole instance.
pub static ELLIPSIS: Guarded<PyObject> =
    unsafe { Guarded::new(PyObject::immortal(ELLIPSIS_TYPE.address())) };

pub fn new_slice([start, stop, step]: [Owned; 3]) -> PyResult {
    let new = PySliceObject::blank()?;
    new.start.set(start);
    new.stop.set(stop);
    new.step.set(step);
    Ok(new.into_object())
}

/// One bound of a slice, or of a search.
pub fn bound(value: Option<&PyObject>) -> PyResult<Option<i64>> {
    match unless_none(value) {
        Some(value) if !has_index(value) => raise!(
            TYPE_ERROR,
            "slice indices must be integers or None or have an __index__ method"
        ),
        value => value.map(clipped).transpose(),
    }
}

impl PySliceObject {
    /// The positions that it picks. `length` is asked last, as a bound can run any code.
    pub fn positions(
        &self,
        length: impl FnOnce() -> PyResult<usize>,
    ) -> PyResult<Progression> {
        let bound = |field: &Field| bound(field.get().as_deref());
        let step = bound(&self.step)?.unwrap_or(1);
        if step == 0 {
            raise!(VALUE_ERROR, "slice step cannot be zero");
        }
        let (start, stop, length) =
            (bound(&self.start)?, bound(&self.stop)?, length()? as i64);
        let (low, high) = if step > 0 { (0, length) } else { (-1, length - 1) };
        let place = |i: i64| (if i < 0 { i + length } else { i }).clamp(low, high);
        let (first, last) = if step > 0 { (low, high) } else { (high, low) };
        Ok(Progression {
            start: start.map_or(first, place),
            stop: stop.map_or(last, place),
            step,
        })
    }
}

fn as_tuple(obj: &PyObject) -> PyResult {
    let slice = cast::<PySliceObject>(obj)?;
    Ok(tuple([&slice.start, &slice.stop, &slice.step].map(or_none)))
}

fn indices(obj: &PyObject, length: &PyObject) -> PyResult {
    let length = clipped(length)?;
    if length < 0 {
        raise!(VALUE_ERROR, "length should not be negative");
    }
    let Progression { start, stop, step } =
        cast::<PySliceObject>(obj)?.positions(|| Ok(size_from(length)))?;
    if length.max(step.abs()) > 1 << 61 || usize::try_from(length).is_err() {
        unsupported!("slice.indices() with numbers this large");
    }
    Ok(tuple([start, stop, step].map(int)))
}

pub fn install() {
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
    getters(
        ty,
        &[
            ("start", |obj| Ok(or_none(&cast::<PySliceObject>(obj)?.start))),
            ("stop", |obj| Ok(or_none(&cast::<PySliceObject>(obj)?.stop))),
            ("step", |obj| Ok(or_none(&cast::<PySliceObject>(obj)?.step))),
        ],
    );
    ELLIPSIS_TYPE.tp_repr.set(|_| Ok("Ellipsis".into()));
    ELLIPSIS_TYPE.tp_new.set(|_, args| {
        if !args.is_empty() {
            raise!(TYPE_ERROR, "EllipsisType takes no arguments");
        }
        Ok(ELLIPSIS.new_ref())
    });
    add_type(&ELLIPSIS_TYPE);
}
