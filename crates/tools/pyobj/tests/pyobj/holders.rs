//! `pyobj inspect --holders`.
//!
//! The objects of `holders.py` write to standard error if they are asked anything, and
//! that fails the test.

use crate::inspect::{FILE, assert_has, closed_up, folder_with, printed, program};
use crate::pythons::{Python, readable};

const ONE: &str = "held by 1 reference, not counting pyobj's\n";
const CYCLE: &str = "Only a cycle holds it";

/// The report on an object that is held in one of the ways in `holders.py`.
fn held(python: &Python, way: &str) -> String {
    let (file, expression) = (program("holders.py"), format!("held({way})"));
    closed_up(&printed(&mut python.inspect(&["-f", &file, "--holders", &expression])))
}

/// The report on whatever `args` ask for, once the program has run.
fn holders(python: &Python, source: &str, args: &[&str]) -> String {
    let folder = folder_with(FILE, source);
    let mut command = python.inspect(&["--file", FILE, "--holders"]);
    closed_up(&printed(command.args(args).current_dir(&folder)))
}

/// Each way holds the object once, by a path that ends with these steps.
#[track_caller]
fn assert_paths(ways: &[(&str, &[&str])]) {
    for python in readable() {
        for (way, steps) in ways {
            let report = held(python, way);
            let ending = format!("{} -> this Thing\n", steps.join("\n "));
            assert!(report.ends_with(&ending), "{way} should end\n{ending}\n{report}");
            assert_has(&report, &[ONE]);
            assert!(!report.contains("accounted"), "{way}:\n{report}");
            assert_eq!(report.contains(CYCLE), way.ends_with("cycle"), "{report}");
        }
    }
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn a_path_leads_through_containers_and_attributes() {
    assert_paths(&[
        ("a_global", &["from module __main__", "its global kept"]),
        (
            "containers",
            &[
                "its value for 'key' -> list",
                "its item 1 -> tuple",
                "its item 0 -> set",
                "one of its members",
            ],
        ),
        ("a_key", &["its global kept -> dict", "one of its keys"]),
        ("a_value_for_a_wary_key", &["its value for a key (Box)"]),
        ("a_deque", &["collections.deque", "something inside it"]),
        ("an_attribute", &["its global kept -> Box", "its attribute item"]),
        ("an_attribute_after_vars", &["its global kept -> Box", "its attribute item"]),
        ("a_slot", &["its global kept -> Box", "its attribute slot"]),
        (
            "a_class_attribute",
            &["its global Box -> Watched Box", "its attribute shared"],
        ),
        ("a_frozen_heap", &["its global kept -> list", "its item 0"]),
    ]);
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn a_path_leads_through_functions_and_caches() {
    assert_paths(&[
        ("a_default", &["its __defaults__ -> tuple", "its item 0"]),
        ("a_cache", &["a key of its cache -> tuple", "its item 0"]),
        ("a_limited_cache", &["a key of its cache -> tuple", "its item 0"]),
        ("an_answer", &["an answer in its cache"]),
        ("a_cell", &["<lambda>", "its closure's cell for thing"]),
        ("a_method", &["its item 0 -> method Thing.close", "its __self__"]),
        ("a_partial", &["its attribute args -> tuple", "its item 0"]),
        ("a_callback", &["__callback__ -> method Thing.close", "its __self__"]),
    ]);
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn a_path_leads_through_frames_and_threads() {
    assert_paths(&[
        ("a_traceback", &["its variable data"]),
        (
            "a_generator",
            &["generator a_generator.<locals>.produce", "its variable source"],
        ),
        ("a_loop_in_a_generator", &["its item 1"]),
        (
            "a_coroutine",
            &["coroutine a_coroutine.<locals>.serve", "its variable request"],
        ),
        ("another_thread", &["its variable job"]),
        (
            "a_handler_in_a_thread",
            &[
                "from thread 'worker'",
                "the exception that it is handling -> ValueError",
                "its args -> tuple",
                "its item 0",
            ],
        ),
        ("a_thread_local", &["its value for 'item'"]),
        (
            "a_context_variable",
            &[
                "from thread 'MainThread'",
                "its context -> _contextvars.Context",
                "one of its context variables",
            ],
        ),
    ]);
    for python in readable() {
        let frame = "its tb_frame -> frame of a_traceback.<locals>.parse (holders.py:";
        assert_has(&held(python, "a_traceback"), &["its __traceback__", frame]);
        let start =
            "from thread 'worker', which is running another_thread.<locals>.work";
        assert_has(&held(python, "another_thread"), &[start]);
    }
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn it_says_when_only_a_cycle_holds_the_object() {
    assert_paths(&[
        (
            "its_own_cycle",
            &[
                "from itself, round a cycle",
                "its attribute on_close -> method Thing.close",
                "its __self__",
            ],
        ),
        ("another_cycle", &["from list, which is garbage in a cycle", "its item 0"]),
    ]);
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn it_says_what_it_cannot_see_and_what_it_leaves_out() {
    for python in readable() {
        for (way, part) in [
            ("c_code", "1 reference cannot be accounted for."),
            ("c_code_at_a_distance", "from a holder that cannot be seen, by way of"),
            ("nothing", "Only pyobj holds it"),
            ("many", "Not shown: 2 references."),
            ("a_long_chain", "... 986 references later"),
        ] {
            assert_has(&held(python, way), &[part]);
        }
        assert_has(&holders(python, "", &["None"]), &["It is immortal"]);
    }
}

/// A free-threaded build leaves in the header a count that includes the dead instances.
#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn a_class_whose_instances_have_died_is_held_only_by_its_own_cycles() {
    let source = "
import gc, sys, weakref
class Gone: pass
instances = [Gone() for _ in range(5)]
gc.collect()
gc.disable()
gc.callbacks.append(lambda *args: target() and print('collecting', file=sys.stderr))
target = weakref.ref(Gone)
del instances, Gone
import atexit
atexit.register(gc.callbacks.clear)";
    for python in readable() {
        assert_has(&holders(python, source, &["target()"]), &[CYCLE]);
    }
}

/// A `range` is like a NumPy view, in that it holds objects and has no `tp_traverse`.
#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn a_reference_is_found_in_a_struct_that_the_collector_cannot_look_into() {
    for python in readable() {
        let report = holders(python, "span = range(int('7000'), 0)", &["span.start"]);
        assert_has(&report, &[ONE, "its global span -> range\n its attribute start"]);
        let source = "import datetime as d\nzone = d.timezone(d.timedelta(hours=1))";
        let report = holders(python, source, &["zone.utcoffset(None)"]);
        assert_has(&report, &[ONE, "datetime.timezone\n a field in C, at offset"]);
    }
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn an_instance_of_the_class_itself_is_preferred_to_one_of_a_subclass() {
    let source = "
class A: pass
class B(A): pass
class C(B): pass
c, b = C(), B()";
    for python in readable() {
        assert_has(&holders(python, source, &["--instance", "B"]), &[ONE, "global b"]);
        assert_has(&holders(python, source, &["--instance", "A"]), &[ONE]);
    }
}
