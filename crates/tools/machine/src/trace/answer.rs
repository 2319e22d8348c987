//! Choosing, from all that was found while a statement ran, the few things to lead with.

use std::panic::Location;

use super::history::Moment;
use super::{Reason, Run, Step};

/// The most sentences in an answer, and the most that it is padded out to with plain ones.
const MOST: usize = 5;
const PADDED: usize = 3;

/// How much a finding is likely to matter.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Weight {
    /// Worth a step, and no more.
    Aside = 0,
    /// True, and what anyone would expect.
    Plain = 10,
    /// It could have gone another way.
    Decisive = 20,
    /// Programmers often expect it to have gone another way.
    Surprising = 30,
    Failure = 40,
}

/// The section of the book that explains a kind of finding.
#[derive(Clone, Copy, PartialEq)]
pub struct Topic(pub &'static str);

/// Something to say about what has just happened, or has not.
#[derive(Clone)]
pub struct Finding {
    pub topic: Topic,
    pub weight: Weight,
    pub text: String,
    pub earlier: Option<Run>,
    pub footing: Footing,
    /// Whether it is worth knowing on later lines too.
    pub is_notable: bool,
    /// The rule that made it.
    rule: &'static Location<'static>,
}

/// The step that a finding rests on.
#[derive(Clone, Copy, PartialEq)]
pub enum Footing {
    /// The latest.
    Latest,
    /// One that was recorded earlier.
    Step(usize),
    /// One of its own, in this function of the model.
    Own(&'static str),
    /// That of the event that has just been heard, whose words it replaces.
    Instead,
}

impl Topic {
    #[track_caller]
    pub fn says(self, weight: Weight, text: String) -> Finding {
        Finding {
            topic: self,
            weight,
            text,
            earlier: None,
            footing: Footing::Latest,
            is_notable: weight >= Weight::Surprising,
            rule: Location::caller(),
        }
    }

    #[track_caller]
    pub fn plain(self, text: String) -> Finding {
        self.says(Weight::Plain, text)
    }

    #[track_caller]
    pub fn decisive(self, text: String) -> Finding {
        self.says(Weight::Decisive, text)
    }

    #[track_caller]
    pub fn surprising(self, text: String) -> Finding {
        self.says(Weight::Surprising, text)
    }
}

impl Finding {
    /// Points back to the line that stored the value, or made the thing.
    pub fn since(self, at: Option<Moment>) -> Self {
        Self { earlier: at.map(|at| at.run), ..self }
    }

    pub fn weighing(self, weight: Weight) -> Self {
        Self { weight, is_notable: weight >= Weight::Surprising, ..self }
    }

    pub fn notable_if(self, is_notable: bool) -> Self {
        Self { is_notable, ..self }
    }

    pub fn kind(&self, site: &Site) -> Kind {
        (self.rule, site.instruction)
    }

    pub fn step_in(self, function: &'static str) -> Self {
        Self { footing: Footing::Own(function), ..self }
    }

    pub fn resting_on(self, step: Option<usize>) -> Self {
        Self { footing: step.map_or(Footing::Latest, Footing::Step), ..self }
    }

    pub fn instead(self) -> Self {
        Self { footing: Footing::Instead, ..self }
    }
}

/// Where a finding was made.
pub struct Site {
    /// Tells one instruction from another, so that a loop says each thing once.
    pub instruction: usize,
    pub line: u32,
    pub function: String,
    pub step: Option<usize>,
}

/// A rule and an instruction.
pub type Kind = (&'static Location<'static>, usize);

struct Candidate {
    score: usize,
    kind: Kind,
    reason: Reason,
}

/// What might go in one statement's answer, in the order that it was found.
#[derive(Default)]
pub struct Draft(Vec<Candidate>);

impl Draft {
    /// `calls` is how many calls deeper than the statement the finding was made.
    pub fn offer(&mut self, finding: &Finding, site: &Site, calls: usize) {
        // What is notable stays ahead of what is not, however deep it was.
        let (weight, fading) = match finding.is_notable {
            true => ((finding.weight as usize).max(Weight::Surprising as usize - 1), 4),
            false => (finding.weight as usize, 6),
        };
        let score = weight.saturating_sub(fading * calls.min(2));
        if score == 0 {
            return;
        }
        let Site { line, function, step, .. } = site;
        let text = match calls {
            0 => finding.text.clone(),
            _ => format!("In `{function}`, line {line}: {}", finding.text),
        };
        let kind = finding.kind(site);
        let is_same =
            |old: &&mut Candidate| old.kind == kind || old.reason.text == text;
        let old = self.0.iter_mut().find(is_same);
        let (section, earlier) = (finding.topic.0.into(), finding.earlier);
        let new = Candidate {
            score,
            kind,
            reason: Reason { text, section, step: *step, earlier },
        };
        match old {
            Some(old) if old.score < score => *old = new,
            Some(_) => {}
            None => self.0.push(new),
        }
        if self.0.len() > MOST {
            self.drop_least();
        }
    }

    /// A rule that has had its say counts for less. Of equals, the later goes.
    fn drop_least(&mut self) {
        let worth = |&i: &usize| {
            let (this, earlier) = (&self.0[i], &self.0[..i]);
            let repeats =
                earlier.iter().filter(|each| each.kind.0 == this.kind.0).count();
            this.score.saturating_sub(5 * repeats)
        };
        let least = (0..self.0.len()).rev().min_by_key(worth);
        self.0.remove(least.expect("there is a candidate"));
    }

    fn trim(&mut self) {
        let plain = Weight::Plain as usize;
        if self.0.iter().any(|each| each.score >= plain) {
            self.0.retain(|each| each.score > plain / 2);
        }
        while self.0.len() > PADDED && self.0.iter().any(|each| each.score <= plain) {
            self.drop_least();
        }
    }

    /// The first thing that was a surprise in the statement itself, and not an error.
    fn surprise(&self) -> Option<&Reason> {
        let found =
            self.0.iter().find(|each| each.score == Weight::Surprising as usize);
        found.map(|each| &each.reason)
    }
}

/// Gives each step its answer. One that has no surprise of its own, and rests on an earlier
/// line that had, repeats that.
pub fn finish(steps: &mut [Step], mut drafts: Vec<Draft>) {
    drafts.iter_mut().for_each(Draft::trim);
    for (i, draft) in drafts.iter().enumerate() {
        let mut answer = Vec::from_iter(draft.0.iter().map(|each| each.reason.clone()));
        let recalled = |run: Run| {
            let is_it =
                |step: &Step| (step.line, step.time) == (run.line, Some(run.time));
            let reason = drafts[steps[..i].iter().rposition(is_it)?].surprise()?;
            if answer.iter().any(|own| own.text.ends_with(&reason.text)) {
                return None;
            }
            let text = format!("Back on line {}: {}", run.line, reason.text);
            Some(Reason { text, earlier: Some(run), ..reason.clone() })
        };
        if steps[i].line > 0 && draft.surprise().is_none() && answer.len() < MOST {
            let back =
                draft.0.iter().rev().find_map(|each| recalled(each.reason.earlier?));
            answer.extend(back);
        }
        steps[i].answer = answer;
    }
}
