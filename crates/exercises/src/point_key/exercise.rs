use containers::*;

/// `hash(point)`.
#[cfg(not(test))]
pub fn point_hash(obj: &PyObject) -> PyResult<i64> {
    address_hash(obj)
}
#[cfg(test)]
pub fn point_hash(obj: &PyObject) -> PyResult<i64> {
    hash(&tuple(cast::<Point>(obj)?.coordinates()))
}

/// `a == b`, `a < b` and the other four. `a` is always a point.
#[cfg(not(test))]
pub fn point_richcompare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    not_implemented()
}
#[cfg(test)]
pub fn point_richcompare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    if op != CompareOp::Eq && op != CompareOp::Ne {
        return not_implemented();
    }
    let a = cast::<Point>(a)?;
    let Some(b) = downcast::<Point>(b) else { return not_implemented() };
    rich_compare(&tuple(a.coordinates()), &tuple(b.coordinates()), op)
}

/// Two coordinates, which never change.
#[repr(C)]
pub struct Point {
    ob_base: PyObject,
    pub x: Field,
    pub y: Field,
}

impl Point {
    /// New references to `x` and `y`.
    fn coordinates(&self) -> [Owned; 2] {
        [self.x.get().unwrap(), self.y.get().unwrap()]
    }
}

// SAFETY: the type goes straight into a static.
pub static POINT_TYPE: StaticType = unsafe { StaticType::new::<Point>(c"Point") };

// SAFETY: `Point` is `repr(C)`, starts with a header, and is valid when zeroed.
unsafe impl Layout for Point {
    const TYPE: *const TypeHead = POINT_TYPE.address();
}
