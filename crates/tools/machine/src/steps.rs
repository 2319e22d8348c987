//! Instructions as the loop likes them: each with its cache, and some joined to the next.
//!
//! A step that does the work of several instructions takes the place of the first only. The
//! others are still there, for when it is not sure, and for any jump that lands among them.

use compiler::{Instruction, Operator, Target};

use crate::instructions::{comparison_for, operator_for};
use crate::prelude::*;

/// What the loop does at one instruction.
pub enum Step {
    /// Leaves it to `Machine::perform`. So does any step with a cache that misses.
    Other,
    Pop,
    PushNull,
    Copy(u32),
    Swap(u32),
    LoadConst(*const PyObject),
    LoadFast(u32),
    LoadFastBorrow(u32),
    StoreFast(u32),
    LoadDeref(u32),
    Jump(Target),
    Loop(Target),
    Return,
    Yield,

    /// Jumps if the truth of a plain value is this.
    JumpIf(bool, Target),
    LoadGlobal(Box<GlobalCache>),
    LoadName(Box<GlobalCache>),
    StoreGlobal(Box<GlobalCache>),
    StoreName(Box<GlobalCache>),
    LoadAttr(Box<DotCache>),
    LoadMethod(Box<DotCache>),
    StoreAttr(Box<DotCache>),
    Binary(Box<OperatorCache>),
    GetItem,
    SetItem,
    ForIter,
    Call(u32, Box<CallCache>),

    /// `LoadFastBorrow`, and then `LoadAttr`.
    LocalAttr(u32, Box<DotCache>),
    /// `Compare`, and then a jump if the answer is this.
    CompareAndJump(CompareOp, bool, Target),
}

pub fn steps_for(routine: &Routine) -> Box<[Step]> {
    let instructions = &routine.compiled.instructions;
    let step = |i: usize| {
        let short_cut = || short_cut(routine, &instructions[i..]);
        let chosen = is_specialising().then(short_cut).flatten();
        chosen.unwrap_or_else(|| plain(routine, instructions[i]))
    };
    (0..instructions.len()).map(step).collect()
}

fn plain(routine: &Routine, instruction: Instruction) -> Step {
    match instruction {
        Instruction::Pop => Step::Pop,
        Instruction::PushNull => Step::PushNull,
        Instruction::Copy(n) => Step::Copy(n),
        Instruction::Swap(n) => Step::Swap(n),
        Instruction::LoadConst(i) => {
            Step::LoadConst(routine.constants[i as usize].as_ptr())
        }
        Instruction::LoadFast(i) => Step::LoadFast(i),
        Instruction::LoadFastBorrow(i) => Step::LoadFastBorrow(i),
        Instruction::StoreFast(i) => Step::StoreFast(i),
        Instruction::LoadDeref(i) => Step::LoadDeref(i),
        Instruction::Jump(target) => Step::Jump(target),
        Instruction::Loop(target) => Step::Loop(target),
        Instruction::Return => Step::Return,
        Instruction::Yield => Step::Yield,
        _ => Step::Other,
    }
}

/// A quicker way through the first of these instructions, or the first few.
fn short_cut(routine: &Routine, ahead: &[Instruction]) -> Option<Step> {
    use Instruction as I;
    let name = |i: u32| routine.names[i as usize].as_str();
    let global = |i| Box::new(GlobalCache::new(name(i)));
    let dot = |i| Box::new(DotCache::new(name(i)));
    let arithmetic = |op: Operator| {
        operator_for(op).map(|op| Step::Binary(Box::new(OperatorCache::new(op))))
    };
    Some(match *ahead {
        [I::LoadFastBorrow(i), I::LoadAttr(n), ..] => Step::LocalAttr(i, dot(n)),
        [I::Compare(op), I::JumpIfFalse(to), ..] => {
            Step::CompareAndJump(comparison_for(op), false, to)
        }
        [I::Compare(op), I::JumpIfTrue(to), ..] => {
            Step::CompareAndJump(comparison_for(op), true, to)
        }
        [I::JumpIfFalse(to), ..] => Step::JumpIf(false, to),
        [I::JumpIfTrue(to), ..] => Step::JumpIf(true, to),
        [I::LoadGlobal(n), ..] => Step::LoadGlobal(global(n)),
        [I::LoadName(n), ..] => Step::LoadName(global(n)),
        [I::StoreGlobal(n), ..] => Step::StoreGlobal(global(n)),
        [I::StoreName(n), ..] => Step::StoreName(global(n)),
        [I::LoadAttr(n), ..] => Step::LoadAttr(dot(n)),
        [I::LoadMethod(n), ..] => Step::LoadMethod(dot(n)),
        [I::StoreAttr(n), ..] => Step::StoreAttr(dot(n)),
        [I::Binary(op) | I::InPlace(op), ..] => arithmetic(op)?,
        [I::GetItem, ..] => Step::GetItem,
        [I::SetItem, ..] => Step::SetItem,
        [I::ForIter(_), ..] => Step::ForIter,
        [I::Call(count), ..] => Step::Call(count, Box::new(CallCache::new())),
        _ => return None,
    })
}
