//! Running one program on both sides.

use anyhow::Result;
use interpreter::{Ending, audit, capture};

use crate::Oracle;

/// A program's last line of output. What dies after it depends on how it was started.
const END: &str = "the end\n";

/// How the model did on one program.
#[derive(Debug, PartialEq)]
pub enum Verdict {
    /// It printed what CPython printed.
    Agrees,
    /// It agreed until it came to this, which it lacks.
    Refused(String),
    /// CPython itself did not get to the end.
    Unanswered,
    /// It left objects of these types alive.
    Leaks(Vec<String>),
    /// The first line on which the two differ.
    Differs {
        /// What the model printed.
        model: String,
        /// What CPython printed.
        cpython: String,
    },
}

/// The lines up to [`END`], without addresses.
fn lines(output: &str) -> impl Iterator<Item = String> {
    output.split(END).next().unwrap_or("").lines().map(|line| {
        let mut parts = line.split("0x");
        let first = parts.next().unwrap_or("").to_owned();
        let is_digit = |c: char| c.is_ascii_hexdigit();
        parts.fold(first, |text, part| text + "0x" + part.trim_start_matches(is_digit))
    })
}

/// Runs a program on the model and on CPython. Looking for leaks makes it slower.
pub fn compare(
    program: &str,
    oracle: &mut Oracle,
    seek_leaks: bool,
) -> Result<Verdict> {
    let Some(expected) = oracle.run(program)?.filter(|text| text.contains(END)) else {
        return Ok(Verdict::Unanswered);
    };
    let (output, report, leaked) = if seek_leaks {
        audit(program)
    } else {
        let (output, report) = capture("", program, false);
        (output, report, Vec::new())
    };
    let (mut ours, mut theirs) = (lines(&output), lines(&expected));
    Ok(loop {
        match (ours.next(), theirs.next()) {
            (None, _) if report.ending == Ending::Unsupported => {
                break Verdict::Refused(
                    report.errors.lines().last().unwrap_or("").into(),
                );
            }
            (None, None) if leaked.is_empty() => break Verdict::Agrees,
            (None, None) => break Verdict::Leaks(leaked),
            (model, cpython) if model != cpython => {
                let [model, cpython] = [model, cpython].map(Option::unwrap_or_default);
                break Verdict::Differs { model, cpython };
            }
            _ => {}
        }
    })
}
