//! The hash table of a set. Keys lie in the table itself, so its order is theirs.
//!
//! Nothing here can run a program's code, or let go of a key.

use crate::prelude::*;

/// The number of places that a set starts with.
pub const SMALLEST: usize = 8;

/// How many neighbours are tried before a search jumps.
const RUN: u64 = 9;

/// The hash of a place whose key has gone. No object has it.
const VACATED: i64 = -1;

/// A key and its hash, or room for them.
#[derive(Clone, Default)]
pub struct Place {
    pub hash: i64,
    pub key: Option<Owned>,
}

impl Place {
    pub fn is_vacated(&self) -> bool {
        self.hash == VACATED
    }

    /// Hands over the key, and leaves a mark so that searches go on past here.
    pub fn vacate(&mut self) -> Option<Owned> {
        self.key.take().inspect(|_| self.hash = VACATED)
    }
}

pub fn empty_table(size: usize) -> Box<[Place]> {
    std::iter::repeat_with(Place::default).take(size).collect()
}

/// A search in progress. It counts in 64 bits on any machine, or the order would differ.
pub struct Probe {
    hash: i64,
    start: u64,
    step: u64,
    perturb: u64,
    /// The last place passed whose key had gone.
    pub vacated: Option<usize>,
}

/// Why a search has stopped.
pub enum Stop {
    Found(usize),
    Unused(usize),
    /// This key has the right hash, and has to be asked.
    Candidate(usize, Owned),
}

impl Probe {
    pub fn new(hash: i64) -> Self {
        Self { hash, start: hash as u64, step: 0, perturb: hash as u64, vacated: None }
    }

    #[inline]
    fn next(&mut self, size: usize) -> usize {
        let mask = size as u64 - 1;
        let start = self.start & mask;
        let here = start + self.step;
        if self.step < RUN && start + RUN <= mask {
            self.step += 1;
        } else {
            self.perturb >>= 5;
            (self.start, self.step) = (start * 5 + 1 + self.perturb, 0);
        }
        here as usize
    }

    /// Goes on for as long as that takes no comparison that a program could see.
    #[inline]
    pub fn resume(&mut self, table: &[Place], key: &PyObject) -> Stop {
        loop {
            let i = self.next(table.len());
            match &table[i] {
                Place { key: Some(old), hash } if *hash == self.hash => {
                    match plainly_equal(old, key) {
                        Some(true) => return Stop::Found(i),
                        Some(false) => {}
                        None => return Stop::Candidate(i, old.clone()),
                    }
                }
                Place { key: Some(_), .. } => {}
                place if place.is_vacated() => self.vacated = Some(i),
                _ => return Stop::Unused(i),
            }
        }
    }
}

/// Adds keys that all differ to a table that has never had any.
pub fn spread(table: &mut [Place], places: impl Iterator<Item = Place>) {
    for place in places.filter(|place| place.key.is_some()) {
        let mut probe = Probe::new(place.hash);
        let mut i = probe.next(table.len());
        while table[i].key.is_some() {
            i = probe.next(table.len());
        }
        table[i] = place;
    }
}
