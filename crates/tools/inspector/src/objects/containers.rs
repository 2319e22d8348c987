//! Tuples, lists and sets.

use super::Object;
use crate::record::peek;

/// One place in a set's table.
pub struct SetEntry<'a> {
    /// None if the place is empty, or its member was removed.
    pub key: Option<Object<'a>>,
    /// -1 where a member was removed.
    pub hash: i64,
}

impl<'a> Object<'a> {
    /// The items of a tuple or a list, and of anything else none.
    pub fn items(self) -> impl Iterator<Item = Option<Self>> {
        let list = self.view("PyListObject");
        let (array, count) = list
            .map_or((0, 0), |list| (list.address("ob_item"), list.count("ob_size")));
        // SAFETY: the array has so many items.
        let of_list = (0..count).map(move |i| unsafe { self.py.follow(array + 8 * i) });
        let of_tuple = self.live.items().map(move |item| Some(self.beside(item?)));
        of_tuple.chain(of_list)
    }

    /// Every place in a set's table, and of anything else none.
    pub fn set_entries(self) -> impl Iterator<Item = SetEntry<'a>> {
        let set = self.view("PySetObject");
        let (table, count) =
            set.map_or((0, 0), |set| (set.address("table"), set.count("mask") + 1));
        // SAFETY: the table has so many pairs of a key and a hash.
        (0..count).map(move |i| unsafe {
            let hash = peek(table + 16 * i + 8);
            SetEntry {
                key: self.py.follow(table + 16 * i).filter(|_| hash != -1),
                hash,
            }
        })
    }
}
