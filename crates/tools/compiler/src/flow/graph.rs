//! The blocks, and what can be learned by following every path through them.

use std::collections::{HashMap, HashSet};

use super::{Label, Note, Op, Step};
use crate::Instruction;
use crate::source::NO_SPAN;

pub type BlockId = usize;

#[derive(Clone, Default)]
pub struct Block {
    pub steps: Vec<Step>,
    /// Marks that were left at its end when their steps were removed.
    pub after: Vec<Note>,
    /// Whether anything has ever jumped to it.
    pub is_labelled: bool,
    /// Whether it was made only to hold marks, so that CPython has no such block.
    pub is_gap: bool,
    /// The handler that is in force where it starts.
    pub handler: Option<Label>,
    pub predecessors: u32,
    /// How many values are on the stack where it starts.
    pub depth: Option<u32>,
}

impl Block {
    pub fn last(&self) -> Op {
        self.steps.last().map_or(Op::Nop, |step| step.op)
    }

    pub fn falls_through(&self) -> bool {
        !self.last().leaves_frame() && !self.last().is_plain_jump()
    }

    pub fn has_no_lines(&self) -> bool {
        self.steps.iter().all(|step| step.span == NO_SPAN)
    }
}

pub struct Graph {
    pub blocks: Vec<Block>,
    /// The order that they are laid out in. The first block stays first.
    pub order: Vec<BlockId>,
}

impl Graph {
    pub fn new(mut steps: Vec<Step>) -> Self {
        let labels = steps.iter_mut().filter_map(|step| step.op.label_mut().copied());
        let used: HashSet<_> = labels.collect();
        let (mut blocks, mut places) = (vec![Block::default()], HashMap::new());
        let mut notes = Vec::new();
        for mut step in steps {
            notes.append(&mut step.before);
            let current = &blocks[blocks.len() - 1];
            let last = current.last();
            let has_ended = last.jump().is_some()
                || last.leaves_frame()
                || matches!(last, Op::Split | Op::Do(Instruction::YieldFrom));
            let is_target =
                matches!(step.op, Op::Label(label) if used.contains(&label));
            if has_ended || is_target && !current.steps.is_empty() {
                blocks.push(Block::default());
            }
            if is_target && !notes.is_empty() {
                // Whatever jumps to the label must not pass the marks that come before it.
                let after = std::mem::take(&mut notes);
                blocks.insert(
                    blocks.len() - 1,
                    Block { after, is_gap: true, ..Block::default() },
                );
            }
            let id = blocks.len() - 1;
            blocks[id].is_labelled |= is_target;
            match step.op {
                Op::Label(label) => _ = places.insert(label, id as Label),
                _ => blocks[id]
                    .steps
                    .push(Step { before: std::mem::take(&mut notes), ..step }),
            }
        }
        let steps = blocks.iter_mut().flat_map(|block| &mut block.steps);
        steps.filter_map(|step| step.op.label_mut()).for_each(|to| *to = places[to]);
        Graph { order: (0..blocks.len()).collect(), blocks }
    }

    /// For each block, the one that it falls into, if it does.
    pub fn successors(&self) -> Vec<Option<BlockId>> {
        let mut successors = vec![None; self.blocks.len()];
        for pair in self.order.windows(2) {
            successors[pair[0]] =
                self.blocks[pair[0]].falls_through().then_some(pair[1]);
        }
        successors
    }

    /// For each block, the first from there on that has anything in it.
    pub fn landings(&self) -> Vec<BlockId> {
        let mut landings = vec![0; self.blocks.len()];
        let mut landing = None;
        for &id in self.order.iter().rev() {
            let block = &self.blocks[id];
            if !block.steps.is_empty() || !block.after.is_empty() {
                landing = Some(id);
            }
            landings[id] = landing.unwrap_or(id);
        }
        landings
    }

