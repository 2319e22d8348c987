//! Setting out what we have read.

use crate::{Definition, Live, MAX_ITEMS, Row, SLOT_PLACES, fields, origin};

const WIDTH: usize = 76;

/// What the book's structs can tell: the object's fields, and then the slots.
pub fn report(obj: Live, definitions: &[Definition]) -> String {
    let heading = [title(obj)].into_iter().chain(value(obj)).collect();
    let paragraphs = [heading, table(&fields(obj)), slot_list(obj, definitions)];
    paragraphs.map(|lines| lines.join("\n")).join("\n\n") + "\n"
}

/// The object's type and address, and the interpreter that it is in.
pub fn title(obj: Live) -> String {
    let (name, minor) = (obj.ty().name(), obj.python.minor);
    let build = if obj.python.is_free_threaded() { "t" } else { "" };
    format!("{name} at {:#x} in CPython 3.{minor}{build}", obj.address())
}

/// A line with an integer's value, unless that is very long.
pub fn value(obj: Live) -> Option<String> {
    let n = obj.as_int().filter(|n| n.digits().len() <= MAX_ITEMS)?;
    Some(format!("value: {}", n.to_big()))
}

/// The rows in three columns.
pub fn table(rows: &[Row]) -> Vec<String> {
    let range = |row: &Row| format!("{:?}", row.bytes);
    let left = rows.iter().map(|row| range(row).len()).fold(8, usize::max);
    let middle = rows.iter().map(|row| row.name.chars().count()).fold(13, usize::max);
    let line = |a: &str, b: &str, c: &str| format!("  {a:left$} {b:middle$} {c}");
    let lines = rows.iter().map(|row| line(&range(row), &row.name, &row.value));
    [line("bytes", "field", "contents")].into_iter().chain(lines).collect()
}

/// The names of the filled slots, under the class that each came from. They are
/// those of the object's type, or its own if it is a type.
pub fn slot_list(obj: Live, definitions: &[Definition]) -> Vec<String> {
    let ty = obj.as_type().unwrap_or(obj.ty());
    let mut classes = ty.mro();
    let names: Vec<_> = classes.iter().map(|class| class.name()).collect();
    let mut lines = vec![format!("slots of {} (MRO: {})", ty.name(), names.join(", "))];
    classes.retain(|class| class.address() != ty.address());
    classes.insert(0, ty);
    let origins: Vec<_> = SLOT_PLACES
        .iter()
        .filter_map(|slot| Some((slot.name, origin(ty, slot, definitions)?.address())))
        .collect();
    for class in classes {
        let theirs = origins.iter().filter(|(_, from)| *from == class.address());
        let wrapped = wrap(theirs.map(|(name, _)| *name));
        if !wrapped.is_empty() {
            lines.push(format!("  from {}:", class.name()));
            lines.extend(wrapped);
        }
    }
    lines
}

/// The words in indented lines.
pub fn wrap<'a>(words: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => {
                *line += &format!(" {word}")
            }
            _ => lines.push(format!("    {word}")),
        }
    }
    lines
}
