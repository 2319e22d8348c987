//! An `__init__` that only stores formulas in the new instance, and so needs no frame.
//!
//! The formulas cannot see the instance. So if one misses, the real call can begin from the
//! top, and will only store the same values again.

use std::cell::OnceCell;

use compiler::Instruction as I;

use super::leaf::has_room_for_a_call;
use super::{Dot, Reader, Record, Scope, Term, Value};
use crate::prelude::*;

/// What one attribute starts as.
enum Start {
    Formula(Term),
    EmptyList,
    EmptyDict,
}

/// What a routine knows of that.
#[derive(Default)]
pub struct SetUp {
    is_ruled_out: Cell<bool>,
    stores: OnceCell<Option<Vec<(Dot, Start)>>>,
    record: Record,
}

#[cold]
fn stores_of(routine: &Routine) -> Option<Vec<(Dot, Start)>> {
    let mut reader = Reader::without_frame(routine, &routine.parts)?;
    let (mut ahead, mut stores) = (&routine.compiled.instructions[..], Vec::new());
    loop {
        let empty = match ahead.first()? {
            I::BuildList(0) => Some(Start::EmptyList),
            I::BuildMap(0) => Some(Start::EmptyDict),
            _ => None,
        };
        ahead = match ahead[usize::from(empty.is_some())..] {
            [
                I::LoadFast(0) | I::LoadFastBorrow(0),
                I::StoreAttr(name),
                ref rest @ ..,
            ] => {
                let start = empty.or_else(|| reader.term().map(Start::Formula))?;
                stores.push((Dot::new(routine.names[name as usize]), start));
                reader.stack.is_empty().then_some(rest)?
            }
            _ => match *ahead {
                [I::LoadConst(i), I::Return, ..] => {
                    return routine.constants[i as usize].is(&NONE).then_some(stores);
                }
                _ => reader.read(ahead[0]).map(|()| &ahead[1..])?,
            },
        };
    }
}

/// Does what the call would, or says that it could not. `arguments` must be exactly the
/// function's parameters, with the first place empty.
#[inline(always)]
pub fn set_up(
    new: &PyObject,
    function: &Function,
    routine: &Routine,
    arguments: *const Place,
) -> bool {
    !routine.set_up.is_ruled_out.get()
        && has_room_for_a_call()
        && attempt(new, routine, Scope { places: arguments, function })
}

#[inline(never)]
fn attempt(new: &PyObject, routine: &Routine, scope: Scope) -> bool {
    let SetUp { is_ruled_out, stores, record } = &routine.set_up;
    let stores = stores.get_or_init(|| stores_of(routine));
    let store = |(dot, start): &(Dot, Start)| {
        let empty = match start {
            Start::Formula(term) => {
                return dot.store(new, term.value(scope)?).map(drop);
            }
            Start::EmptyList => list([]),
            Start::EmptyDict => {
                new_instance::<PyDictObject>(&DICT_TYPE).ok()?.into_object()
            }
        };
        dot.store(new, Value::Object(super::seen(&empty))).map(drop)
    };
    record.note_try();
    let is_done =
        stores.as_ref().is_some_and(|all| all.iter().try_for_each(store).is_some());
    if !is_done {
        is_ruled_out.set(stores.is_none() || record.note_miss());
    }
    is_done
}
