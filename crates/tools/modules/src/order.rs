//! The order of a dictionary's keys, where that is not the order of their arrival.

use rustc_hash::FxHashMap;

use crate::prelude::*;

/// A key's address and hash, which pick it out without running its code.
pub type Id = (usize, i64);

/// One end of the row, or one side of a key.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    First,
    Last,
}

impl End {
    pub fn other(self) -> Self {
        if self == Self::First { Self::Last } else { Self::First }
    }
}

struct Link {
    key: Owned,
    neighbours: [Option<Id>; 2],
}

/// Keys in a row. Any can be taken out, or added at either end, in constant time.
#[derive(Default)]
pub struct Order {
    links: RefCell<FxHashMap<Id, Link>>,
    ends: [Cell<Option<Id>>; 2],
    /// Goes up at each change.
    pub changes: Cell<usize>,
}

/// The `Id` of the key in `dict` that is equal to this one.
pub fn id_in(dict: &PyDictObject, key: &PyObject, hash: i64) -> PyResult<Option<Id>> {
    Ok(dict
        .find(key, hash)?
        .and_then(|i| dict.entry(i))
        .map(|entry| (entry.key.id(), hash)))
}

impl Order {
    pub fn end(&self, end: End) -> Option<Id> {
        self.ends[end as usize].get()
    }

    pub fn key(&self, id: Id) -> Option<Owned> {
        Some(self.links.borrow().get(&id)?.key.clone())
    }

    pub fn neighbour(&self, id: Id, towards: End) -> Option<Id> {
        self.links.borrow().get(&id)?.neighbours[towards as usize]
    }

    /// Makes `next` follow `id`, going `towards` one end. With no `id`, it comes first.
    fn join(&self, id: Option<Id>, towards: End, next: Option<Id>) {
        match id {
            None => self.ends[towards.other() as usize].set(next),
            Some(id) => {
                if let Some(link) = self.links.borrow_mut().get_mut(&id) {
                    link.neighbours[towards as usize] = next;
                }
            }
        }
    }

    /// Adds a key, unless it is here.
    pub fn push(&self, key: Owned, hash: i64, end: End) {
        let (id, old) = ((key.id(), hash), self.end(end));
        if !self.links.borrow().contains_key(&id) {
            self.links.borrow_mut().insert(id, Link { key, neighbours: [None; 2] });
            self.join(old, end, Some(id));
            self.join(Some(id), end.other(), old);
            self.ends[end as usize].set(Some(id));
            self.changes.update(|n| n.wrapping_add(1));
        }
    }

    pub fn remove(&self, id: Id) -> Option<Owned> {
        let Link { key, neighbours: [before, after] } =
            self.links.borrow_mut().remove(&id)?;
        self.join(before, End::Last, after);
        self.join(after, End::First, before);
        self.changes.update(|n| n.wrapping_add(1));
        Some(key)
    }

    /// Moves a key to one end, and says whether it is here at all.
    pub fn move_to(&self, id: Id, end: End) -> bool {
        self.end(end) == Some(id)
            || self.remove(id).map(|key| self.push(key, id.1, end)).is_some()
    }

    /// Each `Id`, from first to last.
    pub fn ids(&self) -> impl Iterator<Item = Id> {
        std::iter::successors(self.end(End::First), |&id| self.neighbour(id, End::Last))
    }

    /// Hands over every key, in order.
    pub fn take_all(&self) -> Vec<Owned> {
        std::iter::from_fn(|| self.remove(self.end(End::First)?)).collect()
    }

    pub fn traverse(&self, visit: Visit) {
        self.ids().filter_map(|id| self.key(id)).for_each(|key| visit(&key));
    }
}
