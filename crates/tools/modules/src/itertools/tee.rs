//! `tee`: several readers of one iterator, which share the items between them.

use std::mem::offset_of;

use super::{Next, Tool, install_sealed, pull};
use crate::prelude::*;

/// Items are kept, and so die, in blocks of this many.
const BLOCK_SIZE: usize = 57;

native_type! {
    BLOCK = c"itertools._tee_dataobject", struct Block {
        source, items: PyListObject, next: Block; is_reading: Cell<bool>
    }
}
native_type! {
    TEE = c"itertools._tee", struct Tee { block: Block; position: Cell<usize>, weak: Unused }
}

impl Block {
    fn reading(source: Owned) -> PyResult<Owned<Self>> {
        let new = Self::blank()?;
        new.source.set(source);
        new.items.set(cast::<PyListObject>(&list([]))?.new_ref());
        Ok(new)
    }

    fn following(&self) -> PyResult<Owned<Self>> {
        if self.next.get().is_none() {
            self.next.set(Self::reading(filled(&self.source)?)?);
        }
        filled(&self.next)
    }

    fn item(&self, i: usize) -> Next {
        let items = filled(&self.items)?;
        if i >= items.count() {
            if self.is_reading.replace(true) {
                raise!(RUNTIME_ERROR, "cannot re-enter the tee iterator");
            }
            let item = pull(&self.source);
            self.is_reading.set(false);
            let Some(item) = item? else { return Ok(None) };
            // The newest goes first, since a list lets go of its last item first.
            items.edit(|all| all.insert(0, item));
        }
        Ok(items.item(items.count() - 1 - i))
    }
}

impl Tool for Tee {
    fn start(&self, args: Args) -> PyResult<()> {
        let [iterable] = args.exactly("_tee")?;
        let source = get_iter(iterable)?;
        match downcast::<Self>(&source) {
            Some(other) => {
                self.block.set(other.block.get());
                self.position.set(other.position.get());
            }
            None => self.block.set(Block::reading(source)?),
        }
        Ok(())
    }

    fn step(&self) -> Next {
        if self.position.get() >= BLOCK_SIZE {
            self.block.set(filled(&self.block)?.following()?);
            self.position.set(0);
        }
        let item = filled(&self.block)?.item(self.position.get())?;
        Ok(item.inspect(|_| self.position.update(|i| i + 1)))
    }
}

pub fn tee(_: &PyObject, args: Args) -> PyResult {
    let [iterable, n] = signature("itertools.tee", ["", ""], 1, args)?;
    let n @ 0.. = n.map_or(Ok(2), word)? else { raise!(VALUE_ERROR, "n must be >= 0") };
    let mut readers: Vec<Owned> = Vec::new();
    for _ in 0..check_size(size_from(n))? {
        let source = readers.first().map_or_else(
            || get_iter(iterable.unwrap_or(&NONE)),
            |first| Ok(first.clone()),
        )?;
        readers.push(call(&TEE, &[&source])?);
    }
    Ok(tuple(readers))
}

pub fn install() {
    Block::install().tp_new.set(|ty, _| unsupported!("calling {ty}"));
    install_sealed::<Tee>(Tee::install());
    // SAFETY: it is the offset of an empty word.
    unsafe { TEE.tp_weaklistoffset.set(offset_of!(Tee, weak) as isize) };
    methods0(&TEE, &[("__copy__", |this| call(&TEE, &[this]))]);
}
