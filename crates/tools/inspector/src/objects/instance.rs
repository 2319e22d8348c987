//! Where an instance keeps its attributes.

use std::ffi::{CStr, c_char, c_long};

use super::{Object, Values};
use crate::record::{peek, peek_signed, peek_unsigned};

/// A field that its type has given a name to, as `__slots__` does.
pub struct Member<'a> {
    pub name: String,
    pub offset: usize,
    pub size: usize,
    pub value: MemberValue<'a>,
}

pub enum MemberValue<'a> {
    Object(Option<Object<'a>>),
    Number(String),
}

impl<'a> Object<'a> {
    /// The bytes of the collector's record, which a free-threaded build does without.
    pub fn gc_head_size(self) -> usize {
        if self.is_collectable() && !self.py.is_free_threaded() { 16 } else { 0 }
    }

    /// The bytes in front of the header. If there is room for the dictionary or for the
    /// weak references there is room for both, with the weak references first.
    pub fn size_in_front(self) -> usize {
        let class = self.class();
        let managed = class.has("MANAGED_DICT") || class.has("MANAGED_WEAKREF");
        self.gc_head_size() + if managed { 16 } else { 0 }
    }

    /// The offset of the word that points to its dictionary.
    pub fn dict_offset(self) -> Option<isize> {
        if self.class().has("MANAGED_DICT") {
            return Some(-8 - self.gc_head_size() as isize);
        }
        Some(self.class().record().number("tp_dictoffset") as isize)
            .filter(|&at| at > 0)
    }

    /// The offset of the word that points to its first weak reference.
    pub fn weak_offset(self) -> Option<isize> {
        let offset = self.class().record().number("tp_weaklistoffset");
        Some(offset as isize).filter(|&at| at != 0)
    }

    /// What is in that word.
    pub fn first_weak_reference(self) -> Option<Self> {
        let place = self.address().wrapping_add_signed(self.weak_offset()?);
        // SAFETY: the word is NULL or points to a weak reference, which is alive.
        unsafe { self.py.follow(place) }
    }

    /// In 3.12 this is an odd number while it points to values, and not to a dictionary.
    fn dict_word(self) -> usize {
        let place = self.dict_offset().map(|at| self.address().wrapping_add_signed(at));
        // SAFETY: the type says that the word is there.
        place.map_or(0, |place| unsafe { peek(place) })
    }

    /// Its `__dict__`, if that has been made.
    pub fn own_dict(self) -> Option<Self> {
        let word = self.dict_word();
        // SAFETY: an even word is NULL or a dictionary.
        word.is_multiple_of(2).then(|| unsafe { self.py.object(word) })?
    }

    /// The values that it was made with, so as to need no dictionary.
    pub fn inline_values(self) -> Option<Values<'a>> {
        let (class, word) = (self.class(), self.dict_word());
        let address = match word % 2 {
            1 => word + 1,
            _ if class.has("INLINE_VALUES") => self.address() + class.basic_size(),
            _ => return None,
        };
        // SAFETY: that is where each version keeps them.
        unsafe { Values::at(address, class.shared_keys()?) }
    }

    /// The names and values in its inline values, or else in its dictionary.
    pub fn attributes(self) -> impl Iterator<Item = (Self, Self)> {
        let dict = self.own_dict().and_then(Self::dict);
        let values = self.inline_values().filter(|_| dict.is_none());
        let inline = values.into_iter().flat_map(Values::named);
        let inline = inline.filter_map(|(name, value)| Some((name, value?)));
        inline.chain(dict.into_iter().flat_map(|dict| dict.items()))
    }

    pub fn attribute(self, name: &str) -> Option<Self> {
        let is_it = |key: Self| key.text().is_some_and(|text| text.equals(name));
        self.attributes().find(|(key, _)| is_it(*key)).map(|(_, value)| value)
    }

    /// The fields in the `tp_members` of its type and that type's bases.
    pub fn members(self) -> Vec<Member<'a>> {
        let mut members = Vec::new();
        for class in self.class().bases() {
            let mut place = class.record().address("tp_members");
            // SAFETY: the table is NULL, or ends with a row that has no name.
            while place != 0 && unsafe { peek::<usize>(place) } != 0 {
                // SAFETY: so this is a row, and it describes a field of this object.
                unsafe {
                    let row = self.py.record("PyMemberDef", place);
                    let name = CStr::from_ptr(peek::<*const c_char>(row.place("name")));
                    let name = name.to_string_lossy().escape_debug().to_string();
                    members.extend(self.member(
                        name,
                        row.number("type"),
                        row.number("offset"),
                    ));
                    place = row.place("sizeof");
                }
            }
        }
        members
    }

    /// Reads a field by its code in `descrobject.h`, which must be the right one.
    unsafe fn member(self, name: String, code: i64, offset: i64) -> Option<Member<'a>> {
        // These rows are how a type's spec gives three offsets. They are not numbers.
        const OFFSETS: [&str; 3] =
            ["__dictoffset__", "__weaklistoffset__", "__vectorcalloffset__"];
        let size = match code {
            8 | 9 | 14 => 1,
            0 | 10 => 2,
            1 | 3 | 11 => 4,
            2 | 12 => size_of::<c_long>(),
            4 | 6 | 16..=19 => 8,
            _ => return None,
        };
        let offset = usize::try_from(offset).ok()?;
        if offset + size > self.class().basic_size() || OFFSETS.contains(&&*name) {
            return None;
        }
        let place = self.address() + offset;
        // SAFETY: the caller vouches for the field.
        let value = unsafe {
            match code {
                6 | 16 => MemberValue::Object(self.py.follow(place)),
                3 => MemberValue::Number(format!("{:?}", peek::<f32>(place))),
                4 => MemberValue::Number(format!("{:?}", peek::<f64>(place))),
                9..=12 | 18 => {
                    MemberValue::Number(peek_unsigned(place, size).to_string())
                }
                _ => MemberValue::Number(peek_signed(place, size).to_string()),
            }
        };
        Some(Member { name, offset, size, value })
    }
}
