//! Recording a run as steps: statements, the operations in them, and the model's decisions.
//!
//! While code from another file is running, or once the trace is full, nobody listens to the
//! model, and so it costs nothing. Such code is passed over, or shows only its statements.

mod operations;
mod outcome;
mod picture;
mod recorder;
mod relevance;

use serde::Serialize;

pub(crate) use self::operations::mark;
pub(crate) use self::outcome::Outcome;
pub use self::picture::Picture;
pub use self::recorder::recording;
pub use self::recorder::unrecorded;
pub(crate) use self::recorder::{conclude, enter, leave, note_the_end, shows_library};

/// A trace stops recording at this many steps.
pub const MAX_STEPS: usize = 5000;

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
}

/// The steps of one run.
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
}
