//! The constants of a unit. Equal ones are merged, as `is` can tell.

use std::collections::HashMap;
use std::ops::Index;

use indexmap::IndexSet;

use crate::{Code, Constant, ConstantId, MarkKind, Unit};

#[derive(Default)]
pub struct Pool {
    constants: IndexSet<Constant>,
    /// Each set by its sorted items, since the order of writing does not make it another.
    sets: HashMap<Vec<ConstantId>, ConstantId>,
    /// Those that were first met as literals.
    literals: Vec<ConstantId>,
}

impl Index<ConstantId> for Pool {
    type Output = Constant;

    fn index(&self, id: ConstantId) -> &Constant {
        &self.constants[id as usize]
    }
}

impl Pool {
    pub fn add(&mut self, constant: Constant) -> ConstantId {
        let Constant::FrozenSet(items) = &constant else {
            return self.constants.insert_full(constant).0 as ConstantId;
        };
        let mut key = items.clone();
        key.sort_unstable();
        key.dedup();
        let insert = || self.constants.insert_full(constant).0 as ConstantId;
        *self.sets.entry(key).or_insert_with(insert)
    }

    pub fn add_literal(&mut self, constant: Constant) -> ConstantId {
        let known = self.constants.len();
        let id = self.add(constant);
        if self.constants.len() > known {
            self.literals.push(id);
        }
        id
    }

    /// Makes a unit of the code and those constants that it still needs. The operands of
    /// folded operations are kept whether or not there are marks to name them.
    pub fn finish(self, mut code: Code, operands: &[ConstantId]) -> Unit {
        let mut constants = Vec::from_iter(self.constants);
        let mut is_used = vec![false; constants.len()];
        operands.iter().for_each(|&id| is_used[id as usize] = true);
        each_id(&mut code, &mut |id| is_used[*id as usize] = true);
        for (id, constant) in constants.iter_mut().enumerate().rev() {
            if is_used[id] {
                parts(constant).iter().for_each(|&part| is_used[part as usize] = true);
            }
        }
        let (mut kept, mut moved_to) = (Vec::new(), Vec::new());
        for (mut constant, &is_used) in constants.into_iter().zip(&is_used) {
            moved_to.push(kept.len() as ConstantId);
            if is_used {
                parts(&mut constant)
                    .iter_mut()
                    .for_each(|id| *id = moved_to[*id as usize]);
                kept.push(constant);
            }
        }
        each_id(&mut code, &mut |id| *id = moved_to[*id as usize]);
        let literals = self.literals.into_iter().filter(|&id| is_used[id as usize]);
        let literals = literals.map(|id| moved_to[id as usize]).collect();
        Unit { code, constants: kept, literals, warnings: Vec::new() }
    }
}

fn parts(constant: &mut Constant) -> &mut [ConstantId] {
    match constant {
        Constant::Tuple(items) | Constant::FrozenSet(items) => items,
        Constant::Slice(bounds) => bounds,
        _ => &mut [],
    }
}

fn each_id(code: &mut Code, visit: &mut impl FnMut(&mut ConstantId)) {
    code.constants.iter_mut().for_each(&mut *visit);
    for mark in &mut code.marks {
        if let MarkKind::Folded(_, left, right) = &mut mark.kind {
            visit(left);
            visit(right);
        }
    }
    code.children.iter_mut().for_each(|child| each_id(child, visit));
}
