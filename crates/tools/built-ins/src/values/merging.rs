//! Merging the sorted runs of a list: which two go next, and when to leap ahead in one.

use std::ops::Range;

use super::sort::{Less, Ticket};
use crate::prelude::*;

/// How many items a leap has to pass to be worth making.
const LONG_LEAP: usize = 7;

/// The runs that wait to be merged.
pub struct Runs<'a> {
    less: Less<'a>,
    /// Each has the depth, in a tree that halves the list, of the gap that follows it.
    waiting: Vec<(Range<usize>, u32)>,
    /// How many times in a row one run has to win before we start leaping.
    patience: usize,
}

/// How many items of `run` go before `key`, searching outwards from `hint` in doubling
/// steps. `after_equals` says on which side of any equal items the key belongs.
fn leap(
    key: Ticket,
    run: &[Ticket],
    hint: usize,
    after_equals: bool,
    less: Less,
) -> PyResult<usize> {
    let precedes = |i: usize| {
        Ok(if after_equals { !less(key, run[i])? } else { less(run[i], key)? })
    };
    let forwards: bool = precedes(hint)?;
    let limit = if forwards { run.len() - hint } else { hint + 1 };
    let (mut near, mut far) = (0, 1);
    while far < limit
        && precedes(if forwards { hint + far } else { hint - far })? == forwards
    {
        (near, far) = (far, 2 * far + 1);
    }
    far = far.min(limit);
    let (mut low, mut high) = if forwards {
        (hint + near + 1, hint + far)
    } else {
        (hint + 1 - far, hint - near)
    };
    while low < high {
        let middle = (low + high) / 2;
        if precedes(middle)? { low = middle + 1 } else { high = middle }
    }
    Ok(low)
}

/// Two runs being merged, from their fronts or from their backs.
struct Merge<'a> {
    runs: [&'a [Ticket]; 2],
    forwards: bool,
    /// In the order that they were taken.
    taken: Vec<Ticket>,
}

impl Merge<'_> {
    fn next(&self, side: usize) -> Ticket {
        self.runs[side][self.end(side)]
    }

    fn end(&self, side: usize) -> usize {
        if self.forwards { 0 } else { self.runs[side].len() - 1 }
    }

    /// Takes from one run, and says whether there is anything left to decide. The far end
    /// of the shorter run is known to come last.
    #[inline]
    fn take(&mut self, side: usize, n: usize) -> bool {
        let run = self.runs[side];
        if self.forwards {
            self.taken.extend_from_slice(&run[..n]);
            self.runs[side] = &run[n..];
        } else {
            self.taken.extend(run[run.len() - n..].iter().rev());
            self.runs[side] = &run[..run.len() - n];
        }
        let shorter = usize::from(!self.forwards);
        self.runs[shorter].len() > 1 && !self.runs[1 - shorter].is_empty()
    }

    fn run(&mut self, patience: &mut usize, less: Less) -> PyResult<()> {
        if !self.take(usize::from(self.forwards), 1) {
            return Ok(());
        }
        loop {
            let mut wins = [0, 0];
            while wins[0].max(wins[1]) < *patience {
                let side =
                    usize::from(less(self.next(1), self.next(0))? == self.forwards);
                (wins[side], wins[1 - side]) = (wins[side] + 1, 0);
                if !self.take(side, 1) {
                    return Ok(());
                }
            }
            *patience += 1;
            loop {
                *patience -= usize::from(*patience > 1);
                for (side, won) in wins.iter_mut().enumerate() {
                    let run = self.runs[side];
                    let before = leap(
                        self.next(1 - side),
                        run,
                        self.end(side),
                        side == 0,
                        less,
                    )?;
                    *won = if self.forwards { before } else { run.len() - before };
                    if !self.take(side, *won) || !self.take(1 - side, 1) {
                        return Ok(());
                    }
                }
                if wins[0].max(wins[1]) < LONG_LEAP {
                    break;
                }
            }
            *patience += 1;
        }
    }
}

impl<'a> Runs<'a> {
    /// One that compares with `less`.
    pub fn new(less: Less<'a>) -> Self {
        Self { less, waiting: Vec::new(), patience: LONG_LEAP }
    }

    /// Adds a run, after merging any whose gaps lie deeper than the one before it.
    pub fn push(&mut self, tickets: &mut [Ticket], new: Range<usize>) -> PyResult<()> {
        if let Some((last, _)) = self.waiting.last() {
            let middle = |run: &Range<usize>| {
                (((run.start + run.end) as u128) << 63) / tickets.len() as u128
            };
            let depth = (middle(last) ^ middle(&new)).leading_zeros();
            while let [.., (_, deeper), _] = self.waiting[..]
                && deeper > depth
            {
                self.merge_at(tickets, self.waiting.len() - 2)?;
            }
            self.waiting.last_mut().expect("a merge leaves one").1 = depth;
        }
        self.waiting.push((new, 0));
        Ok(())
    }

    pub(crate) fn finish(mut self, tickets: &mut [Ticket]) -> PyResult<()> {
        while let Some(i) = self.waiting.len().checked_sub(2) {
            let size = |i: usize| self.waiting[i].0.len();
            self.merge_at(
                tickets,
                i - usize::from(i > 0 && size(i - 1) < size(i + 1)),
            )?;
        }
        Ok(())
    }

    fn merge_at(&mut self, tickets: &mut [Ticket], i: usize) -> PyResult<()> {
        let (second, _) = self.waiting.remove(i + 1);
        let first = self.waiting[i].0.clone();
        self.waiting[i].0.end = second.end;
        // Whatever is already in its place at either end is left out.
        let (left, right) = (&tickets[first.clone()], &tickets[second]);
        let left = &left[leap(right[0], left, 0, true, self.less)?..];
        let Some(&highest) = left.last() else { return Ok(()) };
        let right = &right[..leap(highest, right, right.len() - 1, false, self.less)?];
        if right.is_empty() {
            return Ok(());
        }
        let (start, forwards) = (first.end - left.len(), left.len() <= right.len());
        let mut merge = Merge {
            runs: [left, right],
            forwards,
            taken: Vec::with_capacity(left.len() + right.len()),
        };
        let outcome = merge.run(&mut self.patience, self.less);
        let shorter = usize::from(!forwards);
        let order = if outcome.is_ok() {
            [1 - shorter, shorter]
        } else {
            [shorter, 1 - shorter]
        };
        order.into_iter().for_each(|side| _ = merge.take(side, merge.runs[side].len()));
        let mut merged = merge.taken;
        if !forwards {
            merged.reverse();
        }
        tickets[start..start + merged.len()].copy_from_slice(&merged);
        outcome
    }
}
