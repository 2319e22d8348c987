//! The order of a dictionary's keys, where that is not the order of their arrival.

use std::collections::hash_map::Entry::Vacant;

use built_ins::values::dict_tables::entry_for;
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
    id: Id,
    /// Nothing, once this link is spare.
    key: Option<Owned>,
    neighbours: [Option<u32>; 2],
}

#[derive(Default)]
struct Chain {
    links: Vec<Link>,
    /// Which link each key has.
    places: FxHashMap<Id, u32>,
    spare: Vec<u32>,
    ends: [Option<u32>; 2],
}

impl Chain {
    /// What leads from a link `towards` one end. With no link, it leads in from the other end.
    fn pointer(&mut self, from: Option<u32>, towards: End) -> &mut Option<u32> {
        match from {
            Some(i) => &mut self.links[i as usize].neighbours[towards as usize],
            None => &mut self.ends[towards.other() as usize],
        }
    }

    fn attach(&mut self, i: u32, end: End) {
        let old = self.ends[end as usize].replace(i);
        *self.pointer(old, end) = Some(i);
        *self.pointer(Some(i), end.other()) = old;
        *self.pointer(Some(i), end) = None;
    }

    fn detach(&mut self, i: u32) {
        let [before, after] = self.links[i as usize].neighbours;
        *self.pointer(before, End::Last) = after;
        *self.pointer(after, End::First) = before;
    }

    fn link(&self, id: Id) -> Option<&Link> {
        Some(&self.links[*self.places.get(&id)? as usize])
    }
}

/// Keys in a row. Any can be taken out, or added at either end, in constant time.
#[derive(Default)]
pub struct Order {
    chain: RefCell<Chain>,
    /// Goes up at each change.
    pub changes: Cell<usize>,
}

/// The `Id` of the key in `dict` that is equal to this one.
pub fn id_in(dict: &PyDictObject, key: &PyObject, hash: i64) -> PyResult<Option<Id>> {
    // SAFETY: only an address is kept.
    Ok(unsafe { entry_for(dict, key, hash) }?.map(|entry| (entry.key.id(), hash)))
}

impl Order {
    pub fn end(&self, end: End) -> Option<Id> {
        let chain = self.chain.borrow();
        Some(chain.links[chain.ends[end as usize]? as usize].id)
    }

    pub fn key(&self, id: Id) -> Option<Owned> {
        self.chain.borrow().link(id)?.key.clone()
    }

    pub fn neighbour(&self, id: Id, towards: End) -> Option<Id> {
        let chain = self.chain.borrow();
        Some(chain.links[chain.link(id)?.neighbours[towards as usize]? as usize].id)
    }

    /// Adds a key, unless it is here.
    pub fn push(&self, key: Owned, hash: i64, end: End) {
        let (id, chain) = ((key.id(), hash), &mut *self.chain.borrow_mut());
        let Vacant(place) = chain.places.entry(id) else { return };
        let link = Link { id, key: Some(key), neighbours: [None; 2] };
        let i = *place.insert(chain.spare.pop().unwrap_or(chain.links.len() as u32));
        match chain.links.get_mut(i as usize) {
            Some(spare) => *spare = link,
            None => chain.links.push(link),
        }
        chain.attach(i, end);
        self.changes.update(|n| n.wrapping_add(1));
    }

    pub fn remove(&self, id: Id) -> Option<Owned> {
        let mut chain = self.chain.borrow_mut();
        let i = chain.places.remove(&id)?;
        chain.detach(i);
        chain.spare.push(i);
        self.changes.update(|n| n.wrapping_add(1));
        chain.links[i as usize].key.take()
    }

    /// Moves a key to one end, and says whether it is here at all.
    pub fn move_to(&self, id: Id, end: End) -> bool {
        let mut chain = self.chain.borrow_mut();
        let Some(&i) = chain.places.get(&id) else { return false };
        if chain.ends[end as usize] != Some(i) {
            chain.detach(i);
            chain.attach(i, end);
            self.changes.update(|n| n.wrapping_add(1));
        }
        true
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
