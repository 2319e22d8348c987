//! The hash table inside a dictionary: a sparse index into a dense row of entries.
//!
//! Nothing here compares keys, so nothing here can run a reader's code.

use std::iter;

use object_header::Owned;

/// A key and its value.
#[derive(Clone)]
pub struct Entry {
    /// The key's hash.
    pub hash: i64,
    /// The key.
    pub key: Owned,
    /// The value.
    pub value: Owned,
}

/// CPython's `PyDictKeysObject`.
#[derive(Default)]
pub struct DictTable {
    /// Positions in `entries`, placed by hash. Its length is a power of two.
    pub indices: Box<[u32]>,
    /// In the order that they were added. A deleted one leaves a hole.
    pub entries: Vec<Option<Entry>>,
    /// How many more entries there can be before the index has to be rebuilt.
    pub usable: usize,
}

/// A place in the index that has never been used.
const EMPTY: u32 = u32::MAX;

impl DictTable {
    /// The places to look for a hash, in order. The high bits get their say in turn.
    pub fn probe(&self, hash: i64) -> impl Iterator<Item = usize> + use<> {
        let mask = self.indices.len().wrapping_sub(1) as u64;
        let (mut place, mut perturb) = (hash as u64, hash as u64);
        iter::repeat_with(move || {
            let here = place & mask;
            perturb >>= 5;
            place = here.wrapping_mul(5).wrapping_add(perturb + 1);
            here as usize
        })
    }

    /// The position and key of the next entry with this hash. An empty place ends the
    /// search.
    pub fn next_candidate(
        &self,
        places: &mut impl Iterator<Item = usize>,
        hash: i64,
    ) -> Option<(usize, Owned)> {
        loop {
            let &i = self.indices.get(places.next()?).filter(|&&i| i != EMPTY)?;
            let entry = self.entries.get(i as usize).and_then(Option::as_ref);
            if let Some(entry) = entry.filter(|entry| entry.hash == hash) {
                return Some((i as usize, entry.key.clone()));
            }
        }
    }

    /// Adds an entry whose key is known not to be here.
    pub fn push(&mut self, entry: Entry) {
        if self.usable == 0 {
            self.rebuild();
        }
        self.usable -= 1;
        self.index(entry.hash, self.entries.len());
        self.entries.push(Some(entry));
    }

    fn index(&mut self, hash: i64, position: usize) {
        let is_live = |i: u32| matches!(self.entries.get(i as usize), Some(Some(_)));
        let free = self.probe(hash).find(|&place| !is_live(self.indices[place]));
        self.indices[free.expect("a third of the index is empty")] = position as u32;
    }

    /// Closes the holes, and makes the index three times as large as it need be.
    fn rebuild(&mut self) {
        self.entries.retain(Option::is_some);
        let live = self.entries.len();
        self.indices = vec![EMPTY; (live * 3).next_power_of_two().max(8)].into();
        self.usable = self.indices.len() * 2 / 3 - live;
        self.entries.shrink_to(live + self.usable);
        self.entries.reserve_exact(self.usable);
        for i in 0..live {
            self.index(self.entries[i].as_ref().map_or(0, |entry| entry.hash), i);
        }
    }
}
