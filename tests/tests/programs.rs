//! Python programs print on the model what they printed on CPython, and leak nothing.

use interpreter::{Allocator, Ending, Program, capture, leaks_of};
use pages::{MODELLED, Recording};

#[global_allocator]
static ALLOCATOR: Allocator = Allocator::new(std::alloc::System);

/// What an example in the book may be refused for. Its caption then says so.
const NEEDS_REAL_CPYTHON: [&str; 3] = ["the module ", "vars(complex)", "vars(object)"];

/// The book's examples, less those for the free-threaded build, which is not modelled.
fn examples() -> Vec<Recording> {
    let mut examples = Recording::of_examples(pages::repository());
    examples.retain(|example| example.version() == MODELLED);
    examples
}

fn fault(recording: &Recording, excuses: &[&str]) -> Option<String> {
    let (source, expected) =
        (recording.program().unwrap(), recording.output().unwrap());
    let (output, report) = capture(&recording.name, &source, false);
    let cited = |what| report.errors.contains(&format!("Unsupported: {what}"));
    let excused = excuses.iter().any(cited);
    let mut lines = output.lines().zip(expected.lines()).enumerate();
    if let Some((i, (ours, theirs))) = lines.find(|(_, (ours, theirs))| ours != theirs)
    {
        return Some(format!(
            "line {} of the output is\n  {ours}\nbut in CPython\n  {theirs}",
            i + 1
        ));
    }
    if report.ending == Ending::Unsupported && excused {
        return None;
    }
    if report.ending != Ending::Finished
        || !report.errors.is_empty()
        || output != expected
    {
        return Some(format!(
            "it printed {} of {} lines\n{}",
            output.lines().count(),
            expected.lines().count(),
            report.errors
        ));
    }
    Some(leaks_of(&source))
        .filter(|leaked| !leaked.is_empty())
        .map(|leaked| format!("it leaked {leaked:?}"))
}

fn check(recordings: &[Recording], excuses: &[&str]) {
    assert!(recordings.len() >= 30);
    let faults: Vec<_> = recordings
        .iter()
        .filter_map(|r| Some(format!("{}: {}", r.name, fault(r, excuses)?)))
        .collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}

#[test]
fn every_example_in_the_book_runs_on_the_model() {
    check(&examples(), &NEEDS_REAL_CPYTHON);
}

#[test]
fn every_test_program_prints_what_cpython_prints() {
    check(&Recording::of_programs(pages::repository()), &[]);
}

fn check_every_way(recordings: &[Recording]) {
    let mut faults = Vec::new();
    for recording in recordings {
        let source = recording.program().unwrap();
        let outcome = |specialised, traced| {
            let plain = Program::new(&recording.name, &source);
            let (output, report) = Program { specialised, traced, ..plain }.capture();
            (output, report.ending, report.errors)
        };
        let expected = outcome(true, false);
        for (way, traced) in [("unspecialised", false), ("traced", true)] {
            if outcome(false, traced) != expected {
                faults.push(format!("{}, {way}", recording.name));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn an_example_does_the_same_whether_it_is_run_traced_or_unspecialised() {
    check_every_way(&examples());
}

#[test]
fn a_test_program_does_the_same_whether_it_is_run_traced_or_unspecialised() {
    check_every_way(&Recording::of_programs(pages::repository()));
}

#[test]
fn a_trace_that_is_full_lets_the_program_finish() {
    let (output, report) = capture("", "for i in range(9000): i + 1\nprint(i)", true);
    let trace = report.trace.unwrap();
    assert!(trace.truncated && trace.steps.len() == interpreter::MAX_STEPS);
    assert_eq!((&*output, report.ending), ("8999\n", Ending::Finished));
}

#[test]
fn every_step_of_every_puzzle_has_a_listing_and_a_c_name() {
    let known: Vec<_> = counterparts::counterparts().map(|row| row.anchor).collect();
    let mut examples = examples();
    examples.retain(|example| example.name.ends_with("puzzle.py"));
    assert!(examples.len() >= 10);
    for example in examples {
        let trace = capture("", &example.program().unwrap(), true).1.trace.unwrap();
        assert!(!trace.truncated, "{} is too long to step through", example.name);
        for step in trace.steps.iter().filter(|step| !step.function.is_empty()) {
            assert!(known.contains(&&*step.function), "{}: {step:?}", example.name);
        }
    }
}

/// Without free lists an address is not reused, so some programs print something else.
#[test]
#[ignore = "for .ci/valgrind, which judges what they do to memory"]
fn all_programs_run_without_raising() {
    let root = pages::repository();
    let (examples, programs) = (examples(), Recording::of_programs(root));
    let run_all = || {
        // SAFETY: a panic fails the test, and this thread has the full stack.
        unsafe { interpreter::stay_on_this_thread() };
        for recording in examples.iter().chain(&programs) {
            let (_, report) =
                capture(&recording.name, &recording.program().unwrap(), false);
            assert_ne!(report.ending, Ending::Raised, "{}", report.errors);
        }
    };
    // They share one thread, since valgrind is slow to start each.
    let builder = std::thread::Builder::new().stack_size(interpreter::stack_size());
    std::thread::scope(|scope| drop(builder.spawn_scoped(scope, run_all).unwrap()));
}
