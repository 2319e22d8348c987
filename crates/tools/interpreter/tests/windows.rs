//! Any part of a long run can be recorded.

use std::sync::Mutex;

use interpreter::{Ending, MAX_STEPS, Program, Run, Start, Step, Trace};

const LONG: &str = "\
class Box:
    def __init__(self, n):
        self.n = n
    @property
    def double(self):
        return self.n * 2
def total(count):
    return sum(Box(i).double for i in range(count))
for count in 300, 40_000:
    print(total(count))
";

fn traced(source: &str) -> Program<'_> {
    Program { traced: true, ..Program::new("t.py", source) }
}

fn from(start: Start, source: &str) -> Trace {
    Program { start, ..traced(source) }.capture().1.trace.unwrap()
}

fn run(line: u32, time: u64) -> Start {
    Start::Run(Run { line, time })
}

fn says(trace: &Trace, words: &str) -> bool {
    trace.steps.iter().any(|step| step.text.contains(words))
}

#[test]
fn a_trace_counts_every_run_of_every_line_however_soon_it_is_full() {
    let trace = from(Start::Beginning, LONG);
    assert!(trace.truncated);
    assert_eq!([3, 6, 9, 10].map(|line| trace.runs[line - 1]), [40_300, 40_300, 1, 2]);
}

#[test]
fn a_recording_starts_at_any_time_that_a_line_ran() {
    let (output, report) = Program { start: run(6, 30_301), ..traced(LONG) }.capture();
    let trace = report.trace.unwrap();
    assert_eq!((&*output, report.ending), ("89700\n1599960000\n", Ending::Finished));
    let first = &trace.steps[0];
    assert_eq!((first.line, first.time, first.printed), (6, Some(30_301), 6));
    assert_eq!((first.mark, &*trace.callers), (trace.start, &[8, 8, 10][..]));
    // The read of `double` began before the recording did, and ends in it.
    let results = trace.steps.iter().filter(|step| step.text.contains("is `60000`"));
    assert_eq!(Vec::from_iter(results.map(|step| step.line))[..2], [6, 8]);
}

#[test]
fn a_later_window_has_the_same_steps_where_it_overlaps_an_earlier_one() {
    let outline = |steps: &[Step]| {
        let marked = steps.iter().filter(|step| step.mark.is_some()).take(30);
        Vec::from_iter(
            marked.map(|s| (s.mark, s.time, s.line, s.depth, s.text.clone())),
        )
    };
    let source = LONG.replace("40_000", "1");
    let whole = from(Start::Beginning, &source).steps;
    let marks = whole.iter().enumerate().filter_map(|(i, step)| Some((i, step.mark?)));
    for (i, mark) in marks.take(40) {
        assert_eq!(
            outline(&from(Start::Mark(mark), &source).steps),
            outline(&whole[i..])
        );
    }
}

#[test]
fn a_recording_can_start_beyond_a_statement_that_is_too_long_for_one() {
    let first = |start| {
        let trace = from(start, LONG);
        let step = &trace.steps[0];
        ((step.line, step.time), trace.start.unwrap(), trace.previous)
    };
    let (_, call, _) = first(run(10, 1));
    let (place, _, previous) = first(Start::After(call));
    assert_eq!((place, previous), ((9, None), Some(call)), "the loop's next item");
    let (_, getter, _) = first(run(6, 7));
    assert_eq!(first(Start::Outside(getter)).0.0, 8);
    let (_, whole_loop, _) = first(run(9, 1));
    let end = from(Start::After(whole_loop), LONG);
    assert_eq!((&*end.steps[0].text, end.steps.len()), ("The program has ended.", 1));
}

#[test]
fn a_line_on_which_no_statement_begins_can_be_reached() {
    let source = "\
for i in range(3000):
    if i < 0:
        pass
    elif i % 2:
        sorted([i], key=
            lambda n: -n)
";
    let trace = from(run(6, 1500), source);
    assert_eq!((trace.runs[3], trace.runs[5]), (3000, 1500));
    assert!(trace.steps[0].text.contains("`-n`") && says(&trace, "`-2999`"));
}

#[test]
fn a_place_that_the_program_never_reaches_has_no_steps() {
    let trace = from(run(2, 4), "for i in 1, 2, 3:\n    pass\n");
    assert_eq!((trace.start, trace.steps.len(), trace.runs), (None, 0, vec![1, 3]));
}

#[test]
fn one_line_is_recorded_each_time_or_just_once() {
    let source = "for i in range(4):\n    i * 1000\n    pass\n";
    let times = |start| {
        let program = Program { line: Some(2), start, ..traced(source) };
        let steps = program.capture().1.trace.unwrap().steps;
        assert!(steps.iter().all(|step| step.line == 2));
        Vec::from_iter(steps.iter().filter_map(|step| step.time))
    };
    assert_eq!(times(Start::Beginning), [1, 2, 3, 4]);
    assert_eq!(times(run(2, 3)), [3]);
}

#[test]
fn the_failure_is_where_the_uncaught_error_was_first_raised() {
    let source = "\
def share(n):
    return 100 // (9000 - n)
try:
    [share(n) for n in range(10_000)]
finally:
    try:
        {}[0]
    except KeyError:
        pass
";
    let failure = from(Start::Beginning, source).failure.unwrap();
    assert_eq!((failure.line, failure.step), (2, None));
    let trace = from(Start::Mark(failure.mark - 5), source);
    let step = &trace.steps[trace.failure.unwrap().step.unwrap()];
    assert!(step.line == 2 && step.text.contains("ZeroDivisionError"), "{step:?}");
    assert!(says(&trace, "nothing caught the `ZeroDivisionError`"));
}

#[test]
fn an_error_in_the_library_is_the_failure_of_the_line_that_called_it() {
    let source = "import fractions\nx = 1\nfractions.Fraction(1, 0)\n";
    assert_eq!(from(Start::Beginning, source).failure.unwrap().line, 3);
}

#[test]
fn a_caught_error_or_an_exit_is_no_failure() {
    for source in ["try: 1 / 0\nexcept Exception: pass", "raise SystemExit(2)"] {
        assert_eq!(from(Start::Beginning, source).failure, None);
    }
}

#[test]
fn a_program_that_is_stopped_says_why_and_where() {
    let no_room = std::io::Cursor::new([0; 8]);
    let report = traced("while True:\n    print('again')").run(no_room, None);
    let trace = report.trace.unwrap();
    assert!(says(&trace, "printed too much") && !says(&trace, "Unsupported"));
    assert_eq!(trace.failure.unwrap().line, 2);
    let trace = from(Start::Beginning, "x = 1\nimport socket");
    assert!(says(&trace, "lacks the module socket"));
    assert_eq!(trace.failure.unwrap().line, 2);
}

#[test]
fn a_full_trace_is_handed_over_before_the_program_ends() {
    static SEEN: Mutex<Vec<(usize, u64)>> = Mutex::new(Vec::new());
    let tell =
        |early: &Trace| SEEN.lock().unwrap().push((early.steps.len(), early.runs[1]));
    let source = "for i in range(50_000):\n    pass";
    Program { when_full: Some(tell), ..traced(source) }.capture();
    let seen = SEEN.lock().unwrap();
    assert!(matches!(seen[..], [(MAX_STEPS, ..5000)]), "{seen:?}");
}
