//! Recording a run as steps: statements, the operations in them, and the model's decisions.
//!
//! `window` decides which part of the run is recorded. Outside that part, and while code from
//! another file is running, nobody listens to the model. Such code is passed over, or shows only
//! its statements.
//!
//! `recorder` keeps the steps. Beside it, an `inquiry` follows each frame's instructions and
//! hears the same events, the rules in `why` find things to say, and `answer` chooses the few
//! that a statement leads with. `history` knows which earlier line stored or made a thing,
//! and `notable` keeps what was unusual in the run, for the lines that show only its effects.

mod act;
mod answer;
mod deed;
mod history;
mod holders;
mod inquiry;
mod namesakes;
mod notable;
mod operations;
mod outcome;
mod peek;
mod picture;
mod recorder;
mod relevance;
mod rows;
mod subject;
mod topics;
mod why;
mod window;
mod wording;

use serde::{Deserialize, Serialize};

pub(crate) use self::operations::{follow, mark};
pub(crate) use self::outcome::Outcome;
pub use self::picture::Picture;
pub(crate) use self::recorder::conclude;
pub use self::topics::SECTIONS;
pub(crate) use self::window::{
    enter, is_counting, is_recording, leave, reach_mark, shows_library,
};
pub(crate) use self::window::{note_error, note_the_end};
pub use self::window::{recording, unrecorded};

/// A trace stops recording at this many steps.
pub const MAX_STEPS: usize = 5000;

/// One of the times that a line of the program ran.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Hash, PartialEq, Serialize)]
pub struct Run {
    /// The line, counting from 1.
    pub line: u32,
    /// Which time, counting from 1.
    pub time: u64,
}

/// Where in a run the recording starts.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Start {
    /// At its first statement.
    #[default]
    Beginning,
    /// At the statement or operation with this number: see [`Step::mark`].
    Mark(u64),
    /// At the first that comes after the one with this number, and is not inside it.
    After(u64),
    /// At the first that comes after whatever the one with this number is inside.
    Outside(u64),
    /// At a line.
    Run(Run),
}

/// What is to be recorded.
#[derive(Clone, Copy, Default)]
pub struct Wanted {
    /// Where to start.
    pub start: Start,
    /// The only line, with whatever it calls. If the start is one run of it, that is all.
    pub line: Option<u32>,
    /// Whether to record the statements of other files than the program's own.
    pub library: bool,
    /// Is given the trace as soon as it is full, since the program may never end.
    pub when_full: Option<fn(&Trace)>,
}

/// Where the error that ended the program was raised, or where it was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Failure {
    /// The innermost line of the program's own.
    pub line: u32,
    /// The last [`Step::mark`] before it.
    pub mark: u64,
    /// The last step before it, as a position in [`Trace::steps`], if it was recorded.
    pub step: Option<usize>,
}

/// Something that decided how a statement came out.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Reason {
    /// A sentence or two, with code between backticks.
    pub text: String,
    /// The section of the book that explains it, from the site's root.
    pub section: String,
    /// The step that it rests on, as a position in [`Trace::steps`].
    pub step: Option<usize>,
    /// The run of the line that stored the value, or made the thing in question.
    pub earlier: Option<Run>,
}

/// Something unusual in a run, which may be the cause of a surprise on any later line.
#[derive(Clone, Debug, Serialize)]
pub struct Notable {
    /// The last [`Step::mark`] before it, or 0 if it is true of the whole run.
    pub mark: u64,
    /// Where it happened, in words.
    pub place: String,
    /// What it was. [`Reason::earlier`] leads there.
    pub reason: Reason,
}

/// One thing that happened.
#[derive(Debug, Serialize)]
pub struct Step {
    /// How many statements and operations it is inside.
    pub depth: usize,
    /// The line of the Python program.
    pub line: u32,
    /// What happened, with code between backticks.
    pub text: String,
    /// The model's function, as an anchor for a listing. A statement has none.
    pub function: String,
    /// The line of that function, or 0 for its start.
    pub function_line: u32,
    /// How much had been printed by then, in UTF-16 units.
    pub printed: usize,
    /// The objects involved, as positions in [`Trace::objects`].
    pub objects: Vec<usize>,
    /// If it begins a statement or an operation, or is the end, its number among all those
    /// of the whole run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<u64>,
    /// If its line begins to run here, as at any statement, which time that is, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<u64>,
    /// Whether it is bookkeeping, such as an allocation, that is folded away until asked for.
    pub routine: bool,
    /// For a statement, what decided it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub answer: Vec<Reason>,
}

/// The steps of one run, or of a part of it.
#[derive(Debug, Default, Serialize)]
pub struct Trace {
    /// In order.
    pub steps: Vec<Step>,
    /// Each state of each object that a step shows.
    pub objects: Vec<Picture>,
    /// Whether there were too many steps, and so the later ones are left out.
    pub truncated: bool,
    /// Whether the program called code in a module that it had imported.
    pub has_library: bool,
    /// The first [`Step::mark`] that was recorded, unless the program never got that far.
    pub start: Option<u64>,
    /// The last mark before that one which was no deeper.
    pub previous: Option<u64>,
    /// The lines that were waiting for a call to end just then, innermost first.
    pub callers: Vec<u32>,
    /// How often each line ran, from line 1 to the last that ever did.
    pub runs: Vec<u64>,
    /// Where the program failed, if it did.
    pub failure: Option<Failure>,
    /// What was unusual in these steps, in order, and then which functions never ran.
    pub notable: Vec<Notable>,
}

impl Trace {
    /// How often a line ran.
    pub fn runs_of(&self, line: u32) -> u64 {
        self.runs.get((line as usize).wrapping_sub(1)).copied().unwrap_or(0)
    }
}
