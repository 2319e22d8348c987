//! Finds the loads that need not count, because the variable outlives the value's stay on
//! the stack: CPython's `LOAD_FAST_BORROW`.

use std::collections::HashMap;

use super::graph::{BlockId, Graph};
use super::{Label, Op};
use crate::Instruction::*;
use crate::Local;
use crate::source::NO_SPAN;

/// CPython joins two loads or stores only if their variables are among the first so many.
const PAIRABLE: Local = 16;

/// The step that loaded a value on the stack, and the variable that it came from.
type Origin = Option<(usize, Local)>;

/// The variable that a step empties or overwrites.
fn killed(op: Op) -> Option<Local> {
    match op {
        Op::Do(StoreFast(local) | DeleteFast(local) | LoadFastAndClear(local))
        | Op::Restore(local) => Some(local),
        _ => None,
    }
}

impl Graph {
    /// Notes which steps CPython joins, since two loads are then borrowed together or not
    /// at all, and a load that is joined to a store is never borrowed.
    pub fn pair_steps(&mut self) {
        for block in &mut self.blocks {
            let mut at = 0;
            while let Some([first, second]) = block.steps.get_mut(at..at + 2) {
                let spans = [first.span, second.span];
                first.is_paired = match (first.op, second.op) {
                    (Op::Do(LoadFast(a) | StoreFast(a)), Op::Do(LoadFast(b)))
                    | (Op::Do(StoreFast(a)), Op::Do(StoreFast(b))) => {
                        a.max(b) < PAIRABLE
                            && (spans[0].first == spans[1].first
                                || spans.contains(&NO_SPAN))
                    }
                    _ => false,
                };
                at += 1 + usize::from(first.is_paired);
            }
        }
    }

    /// Like CPython, this does not look in handlers, nor past an empty block.
    pub fn borrow(&mut self, cells: &[Local]) {
        let (successors, killers) = (self.successors(), self.killers());
        let (mut is_seen, mut pending) = (vec![false; self.blocks.len()], vec![0]);
        while let Some(id) = pending.pop() {
            let is_empty = self.blocks[id].steps.is_empty() && !self.blocks[id].is_gap;
            if std::mem::replace(&mut is_seen[id], true) || is_empty {
                continue;
            }
            pending.extend(
                self.blocks[id].last().jump().into_iter().chain(successors[id]),
            );
            let must_count = self.loads_that_count(id, cells, &killers);
            for (step, must_count) in self.blocks[id].steps.iter_mut().zip(must_count) {
                match step.op {
                    _ if must_count => {}
                    Op::Do(LoadFast(local)) => step.op = LoadFastBorrow(local).into(),
                    Op::LoadCell(cell) => {
                        step.op = LoadFastBorrow(cells[cell as usize]).into()
                    }
                    _ => {}
                }
            }
        }
    }

    /// For each variable, the blocks that kill it while anything is left on the stack.
    fn killers(&self) -> HashMap<Local, Vec<BlockId>> {
        let mut killers = HashMap::<_, Vec<_>>::new();
        for (id, block) in self.blocks.iter().enumerate() {
            let mut depth = block.depth.unwrap_or(0);
            for step in &block.steps {
                let effect = step.op.effect();
                depth = depth.saturating_sub(effect.takes);
                if let Some(local) = killed(step.op).filter(|_| depth > 0) {
                    let blocks = killers.entry(local).or_default();
                    if blocks.last() != Some(&id) {
                        blocks.push(id);
                    }
                }
                depth += effect.gives;
            }
        }
        killers
    }

    /// How many values may stay on the stack after a handler. That of a `with` uses up two.
    fn outliving(&self, handler: Label) -> u32 {
        let mut first = self.blocks[handler as BlockId].steps.iter().take(3);
        let is_with = first.any(|step| step.op == WithExceptStart.into());
        self.kept_by(handler) - if is_with { 2 } else { 0 }
    }

    /// Runs a block on a stack of origins, to see which of its steps cannot borrow.
    fn loads_that_count(
        &self,
        id: BlockId,
        cells: &[Local],
        killers: &HashMap<Local, Vec<BlockId>>,
    ) -> Vec<bool> {
        let block = &self.blocks[id];
        let mut counts = vec![false; block.steps.len()];
        let mut stack: Vec<Origin> = vec![None; block.depth.unwrap_or(0) as usize];
        // The loads of each variable since it was last killed, and their copies on the stack.
        let mut loads = HashMap::<Local, Vec<usize>>::new();
        let mut copies = vec![0u32; block.steps.len()];
        for (at, step) in block.steps.iter().enumerate() {
            // A value that a handler keeps must also outlive whatever that leads to.
            let kept = step.handler.map_or(0, |handler| self.outliving(handler));
            for &(load, local) in stack.iter().take(kept as usize).flatten() {
                counts[load] |=
                    killers.get(&local).is_some_and(|blocks| blocks != &[id]);
            }
            if let Some(local) = killed(step.op) {
                let earlier = loads.remove(&local).unwrap_or_default();
                earlier.into_iter().for_each(|load| counts[load] |= copies[load] > 0);
            }
            let effect = step.op.effect();
            let top = stack.last().copied().flatten();
            let given = match step.op {
                Op::Do(LoadFast(local)) => Some((at, local)),
                Op::LoadCell(cell) => Some((at, cells[cell as usize])),
                Op::Do(Copy(down)) => stack[stack.len() - down as usize],
                // These may leave their operand where their result goes.
                Op::Do(
                    LoadMethod(_) | LoadSpecial(_) | Format(false) | GetYieldFromIter,
                ) => top,
                // CPython takes the results of these to come from the block's first step.
                Op::Do(
                    GetANext | GetLen | ImportFrom(_) | MatchKeys | MatchMapping
                    | MatchSequence,
                ) => Some((0, Local::MAX)),
                Op::Do(YieldFrom) => stack[stack.len() - 2],
                Op::Do(Swap(down)) => {
                    let depth = stack.len();
                    stack.swap(depth - 1, depth - down as usize);
                    None
                }
                Op::Do(StoreFast(_)) | Op::Restore(_) => {
                    top.into_iter().for_each(|(load, _)| counts[load] = true);
                    None
                }
                _ => None,
            };
            let taken = stack.drain(stack.len() - effect.takes as usize..);
            taken.flatten().for_each(|(load, _)| copies[load] -= 1);
            stack.resize(stack.len() + effect.gives as usize, None);
            if let Some((load, local)) = given {
                *stack.last_mut().expect("it gives a value") = given;
                copies[load] += 1;
                if load == at {
                    loads.entry(local).or_default().push(at);
                }
            }
        }
        stack.into_iter().flatten().for_each(|(load, _)| counts[load] = true);
        for (at, step) in
            block.steps.iter().enumerate().filter(|(_, step)| step.is_paired)
        {
            let either = counts[at] || counts[at + 1] || killed(step.op).is_some();
            counts[at..at + 2].fill(either);
        }
        counts
    }
}
