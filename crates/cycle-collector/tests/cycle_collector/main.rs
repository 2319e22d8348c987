//! Chapter 9, as statements about Python. The expected values are CPython 3.14's.
//!
//! `run` collects at exit and then clears every class, so passing its check for leaks
//! proves little here. These tests look at `live_objects` for themselves.

mod chains;
mod cycles;
mod finalizers;
mod generations;
mod random_graphs;
mod safe_code;

use cycle_collector::*;

fn append(list: &PyObject, item: &PyObject) {
    downcast::<PyListObject>(list).unwrap().append(item.new_ref());
}

/// A list that holds itself.
fn snake() -> Owned {
    let snake = list([]);
    append(&snake, &snake);
    snake
}

/// How many live objects have a type of this name.
fn live(type_name: &str) -> usize {
    live_objects().iter().filter(|obj| obj.type_name == type_name).count()
}

/// Runs with these thresholds, and puts the usual ones back.
fn run_with(thresholds: [usize; 3], program: impl FnOnce() -> PyResult<()> + Send) {
    run(|| {
        let usual = gc_thresholds();
        collect();
        set_gc_thresholds(thresholds);
        let result = program();
        set_gc_thresholds(usual);
        result
    });
}

/// Thresholds at which nothing is collected unless we ask.
const MANUAL: [usize; 3] = [0, 10, 10];
