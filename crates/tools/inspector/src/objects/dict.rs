//! A dictionary, which is up to three blocks: the object, its keys and its values.

use super::{Cpython, Object};
use crate::record::{Record, peek, peek_signed};

/// `SHARED_KEYS_MAX_SIZE`: the most names that a class's instances can share.
const MOST_SHARED: usize = 30;

#[derive(Clone, Copy)]
pub struct Dict<'a>(pub Record<'a>);

impl<'a> Object<'a> {
    pub fn dict(self) -> Option<Dict<'a>> {
        self.view("PyDictObject").map(Dict)
    }
}

impl<'a> Dict<'a> {
    pub fn keys(self) -> Keys<'a> {
        // SAFETY: every dictionary has keys.
        unsafe { Keys::at(self.0.py, self.0.address("ma_keys")) }.expect("it has keys")
    }

    /// Its values, if it shares its keys and so has to keep them apart.
    pub fn values(self) -> Option<Values<'a>> {
        // SAFETY: the field is NULL or points to values that go with the keys.
        unsafe { Values::at(self.0.address("ma_values"), self.keys()) }
    }

    pub fn items(self) -> impl Iterator<Item = (Object<'a>, Object<'a>)> {
        let values = self.values();
        self.keys().entries().enumerate().filter_map(move |(i, entry)| {
            Some((entry.key?, values.map_or(entry.value, |values| values.get(i))?))
        })
    }
}

/// `PyDictKeysObject`: a few fields, the table of indices, and then the entries.
#[derive(Clone, Copy)]
pub struct Keys<'a>(pub Record<'a>);

pub struct Entry<'a> {
    /// Absent where the keys are all strings, which remember their own.
    pub hash: Option<i64>,
    /// None once it has been deleted.
    pub key: Option<Object<'a>>,
    pub value: Option<Object<'a>>,
}

impl<'a> Keys<'a> {
    /// `address` must be 0 or that of some keys.
    pub unsafe fn at(py: &'a Cpython<'a>, address: usize) -> Option<Self> {
        // SAFETY: the caller vouches for the address.
        (address != 0).then(|| Self(unsafe { py.record("PyDictKeysObject", address) }))
    }

    /// Whether any kind of key may be here, and not only strings.
    pub fn is_general(self) -> bool {
        self.0.number("dk_kind") == 0
    }

    /// Whether these are a class's, or the ones that every empty dictionary starts with.
    pub fn is_shared(self) -> bool {
        self.0.number("dk_kind") == 2 || self.0.number("dk_refcnt") != 1
    }

    pub fn entry_size(self) -> usize {
        if self.is_general() { 24 } else { 16 }
    }

    pub fn table_size(self) -> usize {
        1 << self.0.count("dk_log2_size")
    }

    pub fn index_bytes(self) -> usize {
        1 << self.0.count("dk_log2_index_bytes")
    }

    /// The offset of the first entry.
    pub fn entries_offset(self) -> usize {
        self.0.count("dk_indices") + self.index_bytes()
    }

    /// The bytes in the block, which has entries for two thirds of the table.
    pub fn size(self) -> usize {
        self.entries_offset() + self.table_size() * 2 / 3 * self.entry_size()
    }

    pub fn indices(self) -> impl Iterator<Item = i64> {
        let (first, each) =
            (self.0.place("dk_indices"), self.index_bytes() / self.table_size());
        // SAFETY: the table has so many, each of that size.
        (0..self.table_size())
            .map(move |i| unsafe { peek_signed(first + i * each, each) })
    }

