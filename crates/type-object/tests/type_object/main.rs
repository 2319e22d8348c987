//! Statements about Python's types. The expected values and messages are CPython 3.14's.

mod calling;
mod errors;
mod instances;
mod readying;
mod type_and_object;

use type_object::*;

/// The last line of the traceback.
#[track_caller]
fn raised<T>(result: PyResult<T>) -> String {
    error_of(result).to_string()
}

/// An instance with one field.
#[repr(C)]
struct Parcel {
    ob_base: PyObject,
    contents: Field,
}

// SAFETY: it goes in a static.
static PARCEL_TYPE: StaticType =
    unsafe { StaticType::new::<Parcel>(c"Parcel").with_flags(flags::BASETYPE) };

// SAFETY: it starts with a header, and a zeroed `Field` is NULL.
unsafe impl Layout for Parcel {
    const TYPE: *const TypeHead = PARCEL_TYPE.address();
}

fn parcel_type() -> PyResult<&'static PyTypeObject> {
    PARCEL_TYPE.tp_new.set(generic_new);
    PARCEL_TYPE.tp_init.set(|obj, args| {
        let [contents] = args.exactly("Parcel")?;
        cast::<Parcel>(obj)?.contents.set(contents.new_ref());
        Ok(())
    });
    PARCEL_TYPE.tp_repr.set(|obj| {
        let contents = cast::<Parcel>(obj)?.contents.get().unwrap_or_else(none);
        Ok(format!("Parcel({})", repr(&contents)?))
    });
    ready(&PARCEL_TYPE)?;
    Ok(&PARCEL_TYPE)
}
