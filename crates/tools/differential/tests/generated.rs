//! Generated programs run cleanly on the model, and print what CPython prints.

use std::env;

use differential::{Oracle, Verdict, compare, program, shrink};
use interpreter::{Ending, audit};

/// What a generated program may be refused for. Each is rare.
fn is_known_gap(errors: &str) -> bool {
    ["a dict whose __iter__", "bad bases under", "is given up"]
        .iter()
        .any(|words| errors.contains(words))
}

fn oracle() -> Oracle {
    let list =
        env::var_os("PYOBJ_TEST_PYTHONS").expect("PYOBJ_TEST_PYTHONS is not set");
    let found = env::split_paths(&list).find_map(|python| Oracle::start(&python).ok());
    found.expect("PYOBJ_TEST_PYTHONS lacks CPython 3.14")
}

#[test]
fn a_seed_always_gives_the_same_program() {
    assert_eq!(program(7), program(7));
    assert_ne!(program(7), program(8));
}

#[test]
fn generated_programs_finish_and_leak_nothing() {
    for seed in 0..250 {
        let (output, report, leaked) = audit(&program(seed));
        assert_eq!(report.ending, Ending::Finished, "seed {seed}: {}", report.errors);
        assert!(output.contains("the end\n"), "seed {seed}");
        assert_eq!(leaked, [""; 0], "seed {seed}");
    }
}

#[test]
#[ignore = "needs CPython 3.14"]
fn generated_programs_print_what_cpython_prints() {
    let mut oracle = oracle();
    for seed in 0..2000 {
        match compare(&program(seed), &mut oracle, true).unwrap() {
            Verdict::Agrees => {}
            Verdict::Refused(what) if is_known_gap(&what) => {}
            fault => panic!("seed {seed}: {fault:?}"),
        }
    }
}

#[test]
#[ignore = "needs CPython 3.14"]
fn a_disagreement_is_found_and_cut_down() {
    // The oracle runs a program with `exec`, and so gives it no loader.
    let telling = "print(globals().get('__loader__') is None)";
    let program =
        program(1).replace("print('the end')", &format!("{telling}\nprint('the end')"));
    let mut oracle = oracle();
    let verdict = compare(&program, &mut oracle, false).unwrap();
    assert_eq!(
        verdict,
        Verdict::Differs { model: "False".into(), cpython: "True".into() }
    );
    let small = shrink(&program, &verdict, &mut oracle).unwrap();
    assert!(small.contains(telling) && small.lines().count() < 10, "{small}");
}
