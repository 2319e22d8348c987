//! Works out, within a block, whatever depends only on constants.

use super::graph::Block;
use super::{Note, Op, Step};
use crate::Instruction::*;
use crate::fold::Folder;
use crate::{Constant, ConstantId, MarkKind};

/// A list or a set of fewer constants than this is built an item at a time.
const MIN_COPIED: u32 = 3;

/// Turns the test of a literal into a plain jump, or into nothing.
pub fn decide_tests(block: &mut Block, folder: &mut Folder) {
    for at in 1..block.steps.len() {
        let [load, test] = &mut block.steps[at - 1..=at] else { continue };
        let Op::Do(LoadConst(id)) = load.op else { continue };
        let (wanted, target) = match test.op {
            Op::JumpKeeping(wanted, target) => (wanted, target),
            Op::Do(JumpIfTrue(target)) => (true, target),
            Op::Do(JumpIfFalse(target)) => (false, target),
            _ => continue,
        };
        if let Op::Do(_) = test.op {
            load.replace(Op::Nop);
        }
        test.replace(if folder.is_true(id) == wanted {
            Loop(target).into()
        } else {
            Op::Nop
        });
    }
}

pub fn fold(block: &mut Block, folder: &mut Folder) {
    for at in 0..block.steps.len() {
        let next = block.steps.get(at + 1).map_or(Op::Nop, |step| step.op);
        let Op::Do(instruction) = block.steps[at].op else { continue };
        let steps = &mut block.steps[..=at];
        match (instruction, next) {
            (BuildTuple(count @ 1..=3), Op::Do(Unpack(wanted))) if count == wanted => {
                steps[at].replace(Op::Nop);
                block.steps[at + 1].replace(if count > 1 {
                    Swap(count).into()
                } else {
                    Op::Nop
                });
            }
            (BuildTuple(count), _) => {
                replace(steps, count, |items| {
                    Some(folder.pool.add(Constant::Tuple(items)))
                });
            }
            (BuildList(count) | BuildSet(count), _) => {
                let is_only_read = matches!(next, Op::Do(GetIter | In(_)));
                display(steps, count, is_only_read, folder);
            }
            (ListToTuple, Op::Do(GetIter)) => steps[at].replace(Op::Nop),
            (ListToTuple, _) | (ListAppend(1) | SetAdd(1), Op::Do(GetIter | In(_))) => {
                long_display(steps, folder)
            }
            (Unary(operator), _) => {
                _ = replace(steps, 1, |ids| folder.unary(operator, ids[0]))
            }
            (Binary(_) | GetItem, _) => {
                let operator = if let Binary(operator) = instruction {
                    Some(operator)
                } else {
                    None
                };
                let (about, mut kind) = (steps[at].about.clone(), MarkKind::Operation);
                let is_folded = replace(steps, 2, |ids| {
                    kind = MarkKind::Folded(operator, ids[0], ids[1]);
                    folder.binary(operator, ids[0], ids[1])
                });
                if is_folded {
                    steps[at].before.extend(about.map(|note| Note { kind, ..note }));
                }
            }
            _ => {}
        }
    }
}

/// The steps before the last that do something, latest first.
fn earlier(steps: &mut [Step]) -> impl Iterator<Item = &mut Step> {
    steps.iter_mut().rev().skip(1).filter(|step| step.op != Op::Nop)
}

fn loaded(step: &Step) -> Option<ConstantId> {
    if let Op::Do(LoadConst(id)) = step.op { Some(id) } else { None }
}

/// Makes the last step load what `evaluate` makes of its operands, if they are constants.
fn replace(
    steps: &mut [Step],
    count: u32,
    evaluate: impl FnOnce(Vec<ConstantId>) -> Option<ConstantId>,
) -> bool {
    let count = count as usize;
    let mut operands: Vec<_> =
        earlier(steps).take(count).map_while(|step| loaded(step)).collect();
    operands.reverse();
    let Some(result) =
        Some(operands).filter(|all| all.len() == count).and_then(evaluate)
    else {
        return false;
    };
    earlier(steps).take(count).for_each(|step| step.replace(Op::Nop));
    steps[steps.len() - 1].replace(LoadConst(result));
    true
}

fn display(steps: &mut [Step], count: u32, is_only_read: bool, folder: &mut Folder) {
    let at = steps.len() - 1;
    let is_list = steps[at].op == BuildList(count).into();
    let constant = if is_list { Constant::Tuple } else { Constant::FrozenSet };
    if count < MIN_COPIED && !is_only_read {
        return;
    }
    if !replace(steps, count, |items| Some(folder.pool.add(constant(items)))) {
        if is_list && is_only_read {
            steps[at].replace(BuildTuple(count));
        }
    } else if !is_only_read {
        let (build, fill) =
            if is_list { (BuildList(0), ListExtend) } else { (BuildSet(0), SetUpdate) };
        (steps[at - 2].span, steps[at - 1].span) = (steps[at].span, steps[at].span);
        steps[at - 2].op = build.into();
        steps[at - 1].op = steps[at].op;
        steps[at].op = fill.into();
    }
}

/// Folds a display with so many items that they are added one at a time.
fn long_display(steps: &mut [Step], folder: &mut Folder) {
    let last = steps[steps.len() - 1].op;
    let (build, add, constant): (_, _, fn(_) -> _) = match last {
        Op::Do(SetAdd(_)) => (BuildSet(0), SetAdd(1), Constant::FrozenSet),
        _ => (BuildList(0), ListAppend(1), Constant::Tuple),
    };
    let is_adding = last == add.into();
    let mut ops =
        is_adding.then_some(last).into_iter().chain(earlier(steps).map(|step| step.op));
    let mut items = Vec::new();
    loop {
        match ops.next() {
            Some(op) if op == build.into() => break,
            Some(op)
                if op == add.into()
                    && let Some(Op::Do(LoadConst(item))) = ops.next() =>
            {
                items.push(item)
            }
            _ => return,
        }
    }
    drop(ops);
    let used = 2 * items.len() + usize::from(!is_adding);
    earlier(steps).take(used).for_each(|step| step.replace(Op::Nop));
    items.reverse();
    steps[steps.len() - 1].replace(LoadConst(folder.pool.add(constant(items))));
}
