//! Gives a line to the steps that the compiler made up, from the steps that lead to them.

use super::graph::{Block, Graph};
use super::{Label, Op};
use crate::Instruction;
use crate::source::NO_SPAN;

/// Whether a program could be seen to be in this block, and it has no line to show.
fn needs_line(block: &Block) -> bool {
    (block.last().leaves_frame()
        || matches!(block.last(), Op::Do(Instruction::Loop(_))))
        && block.has_no_lines()
}

impl Graph {
    pub fn spread_lines(&mut self) {
        self.copy_shared_exits();
        let successors = self.successors();
        for &id in &self.order {
            if let (Some(last), Some(next)) =
                (self.blocks[id].steps.last(), successors[id])
                && needs_line(&self.blocks[next])
            {
                self.blocks[next].steps[0].span = last.span;
            }
        }
        for &id in &self.order {
            let mut span = NO_SPAN;
            for step in &mut self.blocks[id].steps {
                if step.span == NO_SPAN {
                    step.span = span;
                }
                span = step.span;
            }
            for next in
                [successors[id], self.blocks[id].last().jump()].into_iter().flatten()
            {
                let next = &mut self.blocks[next];
                if let (1, Some(first)) = (next.predecessors, next.steps.first_mut())
                    && first.span == NO_SPAN
                {
                    first.span = span;
                }
            }
        }
    }

    /// Gives each jump to a block that needs a line a copy of its own.
    fn copy_shared_exits(&mut self) {
        let landings = self.landings();
        let mut copies = vec![Vec::new(); self.blocks.len()];
        for &id in &self.order {
            let Some(target) = self.blocks[id].last().jump().map(|to| landings[to])
            else {
                continue;
            };
            if self.blocks[target].predecessors > 1 && needs_line(&self.blocks[target])
            {
                self.blocks[target].predecessors -= 1;
                let mut copy = Block {
                    predecessors: 1,
                    is_labelled: true,
                    ..self.blocks[target].clone()
                };
                let place = self.blocks.len();
                let jump = self.blocks[id].steps.last_mut().expect("it has a jump");
                *jump.op.jump_mut().expect("it is a jump") = place as Label;
                copy.steps[0].span = jump.span;
                copies[target].push(place);
                self.blocks.push(copy);
            }
        }
        let with_copies =
            |&id: &usize| [id].into_iter().chain(copies[id].iter().rev().copied());
        self.order = self.order.iter().flat_map(with_copies).collect();
    }
}