    /// Visits each block that can be reached, once, with the state that it is first
    /// reached in. `visit` adds where it jumps to, and gives the state at its end.
    fn walk<S>(
        &mut self,
        start: S,
        mut visit: impl FnMut(&mut Block, S, &mut Vec<(BlockId, S)>) -> S,
    ) -> Vec<u32> {
        let successors = self.successors();
        let (mut arrivals, mut pending) =
            (vec![0; self.blocks.len()], vec![(0, start)]);
        while let Some((id, state)) = pending.pop() {
            arrivals[id] += 1;
            if arrivals[id] == 1 {
                let state = visit(&mut self.blocks[id], state, &mut pending);
                pending.extend(successors[id].map(|next| (next, state)));
            }
        }
        arrivals
    }

    /// Tells each step which handler is in force.
    pub fn find_handlers(&mut self) {
        let mut outer = HashMap::new();
        self.walk(None, |block, mut handler, pending| {
            block.handler = handler;
            for step in &mut block.steps {
                step.handler = handler;
                match step.op {
                    Op::Protect(label, _) => {
                        pending.push((label as BlockId, handler));
                        outer.insert(label, handler.replace(label));
                    }
                    Op::Unprotect => {
                        handler = handler.and_then(|label| outer[&label]);
                        step.op = Op::Nop;
                    }
                    op => pending.extend(op.jump().map(|target| (target, handler))),
                }
            }
            handler
        });
    }

    /// Empties the blocks that nothing leads to, and counts what leads to the others.
    pub fn remove_unreachable(&mut self) {
        let arrivals = self.walk((), |block, (), pending| {
            let labels = block.steps.iter_mut().filter_map(|step| step.op.label_mut());
            pending.extend(labels.map(|label| (*label as BlockId, ())));
        });
        for (block, predecessors) in self.blocks.iter_mut().zip(arrivals) {
            block.predecessors = predecessors;
            if predecessors == 0 {
                *block = Block::default();
            }
        }
    }

    pub fn measure_stack(&mut self) {
        self.walk(0, |block, mut depth, pending| {
            block.depth = Some(depth);
            for step in &block.steps {
                let there = match step.op {
                    Op::Protect(label, dropped) => {
                        Some((label as BlockId, depth - dropped + 1))
                    }
                    Op::Do(instruction) => step
                        .op
                        .jump()
                        .map(|to| (to, instruction.depth_at_target(depth))),
                    op => op.jump().map(|to| (to, depth)),
                };
                pending.extend(there);
                depth = depth + step.op.effect().gives - step.op.effect().takes;
            }
            depth
        });
    }

    /// How many values a handler leaves under the exception.
    pub fn kept_by(&self, handler: Label) -> u32 {
        self.blocks[handler as BlockId].depth.expect("a handler in force is reachable")
            - 1
    }

    /// Takes what only an exception leads to out of the way of the usual path.
    pub fn move_handlers_to_end(&mut self) {
        let usual = self.walk((), |block, (), pending| {
            pending.extend(block.last().jump().map(|target| (target, ())));
        });
        let any = self.walk((), |block, (), pending| {
            let labels = block.steps.iter_mut().filter_map(|step| step.op.label_mut());
            pending.extend(labels.map(|label| (*label as BlockId, ())));
        });
        let is_rare = |id: BlockId| usual[id] == 0 && any[id] > 0;
        let (successors, mut rare) = (self.successors(), Vec::new());
        for id in std::mem::take(&mut self.order) {
            if !is_rare(id) {
                self.order.push(id);
                continue;
            }
            rare.push(id);
            if let Some(next) = successors[id].filter(|&next| !is_rare(next)) {
                let mut jump = Step::new(Instruction::Jump(next as Label), NO_SPAN);
                jump.handler = self.blocks[next].handler;
                rare.push(self.blocks.len());
                self.blocks.push(Block {
                    steps: vec![jump],
                    predecessors: 1,
                    ..Block::default()
                });
            }
        }
        if !rare.is_empty() {
            self.order.extend(rare);
            self.remove_idle_steps();
        }
    }

    /// Once the handlers and their depths are known, nothing more needs `Protect`.
    pub fn remove_protection(&mut self) {
        for step in self.blocks.iter_mut().flat_map(|block| &mut block.steps) {
            if let Op::Protect(..) = step.op {
                step.op = Op::Nop;
            }
        }
        self.remove_idle_steps();
    }
}
