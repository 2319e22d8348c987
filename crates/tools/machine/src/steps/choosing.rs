//! Choosing a step for each instruction.

use std::any::Any;
use std::ptr;

use compiler::{Instruction, Instruction as I, Target};

use super::calls::{self, CallSite, SuperCache};
use super::{Step, displays, dots, fused, loops, operators, plain};
use crate::eval::{Action, long_way, perform};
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
        } else if !is_specialising() {
            return site.plain();
        }
        let step = site.short_cut().unwrap_or_else(|| site.plain());
        if fused::may_start_a_run(site.ahead[0]) {
            step.run.set(fused::warm_up);
        }
        step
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

impl Site<'_> {
    fn step(&self, run: Action) -> Step {
        Step {
            run: Cell::new(run),
            single: run,
            position: self.at + 1,
            top: self.top,
            operand: 0,
            destination: 0,
            length: 1,
            runs: Cell::new(0),
            data: ptr::null(),
            fused: Cell::new(ptr::null()),
            after: Cell::new(ptr::null()),
        }
    }

    fn with_operand(&self, run: Action, operand: u32) -> Step {
        Step { operand, ..self.step(run) }
    }

    fn with_data(&self, run: Action, data: impl Any) -> Step {
        Step {
            data: ptr::from_ref(self.routine.parts.keep(data)).cast(),
            ..self.step(run)
        }
    }

    fn name(&self, i: u32) -> &'static PyUnicodeObject {
        self.routine.names[i as usize]
    }

    fn jumping(&self, run: Action, target: Target) -> Step {
        self.with_operand(run, target.wrapping_sub(self.at))
    }

    /// Has a step leave its result in `place` or, if it is to be stored at once, store it.
    fn giving(&self, step: Step, place: u32) -> Step {
        match self.ahead.get(1) {
            Some(&I::StoreFast(i)) => Step { destination: i, length: 2, ..step },
            _ => Step { destination: place, ..step },
        }
    }

    fn plain(&self) -> Step {
        match self.ahead[0] {
            I::Pop => self.step(plain::pop),
            I::PushNull => self.step(plain::push_null),
            I::Copy(down) => self.with_operand(plain::copy, self.top - down),
            I::Swap(down) => self.with_operand(plain::swap, self.top - down),
            I::LoadConst(i) => {
                let data = self.routine.constants[i as usize].as_ptr().cast();
                Step { data, ..self.step(plain::load_const) }
            }
            I::LoadFast(i) => self.with_operand(plain::load_fast, i),
            I::LoadFastBorrow(i) => self.with_operand(plain::load_borrowed, i),
            I::StoreFast(i) => self.with_operand(plain::store_fast, i),
            I::LoadDeref(i) => self.with_operand(plain::load_deref, i),

            I::Jump(target) => self.jumping(plain::jump, target),
            I::Loop(target) => self.jumping(plain::go_round, target),
            I::Return => self.step(plain::give_back),
            I::Yield => self.step(plain::suspend),
            I::Mark(_) => self.step(crate::trace::reach_mark),
            other => self.step(long_way(other)),
        }
    }

    fn short_cut(&self) -> Option<Step> {
        let dot =
            |run, name| self.with_data(run, DotCache::new(self.name(name).as_str()));
        let global =
            |run, name| self.with_data(run, GlobalCache::new(self.name(name).as_str()));
        let call =
            |run, operand| Step { operand, ..self.with_data(run, CallSite::new()) };
        Some(match *self.ahead {
            [I::LoadAttr(name), ..]
                if !built_ins::sealed::may_be_sealed(self.name(name)) =>
            {
                dot(dots::load_attr, name)
            }
            [I::StoreAttr(name), ..] => dot(dots::store_attr, name),
            [I::LoadMethod(name), ..] => dot(dots::load_method, name),
            [I::LoadGlobal(name), ..] => global(dots::load_global::<false>, name),
            [I::LoadName(name), ..] => global(dots::load_global::<true>, name),
            [I::StoreGlobal(name), ..] => global(dots::store_global::<false>, name),
            [I::StoreName(name), ..] => global(dots::store_global::<true>, name),

            [this @ (I::Binary(op) | I::InPlace(op)), ..] => {
                let cache = OperatorCache::new(operator_for(op)?);
                let operand = u32::from(this == I::InPlace(op));
                Step { operand, ..self.with_data(operators::binary, cache) }
            }
            [I::Compare(op), ..] => {
                self.with_data(operators::compare, comparison_for(op))
            }
            [I::GetItem, ..] => self.step(operators::item),
            [I::GetSlice, ..] => self.step(operators::slice),
            [I::SetItem, ..] => self.step(operators::store_item),
            [I::JumpIfFalse(to), ..] => self.jumping(operators::jump_if::<false>, to),
            [I::JumpIfTrue(to), ..] => self.jumping(operators::jump_if::<true>, to),

            [I::ForIter(end), ..] => {
                self.giving(self.jumping(loops::next_item, end), self.top)
            }
            [I::Loop(start), ..]
                if matches!(
                    self.routine.compiled.instructions[start as usize],
                    I::ForIter(_)
                ) =>
            {
                self.jumping(loops::go_round_for_more, start)
            }
            [I::YieldFrom, ..] => self.step(loops::delegate),
            [I::Unpack(2), I::StoreFast(a), I::StoreFast(destination), ..] => Step {
                destination,
                length: 3,
                ..self.with_operand(loops::unpack_pair, a)
            },
            [I::Unpack(count), ref rest @ ..] => {
                let is_store = |next: &&Instruction| matches!(next, I::StoreFast(_));
                let stores =
                    rest.iter().take(count.min(8) as usize).take_while(is_store);
                Step {
                    length: 1 + stores.count() as u16,
                    ..self.with_operand(loops::unpack, count)
                }
            }
            [I::BuildTuple(count), ..] => self.giving(
                self.with_operand(displays::make_tuple, count),
                self.top - count,
            ),
            [I::BuildList(count), ..] => self.giving(
                self.with_operand(displays::make_list, count),
                self.top - count,
            ),
            [I::ListAppend(down), ..] => self.with_operand(displays::append, down),
            [I::StoreDeref(i), ..] => self.with_operand(plain::store_deref, i),
            [I::MapAdd(down), ..] => self.with_operand(displays::add_pair, down),
            [I::GetIter, ..] => self.step(loops::start),

            [I::Call(0), I::LoadMethod(name), ..]
                if let Some(cell) = self.class_cell() =>
            {
                let cache = SuperCache::new(self.name(name));
                Step {
                    length: 2,
                    operand: cell,
                    ..self.with_data(calls::super_method, cache)
                }
            }
            [I::Call(count), I::Pop, ..] => {
                Step { length: 2, ..call(calls::call, count) }
            }
            [I::Call(count), ..] => call(calls::call, count),
            [I::CallKw(count), ..] => call(calls::call_with_keywords, count),
            _ => return None,
        })
    }

    /// The place of the cell that `super()` reads, in a method whose instance is in no cell.
    fn class_cell(&self) -> Option<u32> {
        let compiled = &self.routine.compiled;
        compiled
            .variables
            .first()
            .filter(|first| compiled.positional > 0 && !first.is_cell)?;
        let place =
            compiled.variables.iter().rposition(|v| v.is_free && v.name == "__class__");
        place.map(|i| i as u32)
    }
}
