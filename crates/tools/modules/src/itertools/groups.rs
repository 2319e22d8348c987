//! The iterators that gather neighbours: `batched`, `pairwise` and `groupby`.

use built_ins::values::counting::Recycled;

use super::{Next, Tool, install_sealed, install_tool, pull, pull_or_drop};
use crate::prelude::*;

native_type! {
    BATCHED = c"itertools.batched", struct Batched { source; size: Cell<usize>, strict: Cell<bool> }
}
native_type! { PAIRWISE = c"itertools.pairwise", struct Pairwise { source, previous, row: PyTupleObject } }
native_type! {
    /// `key` and `item` have been read ahead. `current` is the address of the one group
    /// that may still have items.
    GROUPBY = c"itertools.groupby", struct GroupBy {
        source, function, group_key, key, item; current: Cell<usize>
    }
}
native_type! { GROUP = c"itertools._grouper", struct Group { parent: GroupBy, key } }

impl Tool for Batched {
    fn start(&self, args: Args) -> PyResult<()> {
        let [iterable, size, strict] =
            with_nones("batched", ["iterable", "n", "*strict"], 2, args)?;
        self.size.set(size_from(word(size)?));
        self.strict.set(is_true(strict)?);
        if self.size.get() == 0 {
            raise!(VALUE_ERROR, "n must be at least one");
        }
        get_iter(iterable).map(|source| self.source.set(source))
    }

    fn step(&self) -> Next {
        let mut batch = Vec::new();
        while batch.len() < self.size.get()
            && let Some(item) =
                pull(&self.source).inspect_err(|_| self.source.set(None))?
        {
            check_size(batch.len())?;
            batch.push(item);
        }
        if batch.is_empty() {
            self.source.set(None);
            return Ok(None);
        } else if batch.len() < self.size.get() && self.strict.get() {
            self.source.set(None);
            raise!(VALUE_ERROR, "batched(): incomplete batch");
        }
        Ok(Some(tuple(batch)))
    }
}

impl Tool for Pairwise {
    fn start(&self, args: Args) -> PyResult<()> {
        let [iterable] = self.positional(args).exactly("pairwise")?;
        Recycled(&self.row).start(2, false);
        get_iter(iterable).map(|source| self.source.set(source))
    }

    fn step(&self) -> Next {
        if self.previous.get().is_none() {
            self.previous.set(pull_or_drop(&self.source)?);
        }
        let Some(previous) = self.previous.get() else { return Ok(None) };
        let next = pull_or_drop(&self.source);
        self.previous.set(next.as_ref().ok().cloned().flatten());
        next?.map_or(Ok(None), |item| Recycled(&self.row).pair(previous, item))
    }
}

impl GroupBy {
    /// Reads an item and works out its key, if there is another.
    fn read_ahead(&self) -> PyResult<bool> {
        let Some(item) = pull(&self.source)? else { return Ok(false) };
        let function = filled(&self.function)?;
        self.key.set(if function.is(&NONE) {
            item.clone()
        } else {
            call(&function, &[&item])?
        });
        self.item.set(item);
        Ok(true)
    }

    /// Whether the item that has been read ahead starts a group.
    fn is_at_boundary(&self) -> PyResult<bool> {
        match (self.group_key.get(), self.key.get()) {
            (Some(group_key), Some(key)) => Ok(!same_or_equal(&group_key, &key)?),
            (_, key) => Ok(key.is_some()),
        }
    }
}

impl Tool for GroupBy {
    fn start(&self, args: Args) -> PyResult<()> {
        let [iterable, function] = with_nones("groupby", ["iterable", "key"], 1, args)?;
        self.function.set(function.new_ref());
        get_iter(iterable).map(|source| self.source.set(source))
    }

    fn step(&self) -> Next {
        self.current.set(0);
        while !self.is_at_boundary()? {
            if !self.read_ahead()? {
                return Ok(None);
            }
        }
        let (key, group) = (or_none(&self.key), Group::blank()?);
        self.group_key.set(key.clone());
        group.join(self, &key);
        Ok(Some(new_pair(key, group.into_object())))
    }
}

impl Group {
    fn join(&self, parent: &GroupBy, key: &PyObject) {
        self.parent.set(parent.new_ref());
        self.key.set(key.new_ref());
        parent.current.set(self.as_object().id());
    }
}

impl Tool for Group {
    fn start(&self, args: Args) -> PyResult<()> {
        let [parent, key] = args.exactly("_grouper")?;
        let Some(parent) = downcast(parent) else {
            raise!(
                TYPE_ERROR,
                "_grouper() argument 1 must be {}, not {}",
                *GROUPBY,
                type_of(parent)
            )
        };
        self.join(parent, key);
        Ok(())
    }

    fn step(&self) -> Next {
        let parent = filled(&self.parent)?;
        let belongs = parent.current.get() == self.as_object().id()
            && (parent.item.get().is_some() || parent.read_ahead()?)
            && same_or_equal(&*filled(&self.key)?, &or_none(&parent.key))?;
        Ok(belongs
            .then(|| parent.item.take().inspect(|_| parent.key.set(None)))
            .flatten())
    }
}

pub fn install() {
    install_tool::<Batched>(Batched::install());
    install_tool::<Pairwise>(Pairwise::install());
    install_tool::<GroupBy>(GroupBy::install());
    install_sealed::<Group>(Group::install());
}
