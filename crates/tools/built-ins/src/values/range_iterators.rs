//! The two iterators over a range: one for numbers that fit a word, and one for any.

use super::iterators::install_iterator;
use super::range::{Numbers, numbers, short_range, words};
use crate::prelude::*;
use crate::reduce::iter_of;

/// An iterator whose numbers all fit a word.
#[repr(C)]
pub struct RangeIterator {
    ob_base: PyObject,
    next: Cell<i64>,
    step: Cell<i64>,
    left: Cell<i64>,
}

#[repr(C)]
struct LongIterator {
    ob_base: PyObject,
    /// The range of the numbers that are still to come.
    rest: Field,
}

// SAFETY: each starts with a header, and every field may be zero.
static_types! {
    unsafe RANGE_ITERATOR: RangeIterator = c"range_iterator", 0;
    unsafe LONG_ITERATOR: LongIterator = c"longrange_iterator", 0;
}

impl RangeIterator {
    /// The next number.
    #[inline]
    pub fn advance(&self) -> Option<i64> {
        let (next, left) = (self.next.get(), self.left.get());
        (left > 0).then(|| {
            self.left.set(left - 1);
            self.next.replace(next.wrapping_add(self.step.get()))
        })
    }
}

/// The first number, the step and the count, if CPython would keep them in words.
fn in_words(range: Numbers<i128>, backwards: bool) -> Option<[i64; 3]> {
    let Numbers { start, stop, step } = range;
    let count = if step == 1 { (stop - start).max(0) } else { range.count() };
    let (first, step, beyond) = match backwards {
        true => (range.at(count - 1), -step, start - step),
        false if count == 0 => (start, step, start),
        false => (start, step, stop + step - step.signum()),
    };
    i64::try_from(beyond).ok()?;
    Some([first as i64, step.try_into().ok()?, count.try_into().ok()?])
}

pub(crate) fn iterator_over(range: &PyObject, backwards: bool) -> PyResult {
    let short = short_range(range).map(|all| match backwards {
        true => [all.start + (all.len() - 1) * all.step, -all.step, all.len()],
        false => [all.start, all.step, all.len()],
    });
    if let Some([first, step, count]) =
        short.or_else(|| in_words(words(range)?, backwards))
    {
        let new = new_instance::<RangeIterator>(&RANGE_ITERATOR)?;
        new.next.set(first);
        new.step.set(step);
        new.left.set(count);
        return Ok(new.into_object());
    }
    let (all, new) = (numbers(range)?, new_instance::<LongIterator>(&LONG_ITERATOR)?);
    let (start, stop, step) = match backwards {
        true => (all.at(all.count() - 1), all.at((-1).into()), -&all.step),
        false => (all.start.clone(), all.at(all.count()), all.step),
    };
    new.rest.set(Numbers { start, stop, step }.to_range()?);
    Ok(new.into_object())
}

/// The numbers that either kind has yet to give.
fn rest_of(it: &PyObject) -> PyResult<Numbers<BigInt>> {
    let Some(RangeIterator { next, step, left, .. }) = downcast(it) else {
        return numbers(&*filled(&cast::<LongIterator>(it)?.rest)?);
    };
    let [start, step, left] = [next, step, left].map(|word| BigInt::from(word.get()));
    Ok(Numbers { stop: &start + left * &step, start, step })
}

/// Passes over so many numbers, or all that there are.
fn skip(it: &PyObject, n: BigInt) -> PyResult<()> {
    let rest = rest_of(it)?;
    let n = n.clamp(BigInt::ZERO, rest.count());
    let Some(RangeIterator { next, step, left, .. }) = downcast(it) else {
        let rest = Numbers { start: rest.at(n), ..rest }.to_range()?;
        return cast::<LongIterator>(it).map(|it| it.rest.set(rest));
    };
    let n = i64::try_from(n).unwrap_or(0);
    next.set(next.get().wrapping_add(n.wrapping_mul(step.get())));
    left.set(left.get() - n);
    Ok(())
}

pub(crate) fn install() {
    install_iterator(&RANGE_ITERATOR, |it| {
        Ok(cast::<RangeIterator>(it)?.advance().map(int))
    });
    install_iterator(&LONG_ITERATOR, |it| match rest_of(it)? {
        rest if rest.start == rest.stop => Ok(None),
        rest => skip(it, 1.into()).and_then(|()| big_int(&rest.start).map(Some)),
    });
    for ty in [&RANGE_ITERATOR, &LONG_ITERATOR] {
        methods0(
            ty,
            &[
                ("__length_hint__", |it| big_int(&rest_of(it)?.count())),
                ("__reduce__", |it| iter_of(rest_of(it)?.to_range()?, Some(none()))),
            ],
        );
        methods1(
            ty,
            &[("__setstate__", |it, n| skip(it, index(n)?.to_big()).map(|()| none()))],
        );
        add_type(ty);
    }
}
