//! Finds the loads of variables that may have no value: CPython's `LOAD_FAST_CHECK`.

use std::collections::HashSet;

use super::Op;
use super::graph::Graph;
use crate::Instruction::{DeleteFast, LoadFast, LoadFastAndClear, StoreFast};
use crate::Local;

/// Only so many variables are followed from one block to the next.
const FOLLOWED: Local = u64::BITS;

/// The variable that a step uses, and whether it is sure to have a value afterwards.
fn outcome(op: Op) -> Option<(Local, bool)> {
    match op {
        Op::Do(DeleteFast(local) | LoadFastAndClear(local)) | Op::Restore(local) => {
            Some((local, false))
        }
        Op::Do(StoreFast(local) | LoadFast(local)) | Op::LoadChecked(local) => {
            Some((local, true))
        }
        _ => None,
    }
}

impl Graph {
    pub fn check_unbound_loads(&mut self, parameters: usize, locals: usize) {
        if locals > FOLLOWED as usize {
            self.check_within_blocks();
        }
        let successors = self.successors();
        // For each block, a bit for each variable that may be empty where it starts.
        let mut doubts = vec![0u64; self.blocks.len()];
        doubts[0] =
            (parameters..locals.min(FOLLOWED as usize)).map(|bit| 1 << bit).sum();
        let mut pending: Vec<_> = self.order.iter().rev().copied().collect();
        let mut is_pending = vec![true; self.blocks.len()];
        while let Some(id) = pending.pop() {
            is_pending[id] = false;
            let mut doubt = doubts[id];
            let mut reach = |next: usize, doubt: u64| {
                if doubt & !doubts[next] != 0 {
                    doubts[next] |= doubt;
                    if !std::mem::replace(&mut is_pending[next], true) {
                        pending.push(next);
                    }
                }
            };
            for step in &mut self.blocks[id].steps {
                step.handler
                    .into_iter()
                    .for_each(|handler| reach(handler as usize, doubt));
                if let Some((local @ ..FOLLOWED, has_value)) = outcome(step.op) {
                    if step.op == LoadFast(local).into() && doubt & 1 << local != 0 {
                        step.op = Op::LoadChecked(local);
                    }
                    doubt = doubt & !(1 << local) | u64::from(!has_value) << local;
                }
            }
            for next in
                [successors[id], self.blocks[id].last().jump()].into_iter().flatten()
            {
                reach(next, doubt);
            }
        }
    }

    fn check_within_blocks(&mut self) {
        for block in &mut self.blocks {
            let mut filled = HashSet::new();
            for step in &mut block.steps {
                match outcome(step.op) {
                    Some((local @ FOLLOWED.., true)) => {
                        let was_empty = filled.insert(local);
                        if was_empty && step.op == LoadFast(local).into() {
                            step.op = Op::LoadChecked(local);
                        }
                    }
                    Some((local, _)) => _ = filled.remove(&local),
                    None => {}
                }
            }
        }
    }
}
