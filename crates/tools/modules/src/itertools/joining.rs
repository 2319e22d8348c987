//! The iterators that draw on several others: `chain` and `zip_longest`.

use built_ins::values::generic_alias::make_generic;

use super::{Next, Tool, install_tool, pull, pull_or_drop};
use crate::prelude::*;

native_type! { CHAIN = c"itertools.chain", struct Chain { iterables, current } }
native_type! {
    /// A source that has run out is replaced by `None`.
    ZIP_LONGEST = c"itertools.zip_longest", struct ZipLongest {
        sources: PyListObject, filler; live: Cell<usize>
    }
}

impl Tool for Chain {
    fn start(&self, args: Args) -> PyResult<()> {
        let iterables = tuple_of(any_number("chain", self.positional(args))?);
        get_iter(&iterables).map(|iterables| self.iterables.set(iterables))
    }

    fn step(&self) -> Next {
        loop {
            if let Some(item) = pull(&self.current)? {
                return Ok(Some(item));
            }
            self.current.set(None);
            let Some(iterable) = pull_or_drop(&self.iterables)? else {
                return Ok(None);
            };
            self.current
                .set(get_iter(&iterable).inspect_err(|_| self.iterables.set(None))?);
        }
    }
}

fn from_iterable(class: &PyObject, args: Args) -> PyResult {
    let class = cast::<PyTypeObject>(class)?;
    let iterables = match (args.positional, args.keywords) {
        ([only], []) => only,
        _ => only_argument(&format!("{}.from_iterable", qualname_of(class)), args)?,
    };
    let new = new_instance::<Chain>(class)?;
    new.iterables.set(get_iter(iterables)?);
    Ok(new.into_object())
}

impl Tool for ZipLongest {
    fn start(&self, args: Args) -> PyResult<()> {
        self.filler.set(match args.keywords {
            [] => none(),
            [("fillvalue", filler)] => filler.new_ref(),
            _ => raise!(TYPE_ERROR, "zip_longest() got an unexpected keyword argument"),
        });
        let sources = args.positional.iter().map(|iterable| get_iter(iterable));
        let sources = list(sources.collect::<PyResult<Vec<_>>>()?);
        self.sources.set(cast::<PyListObject>(&sources)?.new_ref());
        self.live.set(args.positional.len());
        Ok(())
    }

    fn step(&self) -> Next {
        let sources = filled(&self.sources)?;
        let mut row = Vec::with_capacity(sources.count());
        for (i, source) in sources.each().enumerate() {
            if self.live.get() == 0 {
                return Ok(None);
            }
            let is_live = !source.is(&NONE);
            let item = is_live.then(|| iter_next(&source)).transpose();
            let item = item.inspect_err(|_| self.live.set(0))?.flatten();
            if is_live && item.is_none() {
                self.live.update(|n| n.saturating_sub(1));
                if self.live.get() > 0 {
                    set_item(sources.as_object(), &count(i), &NONE)?;
                }
            }
            row.push(item.unwrap_or_else(|| or_none(&self.filler)));
        }
        Ok((self.live.get() > 0).then(|| tuple(row)))
    }
}

pub fn install() {
    install_tool::<Chain>(Chain::install());
    install_tool::<ZipLongest>(ZipLongest::install());
    class_methods(&CHAIN, &[("from_iterable", from_iterable)]);
    make_generic(&CHAIN);
}
