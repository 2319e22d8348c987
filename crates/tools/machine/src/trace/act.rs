//! One of the program's instructions, and all that has been seen of it so far.

use compiler::{Instruction, MarkKind};

use super::answer::Finding;
use super::deed::Verb;
use super::history::{self, Moment, Seen};
use super::peek;
use super::wording::value;
use crate::prelude::*;

pub struct Act {
    pub verb: Verb,
    /// The variable or the attribute.
    pub name: String,
    /// Its source and its kind, if it is one of the trace's operations.
    pub text: String,
    pub kind: Option<MarkKind>,
    pub operands: Vec<Operand>,
    /// Whether there is an instance or a class under the arguments of a call.
    pub has_self: bool,
    /// The size of the first operand beforehand.
    pub size: Option<usize>,
    /// Whether the second operand was itself a key of the first, beforehand.
    pub had_key: bool,
    /// What the variable, attribute or item held beforehand, or the variables of a call.
    pub displaced: Vec<(String, Seen)>,
    pub began: Option<Moment>,
    /// The model's decisions.
    pub heard: Vec<Heard>,
    /// The first few Python functions that it ran, and how many there were.
    pub calls: Vec<Called>,
    pub call_count: usize,
    /// Where its result came from.
    pub story: Option<Finding>,
    pub has_ended: bool,
    pub has_failed: bool,
    pub frame: *const Frame,
    /// Its place among the frame's instructions.
    pub position: usize,
}

#[derive(Clone)]
pub struct Operand {
    pub seen: Seen,
    /// Which may outlive it.
    pub class: Seen,
    /// The expression that gave it.
    pub source: Option<String>,
    /// Whether a call or a getter gave it.
    pub is_computed: bool,
    /// Where it came from before that.
    pub story: Option<Finding>,
}

/// One of the model's events.
pub struct Heard {
    /// The function that it came from.
    pub function: String,
    /// The types that it named, in order.
    pub types: Vec<Seen>,
    pub text: String,
    pub step: Option<usize>,
}

/// A run of a Python function.
pub struct Called {
    pub title: String,
    /// The last part of that.
    pub name: String,
    pub is_own: bool,
    pub step: Option<usize>,
    pub ending: Ending,
}

#[derive(Clone)]
pub enum Ending {
    /// Words for the value, and whether the function ran off its end.
    Returned(String, bool),
    Yielded,
    Raised(Raised),
}

/// An error, and where it began.
#[derive(Clone)]
pub struct Raised {
    pub class: Seen,
    pub words: String,
    pub function: String,
    /// Unless it began in another file.
    pub line: Option<u32>,
}

impl Raised {
    /// "in `f`, on line 3".
    pub fn place(&self) -> String {
        match self.line {
            Some(line) => format!("in `{}`, on line {line}", self.function),
            None if self.function == "<module>" => {
                "in code that was imported, or given to `exec` or `eval`".into()
            }
            None => format!("in the library's `{}`", self.function),
        }
    }

    pub fn is(&self, class: &PyTypeObject) -> bool {
        self.class.class().is_some_and(|raised| raised.is_subtype(class))
    }
}

impl Heard {
    pub fn class(&self, i: usize) -> Option<HeldClass> {
        self.types.get(i)?.class()
    }
}

impl Operand {
    /// One of which nothing more is known.
    pub fn of(obj: &PyObject) -> Self {
        let (seen, class) = (Seen::new(obj), Seen::new(type_of(obj)));
        Self { seen, class, source: None, is_computed: false, story: None }
    }
}

impl Act {
    /// An operand, if it is still alive.
    pub fn get(&self, i: usize) -> Option<Owned> {
        self.operands.get(i)?.seen.get()
    }

    /// The class of each operand, even of one that has been freed by now.
    pub fn classes(&self) -> impl Iterator<Item = HeldClass> {
        self.operands.iter().filter_map(|operand| operand.class.class())
    }

