//! Choosing a step for each instruction.

use std::any::Any;
use std::ptr;

use compiler::{Instruction, Instruction as I, Target};

use super::calls::{self, SuperCache};
use super::operands::{CONSTANT, STACK, Source, VARIABLE};
use super::operators::{self, Test};
use super::{Step, dots, loops, plain};
use crate::eval::{Action, perform};
use crate::instructions::{comparison_for, operator_for};
use crate::prelude::*;

pub fn steps_for(routine: &Routine) -> Box<[Step]> {
    let compiled = &routine.compiled;
    let step = |(i, &depth): (usize, &Option<u32>)| {
        let top = compiled.variables.len() as u32 + depth.unwrap_or(0);
        let site =
            Site { routine, at: i as u32, top, ahead: &compiled.instructions[i..] };
        if depth.is_none() {
            return site.step(perform);
        }
        let short_cut =
            is_specialising().then(|| site.joined().or_else(|| site.single()));
        short_cut.flatten().unwrap_or_else(|| site.plain())
    };
    compiled.depths.iter().enumerate().map(step).collect()
}

/// An instruction, and what is known there.
struct Site<'a> {
    routine: &'a Routine,
    at: u32,
    top: u32,
    /// That instruction, and all that follow it.
    ahead: &'a [Instruction],
}

/// The form of a step that suits where its two operands are.
macro_rules! for_sources {
    ($step:ident, $sources:expr $(, $more:literal)?) => {
        match $sources {
            [STACK, STACK] => operators::$step::<STACK, STACK $(, $more)?> as Action,
            [STACK, VARIABLE] => operators::$step::<STACK, VARIABLE $(, $more)?>,
            [STACK, _] => operators::$step::<STACK, CONSTANT $(, $more)?>,
            [VARIABLE, VARIABLE] => operators::$step::<VARIABLE, VARIABLE $(, $more)?>,
            [VARIABLE, _] => operators::$step::<VARIABLE, CONSTANT $(, $more)?>,
            _ => operators::$step::<CONSTANT, VARIABLE $(, $more)?>,
        }
    };
}

impl Step {
    fn with_operand(self, operand: u32) -> Self {
        Self { operands: [operand, 0], ..self }
    }

    fn with_cache(self, cache: impl Any) -> Self {
        Self { cache: Some(Box::new(cache)), ..self }
    }
}

