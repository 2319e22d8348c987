//! What `pyobj inspect` says of the objects that the book's structs do not fit.

use regex::Regex;

use crate::inspect::{assert_agrees, assert_has, printed, program, read};
use crate::pythons::{python, readable};

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn each_total_is_what_tracemalloc_measures() {
    let file = program("sizes.py");
    let listing = ["--file", &file, "print(*KINDS, sep='\\n', end='\\n\\n')"];
    let listing = printed(&mut python("3.14").inspect(&listing));
    let (kinds, _) = listing.split_once("\n\n").unwrap();
    let figures = Regex::new(r"^(\d+)\n.*\nsize: (at least )?(\d+) bytes").unwrap();
    for python in readable() {
        for kind in kinds.lines() {
            let expression = format!("measured({kind:?})");
            let report = printed(&mut python.inspect(&["--file", &file, &expression]));
            let found = figures.captures(&report).unwrap();
            assert_eq!(found[1], found[3], "{kind}:\n{report}");
            // 3.12 keeps no record of the room that an early instance was given.
            let may_be_unsure = python.version == "3.12" && kind.ends_with("its class");
            assert!(found.get(2).is_none() || may_be_unsure, "{kind}:\n{report}");
        }
    }
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn an_instance_shows_its_attributes_by_name_wherever_they_are() {
    let source = "
import weakref
class Base: __slots__ = ('fixed', 'unset')
class Child(Base): pass
class Plain: pass
child, plain, value = Child(), Plain(), 2.5
child.fixed = child.gr\u{f6}\u{df}e = plain.inline = value
watch = weakref.ref(plain)";
    let of_child = "
print(f'.fixed {id(value):#x} float 2.5\\n.unset NULL\\ngr\u{f6}\u{df}e')";
    let of_plain = "
print(f'.inline {id(value):#x} float 2.5\\n__weakref__ {id(watch):#x}')";
    for python in readable() {
        assert_agrees(&python.version, &[source, of_child].concat(), "child");
        assert_agrees(&python.version, &[source, of_plain].concat(), "plain");
    }
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn strings_containers_and_functions_show_their_insides() {
    let cases = [
        r#"x = 'snake ' + chr(0x1f40d)
print(f"length 7\nhash {hash(x)}\nkind 4, compact\n{x!r} and a zero")"#,
        r#"x = {1: 2, 2.5: None, 3: 4}; del x[1]
print(f"ma_used 2\nentries[0] deleted\nfloat 2.5: {id(None):#x} NoneType, hash {hash(2.5)}")"#,
        r#"x = {3, 5}; x.remove(5)
print(f"used 1\nsmalltable[3] {id(3):#x} int 3, hash 3\nsmalltable[5] removed")"#,
        r#"x = []; x.append(2.5)
print(f"allocated 4\n0..8 [0] {id(x[0]):#x} float 2.5\n8..32 ... room for 3 more")"#,
        r#"def x(a=1): pass
print(f"func_code {id(x.__code__):#x} code x\nfunc_defaults {id(x.__defaults__):#x} tuple")"#,
    ];
    for python in readable() {
        cases.iter().for_each(|source| assert_agrees(&python.version, source, "x"));
    }
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn flags_are_spelled_out() {
    for python in readable() {
        let read = |expression| read(&python.version, "def f(*a): yield", expression);
        assert_has(&read("[]"), &["flags of list", "HAVE_GC", "LIST_SUBCLASS"]);
        assert_has(
            &read("f.__code__"),
            &["(OPTIMIZED, NEWLOCALS, VARARGS, GENERATOR)"],
        );
    }
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn a_free_threaded_header_has_a_count_in_two_parts() {
    let source = "
import threading
x = []
mine, theirs = [x] * 3, []
thread = threading.Thread(target=lambda: theirs.extend([x] * 5))
thread.start()
thread.join()";
    for python in readable().filter(|python| python.version.ends_with('t')) {
        let parts = [
            "count: 10 (5 local + 5 shared)",
            "(the main thread)",
            "10..11 ob_mutex 0 (unlocked)",
            "11..12 ob_gc_bits 1 (TRACKED)",
            "12..16 ob_ref_local 5",
            "16..24 ob_ref_shared 21 (count 5, MAYBE_WEAKREF)",
        ];
        assert_has(&read(&python.version, source, "x"), &parts);
    }
}
