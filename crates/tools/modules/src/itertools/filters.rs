//! The iterators that pass on some of another's items, or something made from each.

use super::{Next, Tool, install_tool, pull, pull_or_drop};
use crate::prelude::*;

native_type! {
    ACCUMULATE = c"itertools.accumulate", struct Accumulate { source, function, total, initial }
}
native_type! { COMPRESS = c"itertools.compress", struct Compress { data, selectors } }
native_type! {
    DROPWHILE = c"itertools.dropwhile", struct DropWhile { source, function; has_begun: Cell<bool> }
}
native_type! {
    TAKEWHILE = c"itertools.takewhile", struct TakeWhile { source, function; has_ended: Cell<bool> }
}
native_type! { FILTERFALSE = c"itertools.filterfalse", struct FilterFalse { source, function } }
native_type! { STARMAP = c"itertools.starmap", struct StarMap { source, function } }
native_type! {
    ISLICE = c"itertools.islice", struct Slice {
        source; passed: Cell<u64>, wanted: Cell<u64>, stop: Cell<u64>, stride: Cell<u64>
    }
}

/// Takes the arguments of a tool that is given a function and then an iterable.
fn take_function(
    name: &str,
    args: Args,
    function: &Field,
    source: &Field,
) -> PyResult<()> {
    let [given, iterable] = args.exactly(name)?;
    source.set(get_iter(iterable)?);
    function.set(given.new_ref());
    Ok(())
}

fn passes(function: &Field, item: &PyObject) -> PyResult<bool> {
    is_true(&*call(&*filled(function)?, &[item])?)
}

/// The next item for which `test` is false.
fn first_to_fail(source: &Field, test: &dyn Fn(&PyObject) -> PyResult<bool>) -> Next {
    while let Some(item) = pull(source)? {
        if !test(&item)? {
            return Ok(Some(item));
        }
    }
    Ok(None)
}

impl Tool for Accumulate {
    fn start(&self, args: Args) -> PyResult<()> {
        let [iterable, function, initial] =
            with_nones("accumulate", ["iterable", "func", "*initial"], 1, args)?;
        self.source.set(get_iter(iterable)?);
        self.function.set(unless_none(Some(function)).map(PyObject::new_ref));
        self.initial.set(unless_none(Some(initial)).map(PyObject::new_ref));
        Ok(())
    }

    fn step(&self) -> Next {
        let item = self
            .initial
            .take()
            .map_or_else(|| pull(&self.source), |first| Ok(Some(first)))?;
        let Some(item) = item else { return Ok(None) };
        let total = match (self.total.get(), self.function.get()) {
            (None, _) => item,
            (Some(total), None) => binary_op(Op::Add, &total, &item)?,
            (Some(total), Some(function)) => call(&function, &[&total, &item])?,
        };
        self.total.set(total.clone());
        Ok(Some(total))
    }
}

impl Tool for Compress {
    fn start(&self, args: Args) -> PyResult<()> {
        let [data, selectors] = with_nones("compress", ["data", "selectors"], 2, args)?;
        self.data.set(get_iter(data)?);
        self.selectors.set(get_iter(selectors)?);
        Ok(())
    }

    fn step(&self) -> Next {
        while let Some(item) = pull(&self.data)?
            && let Some(selector) = pull(&self.selectors)?
        {
            if is_true(&selector)? {
                return Ok(Some(item));
            }
        }
        Ok(None)
    }
}

impl Tool for DropWhile {
    fn start(&self, args: Args) -> PyResult<()> {
        take_function("dropwhile", self.positional(args), &self.function, &self.source)
    }

    fn step(&self) -> Next {
        let is_dropped =
            |item: &_| Ok(!self.has_begun.get() && passes(&self.function, item)?);
        Ok(first_to_fail(&self.source, &is_dropped)?
            .inspect(|_| self.has_begun.set(true)))
    }
}

impl Tool for TakeWhile {
    fn start(&self, args: Args) -> PyResult<()> {
        take_function("takewhile", self.positional(args), &self.function, &self.source)
    }

    fn step(&self) -> Next {
        if !self.has_ended.get()
            && let Some(item) = pull(&self.source)?
        {
            if passes(&self.function, &item)? {
                return Ok(Some(item));
            }
            self.has_ended.set(true);
        }
        Ok(None)
    }
}

impl Tool for FilterFalse {
    fn start(&self, args: Args) -> PyResult<()> {
        take_function(
            "filterfalse",
            self.positional(args),
            &self.function,
            &self.source,
        )
    }

    fn step(&self) -> Next {
        if filled(&self.function)?.is(&NONE) {
            return first_to_fail(&self.source, &is_true);
        }
        first_to_fail(&self.source, &|item| passes(&self.function, item))
    }
}

impl Tool for StarMap {
    fn start(&self, args: Args) -> PyResult<()> {
        take_function("starmap", self.positional(args), &self.function, &self.source)
    }

    fn step(&self) -> Next {
        let Some(row) = pull(&self.source)? else { return Ok(None) };
        let arguments = GATHER.get()(&row)?;
        call(&*filled(&self.function)?, borrow_all(&arguments)).map(Some)
    }
}

/// One of `islice`'s numbers. Whatever is wrong with it, it counts as -1.
fn bound(given: Option<&PyObject>) -> PyResult<Option<i64>> {
    unless_none(given)
        .map(|given| Ok(catch(&BASE_EXCEPTION, word(given))?.unwrap_or(-1)))
        .transpose()
}

impl Tool for Slice {
    fn start(&self, args: Args) -> PyResult<()> {
        const RANGE: &str = "must be None or an integer: 0 <= x <= sys.maxsize.";
        let [iterable, first, second, stride] =
            self.positional(args).unpack("islice", 2)?;
        let (start, stop) = match second {
            Some(_) => (bound(first)?.unwrap_or(0), bound(second)?),
            None => (0, bound(first)?),
        };
        if stop == Some(-1) {
            raise!(VALUE_ERROR, "Stop argument for islice() {RANGE}");
        } else if start < 0 || stop.is_some_and(|stop| stop < 0) {
            raise!(VALUE_ERROR, "Indices for islice() {RANGE}");
        }
        let stride @ 1.. = bound(stride)?.unwrap_or(1) else {
            raise!(VALUE_ERROR, "Step for islice() must be a positive integer or None.")
        };
        self.source.set(get_iter(iterable.unwrap_or(&NONE))?);
        self.wanted.set(start as u64);
        self.stop.set(stop.map_or(u64::MAX, |stop| stop as u64));
        self.stride.set(stride as u64);
        Ok(())
    }

    fn step(&self) -> Next {
        let take =
            || pull_or_drop(&self.source).inspect(|_| self.passed.update(|n| n + 1));
        while self.passed.get() < self.wanted.get() {
            if take()?.is_none() {
                return Ok(None);
            }
        }
        if self.passed.get() >= self.stop.get() {
            self.source.set(None);
        }
        let following =
            |n: u64| n.saturating_add(self.stride.get()).min(self.stop.get());
        take().inspect(|_| self.wanted.update(following))
    }
}

pub fn install() {
    install_tool::<Accumulate>(Accumulate::install());
    install_tool::<Compress>(Compress::install());
    install_tool::<DropWhile>(DropWhile::install());
    install_tool::<TakeWhile>(TakeWhile::install());
    install_tool::<FilterFalse>(FilterFalse::install());
    install_tool::<StarMap>(StarMap::install());
    install_tool::<Slice>(Slice::install());
}
