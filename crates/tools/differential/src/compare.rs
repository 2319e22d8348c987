//! Running one program on both sides.

use anyhow::Result;

use crate::{Model, Oracle, Outcome, Way};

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
    /// It panicked, crashed or ran out of time.
    BreaksDown(String),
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
    output.split_inclusive(END).next().unwrap_or("").lines().map(|line| {
        let mut parts = line.split("0x");
        let first = parts.next().unwrap_or("").to_owned();
        let is_digit = |c: char| c.is_ascii_hexdigit();
        parts.fold(first, |text, part| text + "0x" + part.trim_start_matches(is_digit))
    })
}

/// The two sides.
pub struct Judge {
    /// The one that is right.
    pub oracle: Oracle,
    /// The one that is on trial.
    pub model: Model,
}

impl Judge {
    /// Runs a program on CPython, and on the model in each of `ways` until one disagrees.
    /// Gives the last that it tried, and the verdict on that.
    pub fn compare(&mut self, program: &str, ways: &[Way]) -> Result<(Way, Verdict)> {
        let mut last = (ways[0], Verdict::Unanswered);
        if let Some(expected) =
            self.oracle.run(program)?.filter(|text| text.contains(END))
        {
            for &way in ways {
                let outcome = self.model.run(program, way)?;
                last = (
                    way,
                    outcome.map_or_else(Verdict::BreaksDown, |o| weigh(o, &expected)),
                );
                if last.1 != Verdict::Agrees {
                    break;
                }
            }
        }
        Ok(last)
    }
}

fn weigh(Outcome { output, refusal, leaked }: Outcome, expected: &str) -> Verdict {
    let (mut ours, mut theirs) = (lines(&output), lines(expected));
    loop {
        match (ours.next(), theirs.next()) {
            (None, _) if let Some(what) = refusal => return Verdict::Refused(what),
            (None, None) if leaked.is_empty() => return Verdict::Agrees,
            (None, None) => return Verdict::Leaks(leaked),
            (model, cpython) if model != cpython => {
                let [model, cpython] = [model, cpython].map(Option::unwrap_or_default);
                return Verdict::Differs { model, cpython };
            }
            _ => {}
        }
    }
}
