//! What a type says about its instances.

use std::ffi::c_int;
use std::iter::successors;

use super::{Keys, Object};
use crate::flags;
use crate::record::{Record, peek};

/// An object that is known to be a type.
#[derive(Clone, Copy, PartialEq)]
pub struct Class<'a>(Object<'a>);

impl<'a> Object<'a> {
    /// Its type.
    pub fn class(self) -> Class<'a> {
        Class(self.beside(self.live.ty().as_object()))
    }

    pub fn as_class(self) -> Option<Class<'a>> {
        self.live.as_type().map(|_| Class(self))
    }

    /// Whether the collector can look into it. A static type is one that it cannot.
    pub fn is_collectable(self) -> bool {
        type IsGc = unsafe extern "C" fn(usize) -> c_int;
        let class = self.class();
        // SAFETY: the slot is NULL or a C function that takes any instance.
        class.has("HAVE_GC")
            && unsafe {
                let is_gc = peek::<Option<IsGc>>(class.place("tp_is_gc"));
                is_gc.is_none_or(|is_gc| is_gc(self.address()) != 0)
            }
    }
}

impl<'a> Class<'a> {
    pub fn as_object(self) -> Object<'a> {
        self.0
    }

    pub fn record(self) -> Record<'a> {
        let py = self.0.py;
        // SAFETY: this is a type.
        unsafe { Record::new(py, &py.structs[py.type_struct], self.0.address()) }
    }

    pub fn place(self, field: &str) -> usize {
        self.record().place(field)
    }

    pub fn name(self) -> String {
        self.0.live.as_type().expect("it is a type").name()
    }

    pub fn flags(self) -> u64 {
        self.record().number("tp_flags") as u64
    }

    pub fn has(self, flag: &str) -> bool {
        flags::TYPE.has(self.flags(), flag)
    }

    pub fn basic_size(self) -> usize {
        self.record().count("tp_basicsize")
    }

    /// Itself, its `tp_base`, and so on up to `object`.
    pub fn bases(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |class| class.record().object("tp_base").map(Self))
    }

    /// The struct that its instances begin with, if that is one of the table's.
    pub(super) fn struct_name(self) -> Option<&'a str> {
        self.bases().find_map(Self::own_struct_name)
    }

    /// The same, but only for the type that the struct was written for.
    pub fn own_struct_name(self) -> Option<&'a str> {
        let mut known = self.0.py.known.iter();
        known.find(|(address, _)| *address == self.0.address()).map(|(_, name)| *name)
    }

    /// Whether its instances are made and freed as those of a `class` statement are.
    pub fn is_plain(self) -> bool {
        self.has_usual("tp_dealloc")
    }

    /// Whether its instances have their whole basic size, and fields that we do not know.
    pub(super) fn is_opaque(self) -> bool {
        !self.has("UNICODE_SUBCLASS")
            && self.record().count("tp_itemsize") == 0
            && self.has_usual("tp_alloc")
            && self.struct_name().is_none()
    }

    /// Whether a slot has the function that a `class` statement would put there.
    fn has_usual(self, slot: &str) -> bool {
        let py = self.0.py;
        // SAFETY: the host vouches for the class.
        let any = unsafe { py.object(py.host.any_class) }.map(Self);
        any.is_some_and(|any| any.record().address(slot) == self.record().address(slot))
    }

    /// The names that its instances share.
    pub fn shared_keys(self) -> Option<Keys<'a>> {
        let py = self.0.py;
        // SAFETY: a heap type has the field, and it is NULL or points to keys.
        self.has("HEAPTYPE").then(|| unsafe {
            let heap = py.record("PyHeapTypeObject", self.0.address());
            Keys::at(py, heap.address("ht_cached_keys"))
        })?
    }
}
