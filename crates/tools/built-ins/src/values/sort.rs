//! `list.sort`. It makes the comparisons that CPython does, in its order.

use std::mem;

use super::merging::Runs;
use crate::prelude::*;

/// A sort key, and the item that it stands for.
pub type Pair = (Owned, Owned);

thread_local! {
    /// Whether the keys being sorted are all of one class that a program has defined.
    static ALIKE: Cell<bool> = const { Cell::new(false) };
}

/// Keys of one class are first given to its slot alone, and so may be asked twice.
pub fn less(a: &Pair, b: &Pair) -> PyResult<bool> {
    if let Some(answer) = plain_comparison(&a.0, &b.0, CompareOp::Lt) {
        return Ok(answer);
    } else if ALIKE.get()
        && let Some(slot) = type_of(&a.0).tp_richcompare.get()
        && let Some(answer) = answered(recursing(|| slot(&a.0, &b.0, CompareOp::Lt))?)
    {
        return is_true(&answer);
    }
    holds(&a.0, CompareOp::Lt, &b.0)
}

/// If `key` fails, the keys that it has made die last first.
fn with_keys(items: &[Owned], key: Option<&PyObject>) -> PyResult<Vec<Pair>> {
    let mut pairs = Vec::with_capacity(items.len());
    for item in items {
        match key.map_or_else(|| Ok(item.clone()), |key| call(key, &[item])) {
            Ok(rank) => pairs.push((rank, item.clone())),
            Err(error) => {
                pairs.reverse();
                return Err(error);
            }
        }
    }
    Ok(pairs)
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
    let outcome = with_keys(&items, unless_none(key)).and_then(|mut pairs| {
        if reverse {
            pairs.reverse();
        }
        let alike = |pair: &Pair| {
            type_of(&pair.0).is(type_of(&pairs[0].0))
                && type_of(&pair.0).has(flags::HEAPTYPE)
        };
        let outer = ALIKE.replace(pairs.iter().all(alike));
        let outcome = sort(&mut pairs);
        ALIKE.set(outer);
        // The list keeps its array, and the keys die before it is turned round again.
        items.clear();
        items.extend(pairs.into_iter().map(|(_, item)| item));
        if reverse {
            items.reverse();
        }
        outcome
    });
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
fn sort(pairs: &mut [Pair]) -> PyResult<()> {
    let total = pairs.len();
    let shift = (usize::BITS - total.leading_zeros()).saturating_sub(6);
    let (shortest, mut runs, mut start) =
        (total.div_ceil(1 << shift), Runs::default(), 0);
    while start < total {
        let sorted = first_run(&mut pairs[start..])?;
        let end = total.min(start + sorted.max(shortest));
        insert_rest(&mut pairs[start..end], sorted)?;
        runs.push(pairs, start..end)?;
        start = end;
    }
    runs.finish(pairs)
}

fn insert_rest(pairs: &mut [Pair], sorted: usize) -> PyResult<()> {
    for i in sorted..pairs.len() {
        let (mut low, mut high) = (0, i);
        while low < high {
            let middle = (low + high) / 2;
            if less(&pairs[i], &pairs[middle])? {
                high = middle
            } else {
                low = middle + 1
            }
        }
        pairs[low..=i].rotate_right(1);
    }
    Ok(())
}

/// How many items from `start` on never go down, counting from the front.
fn rising_until(pairs: &[Pair], start: usize) -> PyResult<usize> {
    let mut n = start.min(pairs.len());
    while n < pairs.len() && !less(&pairs[n], &pairs[n - 1])? {
        n += 1;
    }
    Ok(n)
}

/// The length of the sorted run at the front, which is turned round if it is falling.
fn first_run(pairs: &mut [Pair]) -> PyResult<usize> {
    let mut n = rising_until(pairs, 1)?;
    if n == pairs.len() || n > 1 && less(&pairs[0], &pairs[n - 1])? {
        return Ok(n);
    }
    // Equal items are turned twice, which keeps them in their order.
    pairs[..n].reverse();
    let mut equal_from = n;
    n += 1;
    while n < pairs.len() {
        if less(&pairs[n], &pairs[n - 1])? {
            pairs[mem::replace(&mut equal_from, n)..n].reverse();
        } else if less(&pairs[n - 1], &pairs[n])? {
            break;
        }
        n += 1;
    }
    pairs[equal_from..n].reverse();
    pairs[..n].reverse();
    rising_until(pairs, n)
}
