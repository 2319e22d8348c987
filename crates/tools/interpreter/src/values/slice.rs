//! `slice`, and `...`, which also lives between square brackets.

use super::range::Progression;
use crate::prelude::*;

native_type! { SLICE_TYPE = c"slice", struct PySliceObject { start, stop, step } }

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

fn bound(field: &Field) -> PyResult<Option<i64>> {
    let Some(value) = field.get().filter(|value| !value.is(&NONE)) else {
        return Ok(None);
    };
    if !has_index(&value) {
        raise!(
            TYPE_ERROR,
            "slice indices must be integers or None or have an __index__ method"
        );
    }
    const FAR: i64 = 1 << 62;
    let n = index(&value)?;
    Ok(Some(
        i64::try_from(n.to_big())
            .unwrap_or(if n.is_negative() { -FAR } else { FAR })
            .clamp(-FAR, FAR),
    ))
}

impl PySliceObject {
    /// The positions that it picks. `length` is asked last, as a bound can run any code.
    pub fn positions(
        &self,
        length: impl FnOnce() -> PyResult<usize>,
    ) -> PyResult<Progression> {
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
    let length = usize::try_from(word(length)?)
        .map_err(|_| PyErr::new(&VALUE_ERROR, "length should not be negative"))?;
    let Progression { start, stop, step } =
        cast::<PySliceObject>(obj)?.positions(|| Ok(length))?;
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
    ty.tp_hash.set(|_| unsupported!("hashing a slice"));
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
    add_type(&ELLIPSIS_TYPE);
}
