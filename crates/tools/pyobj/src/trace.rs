//! `pyobj trace`: prints the steps of a run.

use std::fmt::Write;

use interpreter::{MAX_STEPS, Program, Step};
use serde_json::json;

use crate::failure::{EXIT_CODES, Failure, print};
use crate::run;
use crate::script::Script;

const EXAMPLES: &str = "\
Examples:
  pyobj trace shapes.py
  pyobj trace --line 12 shapes.py
  pyobj trace --line 12 --library shapes.py
  echo 'x = 1; x + 2.5' | pyobj trace --json -";

/// Run a Python program, and show each decision that the object model makes
///
/// Each step has the program's line on the left and CPython's function on the right.
/// What the program prints follows a `>`.
#[derive(clap::Args)]
#[command(after_help = format!("{EXAMPLES}\n\n{EXIT_CODES}"))]
pub struct Args {
    #[command(flatten)]
    script: Script,

    /// Show only the steps of this line, and whatever they call
    #[arg(short, long, value_name = "NUMBER")]
    line: Option<u32>,

    /// Go into the library, and any other module, and show each statement that it runs
    #[arg(long)]
    library: bool,

    /// Print one JSON object: ending, output, errors, truncated, steps and objects
    #[arg(long)]
    json: bool,
}

pub fn main(args: &Args) -> Result<(), Failure> {
    let (name, source) = args.script.read()?;
    if let Some(line) =
        args.line.filter(|&line| line == 0 || line as usize > source.lines().count())
    {
        return Err(Failure::Usage(format!("{name} has no line {line}")));
    }
    let (output, mut report) = Program {
        traced: true,
        line: args.line,
        library: args.library,
        ..args.script.program(&name, &source)
    }
    .capture();
    let trace = report.trace.take().unwrap_or_default();
    let text = if args.json {
        let mut steps = json!(trace.steps);
        for (value, step) in
            steps.as_array_mut().into_iter().flatten().zip(&trace.steps)
        {
            value["c_function"] = json!(c_name(step));
        }
        let (ending, errors, truncated, objects) =
            (report.ending, &report.errors, trace.truncated, &trace.objects);
        format!(
            "{}\n",
            json!({"ending": ending, "output": output, "errors": errors, "truncated": truncated, "steps": steps, "objects": objects})
        )
    } else {
        tree(&trace.steps, &output, args.line.is_none())
    };
    print(text.as_bytes())?;
    if trace.truncated {
        report.errors += &format!(
            "pyobj: only the first {MAX_STEPS} steps were recorded. Choose a line with --line.\n"
        );
    } else if let Some(line) = args.line.filter(|_| trace.steps.is_empty()) {
        report.errors += &format!("pyobj: nothing on line {line} was run\n");
    }
    run::conclude(&report)
}

fn c_name(step: &Step) -> Option<&'static str> {
    counterparts::counterparts()
        .find(|row| row.anchor == step.function)
        .map(|row| row.c_name)
}

fn tree(steps: &[Step], output: &str, whole: bool) -> String {
    let (output, mut text): (Vec<_>, _) =
        (output.encode_utf16().collect(), String::new());
    let outermost = steps.iter().map(|step| step.depth).min().unwrap_or(0);
    let mut shown = 0;
    for step in steps {
        let indent = "  ".repeat((step.depth - outermost).min(40));
        // Between two runs of a chosen line, the printing was some other line's.
        if whole || step.depth > outermost {
            for line in String::from_utf16_lossy(&output[shown..step.printed]).lines() {
                let _ = writeln!(text, "      {indent}> {line}");
            }
        }
        shown = step.printed;
        let function =
            c_name(step).map(|name| format!("  [{name}]")).unwrap_or_default();
        let _ = writeln!(
            text,
            "{:4}  {indent}{}{function}",
            step.line,
            step.text.replace('\n', " ")
        );
    }
    // What came after the trace was full.
    if whole {
        for line in String::from_utf16_lossy(&output[shown..]).lines() {
            let _ = writeln!(text, "      > {line}");
        }
    }
    text
}
