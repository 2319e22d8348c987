//! `pyobj trace`: records the part of a run that was asked for, and prints it.

use interpreter::{MAX_STEPS, Program, Report, Run, Start, Trace};
use serde_json::json;

use crate::failure::{EXIT_CODES, Failure, print};
use crate::memory::with_stack;
use crate::run;
use crate::script::Script;
use crate::tree::{Tree, c_name};

const EXAMPLES: &str = "\
Examples:
  pyobj trace shapes.py
  pyobj trace --line 12 shapes.py
  pyobj trace --line 12 --time 500 shapes.py
  pyobj trace --error shapes.py
  pyobj trace --line 12 --library shapes.py
  echo 'x = 1; x + 2.5' | pyobj trace --json -";

/// Run a Python program, and show why each line came out as it did
///
/// Under a statement, what decided it follows a `*`, with the page of the book that explains
/// it. Then come its steps, each with the program's line on the left and CPython's function
/// on the right. What the program prints follows a `>`.
#[derive(clap::Args)]
#[command(after_help = format!("{EXAMPLES}\n\n{EXIT_CODES}"))]
pub struct Args {
    #[command(flatten)]
    script: Script,

    /// Show only the steps of this line, and whatever they call
    #[arg(short, long, value_name = "NUMBER", group = "place")]
    line: Option<u32>,

    /// Show only one time that the line ran: its number, from 1, or `last`
    #[arg(short, long, value_name = "WHICH", requires = "line", value_parser = time)]
    time: Option<Time>,

    /// Start at the statement whose error ended the program
    #[arg(short, long, group = "place")]
    error: bool,

    /// Go on from where a full trace stopped. It gives the number
    #[arg(long, value_name = "MARK", group = "place")]
    from: Option<u64>,

    /// Show the routine steps too, such as allocating and freeing
    #[arg(short, long)]
    routine: bool,

    /// Go into the library, and any other module, and show each statement that it runs
    #[arg(long)]
    library: bool,

    /// Print one JSON object, with every step, routine or not, and the objects
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy)]
enum Time {
    Number(u64),
    Last,
}

fn time(word: &str) -> Result<Time, &'static str> {
    match word.parse() {
        Ok(number @ 1..) => Ok(Time::Number(number)),
        _ if word == "last" => Ok(Time::Last),
        _ => Err("it has to be a number from 1 up, or `last`"),
    }
}

/// What came of one run.
struct Recording {
    output: String,
    report: Report,
    trace: Trace,
}

impl Recording {
    fn of(program: &Program, start: Start) -> Self {
        let (output, mut report) = Program { start, ..program.clone() }.capture();
        Self { output, trace: report.trace.take().unwrap_or_default(), report }
    }

    /// With no steps, to learn how often each line runs and where the program fails.
    fn survey(program: &Program) -> Self {
        Self::of(program, Start::Mark(u64::MAX))
    }

    /// Another run would go on past the place where Ctrl-C stopped this one.
    fn was_cut_short(&self) -> bool {
        self.report.exit_code == 130
    }
}

fn record(args: &Args, program: &Program) -> Recording {
    let run = |line, time| Recording::of(program, Start::Run(Run { line, time }));
    match args.line.zip(args.time) {
        Some((line, Time::Number(time))) => run(line, time),
        Some((line, Time::Last)) => match Recording::survey(program) {
            survey if survey.was_cut_short() || survey.trace.runs_of(line) == 0 => {
                survey
            }
            survey => run(line, survey.trace.runs_of(line)),
        },
        None if args.error => up_to_the_error(program),
        None => Recording::of(program, args.from.map_or(Start::Beginning, Start::Mark)),
    }
}

