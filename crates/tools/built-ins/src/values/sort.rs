//! `list.sort`. It makes the comparisons that CPython does, in its order.

use std::{mem, ptr};

use super::merging::Runs;
use super::ranks::sort_by_rank;
use crate::prelude::*;

/// One of the items being sorted.
#[derive(Clone, Copy)]
pub struct Ticket {
    /// Where it was in the list.
    pub position: usize,
    /// For a plain key, a number that is lower only if the key is.
    pub rank: u64,
}

/// Whether one item's key is less than another's.
pub type Less<'a> = &'a dyn Fn(Ticket, Ticket) -> PyResult<bool>;

/// If `key` fails, the keys that it has made die last first.
fn keys_of(items: &[Owned], key: &PyObject) -> PyResult<Vec<Owned>> {
    let mut keys = Vec::with_capacity(items.len());
    for item in items {
        let made = call(key, &[item]).inspect_err(|_| keys.reverse())?;
        keys.push(made);
    }
    Ok(keys)
}

/// Puts the objects in the order of the tickets.
///
/// # Safety
/// There must be just one ticket for each position.
unsafe fn rearrange(objects: &mut [Owned], tickets: &mut [Ticket]) {
    for ticket in tickets.iter_mut() {
        ticket.rank = objects[ticket.position].as_ptr().expose_provenance() as u64;
    }
    for (place, ticket) in objects.iter_mut().zip(tickets) {
        let address =
            ptr::with_exposed_provenance_mut::<PyObject>(ticket.rank as usize);
        // SAFETY: each reference is written over once, and written back once.
        unsafe { ptr::from_mut(place).cast::<*mut PyObject>().write(address) };
    }
}

/// Keys of one class are first given to its slot alone, and so may be asked twice.
fn sort_by_asking(keys: &[Owned], tickets: &mut [Ticket]) -> PyResult<()> {
    let are_alike = keys.iter().all(|key| {
        type_of(key).has(flags::HEAPTYPE) && type_of(key).is(type_of(&keys[0]))
    });
    sort(tickets, &|a, b| {
        let (a, b) = (&keys[a.position], &keys[b.position]);
        if let Some(answer) = foreseen_comparison(a, b, CompareOp::Lt) {
            return Ok(answer);
        } else if are_alike
            && let Some(slot) = type_of(a).tp_richcompare.get()
            && let Some(answer) = answered(recursing(|| slot(a, b, CompareOp::Lt))?)
        {
            return is_true(&answer);
        }
        holds(a, CompareOp::Lt, b)
    })
}

fn sort_items(items: &mut [Owned], key: Given, reverse: bool) -> PyResult<()> {
    let mut made = key.map(|key| keys_of(items, key)).transpose()?;
    let (keys, size) = (made.as_deref().unwrap_or(items), items.len());
    let unsorted = || {
        let position = |i| if reverse { size - 1 - i } else { i };
        Vec::from_iter((0..size).map(|i| Ticket { position: position(i), rank: 0 }))
    };
    let (mut tickets, mut outcome) = (unsorted(), Ok(()));
    if sort_by_rank(keys, &mut tickets).is_none() {
        tickets = unsorted();
        outcome = sort_by_asking(keys, &mut tickets);
    }
    for objects in made.as_deref_mut().into_iter().chain([&mut *items]) {
        // SAFETY: a sort only moves the tickets about, even if it fails.
        unsafe { rearrange(objects, &mut tickets) };
    }
    // The keys die before the list is turned round again.
    drop(made);
    if reverse {
        items.reverse();
    }
    outcome
}

pub(crate) fn sort_list(obj: &PyObject, args: Args) -> PyResult {
    let [key, reverse] = signature("sort", ["*key", "*reverse"], 0, args)?;
    let (this, reverse) =
        (cast::<PyListObject>(obj)?, reverse.map_or(Ok(false), is_true)?);
    let mut items = this.replace(Vec::new());
    // SAFETY: a list with no array makes no use of this field, until it is given one.
    let mark = |room| unsafe { this.allocated.set(room) };
    let unsorted = this.allocated.get();
    mark(-1);
    let outcome = sort_items(&mut items, unless_none(key), reverse);
    let meddled = this.allocated.get() != -1;
    if !meddled {
        mark(unsorted);
    }
    drop(this.replace(items));
    outcome?;
    if meddled {
        raise!(VALUE_ERROR, "list modified during sort");
    }
    Ok(none())
}

/// Finds runs, lengthens the short ones by insertion, and merges them.
pub(super) fn sort(tickets: &mut [Ticket], less: Less) -> PyResult<()> {
    let total = tickets.len();
    let shift = (usize::BITS - total.leading_zeros()).saturating_sub(6);
    let (shortest, mut runs, mut start) =
        (total.div_ceil(1 << shift), Runs::new(less), 0);
    while start < total {
        let sorted = first_run(&mut tickets[start..], less)?;
        let end = total.min(start + sorted.max(shortest));
        insert_rest(&mut tickets[start..end], sorted, less)?;
        if end - start == total {
            return Ok(());
        }
        runs.push(tickets, start..end)?;
        start = end;
    }
    runs.finish(tickets)
}

fn insert_rest(tickets: &mut [Ticket], sorted: usize, less: Less) -> PyResult<()> {
    for i in sorted..tickets.len() {
        let (mut low, mut high) = (0, i);
        while low < high {
            let middle = (low + high) / 2;
            if less(tickets[i], tickets[middle])? {
                high = middle
            } else {
                low = middle + 1
            }
        }
        let moved = tickets[i];
        tickets.copy_within(low..i, low + 1);
        tickets[low] = moved;
    }
    Ok(())
}

/// How many items from `start` on never go down, counting from the front.
fn rising_until(tickets: &[Ticket], start: usize, less: Less) -> PyResult<usize> {
    let mut n = start.min(tickets.len());
    while n < tickets.len() && !less(tickets[n], tickets[n - 1])? {
        n += 1;
    }
    Ok(n)
}

/// The length of the sorted run at the front, which is turned round if it is falling.
fn first_run(tickets: &mut [Ticket], less: Less) -> PyResult<usize> {
    let mut n = rising_until(tickets, 1, less)?;
    if n == tickets.len() || n > 1 && less(tickets[0], tickets[n - 1])? {
        return Ok(n);
    }
    // Equal items are turned twice, which keeps them in their order.
    tickets[..n].reverse();
    let mut equal_from = n;
    n += 1;
    while n < tickets.len() {
        if less(tickets[n], tickets[n - 1])? {
            tickets[mem::replace(&mut equal_from, n)..n].reverse();
        } else if less(tickets[n - 1], tickets[n])? {
            break;
        }
        n += 1;
    }
    tickets[equal_from..n].reverse();
    tickets[..n].reverse();
    rising_until(tickets, n, less)
}