    pub fn entries(self) -> impl Iterator<Item = Entry<'a>> {
        let (py, general) = (self.0.py, self.is_general());
        let (first, each) = (self.0.start + self.entries_offset(), self.entry_size());
        // SAFETY: so many entries are in use, and each ends with a key and a value.
        (0..self.0.count("dk_nentries")).map(move |i| unsafe {
            let (start, end) = (first + i * each, first + (i + 1) * each);
            let hash = general.then(|| peek(start));
            Entry { hash, key: py.follow(end - 16), value: py.follow(end - 8) }
        })
    }

    /// How many values an instance that shares these keys would now have room for.
    fn room(self) -> usize {
        self.0.count("dk_nentries") + self.0.count("dk_usable")
    }

    /// Whether the next instance will be given less room than the last was.
    fn is_shrinking(self) -> bool {
        self.0.count("dk_usable") > 1
    }

    /// The room that instances will have in the end, if they gain no new names.
    pub fn settled_room(self) -> usize {
        self.0.count("dk_nentries") + self.0.count("dk_usable").min(1)
    }
}

/// `PyDictValues`: an array of values, whose names are in some shared keys.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    pub record: Record<'a>,
    pub keys: Keys<'a>,
}

impl<'a> Values<'a> {
    /// `address` must be 0 or that of values that go with `keys`.
    pub unsafe fn at(address: usize, keys: Keys<'a>) -> Option<Self> {
        // SAFETY: the caller vouches for the address.
        let record = || unsafe { keys.0.py.record("PyDictValues", address) };
        (address != 0).then(|| Self { record: record(), keys })
    }

    /// Whether they are in the same block as their instance, as they can be from 3.13.
    pub fn is_embedded(self) -> bool {
        self.record.has("embedded") && self.record.number("embedded") != 0
    }

    /// Whether they are in use. An instance's are not, once its dictionary has its own.
    pub fn is_valid(self) -> bool {
        !self.is_embedded() || self.record.number("valid") != 0
    }

    /// In 3.12, how many bytes are in front of the array: one for each value, and two.
    pub fn prefix(self) -> Option<usize> {
        // SAFETY: the last of those bytes says how many there are.
        (!self.record.has("capacity"))
            .then(|| unsafe { peek::<u8>(self.record.start - 1) }.into())
    }

    /// How many values there is room for. 3.12 keeps no record, so this is the least.
    pub fn capacity(self) -> usize {
        match self.prefix() {
            Some(prefix) => self.keys.room().max(prefix.saturating_sub(9)),
            None => self.record.count("capacity"),
        }
    }

    /// Whether [`Self::capacity`] may be too low, as for an early instance in 3.12.
    pub fn is_uncertain(self) -> bool {
        let among_several =
            self.keys.is_shrinking() && self.keys.room() < MOST_SHARED - 1;
        self.prefix().is_some() && (among_several || self.capacity() > self.keys.room())
    }

    /// The room that was allocated. An instance is measured before its class lowers the
    /// room by one, and given its capacity afterwards, so an early one has a spare word.
    pub fn allocated(self) -> usize {
        let early = self.keys.is_shrinking() || self.capacity() > self.keys.room();
        self.capacity() + usize::from(self.is_embedded() && early)
    }

    /// The bytes that so many values take, with the order in which they were set.
    pub fn size_for(self, room: usize) -> usize {
        let order = if self.prefix().is_some() { room + 2 } else { room };
        self.record.count("values") + 8 * room + order.next_multiple_of(8)
    }

    pub fn size(self) -> usize {
        self.size_for(self.allocated())
    }

    pub fn get(self, i: usize) -> Option<Object<'a>> {
        let place = self.record.place("values") + 8 * i;
        if i >= self.capacity() || !self.is_valid() {
            return None;
        }
        // SAFETY: each of so many places is NULL or an object, while they are valid.
        unsafe { self.record.py.follow(place) }
    }

    /// Each name that there is room for, with its value if that has been set.
    pub fn named(self) -> impl Iterator<Item = (Object<'a>, Option<Object<'a>>)> {
        let count = if self.is_valid() { self.capacity() } else { 0 };
        let entries = self.keys.entries().take(count).enumerate();
        entries.filter_map(move |(i, entry)| Some((entry.key?, self.get(i))))
    }
}