/// Starts as far before the error as leaves room for it, so as to have its whole statement.
fn up_to_the_error(program: &Program) -> Recording {
    let mut latest = Recording::survey(program);
    for lead in [600, 60, 0] {
        match latest.trace.failure {
            Some(failure) if failure.step.is_none() && !latest.was_cut_short() => {
                let start = Start::Mark(failure.mark.saturating_sub(lead));
                latest = Recording::of(program, start);
            }
            _ => break,
        }
    }
    latest
}

/// The position of the step at which the line that failed began to run.
fn failing_statement(trace: &Trace) -> Option<usize> {
    let failure = trace.failure?;
    let before = &trace.steps[..=failure.step?];
    before.iter().rposition(|step| step.line == failure.line && step.time.is_some())
}

pub fn main(args: &Args) -> Result<(), Failure> {
    let (name, source) = args.script.read()?;
    let lines = source.lines().flat_map(|line| line.split('\r')).count();
    if let Some(line) = args.line.filter(|&line| line == 0 || line as usize > lines) {
        return Err(Failure::Usage(format!("{name} has no line {line}")));
    }
    run::catch_ctrl_c();
    // Each run gets a thread of its own. This sees that there is room for one.
    with_stack(|| ());
    let program = Program {
        traced: true,
        line: args.line,
        library: args.library,
        ..args.script.program(&name, &source)
    };
    let mut recording = record(args, &program);
    let is_part = args.line.is_some() || recording.trace.start > Some(1);
    if is_part && !recording.was_cut_short() {
        // What was unusual before this part was not recorded with it.
        let whole = Recording::of(&Program { line: None, ..program }, Start::Beginning);
        recording.trace.notable = whole.trace.notable;
    }
    let Recording { output, trace, .. } = &recording;
    let text = if args.json {
        as_json(&recording)
    } else {
        let first = failing_statement(trace).filter(|_| args.error).unwrap_or(0);
        let (line, shows_routine) = (args.line, args.routine);
        Tree { trace, output, first, line, shows_routine }.text()
    };
    print(text.as_bytes())?;
    if let Some(note) = shortfall(args, &recording) {
        recording.report.errors += &format!("pyobj: {note}\n");
    }
    run::conclude(&recording.report)
}

fn as_json(Recording { output, report, trace }: &Recording) -> String {
    let mut all = json!(trace);
    let steps = all["steps"].as_array_mut().into_iter().flatten();
    for (value, step) in steps.zip(&trace.steps) {
        value["c_function"] = json!(c_name(step));
    }
    all["ending"] = json!(report.ending);
    all["output"] = json!(output);
    all["errors"] = json!(report.errors);
    format!("{all}\n")
}

/// Why the trace has less than was asked for, if it has, and how to see the rest.
fn shortfall(args: &Args, recording: &Recording) -> Option<String> {
    let trace = &recording.trace;
    let runs = args.line.map(|line| (line, trace.runs_of(line)));
    if trace.truncated {
        // If one operation has filled the trace, the rest of it has to be passed over.
        let last = trace.steps.iter().rev().find_map(|step| step.mark).unwrap_or(0);
        let next = last + u64::from(trace.start == Some(last));
        let choice = match runs {
            Some((_, runs @ 2..)) if args.time.is_none() => {
                format!("one of the line's {runs} times with --time")
            }
            _ => "a line with --line".into(),
        };
        return Some(format!(
            "only the first {MAX_STEPS} steps were recorded. Choose {choice}, or go on with \
             --from {next}."
        ));
    }
    match runs {
        _ if !trace.steps.is_empty() || recording.was_cut_short() => None,
        Some((line, 0)) => Some(format!("no statement on line {line} was run")),
        Some((line, 1)) => Some(format!("line {line} ran only once")),
        Some((line, runs)) => Some(format!("line {line} ran only {runs} times")),
        // A program that does not compile has said so.
        None if trace.runs.is_empty() && recording.report.exit_code != 0 => None,
        None if args.error => Some("no error ended the program".into()),
        None => args.from.map(|mark| format!("the program ended before mark {mark}")),
    }
}
