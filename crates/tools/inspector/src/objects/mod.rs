//! Real objects, and reading each kind of them. Nothing here is about how to show one.

mod class;
mod containers;
mod count;
mod describe;
mod dict;
mod frame;
mod instance;
mod references;
mod text;

use live_cpython::{Definition, Live};

pub use class::Class;
pub use count::Count;
pub use dict::{Dict, Keys, Values};
pub use frame::{Frame, Reference, Thread};
pub use instance::{Member, MemberValue};
pub use text::Text;

use crate::Host;
use crate::record::{Record, peek};
use crate::structs::{Struct, structs_of};

/// The interpreter that we are in.
pub struct Cpython<'a> {
    pub host: &'a Host,
    structs: Vec<Struct>,
    /// The address of a type, and the struct that its instances begin with.
    known: Vec<Definition<'a>>,
    /// Where `PyTypeObject` is in `structs`, since a search wants it for every object.
    type_struct: usize,
}

impl<'a> Cpython<'a> {
    /// `host` and `known` must be true, and nothing may change while this is in use.
    pub unsafe fn new(host: &'a Host, known: Vec<Definition<'a>>) -> Self {
        let suffix = if host.python.is_free_threaded() { "t" } else { "" };
        let structs = structs_of(&format!("3.{}{suffix}", host.python.minor));
        let type_struct = structs.iter().position(|s| s.name == "PyTypeObject");
        Self { host, known, type_struct: type_struct.expect("it is listed"), structs }
    }

    pub fn is_free_threaded(&self) -> bool {
        self.host.python.is_free_threaded()
    }

    /// There must be such a struct at `address`.
    pub unsafe fn record(&'a self, name: &str, address: usize) -> Record<'a> {
        let layout = self.structs.iter().find(|layout| layout.name == name);
        // SAFETY: the caller vouches for the struct.
        unsafe { Record::new(self, layout.expect("a struct in the table"), address) }
    }

    /// `address` must be 0 or that of a living object.
    pub unsafe fn object(&'a self, address: usize) -> Option<Object<'a>> {
        let pointer = std::ptr::with_exposed_provenance(address);
        // SAFETY: the caller vouches for the object.
        let live = unsafe { Live::new(pointer, &self.host.python) }?;
        Some(Object { live, py: self })
    }

    /// The object that the word at `place` points to. It must be such a word.
    pub unsafe fn follow(&'a self, place: usize) -> Option<Object<'a>> {
        // SAFETY: the caller vouches for the word.
        unsafe { self.object(peek(place)) }
    }

    /// The module under each name in `sys.modules`.
    pub fn modules(&'a self) -> Vec<(String, Object<'a>)> {
        // SAFETY: the host vouches for the address.
        let modules = unsafe { self.object(self.host.modules) }.and_then(Object::dict);
        let entries = modules.into_iter().flat_map(Dict::items);
        entries
            .filter(|(_, value)| value.is("PyModuleObject"))
            .map(|(key, module)| (key.name(), module))
            .collect()
    }
}

/// A living object. It is not a reference.
#[derive(Clone, Copy)]
pub struct Object<'a> {
    pub live: Live<'a>,
    pub py: &'a Cpython<'a>,
}

impl PartialEq for Object<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.address() == other.address()
    }
}

impl<'a> Object<'a> {
    pub fn address(self) -> usize {
        self.live.address()
    }

    /// Another view of something that `live-cpython` found in this object.
    fn beside(self, live: Live<'a>) -> Self {
        Self { live, ..self }
    }

    /// The struct that it begins with, if that is one of the table's.
    pub fn body(self) -> Option<Record<'a>> {
        let name = self.class().struct_name()?;
        // SAFETY: an instance begins as those of its bases do.
        Some(unsafe { self.py.record(name, self.address()) })
    }

    /// Whether it begins with this struct.
    pub fn is(self, name: &str) -> bool {
        self.class().struct_name() == Some(name)
    }

    /// The object as this struct, if it begins with it.
    pub fn view(self, name: &str) -> Option<Record<'a>> {
        self.is(name).then(|| self.body()).flatten()
    }
}
