//! Layouts measured from CPython's headers, and how ours differ from them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Kind, Struct};

/// The structs of one CPython, by name.
pub type Measurements = BTreeMap<String, Measured>;

/// A C struct.
#[derive(Debug, Deserialize, PartialEq, Serialize)]
pub struct Measured {
    /// Its `sizeof`.
    pub size: usize,
    /// Its fields, in order. The members of a union share an offset.
    pub fields: Vec<MeasuredField>,
}

/// A field's name, offset and size.
pub type MeasuredField = (String, usize, usize);

/// The whole first word of the header, which C also offers as one union member.
const UNION_VIEW: &str = "ob_refcnt_full";

/// Each way in which our struct is not CPython's.
pub fn differences(ours: &Struct, measurements: &Measurements) -> Vec<String> {
    let name = ours.name;
    let Some(theirs) = measurements.get(name) else {
        return vec![format!("{name} has not been measured")];
    };
    let mut found = Vec::new();
    for (field, offset, size) in theirs.fields.iter().filter(|f| f.0 != UNION_VIEW) {
        match ours.fields.iter().find(|f| f.name == field) {
            None => found.push(format!("{name} lacks {field}")),
            Some(f) if (f.offset, f.size) == (*offset, *size) => {}
            Some(f) => found.push(format!(
                "{name}.{field} is {} bytes at {}, but in CPython {size} bytes at {offset}",
                f.size, f.offset
            )),
        }
    }
    let extra =
        ours.fields.iter().filter(|f| theirs.fields.iter().all(|t| t.0 != f.name));
    found.extend(extra.map(|f| format!("{name}.{} is not in CPython", f.name)));
    // C declares one trailing item where we declare none.
    let items = ours.fields.iter().filter(|f| matches!(f.kind, Kind::Items(..)));
    let size = (ours.size + items.map(|f| f.size).sum::<usize>()).next_multiple_of(8);
    if size != theirs.size {
        found.push(format!("{name} is {size} bytes, but in CPython {}", theirs.size));
    }
    found
}
