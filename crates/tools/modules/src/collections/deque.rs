//! `deque`: the object, and the ways that it can change.

use std::collections::VecDeque;

use built_ins::values::lists::listed;

use crate::order::End;
use crate::prelude::*;

#[repr(C)]
pub struct Deque {
    ob_base: PyObject,
    /// NULL until it is first needed.
    #[expect(
        clippy::box_collection,
        reason = "only a box is sure to be NULL when zero"
    )]
    items: Cell<Option<Box<VecDeque<Owned>>>>,
    /// Goes up whenever an item changes its position, so that an iterator can tell.
    pub changes: Cell<usize>,
    /// One more than `maxlen`, or zero for no limit.
    bound: Cell<u64>,
    pub weak: Unused,
}

// SAFETY: all zeroes is an empty one.
static_types! {
    unsafe DEQUE: Deque = c"collections.deque", flags::BASETYPE | flags::HAVE_GC;
}

// SAFETY: it owns each item.
unsafe impl Traverse for Deque {
    fn traverse(&self, visit: Visit) {
        self.each().for_each(|item| visit(&item));
    }

    fn clear(&self) {
        if self.count() > 0 {
            drop(self.change(std::mem::take));
        }
    }
}

impl Items for Deque {
    const NAME: &str = "deque";

    fn count(&self) -> usize {
        self.lend(|items| items.len())
    }

    fn item(&self, i: usize) -> Option<Owned> {
        self.lend(|items| items.get(i).cloned())
    }
}

impl Deque {
    /// Lends the items to `act`, which must run no Python, and returns what it takes out.
    #[inline]
    pub fn lend<R>(&self, act: impl FnOnce(&mut VecDeque<Owned>) -> R) -> R {
        // SAFETY: with no Python running, nothing else can reach the items.
        act(unsafe { &mut *self.items.as_ptr() }.get_or_insert_default())
    }

    /// The same, for a change that stops any iterator.
    pub fn change<R>(&self, act: impl FnOnce(&mut VecDeque<Owned>) -> R) -> R {
        self.changes.update(|n| n.wrapping_add(1));
        self.lend(act)
    }

    pub fn limit(&self) -> Option<i64> {
        self.bound.get().checked_sub(1).map(|limit| limit as i64)
    }

    pub fn set_limit(&self, limit: Option<i64>) {
        self.bound.set(limit.map_or(0, |limit| limit as u64 + 1));
    }

    pub fn has_room_for(&self, size: usize) -> bool {
        self.limit().is_none_or(|limit| size as i64 <= limit)
    }

    pub fn pop(&self, end: End) -> PyResult {
        let pop = |items: &mut VecDeque<_>| {
            if end == End::First { items.pop_front() } else { items.pop_back() }
        };
        let item = (self.count() > 0).then(|| self.change(pop)).flatten();
        item.ok_or_else(|| PyErr::new(&INDEX_ERROR, "pop from an empty deque"))
    }

    /// Adds an item, which may push another off the far end.
    pub fn push(&self, item: Owned, end: End) -> PyResult<()> {
        self.change(|items| match end {
            End::First => items.push_front(item),
            End::Last => items.push_back(item),
        });
        if self.has_room_for(self.count()) {
            Ok(())
        } else {
            self.pop(end.other()).map(drop)
        }
    }

    pub fn extend(&self, iterable: &PyObject, end: End) -> PyResult<()> {
        if iterable.is(self.as_object()) {
            return self.extend(&list(listed(iterable)?), end);
        }
        let keeps_any = self.has_room_for(1);
        iterate(iterable)?.try_for_each(|item| {
            check_size(self.count())?;
            if keeps_any { self.push(item?, end) } else { item.map(drop) }
        })
    }

    pub fn rotate(&self, steps: i64) {
        if let size @ 2.. = self.count() {
            self.change(|items| {
                items.rotate_right(steps.rem_euclid(size as i64) as usize)
            });
        }
    }

    /// Repeats the items, but no more often than it takes to reach the limit.
    pub fn repeat(&self, times: isize) -> PyResult<()> {
        let items: Vec<_> = self.each().collect();
        if times < 1 || items.is_empty() {
            self.clear();
            return Ok(());
        }
        let enough = self
            .limit()
            .map_or(usize::MAX, |limit| size_from(limit).div_ceil(items.len()));
        let Some(total) = items.len().checked_mul(enough.min(times as usize)) else {
            return Err(no_memory());
        };
        let more = check_size(total)? - items.len();
        items
            .iter()
            .cycle()
            .take(more)
            .try_for_each(|item| self.push(item.clone(), End::Last))
    }
}
