//! The hash table inside a dictionary: a sparse index into a dense row of entries.
//!
//! Nothing here compares keys, so nothing here can run a reader's code.

use std::iter;

use crate::{Owned, PyUnicodeObject, downcast_exact};

/// A key and its value.
#[derive(Clone)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Entry {
    pub hash: i64,
    pub key: Owned,
    pub value: Owned,
}

/// The most keys that the instances of one class can share.
pub const MOST_SHARED: usize = 29;

/// The order of one class's shared keys.
pub struct KeyOrder {
    /// The address of those keys, which is only for telling them from another class's.
    pub source: usize,
    /// The hash of each.
    pub hashes: Vec<i64>,
}

const EMPTY: u32 = u32::MAX;

/// In place of a position that has gone from the end of the entries.
const DUMMY: u32 = EMPTY - 1;

/// CPython's `PyDictKeysObject`.
#[derive(Clone, Default)]
pub struct DictTable {
    /// Positions in `entries`, placed by hash. Its length is a power of two.
    indices: Box<[u32]>,
    /// In the order that they were added. A deleted one leaves a hole.
    pub entries: Vec<Option<Entry>>,
    /// How many more entries there can be before the index has to be rebuilt.
    usable: usize,
}

impl DictTable {
    /// The places to look for a hash, in order. The high bits get their say in turn.
    #[inline]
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

    /// The entries with this very hash, in the order that a search meets them.
    #[inline]
    pub fn candidates(&self, hash: i64) -> impl Iterator<Item = (usize, &Entry)> {
        self.entries_at(self.probe(hash), hash)
    }

    /// The first of them, which is usually in the first place that we look.
    #[inline(always)]
    pub(crate) fn first_candidate(&self, hash: i64) -> Option<&Entry> {
        let position = *self.indices.get(self.probe(hash).next()?)?;
        match self.entries.get(position as usize) {
            Some(Some(entry)) if entry.hash == hash => Some(entry),
            _ => self.search_on(hash),
        }
    }

    #[inline(never)]
    fn search_on(&self, hash: i64) -> Option<&Entry> {
        self.candidates(hash).next().map(|(_, entry)| entry)
    }

    /// The next candidate's key, for a search that lets go of the table between steps.
    pub(crate) fn next_key(
        &self,
        places: &mut impl Iterator<Item = usize>,
        hash: i64,
    ) -> Option<(usize, Owned)> {
        self.entries_at(places, hash).next().map(|(i, entry)| (i, entry.key.clone()))
    }

    #[inline]
    fn entries_at(
        &self,
        places: impl Iterator<Item = usize>,
        hash: i64,
    ) -> impl Iterator<Item = (usize, &Entry)> {
        let filled =
            places.map_while(|place| self.indices.get(place).filter(|&&i| i != EMPTY));
        let live = filled.filter_map(|&i| {
            Some((i as usize, self.entries.get(i as usize)?.as_ref()?))
        });
        live.filter(move |(_, entry)| entry.hash == hash)
    }

    /// Whether the next entry will have the table rebuilt.
    pub(crate) fn is_full(&self) -> bool {
        self.usable == 0
    }

    /// Adds an entry whose key is known not to be here.
    pub fn push(&mut self, entry: Entry) {
        if self.is_full() {
            self.rebuild();
        }
        self.usable -= 1;
        self.index(entry.hash, self.entries.len());
        self.entries.push(Some(entry));
    }

    fn index(&mut self, hash: i64, position: usize) {
        let free = self.probe(hash).find(|&place| self.indices[place] == EMPTY);
        self.indices[free.expect("a third of the index is empty")] = position as u32;
    }

    /// Takes out the newest entry, and the holes after it, so as not to cross them
    /// again.
    pub(crate) fn pop(&mut self) -> Option<Entry> {
        let last = std::iter::from_fn(|| self.entries.pop()).flatten().next()?;
        let position = self.entries.len() as u32;
        let place =
            self.probe(last.hash).find(|&place| self.indices[place] == position)?;
        self.indices[place] = DUMMY;
        Some(last)
    }

    /// Puts the entries in the order of these hashes, unless CPython would have stopped
    /// sharing its keys. The table cannot be searched afterwards.
    pub(crate) fn sort_as_shared(&mut self, mut hashes: Vec<i64>) {
        let is_text =
            |entry: &Entry| downcast_exact::<PyUnicodeObject>(&entry.key).is_some();
        if self.entries.len() > MOST_SHARED {
            return;
        }
        for entry in self.entries.iter().flatten() {
            if !hashes.contains(&entry.hash) {
                hashes.push(entry.hash);
            }
        }
        if hashes.len() <= MOST_SHARED && self.entries.iter().flatten().all(is_text) {
            let place = |entry: &Entry| {
                hashes.iter().take_while(|&&h| h != entry.hash).count() as u64
            };
            self.entries.sort_by_cached_key(|entry| entry.as_ref().map_or(0, place));
        }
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
