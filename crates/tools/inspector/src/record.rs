//! One of CPython's structs at some address, read by the names of its fields.

use crate::objects::{Cpython, Object};
use crate::structs::{Field, Struct, Type};

/// Copies a `T` from an address, where there must be one.
pub unsafe fn peek<T: Copy>(address: usize) -> T {
    // SAFETY: the caller vouches for the address.
    unsafe { std::ptr::with_exposed_provenance::<T>(address).read_unaligned() }
}

/// Reads an unsigned number of up to eight bytes, which must be there.
pub unsafe fn peek_unsigned(address: usize, size: usize) -> u64 {
    // SAFETY: the caller vouches for the address.
    unsafe {
        match size {
            1 => peek::<u8>(address).into(),
            2 => peek::<u16>(address).into(),
            4 => peek::<u32>(address).into(),
            _ => peek(address),
        }
    }
}

/// The same for a number that has a sign.
pub unsafe fn peek_signed(address: usize, size: usize) -> i64 {
    let spare = 64 - 8 * size;
    // SAFETY: the caller vouches for the address.
    ((unsafe { peek_unsigned(address, size) } << spare) as i64) >> spare
}

/// Asking one for a field that its build lacks is a mistake of ours, and panics.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub py: &'a Cpython<'a>,
    pub layout: &'a Struct,
    pub start: usize,
    /// So that only [`Record::new`] can make one.
    _vouched: (),
}

impl<'a> Record<'a> {
    /// There must be such a struct at `start`.
    pub unsafe fn new(py: &'a Cpython<'a>, layout: &'a Struct, start: usize) -> Self {
        Self { py, layout, start, _vouched: () }
    }

    pub fn has(self, name: &str) -> bool {
        self.layout.fields.iter().any(|field| field.name == name)
    }

    pub fn field(self, name: &str) -> &'a Field {
        let field = self.layout.fields.iter().find(|field| field.name == name);
        field.unwrap_or_else(|| panic!("{} has no {name}", self.layout.name))
    }

    /// The address of the field itself.
    pub fn place(self, name: &str) -> usize {
        self.start + self.field(name).offset
    }

    pub fn number(self, name: &str) -> i64 {
        let field = self.field(name);
        let place = self.start + field.offset;
        // SAFETY: the struct has this field.
        unsafe {
            match field.ty {
                Type::Signed(size) => peek_signed(place, size),
                Type::Mark | Type::Constant => field.offset as i64,
                other => peek_unsigned(place, other.size()) as i64,
            }
        }
    }

    /// A number that is not negative.
    pub fn count(self, name: &str) -> usize {
        self.number(name).max(0) as usize
    }

    /// The address that a field holds.
    pub fn address(self, name: &str) -> usize {
        self.number(name) as usize
    }

    /// The object that a field points to.
    pub fn object(self, name: &str) -> Option<Object<'a>> {
        assert_eq!(self.field(name).ty, Type::Object);
        // SAFETY: the field is NULL or an object, which this struct keeps alive.
        unsafe { self.py.object(self.address(name)) }
    }

    /// The fields that point to objects.
    pub fn objects(self) -> impl Iterator<Item = (&'a Field, Object<'a>)> {
        let fields = self.layout.fields.iter().filter(|field| field.ty == Type::Object);
        fields.filter_map(move |field| Some((field, self.object(field.name)?)))
    }
}
