//! An instruction that is still being worked on.

use ruff_text_size::TextRange;

use crate::effect::Effect;
use crate::source::Span;
use crate::{Instruction, Local, MarkKind};

/// A place to jump to. Once there are blocks, it is the number of one.
pub type Label = u32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    /// A constant is given by its place in the pool, and a cell by its place among the
    /// cells. `Loop` is a jump that may go either way.
    Do(Instruction),
    Label(Label),
    /// Holds a line, and goes if a neighbour has the same.
    Nop,
    /// Takes up the room of an instruction that only CPython needs.
    Ghost,
    /// A ghost that ends its block.
    Split,
    /// Sends exceptions to a handler, which drops so many of the values on the stack.
    Protect(Label, u32),
    /// Undoes the last `Protect`.
    Unprotect,
    /// Jumps if the truth of the top value is this, and keeps the value either way.
    JumpKeeping(bool, Label),
    /// Pushes a cell itself.
    LoadCell(Local),
    /// Loads a variable that may have no value, and so is never borrowed.
    LoadChecked(Local),
    /// Gives a comprehension's variable what it had before, which may be nothing.
    Restore(Local),
}

impl From<Instruction> for Op {
    fn from(instruction: Instruction) -> Self {
        Op::Do(instruction)
    }
}

impl Op {
    pub fn jump_mut(&mut self) -> Option<&mut Label> {
        match self {
            Op::Do(instruction) => instruction.target_mut(),
            Op::JumpKeeping(_, label) => Some(label),
            _ => None,
        }
    }

    pub fn jump(mut self) -> Option<usize> {
        self.jump_mut().map(|label| *label as usize)
    }

    /// Where it jumps, or where it sends exceptions.
    pub fn label_mut(&mut self) -> Option<&mut Label> {
        match self {
            Op::Protect(label, _) => Some(label),
            other => other.jump_mut(),
        }
    }

    pub fn is_plain_jump(self) -> bool {
        matches!(self, Op::Do(Instruction::Jump(_) | Instruction::Loop(_)))
    }

    pub fn leaves_frame(self) -> bool {
        matches!(self, Op::Do(instruction) if instruction.leaves_frame())
    }

    pub fn effect(self) -> Effect {
        match self {
            Op::Do(instruction) => instruction.effect(),
            Op::LoadCell(local) | Op::LoadChecked(local) => {
                Instruction::LoadFast(local).effect()
            }
            Op::Restore(local) => Instruction::StoreFast(local).effect(),
            _ => Effect::default(),
        }
    }
}

/// A mark whose text has not been cut out yet.
#[derive(Clone, Debug)]
pub struct Note {
    pub kind: MarkKind,
    pub range: TextRange,
    pub depth: u32,
    /// Whether the range is a name that is being given a decorator's result.
    pub is_decorated: bool,
}

/// Marks ride on steps, so that no pass has to look past them.
#[derive(Clone, Debug)]
pub struct Step {
    pub op: Op,
    pub span: Span,
    /// Marks that are reached just before it, and that stay if it goes.
    pub before: Vec<Note>,
    /// The mark that is about it.
    pub about: Option<Note>,
    pub handler: Option<Label>,
    /// Whether CPython joins it and the next step into one instruction.
    pub is_paired: bool,
}

impl Step {
    pub fn new(op: impl Into<Op>, span: Span) -> Self {
        let (op, before) = (op.into(), Vec::new());
        Step { op, span, before, about: None, handler: None, is_paired: false }
    }

    /// Makes it do something else, which its mark is not about.
    pub fn replace(&mut self, op: impl Into<Op>) {
        (self.op, self.about) = (op.into(), None);
    }
}
