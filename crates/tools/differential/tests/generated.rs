//! Generated programs run cleanly on the model, and print what CPython prints.

use std::env;
use std::path::Path;

use differential::{ANY_KIND, Judge, Model, Oracle, Verdict, Way, shrink};

const WAYS: [Way; 3] = [Way::Audited, Way::Unspecialised, Way::BarelyTraced];

fn program(seed: u64) -> String {
    differential::program(ANY_KIND, seed)
}

fn model(seconds: u64) -> Model {
    Model::start(Path::new(env!("CARGO_BIN_EXE_differential")), seconds).unwrap()
}

fn judge() -> Judge {
    let list =
        env::var_os("PYOBJ_TEST_PYTHONS").expect("PYOBJ_TEST_PYTHONS is not set");
    let found = env::split_paths(&list).find_map(|path| Oracle::start(&path, 60).ok());
    let oracle = found.expect("PYOBJ_TEST_PYTHONS lacks CPython 3.14");
    Judge { oracle, model: model(60) }
}

#[test]
fn a_seed_always_gives_the_same_program() {
    assert_eq!(program(7), program(7));
    assert_ne!(program(7), program(8));
}

#[test]
fn many_programs_have_a_finalizer_and_many_have_none() {
    let with = (0..300).filter(|&seed| program(seed).contains("__del__")).count();
    assert!((100..200).contains(&with), "{with} of 300");
}

#[test]
fn generated_programs_finish_and_leak_nothing() {
    let (mut model, mut finished) = (model(60), 0);
    for seed in 0..250 {
        let outcome = model.run(&program(seed), Way::Audited).unwrap();
        let outcome = outcome.unwrap_or_else(|how| panic!("seed {seed}: {how}"));
        assert_eq!(outcome.leaked, [""; 0], "seed {seed}");
        finished += usize::from(outcome.output.contains("the end\n"));
    }
    assert!(finished >= 240, "only {finished} finished");
}

#[test]
fn no_nonsense_makes_a_parser_of_formats_or_numerals_panic() {
    let (mut model, mut attempts) = (model(60), 0);
    for seed in 0..300 {
        let outcome = model.run(&differential::program("formats", seed), Way::Plain);
        let outcome =
            outcome.unwrap().unwrap_or_else(|how| panic!("seed {seed}: {how}"));
        attempts += outcome.output.lines().count();
    }
    assert!(attempts > 5000, "only {attempts} were made");
}

#[test]
fn an_endless_program_is_stopped_and_the_next_one_runs() {
    let mut model = model(2);
    let endless = model.run("while True: pass", Way::Plain).unwrap();
    assert_eq!(endless.unwrap_err(), "out of time");
    assert_eq!(model.run("print(1)", Way::Plain).unwrap().unwrap().output, "1\n");
}

#[test]
#[ignore = "needs CPython 3.14"]
fn generated_programs_print_what_cpython_prints() {
    let (mut judge, mut agreed) = (judge(), 0);
    for seed in 0..1000 {
        match judge.compare(&program(seed), &WAYS).unwrap() {
            (_, Verdict::Agrees) => agreed += 1,
            (_, Verdict::Refused(_) | Verdict::Unanswered) => {}
            fault => panic!("seed {seed}: {fault:?}"),
        }
    }
    assert!(agreed >= 970, "only {agreed} were compared to the end");
}

#[test]
#[ignore = "needs CPython 3.14"]
fn a_disagreement_is_found_and_cut_down() {
    // The oracle runs a program with `exec`, and so gives it no `__spec__`.
    let telling = "print('__spec__' in globals())\nprint('the end')";
    let program = program(1).replace("print('the end')", telling);
    let mut judge = judge();
    let (way, verdict) = judge.compare(&program, &WAYS).unwrap();
    let (small, verdict) = shrink(&mut judge, &program, way, verdict).unwrap();
    assert_eq!(small, telling);
    assert_eq!(
        verdict,
        Verdict::Differs { model: "True".into(), cpython: "False".into() }
    );
}
