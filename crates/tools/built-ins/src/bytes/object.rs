//! `bytes`: like a tuple's items, its contents are part of the object.

use std::hash::{DefaultHasher, Hasher};
use std::slice;

use crate::prelude::*;

#[repr(C)]
pub struct PyBytesObject {
    ob_base: PyVarObject,
    /// The hash, or zero until somebody asks for it.
    ob_shash: Cell<i64>,
    ob_sval: [u8; 0],
}

/// `bytes`.
// SAFETY: it goes in a static.
pub static BYTES_TYPE: StaticType =
    unsafe { StaticType::new::<PyBytesObject>(c"bytes").with_flags(flags::BASETYPE) };

// SAFETY: a zero `ob_size` means no contents.
unsafe impl Layout for PyBytesObject {
    const TYPE: *const TypeHead = BYTES_TYPE.address();
    const ITEM_SIZE: usize = 1;

    fn item_count(&self) -> usize {
        self.ob_base.ob_size.get() as usize
    }
}

impl PyBytesObject {
    /// Makes an instance of `ty`, which is `bytes` or a subclass.
    pub fn new(ty: &PyTypeObject, data: &[u8]) -> PyResult<Owned<Self>> {
        // SAFETY: the contents are written before anyone else sees the object.
        unsafe {
            let new = new_var_instance::<Self>(ty, data.len())?;
            new.ob_base.ob_size.set(data.len() as isize);
            first_item::<_, u8>(&*new).copy_from(data.as_ptr(), data.len());
            Ok(new)
        }
    }

    fn data(&self) -> &[u8] {
        // SAFETY: `ob_size` counts the bytes that `new` wrote, and they never change.
        unsafe { slice::from_raw_parts(first_item(self), self.item_count()) }
    }
}

type Shared = [Cell<Option<&'static PyBytesObject>>; 257];

/// The one object for each single byte, and last the empty one. None is ever freed.
// SAFETY: nothing in it belongs to a thread.
static SHARED: Guarded<Shared> =
    unsafe { Guarded::new([const { Cell::new(None) }; 257]) };

/// `PyBytes_FromStringAndSize`: a `bytes` with these contents.
pub fn bytes(data: &[u8]) -> Owned {
    let make = || PyBytesObject::new(&BYTES_TYPE, data).expect("out of memory");
    let place = match *data {
        [] => &SHARED[256],
        [only] => &SHARED[usize::from(only)],
        _ => return make().into_object(),
    };
    let shared = place.get().unwrap_or_else(|| make().immortalize());
    place.set(Some(shared));
    shared.as_object().new_ref()
}

/// The same where CPython allocates first and fills in afterwards, and so does not share
/// a single byte.
pub fn filled_bytes(data: &[u8]) -> PyResult {
    match data {
        [] => Ok(bytes(data)),
        _ => PyBytesObject::new(&BYTES_TYPE, data).map(Owned::into_object),
    }
}

/// The contents of `obj`, if it is a `bytes`.
pub fn as_bytes(obj: &PyObject) -> Option<&[u8]> {
    downcast(obj).map(PyBytesObject::data)
}

/// A string of ASCII has the same hash, as in CPython.
fn bytes_hash(obj: &PyObject) -> PyResult<i64> {
    let this = cast::<PyBytesObject>(obj)?;
    if this.ob_shash.get() == 0 && !this.data().is_empty() {
        let mut hasher = DefaultHasher::new();
        hasher.write(this.data());
        this.ob_shash.set(never_minus_one(hasher.finish() as i64));
    }
    Ok(this.ob_shash.get())
}

fn plain_copy(obj: &PyObject) -> PyResult {
    cast(obj).map(PyBytesObject::data).map(bytes)
}

pub fn install() {
    BYTES_TYPE.tp_hash.set(bytes_hash);
    methods0(
        &BYTES_TYPE,
        &[
            ("__getnewargs__", |obj| Ok(tuple([plain_copy(obj)?]))),
            ("__bytes__", |obj| match type_of(obj).is(&BYTES_TYPE) {
                true => Ok(obj.new_ref()),
                false => plain_copy(obj),
            }),
        ],
    );
}
