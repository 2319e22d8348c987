//! What was unusual in a run.
//!
//! When the surprise is that something did not happen, no value leads back from the line that
//! shows it to the line that caused it. So these are offered beside the answer of every later
//! line, with no claim that they bear on it.

use compiler::{Instruction, MarkKind};

use super::answer::{Finding, Kind, Site};
use super::history::Moment;
use super::wording::{and, capitalised, code_title};
use super::{Notable, Reason, topics, window};
use crate::prelude::*;

const MOST: usize = 100;

/// The first of each kind.
#[derive(Default)]
pub struct Notes(Vec<(Kind, Notable)>);

impl Notes {
    pub fn offer(&mut self, finding: &Finding, site: &Site, at: Moment) {
        let kind = finding.kind(site);
        let is_old = || self.0.iter().any(|(old, _)| *old == kind);
        if !finding.is_notable || self.0.len() == MOST || is_old() {
            return;
        }
        let place = match &*site.function {
            "<module>" => capitalised(&at.to_string()),
            function => format!("In `{function}`, {at}"),
        };
        let (text, section) = (finding.text.clone(), finding.topic.0.into());
        let reason = Reason { text, section, step: None, earlier: Some(at.run) };
        self.0.push((kind, Notable { mark: window::latest_mark().0, place, reason }));
    }

    pub fn finish(self) -> Vec<Notable> {
        self.0.into_iter().map(|(_, notable)| notable).collect()
    }
}

/// The functions written in the program's `code` whose first statement has not been run.
pub fn never_run(code: &PyCodeObject) -> Option<Notable> {
    let mut all = Vec::new();
    gather(code, &mut all);
    let text = Some(and(all)).filter(|text| !text.is_empty())? + ".";
    let section = topics::RETURNING.0.into();
    let reason = Reason { text, section, step: None, earlier: None };
    Some(Notable { mark: 0, place: "Functions that never run".into(), reason })
}

fn gather(outer: &PyCodeObject, all: &mut Vec<String>) {
    for code in routine_of(outer).into_iter().flat_map(|routine| &routine.children) {
        let Some(Routine { compiled, .. }) = routine_of(code) else { continue };
        let first = compiled.instructions.iter().position(|each| {
            matches!(*each, Instruction::Mark(i)
                if compiled.marks[i as usize].kind == MarkKind::Statement)
        });
        match first.map(|i| compiled.lines[i]).filter(|&line| window::times(line) == 0)
        {
            Some(line) => {
                let lazy = if code.suspends {
                    ", which a call alone does not start"
                } else {
                    ""
                };
                all.push(format!(
                    "`{}` (its body is at line {line}{lazy})",
                    code_title(code)
                ));
            }
            None => gather(code, all),
        }
    }
}