    pub fn all(&self) -> impl Iterator<Item = (usize, Owned)> {
        (0..self.operands.len()).filter_map(|i| Some((i, self.get(i)?)))
    }

    /// Words for an operand: the expression that gave it, or else its value.
    pub fn words(&self, i: usize) -> String {
        match self.operands.get(i).and_then(|operand| operand.source.as_ref()) {
            Some(source) => format!("`{source}`"),
            None => self.get(i).map_or("it".into(), |obj| value(&obj)),
        }
    }

    /// Words for the whole of it.
    pub fn whole(&self) -> String {
        if self.text.is_empty() { "This".into() } else { format!("`{}`", self.text) }
    }

    /// The same, as the subject of a sentence about what it does.
    pub fn doing(&self) -> String {
        let verb = match (&self.kind, self.verb) {
            (_, Verb::Load(_)) => return format!("Reading `{}`", self.name),
            (_, Verb::Unpack) => return format!("Unpacking {}", self.words(0)),
            (_, Verb::Manage(_)) => return format!("Entering {}", self.words(0)),
            (None, Verb::Iterate) => return format!("Looping over {}", self.words(0)),
            (None, Verb::Advance) => return "The loop".into(),
            (None, Verb::Collect) => return "Putting the keys in".into(),
            (None, _) => return "This".into(),
            (_, verb)
                if verb.is_dot()
                    && matches!(self.nearby(0), Some(Instruction::Call(_))) =>
            {
                ""
            }
            (Some(MarkKind::Class), _) => "Making the class ",
            (Some(MarkKind::Enter), _) => "Entering ",
            (Some(MarkKind::Leave), _) => "Leaving ",
            (_, Verb::Write | Verb::SetItem) => "Assigning to ",
            (_, Verb::Delete | Verb::DelItem) => "Deleting ",
            (_, Verb::Iterate) => "Looping over ",
            (_, Verb::Advance) => "Taking the next item of ",
            (Some(MarkKind::Operand), _) => {
                return format!("Testing {}", self.words(0));
            }
            (_, Verb::Test) => "Testing ",
            (_, Verb::Format) => "Formatting ",
            _ => "",
        };
        format!("{verb}{}", self.whole())
    }

    /// Whether an object has been made since it began.
    pub fn has_made(&self, obj: &PyObject) -> bool {
        let times = history::made(obj).zip(self.began);
        times.is_some_and(|(made, began)| made.order > began.order)
    }

    /// Whether it reads an attribute in order to call it.
    pub fn is_method(&self) -> bool {
        matches!(self.nearby(0), Some(Instruction::LoadMethod(_)))
    }

    /// Whether anything is done with its result.
    pub fn is_used(&self) -> bool {
        self.nearby(1) != Some(Instruction::Pop)
    }

    pub fn heard(&self, function: &str) -> Option<&Heard> {
        self.heard.iter().find(|heard| heard.function == function)
    }

    pub fn all_heard(&self, functions: &[&str]) -> Vec<&Heard> {
        self.heard
            .iter()
            .filter(|heard| functions.contains(&&*heard.function))
            .collect()
    }

    pub fn step_of(&self, function: &str) -> Option<usize> {
        self.heard(function)?.step
    }

    pub fn called(&self, name: &str) -> Option<&Called> {
        self.calls.iter().find(|called| called.name == name)
    }

    pub fn frame(&self) -> &Frame {
        // SAFETY: an act is dropped before its frame is left.
        unsafe { &*self.frame }
    }

    pub fn routine(&self) -> &Routine {
        routine_of(&self.frame().code).expect("it is running instructions")
    }

    /// The instruction so many further on, or back.
    pub fn nearby(&self, distance: isize) -> Option<Instruction> {
        let all = &self.routine().compiled.instructions;
        all.get(self.position.checked_add_signed(distance)?).copied()
    }

    /// Whether an operand is the first argument of the running function.
    pub fn is_self(&self, obj: &PyObject) -> bool {
        peek::first_argument(self.frame()).is_some_and(|first| first.is(obj))
    }
}
