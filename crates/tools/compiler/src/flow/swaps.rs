//! Does away with swaps by reordering the stores that follow them. This decides the order
//! in which the variables' old values die.

use super::{Op, Step};
use crate::Instruction::{Pop, StoreFast, Swap};
use crate::Local;
use crate::source::NO_SPAN;

pub fn simplify(steps: &mut [Step]) {
    for at in 1..steps.len() {
        let (first, second) = (&steps[at - 1], &steps[at]);
        if matches!(first.op, Op::Do(StoreFast(_)))
            && first.op == second.op
            && first.span.first == second.span.first
        {
            steps[at - 1].op = Pop.into();
        }
    }
    let mut at = 0;
    while at < steps.len() {
        if let Op::Do(Swap(_)) = steps[at].op {
            let is_in_run = |step: &&Step| matches!(step.op, Op::Do(Swap(_)) | Op::Nop);
            let mut end = at + steps[at..].iter().take_while(is_in_run).count();
            if !shorten(&mut steps[at..end]) {
                end = at + 1;
            }
            // With one swap gone, an earlier one may be able to go too.
            for swap in (0..end).rev() {
                let op = steps[swap].op;
                if op != Op::Nop
                    && !only_takes(op)
                    && reorder(&mut steps[swap..]).is_none()
                {
                    break;
                }
            }
            at = end - 1;
        }
        at += 1;
    }
}

/// Replaces a run of several swaps with the fewest that have the same effect.
fn shorten(run: &mut [Step]) -> bool {
    let depth = |step: &Step| {
        if let Op::Do(Swap(down)) = step.op { Some(down as usize - 1) } else { None }
    };
    let swaps: Vec<_> = run.iter().filter_map(depth).collect();
    if swaps.len() < 2 {
        return false;
    }
    let mut sources: Vec<_> = (0..=swaps.iter().copied().max().unwrap_or(0)).collect();
    swaps.iter().for_each(|&down| sources.swap(0, down));
    // Each cycle of the permutation is walked through the top of the stack.
    let mut needed = Vec::new();
    for start in 0..sources.len() {
        if sources[start] != start {
            let mut place = start;
            while sources[place] != place {
                needed.push(place);
                place = std::mem::replace(&mut sources[place], place);
            }
            needed.push(start);
        }
    }
    let mut needed = needed.into_iter().filter(|&place| place > 0);
    for step in run.iter_mut().rev() {
        step.op = needed.next().map_or(Op::Nop, |place| Swap(place as u32 + 1).into());
    }
    true
}

fn stored(op: Op) -> Option<Local> {
    if let Op::Do(StoreFast(local)) | Op::Restore(local) = op {
        Some(local)
    } else {
        None
    }
}

fn only_takes(op: Op) -> bool {
    op == Pop.into() || stored(op).is_some()
}

/// Removes the swap that `steps` starts with, if its values are only stored or dropped.
fn reorder(steps: &mut [Step]) -> Option<()> {
    let Op::Do(Swap(down)) = steps[0].op else { return None };
    let takers = (1..steps.len()).filter(|&at| steps[at].op != Op::Nop);
    let is_simple = |&at: &usize| only_takes(steps[at].op);
    let takers: Vec<_> = takers.take(down as usize).take_while(is_simple).collect();
    let (first, last) = (*takers.first()?, *takers.get(down as usize - 1)?);
    let span = steps[first].span;
    let clashes = |end: usize| {
        let local = stored(steps[end].op);
        local.is_some()
            && takers.iter().any(|&at| at != end && stored(steps[at].op) == local)
    };
    let is_one_line = span == NO_SPAN
        || steps[first..=last].iter().all(|step| step.span.first == span.first);
    if !is_one_line || clashes(first) || clashes(last) {
        return None;
    }
    steps[0].op = Op::Nop;
    (steps[first].op, steps[last].op) = (steps[last].op, steps[first].op);
    Some(())
}
