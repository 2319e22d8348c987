//! `_heapq`: a list kept as a binary heap, with CPython's comparisons in its order.

use built_ins::values::lists::edit;
use built_ins::values::plain_order::plain_order;

use crate::prelude::*;

struct Heap<'a> {
    list: &'a PyListObject,
    has_largest_first: bool,
}

/// `which` is how a complaint names the argument.
fn heap<'a>(
    which: &str,
    obj: &'a PyObject,
    has_largest_first: bool,
) -> PyResult<Heap<'a>> {
    let Some(list) = downcast(obj) else {
        let given =
            if obj.is(&NONE) { "None".into() } else { type_of(obj).to_string() };
        raise!(TYPE_ERROR, "{which} must be list, not {given}")
    };
    Ok(Heap { list, has_largest_first })
}

impl Heap<'_> {
    fn at(&self, i: usize) -> PyResult {
        self.list.item(i).ok_or_else(|| PyErr::new(&INDEX_ERROR, "index out of range"))
    }

    fn goes_first(&self, a: &PyObject, b: &PyObject) -> PyResult<bool> {
        if self.has_largest_first {
            holds(b, CompareOp::Lt, a)
        } else {
            holds(a, CompareOp::Lt, b)
        }
    }

    #[inline]
    fn comes_before(&self, i: usize, j: usize) -> PyResult<bool> {
        // SAFETY: a plain order runs no Python.
        let items = unsafe { items_in(self.list) };
        match items.get(i).zip(items.get(j)).and_then(|(a, b)| plain_order(a, b)) {
            Some(order) if self.has_largest_first => Ok(order.is_gt()),
            Some(order) => Ok(order.is_lt()),
            None => self.ask_order(i, j),
        }
    }

    #[inline(never)]
    fn ask_order(&self, i: usize, j: usize) -> PyResult<bool> {
        let size = self.list.count();
        let answer = self.goes_first(&*self.at(i)?, &*self.at(j)?)?;
        if self.list.count() != size {
            raise!(RUNTIME_ERROR, "list changed size during iteration");
        }
        Ok(answer)
    }

    fn swap(&self, i: usize, j: usize) {
        // SAFETY: no Python runs meanwhile.
        unsafe { items_in(self.list) }.swap(i, j);
    }

    /// Moves an item towards `top` for as long as it comes before its parent.
    fn rise(&self, mut i: usize, top: usize) -> PyResult<()> {
        while i > top && self.comes_before(i, (i - 1) / 2)? {
            self.swap(i, (i - 1) / 2);
            i = (i - 1) / 2;
        }
        Ok(())
    }

    /// Takes an item all the way down and lets it rise, which needs fewer comparisons.
    fn sink(&self, top: usize) -> PyResult<()> {
        let (size, mut i) = (self.list.count(), top);
        self.at(top)?;
        while i < size / 2 {
            let left = 2 * i + 1;
            let child = left
                + usize::from(left + 1 < size && !self.comes_before(left, left + 1)?);
            self.swap(i, child);
            i = child;
        }
        self.rise(i, top)
    }

    fn push(&self, item: &PyObject) -> PyResult {
        quick_append(self.list, item.new_ref());
        done(self.rise(self.list.count() - 1, 0))
    }

    fn replace(&self, item: &PyObject) -> PyResult {
        let first = self.at(0)?;
        self.list.edit(|items| items[0] = item.new_ref());
        self.sink(0).map(|()| first)
    }

    fn pop(&self) -> PyResult {
        self.at(0)?;
        let last = edit(self.list.as_object(), Vec::pop)?.unwrap_or_else(none);
        if self.list.count() == 0 { Ok(last) } else { self.replace(&last) }
    }

    fn push_and_pop(&self, item: &PyObject) -> PyResult {
        let stays = self.list.count() > 0 && self.goes_first(&*self.at(0)?, item)?;
        if stays { self.replace(item) } else { Ok(item.new_ref()) }
    }

    fn arrange(&self) -> PyResult {
        let parents = self.list.count() / 2;
        if self.list.count() <= 2500 {
            return done((0..parents).rev().try_for_each(|i| self.sink(i)));
        }
        // In a long list, each parent is seen to as soon as its children have been.
        let (row, half) = ((1 << (parents + 1).ilog2()) - 1, parents / 2);
        for mut i in (half..row).rev().chain((row..parents).rev()) {
            self.sink(i)?;
            while i % 2 == 1 {
                i /= 2;
                self.sink(i)?;
            }
        }
        Ok(none())
    }
}

static FUNCTIONS: &[PyMethodDef] = functions! { "_heapq":
    "heappush"(a, item) => heap("heappush() argument 1", a, false)?.push(item),
    "heappushpop"(a, item) => heap("heappushpop() argument 1", a, false)?.push_and_pop(item),
    "heappop"(a) => heap("heappop() argument", a, false)?.pop(),
    "heapreplace"(a, item) => heap("heapreplace() argument 1", a, false)?.replace(item),
    "heapify"(a) => heap("heapify() argument", a, false)?.arrange(),
    "heappush_max"(a, item) => heap("heappush_max() argument 1", a, true)?.push(item),
    "heappushpop_max"(a, item) => heap("heappushpop_max() argument 1", a, true)?.push_and_pop(item),
    "heappop_max"(a) => heap("heappop_max() argument", a, true)?.pop(),
    "heapreplace_max"(a, item) => heap("heapreplace_max() argument 1", a, true)?.replace(item),
    "heapify_max"(a) => heap("heapify_max() argument", a, true)?.arrange(),
};

pub fn module() -> Module {
    native_module("_heapq", FUNCTIONS)
}
