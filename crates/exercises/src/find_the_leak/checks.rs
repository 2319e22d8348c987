use object_header::{toys::*, *};

use super::exercise::*;

fn shown(total: Option<Owned>) -> String {
    let int = total.as_deref().and_then(downcast_exact::<PyIntObject>);
    int.map_or("an error".into(), |int| int.ob_ival.get().to_string())
}

/// Sums `items`, and checks the answer, the leaks and the items' own counts.
#[track_caller]
fn check(python: &str, items: &[&PyObject], answer: &str, why: &str) {
    let list = new_list(items);
    let counts = || items.iter().map(|item| item.ob_refcnt.get()).collect::<Vec<_>>();
    let before = counts();
    let leaked = leaked_by(|| {
        assert_eq!(shown(sum(&list)), answer, "{python} has the wrong value.");
    });
    assert!(leaked.is_empty(), "{python} left {} int(s) alive.\n{why}", leaked.len());
    assert_eq!(counts(), before, "{python} must release each item that it took.");
}

#[test]
fn an_empty_list_leaks_nothing() {
    run(|| {
        check(
            "sum([])",
            &[],
            "0",
            "The caller releases the result, so add no count to it.",
        );
    });
}

#[test]
fn the_running_totals_are_freed() {
    run(|| {
        check(
            "sum([1000, 200, 30])",
            &[&new_int(1000), &new_int(200), &new_int(30)],
            "1230",
            "Each addition makes a new int. Who releases the one that it replaces?",
        );
    });
}

#[test]
fn a_failed_sum_leaks_nothing() {
    run(|| {
        let why =
            "An early return has to release all that the function owns just then.";
        check("sum([1000, None])", &[&new_int(1000), &NONE], "an error", why);
        check("sum([node])", &[new_node().as_object()], "an error", why);
    });
}
