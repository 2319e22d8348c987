//! Where the fields of CPython's structs are, in each build.
//!
//! A row of `structs.tsv` is a struct, a field, its [`Type`], what Python calls it, and
//! its offset in each build, or `-` where it is absent. `headers.rs` checks the rows.

const TABLE: &str = include_str!("structs.tsv");

/// What a field holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    /// NULL or a pointer to an object.
    Object,
    /// A pointer to something else.
    Address,
    /// A pointer to an object, whose low bits may say that it is borrowed.
    Tagged,
    /// A number with so many bytes.
    Signed(usize),
    Unsigned(usize),
    /// Only a place, such as the start of an array, or `sizeof` for the struct's end.
    Mark,
    /// No field, but a constant that goes with the struct. The offset is its value.
    Constant,
}

impl Type {
    fn named(name: &str) -> Self {
        let bytes = || name[1..].parse::<usize>().expect("a number of bits") / 8;
        match name {
            "object" => Self::Object,
            "address" => Self::Address,
            "tagged" => Self::Tagged,
            "ulong" => Self::Unsigned(size_of::<std::ffi::c_ulong>()),
            "mark" => Self::Mark,
            "constant" => Self::Constant,
            _ if name.starts_with('i') => Self::Signed(bytes()),
            _ => Self::Unsigned(bytes()),
        }
    }

    pub fn size(self) -> usize {
        match self {
            Self::Object | Self::Address | Self::Tagged => 8,
            Self::Signed(bytes) | Self::Unsigned(bytes) => bytes,
            Self::Mark | Self::Constant => 0,
        }
    }
}

pub struct Field {
    pub name: &'static str,
    pub ty: Type,
    /// The attribute by which a program reaches it, if there is one.
    pub attribute: Option<&'static str>,
    pub offset: usize,
}

pub struct Struct {
    pub name: &'static str,
    /// Those that this build has. Of a large struct, only those that we use.
    pub fields: Vec<Field>,
}

/// The structs of a build, such as `3.14t`.
pub fn structs_of(build: &str) -> Vec<Struct> {
    let mut rows = TABLE.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let heading = rows.next().expect("the table has a heading");
    let column = heading.iter().position(|name| *name == build).expect("a known build");
    let rows: Vec<_> = rows.collect();
    let field = |row: &Vec<&'static str>| {
        let attribute = Some(row[3]).filter(|name| *name != "-");
        let offset = row[column].parse().ok()?;
        Some(Field { name: row[1], ty: Type::named(row[2]), attribute, offset })
    };
    rows.chunk_by(|a, b| a[0] == b[0])
        .map(|rows| Struct {
            name: rows[0][0],
            fields: rows.iter().filter_map(field).collect(),
        })
        .collect()
}
