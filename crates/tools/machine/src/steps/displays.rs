//! Short cuts for making tuples, lists and dictionaries.

use super::Cursor;
use crate::eval::{Context, operate};
use crate::prelude::*;

/// Takes as many values off the stack as the step's operand says, deepest first.
#[inline(always)]
fn taken(at: Cursor) -> impl ExactSizeIterator<Item = Owned> {
    let places = at.down(at.this().operand)..at.this().top;
    places.map(move |i| at.place(i).take().map_or_else(none, StackRef::into_owned))
}

pub fn make_tuple<'a>(at: Cursor<'a>, _: &mut Context<'a>) -> Cursor<'a> {
    at.give(tuple_from(taken(at)))
}

pub fn make_list<'a>(at: Cursor<'a>, _: &mut Context<'a>) -> Cursor<'a> {
    let mut items = Vec::with_capacity(at.this().operand as usize);
    items.extend(taken(at));
    at.give(list(items))
}

pub fn append<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let row = downcast_exact::<PyListObject>(at.peek(at.this().operand + 1));
    let row = sure!(row.filter(|row| row.count() < MAX_ITEMS), operate(at, cx));
    quick_append(row, sure!(at.place(at.down(1)).take(), at.moved(1)).into_owned());
    at.moved(1)
}

pub fn add_pair<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    // SAFETY: the value is stored at once.
    let place = unsafe { place_under(at.peek(at.this().operand + 2), at.peek(2)) };
    quick_drop(std::mem::replace(sure!(place, operate(at, cx)), at.peek(1).new_ref()));
    at.store(at.down(2), None);
    at.moved(1).without(at.place(at.down(1)).take())
}
