//! Describing a Rust struct field by field.

/// How to read a field's bytes.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// An unsigned integer.
    Unsigned,
    /// A signed word.
    Signed,
    /// A double.
    Float,
    /// A pointer to an object, or NULL.
    Object,
    /// A pointer to a C string, or NULL.
    Text,
    /// Any other pointer, or NULL.
    Pointer,
    /// Another described struct, in place.
    Embedded(&'static str),
    /// Trailing items: their kind and their size.
    Items(&'static Kind, usize),
}

/// One field.
#[derive(Clone, Copy)]
pub struct FieldInfo {
    /// Its name.
    pub name: &'static str,
    /// Its distance from the start of the struct.
    pub offset: usize,
    /// Its size. For trailing items, the size of one, which is what C declares.
    pub size: usize,
    /// What it holds.
    pub kind: Kind,
}

/// One struct.
pub struct Struct {
    /// Its name, here and in C.
    pub name: &'static str,
    /// Its size without any trailing items.
    pub size: usize,
    /// Its fields, in order.
    pub fields: Vec<FieldInfo>,
    /// Whether CPython 3.14 has the same struct, field for field.
    pub mirrors_cpython: bool,
}

impl Struct {
    /// Marks a struct that is the book's own, or is deliberately simpler than CPython's.
    pub fn own_design(self) -> Self {
        Self { mirrors_cpython: false, ..self }
    }
}

/// Finds the size of the field that `_pick` picks.
pub(crate) fn field_info<S, F>(
    path: &'static str,
    offset: usize,
    _pick: fn(&S) -> &F,
    kinds: &[Kind],
) -> FieldInfo {
    let kind = kinds.first().copied().unwrap_or(Kind::Pointer);
    let size = if let Kind::Items(_, size) = kind { size } else { size_of::<F>() };
    FieldInfo {
        name: path.rsplit('.').next().unwrap_or(path).trim(),
        offset,
        size,
        kind,
    }
}

/// Describes a struct from a list of its fields. A field with no kind is a `Pointer`.
macro_rules! describe {
    ($name:ident { $($($path:ident).+ $(: $kind:expr)?),* $(,)? }) => {
        $crate::Struct {
            name: stringify!($name),
            size: size_of::<$name>(),
            mirrors_cpython: true,
            fields: vec![$($crate::structs::field_info(
                stringify!($($path).+),
                std::mem::offset_of!($name, $($path).+),
                |whole: &$name| &whole.$($path).+,
                &[$($kind)?],
            )),*],
        }
    };
}
pub(crate) use describe;
