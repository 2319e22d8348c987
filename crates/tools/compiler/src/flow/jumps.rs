//! Shortens jumps, and removes the jumps and steps that do nothing.

use super::graph::{Block, BlockId, Graph};
use super::{Label, Op, Step};
use crate::Instruction::*;
use crate::source::{NO_SPAN, Span};

/// The most instructions that are copied in place of a jump to them.
const MAX_COPIED: usize = 4;

/// How many instructions CPython has for these steps.
fn size(steps: &[Step]) -> usize {
    let is_double = |step: &&Step| {
        matches!(
            step.op,
            Op::Do(Unary(crate::UnaryOperator::Not) | Yield | Display | ImportStar)
        )
    };
    steps.len() + steps.iter().take(MAX_COPIED).filter(is_double).count()
}

impl Graph {
    /// Replaces a jump with a copy of its target, if that is short and leaves the frame,
    /// or if it needs the jump's line.
    pub fn copy_short_exits(&mut self) {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for id in 0..self.blocks.len() {
                let jump = self.blocks[id].last();
                let Some(target) =
                    jump.jump().filter(|&to| jump.is_plain_jump() && to != id)
                else {
                    continue;
                };
                let target = &self.blocks[target];
                let is_short =
                    target.last().leaves_frame() && size(&target.steps) <= MAX_COPIED;
                if is_short || !target.falls_through() && target.has_no_lines() {
                    let mut copy = target.steps.clone();
                    if let (Op::Do(Loop(_)), Some(last)) = (jump, copy.last_mut())
                        && let Op::Do(Jump(to)) = last.op
                    {
                        last.op = Loop(to).into();
                    }
                    let steps = &mut self.blocks[id].steps;
                    steps.last_mut().expect("it has a jump").replace(Op::Nop);
                    steps.extend(copy);
                    has_changed = true;
                }
            }
        }
    }

    /// Sends a jump straight on if it leads to another whose outcome is known. So no
    /// operand of `and` or `or` is asked for its truth twice.
    pub fn thread_jump(&mut self, id: BlockId) {
        for _ in 0..self.blocks.len() {
            let mut op = self.blocks[id].last();
            let Some(target) = op.jump() else { return };
            let Some(next) = self.blocks[target].steps.first() else { return };
            let onward = match (op, next.op) {
                _ if !next.before.is_empty() => return,
                (Op::Do(ForIter(_)), _) => return,
                (Op::JumpKeeping(a, _), Op::JumpKeeping(b, _)) if a != b => {
                    // A block that ends in a test still has its first successor.
                    self.retarget(id, Op::JumpKeeping(a, target as Label + 1));
                    continue;
                }
                (Op::JumpKeeping(..), Op::JumpKeeping(_, onward)) => onward,
                (Op::Do(Jump(_) | Loop(_)), Op::Do(Jump(onward))) => onward,
                (_, Op::Do(Loop(onward))) => onward,
                _ => return,
            };
            if onward as BlockId == target {
                return;
            }
            if let (Op::Do(Jump(_)), Op::Do(Loop(_))) = (op, next.op) {
                op = next.op;
            }
            *op.jump_mut().expect("it is a jump") = onward;
            let (span, handler) = (next.span, next.handler);
            let steps = &mut self.blocks[id].steps;
            let last = steps.last_mut().expect("it has a jump");
            if op.is_plain_jump() {
                last.replace(Op::Nop);
                steps.push(Step { handler, ..Step::new(op, span) });
            } else {
                last.op = op;
                if let Op::JumpKeeping(..) = op {
                    last.span = span;
                }
            }
        }
    }

    fn retarget(&mut self, id: BlockId, op: Op) {
        self.blocks[id].steps.last_mut().expect("it has a jump").op = op;
    }

    /// Removes each constant or copy that is pushed only to be dropped.
    pub fn remove_unused_values(&mut self) {
        self.remove_nops();
        // The steps that pushed such values, with nothing else since.
        let mut pushes: Vec<(BlockId, usize)> = Vec::new();
        for &id in &self.order {
            if self.blocks[id].is_labelled {
                pushes.clear();
            }
            for at in 0..self.blocks[id].steps.len() {
                match self.blocks[id].steps[at].op {
                    Op::Do(LoadConst(_) | Copy(1)) => pushes.push((id, at)),
                    Op::Do(Pop) if let Some((block, push)) = pushes.pop() => {
                        self.blocks[block].steps[push].replace(Op::Nop);
                        self.blocks[id].steps[at].replace(Op::Nop);
                    }
                    _ => pushes.clear(),
                }
            }
        }
        self.remove_nops();
    }

    pub fn remove_idle_steps(&mut self) {
        while self.remove_nops() | self.remove_jumps_to_next() {}
    }

    fn remove_nops(&mut self) -> bool {
        let (landings, mut has_changed) = (self.landings(), false);
        for (index, &id) in self.order.iter().enumerate() {
            if self.blocks[id].steps.iter().any(|step| step.op == Op::Nop) {
                let next =
                    self.order.get(index + 1).map(|&next| &self.blocks[landings[next]]);
                let mut steps = next.into_iter().flat_map(|block| &block.steps);
                let first =
                    steps.find(|step| step.op != Op::Nop || step.span != NO_SPAN);
                let span_after = first.map_or(NO_SPAN, |step| step.span);
                has_changed |= remove_nops(&mut self.blocks[id], span_after);
            }
        }
        has_changed
    }

    fn remove_jumps_to_next(&mut self) -> bool {
        let (landings, mut has_changed) = (self.landings(), false);
        for pair in self.order.windows(2) {
            if let Some(last) = self.blocks[pair[0]].steps.last_mut()
                && last.op.is_plain_jump()
                && last.op.jump().is_some_and(|to| landings[to] == landings[pair[1]])
            {
                last.replace(Op::Nop);
                has_changed = true;
            }
        }
        has_changed
    }
}

/// Keeps only those that are the sole step on their line.
fn remove_nops(block: &mut Block, span_after: Span) -> bool {
    let count = block.steps.len();
    let mut steps = std::mem::take(&mut block.steps).into_iter().peekable();
    block.steps.reserve(count);
    let (mut previous, mut notes) = (NO_SPAN, Vec::new());
    while let Some(mut step) = steps.next() {
        notes.append(&mut step.before);
        if step.op == Op::Nop {
            if step.span == NO_SPAN || step.span.first == previous.first {
                continue;
            }
            if let Some(next) = steps.peek_mut().filter(|next| next.span == NO_SPAN) {
                next.span = step.span;
            }
            if steps.peek().map_or(span_after, |next| next.span).first
                == step.span.first
            {
                continue;
            }
        }
        (previous, step.before) = (step.span, std::mem::take(&mut notes));
        block.steps.push(step);
    }
    block.after.splice(..0, notes);
    block.steps.len() < count
}
