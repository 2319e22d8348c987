//! `list.sort`. Below 64 items it makes the comparisons that CPython does, in its order.

use std::mem;

use crate::prelude::*;

/// A sort key, and the item that it stands for.
type Pair = (Owned, Owned);

fn less(a: &Pair, b: &Pair) -> PyResult<bool> {
    holds(&a.0, CompareOp::Lt, &b.0)
}

pub fn sort_list(obj: &PyObject, args: Args) -> PyResult {
    let [key, reverse] = signature("sort", ["*key", "*reverse"], 0, args)?;
    let (this, reverse) =
        (cast::<PyListObject>(obj)?, reverse.map_or(Ok(false), is_true)?);
    let mut items = this.replace(Vec::new());
    let keyed = items.iter().map(|item| {
        Ok((
            unless_none(key)
                .map_or_else(|| Ok(item.clone()), |key| call(key, &[item]))?,
            item.clone(),
        ))
    });
    let outcome = keyed.collect::<PyResult<Vec<Pair>>>().and_then(|mut pairs| {
        let flip = |pairs: &mut [Pair]| {
            if reverse {
                pairs.reverse()
            }
        };
        flip(&mut pairs);
        let outcome = sort(&mut pairs);
        flip(&mut pairs);
        items = pairs.into_iter().map(|(_, item)| item).collect();
        outcome
    });
    let meddled = this.replace(mem::take(&mut items)).capacity() > 0;
    outcome?;
    if meddled {
        raise!(VALUE_ERROR, "list modified during sort");
    }
    Ok(none())
}

fn sort(pairs: &mut [Pair]) -> PyResult<()> {
    if pairs.len() >= 64 {
        let (left, right) = pairs.split_at_mut(pairs.len() / 2);
        let middle = sort(left).and_then(|()| sort(right)).map(|()| left.len())?;
        return merge(pairs, middle);
    }
    for i in first_run(pairs)?..pairs.len() {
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

fn merge(pairs: &mut [Pair], middle: usize) -> PyResult<()> {
    let (mut left, mut right, mut merged) =
        (0, middle, Vec::with_capacity(pairs.len()));
    while merged.len() < pairs.len() {
        let from_right =
            left == middle || right < pairs.len() && less(&pairs[right], &pairs[left])?;
        let next = if from_right { &mut right } else { &mut left };
        merged.push(pairs[*next].clone());
        *next += 1;
    }
    pairs.swap_with_slice(&mut merged);
    Ok(())
}
