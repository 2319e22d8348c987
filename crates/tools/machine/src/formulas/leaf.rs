//! A function whose whole body is one formula, and so can be called without a frame.

use std::cell::OnceCell;
use std::mem::ManuallyDrop;

use compiler::Instruction as I;

use super::{Parts, Reader, Record, Scope, Term, Value};
use crate::prelude::*;

pub(super) const MOST_ARGUMENTS: usize = 5;
/// How many instructions are read, over all the branches.
const LONGEST: u32 = 80;
/// How many such calls can be inside one another.
const DEEPEST: usize = 3;

thread_local!(static DEPTH: Cell<usize> = const { Cell::new(0) });

/// What a routine knows of that.
#[derive(Default)]
pub struct Leaf {
    is_ruled_out: Cell<bool>,
    body: OnceCell<Option<Term>>,
    record: Record,
}

impl Leaf {
    /// Whether it is worth trying.
    #[inline(always)]
    pub fn may_be_one(&self) -> bool {
        !self.is_ruled_out.get()
    }
}

/// The formula for the rest of a body, from an instruction on.
fn rest_of(
    mut reader: Reader,
    mut at: u32,
    allowance: &mut u32,
    parts: &Parts,
) -> Option<Term> {
    loop {
        *allowance = allowance.checked_sub(1)?;
        let instructions = &reader.routine.compiled.instructions;
        match instructions[at as usize] {
            I::Return => return reader.term(),
            I::Jump(target) => at = target,
            jump @ (I::JumpIfFalse(target) | I::JumpIfTrue(target)) => {
                let test = reader.term()?;
                let go = rest_of(reader.clone(), target, allowance, parts);
                // `and` and `or` test a copy, so what they then drop has been worked out.
                if let [.., I::Copy(1), _, I::Pop] = instructions[..at as usize + 2] {
                    at += reader.pop().map(|_| 1)?;
                }
                let stay = rest_of(reader, at + 1, allowance, parts);
                stay.or(go)?;
                let [yes, no] =
                    if jump == I::JumpIfTrue(target) { [go, stay] } else { [stay, go] };
                return Some(parts.choice(test, yes, no));
            }
            instruction => at += reader.read(instruction).map(|()| 1)?,
        }
    }
}

#[cold]
fn body_of(routine: &Routine) -> Option<Term> {
    let reader = Reader::without_frame(routine, &routine.parts)?;
    rest_of(reader, 0, &mut { LONGEST }, &routine.parts)
}

/// Whether a real call would have nothing else to see to, such as a collection or its depth.
#[inline(always)]
pub(super) fn has_room_for_a_call() -> bool {
    !host::needs_attention() && CALL_DEPTH.get() + DEEPEST < CALL_LIMIT.get()
}

/// What a call would return. `arguments` must be exactly the function's parameters.
#[inline(always)]
pub fn leaf_value(
    function: &Function,
    routine: &Routine,
    arguments: *const Place,
) -> Option<Value> {
    let leaf = &routine.leaf;
    if !has_room_for_a_call() {
        return None;
    }
    let body = leaf.body.get_or_init(|| body_of(routine));
    leaf.record.note_try();
    let value = body
        .as_ref()
        .and_then(|body| body.value(Scope { places: arguments, function }));
    if value.is_none() {
        leaf.is_ruled_out.set(body.is_none() || leaf.record.note_miss());
    }
    value
}

/// The same, from inside a formula.
#[inline(never)]
pub(super) fn nested_call(callable: &PyObject, arguments: &[Value]) -> Option<Value> {
    let ((function, routine), depth) = (runnable(callable)?, DEPTH.get());
    if !routine.leaf.may_be_one()
        || !routine.takes_exactly(arguments.len())
        || depth >= DEEPEST
    {
        return None;
    }
    let places = ManuallyDrop::new([const { Place::new(None) }; MOST_ARGUMENTS]);
    let mut has_new_numbers = false;
    for (place, argument) in places.iter().zip(arguments) {
        std::mem::forget(place.replace(Some(match argument.object() {
            // SAFETY: nothing changes during a formula.
            Some(obj) => unsafe { StackRef::borrowing(obj) },
            None => {
                has_new_numbers = true;
                StackRef::new(argument.counted())
            }
        })));
    }
    DEPTH.set(depth + 1);
    let mut result = leaf_value(function, routine, places.as_ptr());
    DEPTH.set(depth);
    if has_new_numbers {
        for number in
            places.iter().filter_map(Place::take).filter(|held| !held.is_borrowed())
        {
            if result.and_then(Value::object).is_some_and(|obj| obj.is(&number)) {
                result = result.and_then(Value::unboxed);
            }
            quick_drop(number.into_owned());
        }
    }
    result
}

/// The same, for the built-ins.
pub fn foresee(callable: &PyObject, arguments: &[&PyObject]) -> Option<Owned> {
    let mut values = [Value::Int(0); 2];
    let values = values.get_mut(..arguments.len())?;
    values
        .iter_mut()
        .zip(arguments)
        .for_each(|(value, obj)| *value = Value::Object(super::seen(obj)));
    nested_call(callable, values).map(Value::counted)
}
