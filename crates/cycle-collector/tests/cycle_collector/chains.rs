use std::cell::Cell;
use std::rc::Rc;

use crate::*;

/// Long enough to overflow the model's stack in a debug build, without the trashcan.
const LONG: usize = 150_000;
const MILLION: usize = 1_000_000;

fn free_chain(length: usize, link: impl Fn(Owned) -> PyResult) -> PyResult<()> {
    let before = live_objects().len();
    let chain = (0..length).try_fold(none(), |next, _| link(next))?;
    drop(chain);
    assert_eq!(live_objects().len(), before);
    Ok(())
}

fn tuples(length: usize) {
    run_with(MANUAL, || free_chain(length, |next| Ok(tuple([next]))));
}

fn dicts(length: usize) {
    run_with(MANUAL, || free_chain(length, |next| dict(&[(&NONE, &next)])));
}

fn instances(length: usize, with_del: bool) {
    run_with(MANUAL, || {
        let calls = Rc::new(Cell::new(0));
        let counter = calls.clone();
        let del = def("__del__", ["self"], move |_| {
            counter.update(|n| n + 1);
            Ok(none())
        });
        let name = if with_del { "__del__" } else { "close" };
        let slots = tuple([string("next")]);
        let class = new_class("Link", &[], &[(name, &del), ("__slots__", &slots)])?;
        free_chain(length, |next| {
            let link = new_instance::<PyBaseObject>(&class)?.into_object();
            added_fields(&link)[0].set(next);
            Ok(link)
        })?;
        assert_eq!(calls.get(), if with_del { length } else { 0 });
        Ok(())
    });
}

fn cycle(length: usize) {
    run_with(MANUAL, || {
        let first = list([]);
        let last = (1..length).fold(first.clone(), |next, _| list([next]));
        append(&first, &last);
        drop((first, last));
        assert_eq!(collect(), length);
        assert_eq!(live_objects(), []);
        Ok(())
    });
}

#[test]
fn a_million_nested_lists_are_freed() {
    run_with(MANUAL, || free_chain(MILLION, |next| Ok(list([next]))));
}

#[test]
fn deeply_nested_tuples_are_freed() {
    tuples(LONG);
}

#[test]
fn deeply_nested_dicts_are_freed() {
    dicts(LONG);
}

#[test]
fn a_long_chain_of_instances_is_freed() {
    instances(LONG, false);
}

#[test]
fn every_instance_in_a_long_chain_is_finalized() {
    instances(LONG, true);
}

#[test]
fn a_long_cycle_is_collected() {
    cycle(LONG);
}

#[test]
#[ignore = "slow in a debug build"]
fn every_kind_is_freed_at_a_million() {
    tuples(MILLION);
    dicts(MILLION);
    instances(MILLION, false);
    instances(MILLION, true);
    cycle(MILLION);
}
