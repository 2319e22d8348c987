//! Checks finished code for everything that the machine takes on trust.

use crate::Instruction::{self, *};
use crate::{Code, Handler};

/// The most values that are ever on its stack, and how many there are before each
/// instruction. A fault is the compiler's, so it panics.
pub fn measure_stack(code: &Code) -> (u32, Vec<Option<u32>>) {
    assert_eq!(code.lines.len(), code.instructions.len());
    assert!(code.handlers.is_sorted_by(|a, b| a.covers.end <= b.covers.start));
    let mut depths = vec![None; code.instructions.len()];
    let (mut pending, mut most) = (vec![(0, 0)], 0);
    while let Some((at, depth)) = pending.pop() {
        let check = |is_true: bool, fault: &str| {
            assert!(is_true, "{fault} at {at} in {}", code.qualname);
        };
        check((at as usize) < depths.len(), "a path runs off the end");
        if let Some(known) = depths[at as usize].replace(depth) {
            check(known == depth, "two paths disagree about the stack");
            continue;
        }
        let mut instruction = code.instructions[at as usize];
        let effect = instruction.effect();
        check(is_in_range(code, instruction), "an operand is out of range");
        check(depth >= effect.leaves + effect.takes, "the stack is too short");
        check(instruction != Return || depth == 1, "a value is left behind");
        let after = depth - effect.takes + effect.gives;
        most = most.max(depth).max(after);
        if let Some(handler) = handler_of(code, at) {
            check(depth - effect.takes >= handler.depth, "a handler keeps too much");
            pending.push((handler.target, handler.depth + 1));
        }
        if let Some(&mut target) = instruction.target_mut() {
            let is_loop = matches!(instruction, Loop(_));
            check(is_loop == (target <= at), "a jump goes the wrong way");
            pending.push((target, instruction.depth_at_target(depth)));
        }
        if instruction.falls_through() {
            pending.push((at + 1, after));
        }
    }
    (most, depths)
}

fn handler_of(code: &Code, at: u32) -> Option<&Handler> {
    let index = code.handlers.partition_point(|handler| handler.covers.end <= at);
    code.handlers.get(index).filter(|handler| handler.covers.contains(&at))
}

fn is_in_range(code: &Code, mut instruction: Instruction) -> bool {
    let cell = instruction.cell_mut().copied();
    let (index, length) = match instruction {
        Mark(index) => (index, code.marks.len()),
        LoadConst(index) => (index, code.constants.len()),
        MakeFunction(index) => (index, code.children.len()),
        _ if let Some(index) = instruction.variable() => (index, code.variables.len()),
        _ if let Some(index) = instruction.name() => (index, code.names.len()),
        _ if let Some(index) = cell => {
            let variable = code.variables.get(index as usize);
            return variable
                .is_some_and(|variable| variable.is_cell || variable.is_free);
        }
        Copy(down) | Swap(down) | ListAppend(down) | SetAdd(down) | MapAdd(down) => {
            return down > 0;
        }
        _ => return true,
    };
    (index as usize) < length
}
