//! One copy of each of the model's entry points, for the built-ins to share.
//!
//! The originals are inlined into every caller, short cuts and all. With hundreds of
//! callers that would cost the page a larger download, and gain next to nothing.

use cycle_collector::{Args, CompareOp, Op, Owned, PyObject, PyResult};

macro_rules! out_of_line {
    ($($name:ident($($parameter:ident: $ty:ty),+) -> $result:ty;)+) => {$(
        #[inline(never)]
        pub fn $name($($parameter: $ty),+) -> $result {
            cycle_collector::$name($($parameter),+)
        }
    )+};
}

out_of_line! {
    int(value: i64) -> Owned;
    call(callable: &PyObject, positional: &[&PyObject]) -> PyResult;
    call_with(callable: &PyObject, args: Args) -> PyResult;
    binary_op(op: Op, a: &PyObject, b: &PyObject) -> PyResult;
    inplace_op(op: Op, a: &PyObject, b: &PyObject) -> PyResult;
    rich_compare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult;
    get_item(obj: &PyObject, key: &PyObject) -> PyResult;
    object_get_attr(obj: &PyObject, name: &PyObject) -> PyResult;
    object_set_attr(obj: &PyObject, name: &PyObject, value: Option<&PyObject>) -> PyResult<()>;
}
