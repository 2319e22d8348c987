//! Statements about Python's objects. The numbers are those of CPython 3.14.

mod casting;
mod counting;
mod fields;
mod gil;
mod immortals;
mod items;
mod leaks;
mod sketches;

use object_header::toys::PyIntObject;
use object_header::{PyObject, downcast_exact, live_objects};

fn value_of(obj: &PyObject) -> i64 {
    downcast_exact::<PyIntObject>(obj).unwrap().ob_ival.get()
}

fn live_types() -> Vec<String> {
    live_objects().into_iter().map(|line| line.type_name).collect()
}
