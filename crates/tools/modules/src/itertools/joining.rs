//! The iterators that draw on several others: `chain` and `zip_longest`.

use built_ins::values::counting::Recycled;
use built_ins::values::generic_alias::make_generic;

use super::{Next, Tool, install_tool, pull, pull_or_drop};
use crate::prelude::*;

native_type! { CHAIN = c"itertools.chain", struct Chain { iterables, current } }
native_type! {
    /// A source that has run out is replaced by `None`.
    ZIP_LONGEST = c"itertools.zip_longest", struct ZipLongest {
        sources: PyListObject, filler, row: PyTupleObject; live: Cell<usize>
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
        Recycled(&self.row).start(args.positional.len(), true);
        Ok(())
    }

    fn step(&self) -> Next {
        let sources = filled(&self.sources)?;
        if self.live.get() == 0 {
            return Ok(None);
        }
        Recycled(&self.row).fill(|i| {
            if let Some(source) = sources.item(i).filter(|source| !source.is(&NONE)) {
                if let Some(item) =
                    iter_next(&source).inspect_err(|_| self.live.set(0))?
                {
                    return Ok(Some(item));
                }
                self.live.update(|n| n.saturating_sub(1));
                if self.live.get() == 0 {
                    return Ok(None);
                }
                set_item(sources.as_object(), &count(i), &NONE)?;
            }
            Ok(Some(or_none(&self.filler)))
        })
    }
}

pub fn install() {
    install_tool::<Chain>(Chain::install());
    install_tool::<ZipLongest>(ZipLongest::install());
    class_methods(&CHAIN, &[("from_iterable", from_iterable)]);
    make_generic(&CHAIN);
}
