//! A short cut for sorting plain keys. No program can see which of them are compared, so
//! each is boiled down to a number, and only those with the same number are looked at again.

use super::plain_order::{exact_real, plain_items, plain_order};
use super::sort::{Ticket, sort};
use crate::prelude::*;

/// A number's bits, changed so that they lie in the same order as it does.
fn rank_of_number(obj: &PyObject) -> Option<u64> {
    // Adding zero makes both zeros the same.
    let bits = (exact_real(obj).filter(|x| !x.is_nan())? + 0.0).to_bits();
    Some(if bits >> 63 == 0 { bits | 1 << 63 } else { !bits })
}

/// The first eight bytes of a string.
fn rank_of_text(obj: &PyObject) -> Option<u64> {
    let text = downcast_exact::<PyUnicodeObject>(obj)?.as_str();
    let placed =
        text.bytes().zip((0..8).rev()).map(|(byte, i)| u64::from(byte) << (8 * i));
    Some(placed.sum())
}

/// Sorts the tickets, unless a key has to be asked. That leaves them in any order.
pub fn sort_by_rank(keys: &[Owned], tickets: &mut [Ticket]) -> Option<()> {
    let first = keys.first().filter(|_| is_specialising())?;
    let are_tuples = plain_items(first).is_some();
    let leader = |i: usize| {
        if are_tuples { plain_items(&keys[i])?.first() } else { keys.get(i) }
    };
    let are_texts = type_of(leader(0)?).is(&STR_TYPE);
    for ticket in tickets.iter_mut() {
        let leader = leader(ticket.position)?;
        ticket.rank =
            if are_texts { rank_of_text(leader) } else { rank_of_number(leader) }?;
    }
    tickets.sort_by_key(|ticket| ticket.rank);
    if !are_tuples && !are_texts {
        return Some(());
    }
    let is_plain = Cell::new(true);
    let less = |a: Ticket, b: Ticket| {
        let order = plain_order(&keys[a.position], &keys[b.position]);
        is_plain.update(|so_far| so_far && order.is_some());
        Ok(order.is_some_and(|order| order.is_lt()))
    };
    let mut ties =
        tickets.chunk_by_mut(|a, b| a.rank == b.rank).filter(|tied| tied.len() > 1);
    ties.all(|tied| sort(tied, &less).is_ok() && is_plain.get()).then_some(())
}
