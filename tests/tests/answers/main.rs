//! What a trace says about puzzling programs.
//!
//! In each program, a comment `#: words` after a line asks for those words in the answer to
//! its last run, `#< 3` that the answer points back to line 3, and `#> words` for them in one
//! of its steps. After `#!` come words that must be in neither. `#^ words` asks for them
//! among the unusual things before that run, and `#~ words` that they are not there.

mod attributes;
mod calls;
mod iterators;
mod library;
mod lifetimes;
mod omissions;
mod values;

use std::fs;

use interpreter::{Program, Reason, Run, SECTIONS, Start, Step, Trace};
use pages::{Recording, repository};

#[global_allocator]
static ALLOCATOR: interpreter::Allocator =
    interpreter::Allocator::new(std::alloc::System);

fn traced(source: &str) -> Program<'_> {
    Program { traced: true, ..Program::new("t.py", source) }
}

fn trace_of(program: Program) -> Trace {
    program.capture().1.trace.unwrap()
}

/// The steps of one run of a line, recorded with nothing before them.
fn steps_of(source: &str, run: Run) -> Vec<Step> {
    let (start, line) = (Start::Run(run), Some(run.line));
    trace_of(Program { start, line, ..traced(source) }).steps
}

fn check(source: &str) {
    let Trace { runs, notable, .. } = trace_of(traced(source));
    let mut checked = 0;
    for (line, text) in (1..).zip(source.lines()).filter(|(_, text)| text.contains('#'))
    {
        let steps = steps_of(source, Run { line, time: runs[line as usize - 1] });
        let answer = &steps[0].answer;
        let says = |words| answer.iter().any(|reason| reason.text.contains(words));
        let shows = |words| steps.iter().any(|step| step.text.contains(words));
        let earlier = notable.iter().filter(|each| Some(each.mark) < steps[0].mark);
        let earlier = Vec::from_iter(
            earlier.map(|each| format!("{}: {}", each.place, each.reason.text)),
        );
        let recalls = |words| earlier.iter().any(|text| text.contains(words));
        for wish in text.split(" #").skip(1) {
            let (kind, words) = (&wish[..1], wish[1..].trim());
            let is_met = match kind {
                ":" => says(words),
                ">" => shows(words),
                "^" => recalls(words),
                "~" => !recalls(words),
                "!" => !says(words) && !shows(words),
                "<" => answer
                    .iter()
                    .any(|r| r.earlier.map(|run| run.line) == words.parse().ok()),
                other => panic!("#{other} means nothing"),
            };
            let said = Vec::from_iter(answer.iter().map(|reason| &reason.text));
            let shown = Vec::from_iter(steps.iter().map(|step| &step.text));
            assert!(
                is_met,
                "line {line}, #{wish}\n{said:#?}\n{shown:#?}\n{earlier:#?}"
            );
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn every_section_is_in_the_book() {
    for section in SECTIONS {
        let (page, anchor) = section.split_once('#').unwrap_or((section, ""));
        let path = repository().join("src").join(page).with_extension("md");
        let text = fs::read_to_string(path).expect(section);
        assert!(
            anchor.is_empty() || xtask::headings::find(&text, anchor).is_some(),
            "{section}"
        );
    }
}

#[test]
fn the_answers_to_the_books_mistakes_are_short_and_rest_on_the_trace() {
    let known = Vec::from_iter(counterparts::counterparts().map(|row| row.anchor));
    let mut examples = Recording::of_examples(repository());
    examples.retain(|example| example.name.contains("appendix/wrong/"));
    assert!(examples.len() > 80);
    for example in examples {
        let Trace { steps, runs, .. } = trace_of(traced(&example.program().unwrap()));
        for step in &steps {
            let is_listed =
                step.function.is_empty() || known.contains(&&*step.function);
            assert!(is_listed && step.answer.len() <= 5, "{}: {step:?}", example.name);
            assert!(
                !(step.routine && step.mark.is_some()),
                "{}: {step:?}",
                example.name
            );
            for Reason { text, step, earlier, .. } in &step.answer {
                let has_run =
                    |run: Run| (1..=runs[run.line as usize - 1]).contains(&run.time);
                let is_sound = step.is_some_and(|i| i < steps.len())
                    && earlier.is_none_or(has_run);
                assert!(
                    is_sound && text.matches('`').count() % 2 == 0,
                    "{}: {text}",
                    example.name
                );
            }
        }
    }
}

#[test]
fn bookkeeping_is_routine_and_decisions_are_not() {
    let steps = trace_of(traced("class Dog:\n    legs = 4\nDog().legs\n")).steps;
    let is_routine =
        |words| steps.iter().find(|s| s.text.contains(words)).unwrap().routine;
    assert!(is_routine("Allocate a `Dog`") && is_routine("`tp_call`"));
    assert!(!is_routine("`Dog` has it") && !is_routine("The result is `4`"));
}

#[test]
fn a_line_repeats_the_surprise_in_the_line_that_it_points_back_to() {
    let source = "row = [1, 2, 2]\nfor n in row:\n    row.remove(n)\nprint(row)\n";
    let steps = trace_of(traced(source)).steps;
    let answer = &steps.iter().find(|step| step.line == 4).unwrap().answer;
    let recalled = &answer.last().unwrap().text;
    assert!(
        recalled.starts_with("Back on line 3: A loop is going through `row`"),
        "{answer:?}"
    );
}

#[test]
fn a_store_is_found_after_more_objects_than_are_remembered() {
    let source = "\
class Box:
    def __init__(self, n):
        self.n = n
early = Box(1000)
crowd = [Box(n) for n in range(60_000)]
late = Box(0)
late.n = 2000
print(early.n, crowd[-1].n)
";
    let steps = steps_of(source, Run { line: 8, time: 1 });
    let earlier =
        Vec::from_iter(steps[0].answer.iter().filter_map(|reason| reason.earlier));
    for time in [1, 60_001] {
        assert!(earlier.contains(&Run { line: 3, time }), "{earlier:?}");
    }
}

#[test]
fn explaining_runs_none_of_the_programs_code() {
    let source = "\
class Loud(list):
    def __getattribute__(self, name):
        print('read', name)
        return super().__getattribute__(name)
    def __repr__(self): print('repr')
    def __iter__(self): print('iter')
    def __len__(self): print('len')
    def __eq__(self, other): print('eq')
    def __hash__(self):
        print('hash')
        return hash('name')
one = other = Loud([[]])
one.__dict__[one] = 1
one.append(other)
table = {one: one}
other.size = one in table
del one, other
";
    let plain = Program::new("t.py", source).capture().0;
    assert!(plain.contains("hash"));
    assert_eq!(traced(source).capture().0, plain);
}