impl Site<'_> {
    fn step(&self, run: Action) -> Step {
        let (position, top, constant) = (self.at + 1, self.top, ptr::null());
        Step {
            run,
            position,
            top,
            operands: [0; 2],
            destination: 0,
            length: 1,
            constant,
            cache: None,
        }
    }

    fn constant(&self, i: u32) -> *const PyObject {
        self.routine.constants[i as usize].as_ptr()
    }

    fn name(&self, i: u32) -> &'static str {
        self.routine.names[i as usize].as_str()
    }

    fn jumping(&self, step: Step, target: Target) -> Step {
        Step { destination: target as i32 - self.at as i32, ..step }
    }

    /// Has a step leave its result in `place` or, if it is to be stored at once, store it.
    fn giving(&self, step: Step, place: u32) -> Step {
        match self.ahead.get(step.length as usize) {
            Some(&I::StoreFast(i)) => {
                Step { destination: i as i32, length: step.length + 1, ..step }
            }
            _ => Step { destination: place as i32, ..step },
        }
    }

    fn plain(&self) -> Step {
        match self.ahead[0] {
            I::Pop => self.step(plain::pop),
            I::PushNull => self.step(plain::push_null),
            I::Copy(down) => self.step(plain::copy).with_operand(self.top - down),
            I::Swap(down) => self.step(plain::swap).with_operand(self.top - down),
            I::LoadConst(i) => {
                Step { constant: self.constant(i), ..self.step(plain::load_const) }
            }
            I::LoadFast(i) => self.step(plain::load_fast).with_operand(i),
            I::LoadFastBorrow(i) => {
                self.step(plain::load_borrowed::<0>).with_operand(i)
            }
            I::StoreFast(i) => self.step(plain::store_fast).with_operand(i),
            I::LoadDeref(i) => self.step(plain::load_deref).with_operand(i),
            I::Jump(target) => self.jumping(self.step(plain::jump), target),
            I::Loop(target) => self.jumping(self.step(plain::go_round), target),
            I::Return => self.step(plain::give_back),
            I::Yield => self.step(plain::suspend),
            I::Mark(_) => self.step(crate::trace::reach_mark),
            _ => self.step(perform),
        }
    }

    /// A short cut for an instruction with two operands, which may be pushed just before it.
    fn joined(&self) -> Option<Step> {
        let source = |instruction: &Instruction| match *instruction {
            I::LoadFastBorrow(i) => Some((VARIABLE, i)),
            I::LoadConst(i) => Some((CONSTANT, i)),
            _ => None,
        };
        let loads = Vec::from_iter(self.ahead.iter().take(2).map_while(source));
        let under = |down| Some((STACK, self.top.checked_sub(down)?));
        let operands: [(Source, u32); 2] = match loads[..] {
            [] => [under(2)?, under(1)?],
            [b] => [under(1)?, b],
            [a, b] if a.0 == VARIABLE || b.0 == VARIABLE => [a, b],
            _ => return None,
        };
        let constant = operands.iter().find(|(source, _)| *source == CONSTANT);
        let constant = constant.map_or(ptr::null(), |&(_, i)| self.constant(i));
        let (sources, length) =
            (operands.map(|(source, _)| source), loads.len() as u32 + 1);
        let step = |run| Step {
            operands: operands.map(|(_, i)| i),
            constant,
            length,
            ..self.step(run)
        };
        let test = |run, op, jumps_on, target| {
            self.jumping(Step { length: length + 1, ..step(run) }, target)
                .with_cache(Test(op, jumps_on))
        };
        let first = (self.top + length).checked_sub(3)?;
        let is_none = sources[1] == CONSTANT && ptr::eq(constant, NONE.as_ptr());
        Some(match self.ahead[loads.len()..] {
            [I::Binary(op) | I::InPlace(op), ..] => {
                let op = operator_for(op)?;
                let run =
                    match operators::COMMON.iter().position(|&common| common == op) {
                        Some(0) => for_sources!(arithmetic, sources, 0),
                        Some(1) => for_sources!(arithmetic, sources, 1),
                        Some(2) => for_sources!(arithmetic, sources, 2),
                        _ => for_sources!(arithmetic, sources, 3),
                    };
                self.giving(step(run).with_cache(OperatorCache::new(op)), first)
            }
            [I::GetItem, ..] => self.giving(step(for_sources!(item, sources)), first),
            [I::SetItem, ..] => Step {
                destination: first as i32 - 1,
                ..step(for_sources!(store_item, sources))
            },
            [I::Compare(op), jump @ (I::JumpIfFalse(to) | I::JumpIfTrue(to)), ..] => {
                let run = for_sources!(compare_and_jump, sources);
                test(run, comparison_for(op), jump == I::JumpIfTrue(to), to)
            }
            [I::Is(opposite), jump @ (I::JumpIfFalse(to) | I::JumpIfTrue(to)), ..]
                if is_none =>
            {
                let run = match sources[0] {
                    STACK => operators::identify_and_jump::<STACK, CONSTANT> as Action,
                    _ => operators::identify_and_jump::<VARIABLE, CONSTANT>,
                };
                test(run, CompareOp::Eq, (jump == I::JumpIfTrue(to)) != opposite, to)
            }
            _ => return None,
        })
    }

    /// Any other short cut.
    fn single(&self) -> Option<Step> {
        let (top, last) = (self.top, self.top.saturating_sub(1));
        let dot = |run, name, place| {
            self.step(run)
                .with_operand(place)
                .with_cache(DotCache::new(self.name(name)))
        };
        let global =
            |run, name| self.step(run).with_cache(GlobalCache::new(self.name(name)));
        let twice = |step| Step { length: 2, ..step };
        Some(match *self.ahead {
            // A docstring may be sealed, which only the instruction looks for.
            [I::LoadAttr(name), ..] | [I::LoadFastBorrow(_), I::LoadAttr(name), ..]
                if self.name(name) == "__doc__" =>
            {
                return None;
            }
            [I::LoadFastBorrow(i), I::LoadAttr(name), ..] => {
                self.giving(twice(dot(dots::load_attr::<VARIABLE>, name, i)), top)
            }
            [I::LoadFastBorrow(i), I::StoreAttr(name), ..] => Step {
                destination: last as i32,
                ..twice(dot(dots::store_attr::<VARIABLE>, name, i))
            },
            [I::LoadAttr(name), ..] => {
                self.giving(dot(dots::load_attr::<STACK>, name, last), last)
            }
            [I::StoreAttr(name), ..] => Step {
                destination: last as i32 - 1,
                ..dot(dots::store_attr::<STACK>, name, last)
            },
            [I::LoadMethod(name), ..] => dot(dots::load_method, name, last),
            [I::LoadGlobal(name), I::PushNull, ..] => {
                twice(global(dots::load_global::<false>, name))
            }
            [I::LoadGlobal(name), ..] => global(dots::load_global::<false>, name),
            [I::LoadName(name), ..] => global(dots::load_global::<true>, name),
            [I::StoreGlobal(name), ..] => global(dots::store_global::<false>, name),
            [I::StoreName(name), ..] => global(dots::store_global::<true>, name),
            [I::JumpIfFalse(to), ..] => {
                self.jumping(self.step(operators::jump_if::<false>), to)
            }
            [I::JumpIfTrue(to), ..] => {
                self.jumping(self.step(operators::jump_if::<true>), to)
            }
            [I::ForIter(end), ..] => self.giving(
                Step { operands: [0, end - self.at], ..self.step(loops::next_item) },
                top,
            ),
            [I::Unpack(count), ..] => self.step(loops::unpack).with_operand(count),
            [I::BuildTuple(2), ..] => self.giving(self.step(loops::pair), top - 2),
            [I::ListAppend(down), ..] => self.step(loops::append).with_operand(down),
            [I::Call(0), I::LoadMethod(name), ..] if self.may_use_super() => {
                let (name, known) =
                    (self.routine.names[name as usize], Cell::new((0, 0, ptr::null())));
                twice(
                    self.step(calls::super_method)
                        .with_cache(SuperCache { name, known }),
                )
            }
            [I::Call(count), ..] => {
                self.step(calls::call).with_operand(count).with_cache(CallCache::new())
            }
            _ => return None,
        })
    }

    fn may_use_super(&self) -> bool {
        self.routine
            .compiled
            .variables
            .iter()
            .any(|v| v.is_free && v.name == "__class__")
    }
}
