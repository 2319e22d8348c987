use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::*;

type Outcome = (Vec<i64>, usize, usize);

/// Builds a graph of numbered lists that have a `__del__`, and lets go of it. A `root`
/// is held through one collection first. Gives the order of the `__del__` calls, the
/// count of one collection, and that of another once the saved nodes are let go.
fn finalize(
    size: i64,
    edges: &[(usize, usize)],
    root: Option<usize>,
    del: fn(&PyObject, i64, &PyObject),
) -> PyResult<Outcome> {
    let (log, saved) = (Rc::new(RefCell::new(Vec::new())), list([]));
    let (order, nest) = (log.clone(), saved.clone());
    let del = def("__del__", ["self"], move |[this]| {
        let number = repr(&*get_item(this, &int(0))?)?.parse().unwrap();
        order.borrow_mut().push(number);
        del(this, number, &nest);
        Ok(none())
    });
    let class = new_class("Node", &[&LIST_TYPE], &[("__del__", &del)])?;
    collect();
    let new_node = |i| call(&class, &[&list([int(i)])]);
    let nodes = (0..size).map(new_node).collect::<PyResult<Vec<_>>>()?;
    edges.iter().for_each(|&(from, to)| append(&nodes[from], &nodes[to]));
    let root = root.map(|i| nodes[i].clone());
    drop(nodes);
    if let Some(_held) = root {
        collect();
    }
    let first = collect();
    cast::<PyListObject>(&saved)?.clear();
    let second = collect();
    assert_eq!(live("Node"), 0);
    Ok((log.take(), first, second))
}

const TRIANGLE: &[(usize, usize)] = &[(2, 1), (1, 0), (0, 2)];

fn nothing(_: &PyObject, _: i64, _: &PyObject) {}

fn save_node_one(this: &PyObject, number: i64, nest: &PyObject) {
    if number == 1 {
        append(nest, this);
    }
}

#[test]
fn new_objects_are_finalized_in_order_of_birth() {
    run(|| {
        assert_eq!(finalize(3, TRIANGLE, None, nothing)?, (vec![0, 1, 2], 3, 0));
        let edges = [(0, 0), (0, 3), (1, 2)];
        assert_eq!(finalize(4, &edges, None, nothing)?, (vec![1, 2, 0, 3], 2, 0));
        Ok(())
    });
}

#[test]
fn surviving_a_collection_changes_the_order() {
    run(|| {
        assert_eq!(finalize(3, TRIANGLE, Some(2), nothing)?, (vec![2, 1, 0], 3, 0));
        let edges = [(3, 1), (1, 3), (1, 0), (3, 2)];
        assert_eq!(finalize(4, &edges, Some(3), nothing)?, (vec![3, 2, 1, 0], 4, 0));
        Ok(())
    });
}

#[test]
fn a_finalizer_that_breaks_the_cycle_leaves_nothing_to_count() {
    run(|| {
        let outcome = finalize(3, TRIANGLE, None, |this, _, _| {
            downcast::<PyListObject>(this).unwrap().clear();
        })?;
        assert_eq!(outcome, (vec![0, 2, 1], 0, 0));
        Ok(())
    });
}

#[test]
fn resurrection_saves_only_what_the_object_reaches_and_is_not_repeated() {
    run(|| {
        let edges = [(0, 1), (1, 0), (2, 3), (3, 2), (2, 1)];
        assert_eq!(finalize(4, &edges, None, save_node_one)?, (vec![0, 1, 2, 3], 2, 2));
        let edges = [(0, 0), (0, 1), (1, 2)];
        assert_eq!(finalize(3, &edges, None, save_node_one)?, (vec![0, 1, 2], 1, 0));
        Ok(())
    });
}

#[test]
fn an_object_in_no_cycle_can_rise_once_too() {
    run(|| {
        assert_eq!(finalize(2, &[], None, save_node_one)?, (vec![0, 1], 0, 0));
        Ok(())
    });
}

#[test]
fn in_a_finalizer_the_object_is_tracked_and_collect_does_nothing() {
    run(|| {
        let seen = Rc::new(Cell::new(None));
        let note = seen.clone();
        let del = def("__del__", ["self"], move |[this]| {
            drop(snake());
            note.set(Some((is_tracked(this), collect())));
            Ok(none())
        });
        let class = new_class("Dog", &[], &[("__del__", &del)])?;
        let rex = call(&class, &[])?;
        set_attr(&rex, "me", &rex)?;
        drop(rex);
        assert_eq!(collect(), 1);
        assert_eq!(seen.get(), Some((true, 0)));
        assert_eq!(collect(), 1);
        Ok(())
    });
}

#[test]
fn an_exception_in_a_finalizer_is_reported_and_the_object_still_dies() {
    thread_local!(static HEARD: RefCell<Vec<String>> = RefCell::default());
    run(|| {
        set_unraisable_hook(|_, e| HEARD.with_borrow_mut(|h| h.push(e.to_string())));
        let del = def("__del__", ["self"], |_| raise!(VALUE_ERROR, "no"));
        let rex = call(&*new_class("Dog", &[], &[("__del__", &del)])?, &[])?;
        set_attr(&rex, "me", &rex)?;
        drop((rex, del));
        collect();
        assert_eq!(HEARD.take(), ["ValueError: no"]);
        assert_eq!(live_objects(), []);
        Ok(())
    });
}
