//! The instructions that only move references about, and so need no long way.

use super::Cursor;
use crate::eval::{Context, Purpose, perform};
use crate::prelude::*;
use crate::trace;

pub fn pop<'a>(at: Cursor<'a>, _: &mut Context<'a>) -> Cursor<'a> {
    at.moved(1).without(at.place(at.down(1)).take())
}

/// The place is empty already.
pub fn push_null<'a>(at: Cursor<'a>, _: &mut Context<'a>) -> Cursor<'a> {
    at.moved(1)
}

pub fn swap<'a>(at: Cursor<'a>, _: &mut Context<'a>) -> Cursor<'a> {
    at.place(at.down(1)).swap(at.place(at.this().operand));
    at.moved(1)
}

pub fn load_const<'a>(at: Cursor<'a>, _: &mut Context<'a>) -> Cursor<'a> {
    // SAFETY: the routine holds its constants.
    at.push(unsafe { at.data::<PyObject>() }.new_ref())
}

pub fn copy<'a>(at: Cursor<'a>, _: &mut Context<'a>) -> Cursor<'a> {
    at.fill(at.this().top, at.look_at(at.this().operand).cloned());
    at.moved(1)
}

pub fn load_fast<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    sure!(at.look_at(at.this().operand), perform(at, cx));
    copy(at, cx)
}

pub fn load_borrowed<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let value = sure!(at.look_at(at.this().operand), perform(at, cx));
    // SAFETY: the compiler has seen that the variable keeps it for long enough.
    at.fill(at.this().top, Some(unsafe { StackRef::borrowing(value) }));
    at.moved(1)
}

#[inline]
pub fn store_fast<'a>(at: Cursor<'a>, _: &mut Context<'a>) -> Cursor<'a> {
    at.moved(1)
        .without(at.place(at.this().operand).replace(at.place(at.down(1)).take()))
}

pub fn load_deref<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let cell =
        at.look_at(at.this().operand).and_then(|c| downcast_exact::<PyCellObject>(c));
    at.push(sure!(cell.and_then(|cell| cell.ob_ref.get()), perform(at, cx)))
}

pub fn store_deref<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let cell =
        at.look_at(at.this().operand).and_then(|c| downcast_exact::<PyCellObject>(c));
    let old = sure!(cell, perform(at, cx)).ob_ref.replace(Some(take_top(at)));
    at.moved(1).without(old.map(StackRef::new))
}

pub fn jump<'a>(at: Cursor<'a>, _: &mut Context<'a>) -> Cursor<'a> {
    at.jumping_if(true)
}

#[inline(never)]
pub fn go_round<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    cx.attend(at.jumping_if(true))
}

#[inline(always)]
fn take_top(at: Cursor) -> Owned {
    at.place(at.down(1)).take().map_or_else(none, StackRef::into_owned)
}

pub fn suspend<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    cx.suspend(at.down(1) as usize - cx.routine.compiled.variables.len(), take_top(at))
}

pub fn give_back<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let value = take_top(at);
    let caller = sure!(cx.callers.pop(), cx.stop(Ok(value)));
    cx.leave(&caller);
    let (next, result) = (caller.next, caller.next.down(1));
    if caller.purpose == Purpose::Init {
        return finish_making(next, value, cx);
    }
    trace::conclude(Ok(&value));
    next.without(next.place(result).replace(Some(StackRef::new(value))))
}

/// Leaves the instance in the place of its class, once `__init__` has returned.
#[inline(never)]
fn finish_making<'a>(
    next: Cursor<'a>,
    returned: Owned,
    cx: &mut Context<'a>,
) -> Cursor<'a> {
    let class = next.down(1);
    let instance = next.place(class + 1).take();
    if let Err(error) = check_init_result(returned) {
        drop(instance);
        return cx.raise(error);
    }
    (class + 2..next.moved(-1).this().top).rev().for_each(|i| next.store(i, None));
    next.store(class, instance);
    next
}
