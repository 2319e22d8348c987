//! Rows for the fields that the book's structs cannot name.

use live_cpython::{MAX_ITEMS, Row, left_out};

use crate::flags;
use crate::objects::{Keys, Member, MemberValue, Object, Text, Values};
use crate::record::{Record, peek};
use crate::structs::{Field, Type};

pub fn pointer(address: usize) -> String {
    if address == 0 { "NULL".into() } else { format!("{address:#x}") }
}

pub fn target(obj: Option<Object>) -> String {
    obj.map_or("NULL".into(), Object::summary)
}

pub fn of_field(record: Record, field: &Field) -> Row {
    let value = match field.ty {
        Type::Object => target(record.object(field.name)),
        Type::Address | Type::Tagged => pointer(record.address(field.name)),
        Type::Unsigned(_) => (record.number(field.name) as u64).to_string(),
        _ => record.number(field.name).to_string(),
    };
    Row::new(field.name, field.offset as isize, field.ty.size(), value)
}

pub fn of_record(record: Record) -> Vec<Row> {
    let fields = record.layout.fields.iter().filter(|field| field.ty.size() > 0);
    fields.map(|field| of_field(record, field)).collect()
}

/// Adds some words in brackets to the row of a field.
fn explain(rows: &mut [Row], name: &str, words: &str) {
    if let Some(row) = rows.iter_mut().find(|row| row.name == name && !words.is_empty())
    {
        row.value += &format!(" ({words})");
    }
}

/// The first rows of an array that has `count` elements, and one for the rest.
pub fn of_array(rows: impl Iterator<Item = Row>, count: usize, what: &str) -> Vec<Row> {
    let mut rows: Vec<_> = rows.take(MAX_ITEMS).collect();
    rows.extend(left_out(&rows, count, what));
    rows
}

/// A row for the room that follows the last of `rows`, up to the offset `end`.
pub fn spare(rows: &[Row], start: usize, end: usize, each: usize) -> Option<Row> {
    let start = rows.last().map_or(start, |row| start.max(row.bytes.end as usize));
    let size = end.checked_sub(start).filter(|&size| size > 0)?;
    Some(Row::new(
        "...",
        start as isize,
        size,
        format!("room for {} more", size / each),
    ))
}

/// The fields of the struct that the object begins with.
pub fn of_body(obj: Object) -> Vec<Row> {
    // The model's struct has named as much of a type as is worth showing.
    let Some(body) = obj.body().filter(|_| obj.as_class().is_none()) else {
        return Vec::new();
    };
    if let Some(text) = obj.text() {
        return of_text(text);
    }
    let mut rows = of_record(body);
    match body.layout.name {
        "PyBytesObject" => rows.push(of_bytes(body)),
        "PySetObject" => rows.extend(of_small_table(obj, body)),
        "PyCodeObject" => {
            let names = flags::CODE.names(body.number("co_flags") as u64);
            explain(&mut rows, "co_flags", &names.join(", "));
        }
        _ => {}
    }
    rows
}

fn of_text(text: Text) -> Vec<Row> {
    let mut rows = of_record(text.head);
    if text.head.number("hash") == -1 {
        explain(&mut rows, "hash", "not worked out yet");
    }
    let kind = format!("kind {}", text.kind);
    let words = [
        (true, &*kind),
        (text.compact, "compact"),
        (text.ascii, "ascii"),
        (text.interned > 0, "interned"),
        (text.statically_allocated, "static"),
    ];
    let words: Vec<_> =
        words.iter().filter(|(is, _)| *is).map(|(_, word)| *word).collect();
    // The spare bits of the field are never cleared, so its number would mislead.
    rows.last_mut().expect("the state is last").value = words.join(", ");
    rows.extend(
        [text.utf8(), text.pointer()].into_iter().flatten().flat_map(of_record),
    );
    if text.compact {
        rows.push(of_characters(text).moved((text.data() - text.head.start) as isize));
    }
    rows
}

pub fn of_characters(text: Text) -> Row {
    Row::new("characters", 0, text.data_size(), format!("{} and a zero", text.quoted()))
}

fn of_bytes(bytes: Record) -> Row {
    let (first, count) = (bytes.place("ob_sval"), bytes.count("ob_size"));
    // SAFETY: there are so many.
    let byte = |i| unsafe { peek::<u8>(first + i) };
    let shown: Vec<_> = (0..count.min(2 * MAX_ITEMS)).map(byte).collect();
    let more = if count > shown.len() { "..." } else { "" };
    let value = format!("b'{}{more}' and a zero", shown.escape_ascii());
    Row::new("ob_sval", bytes.number("ob_sval") as isize, count + 1, value)
}

fn of_small_table(obj: Object, set: Record) -> Vec<Row> {
    let offset = set.number("smalltable") as isize;
    if set.address("table") != set.place("smalltable") {
        return vec![Row::new("smalltable", offset, 8 * 16, "outgrown")];
    }
    of_set_table(obj, "smalltable").into_iter().map(|row| row.moved(offset)).collect()
}

/// The places of a set's table that are in use, or once were.
pub fn of_set_table(set: Object, name: &str) -> Vec<Row> {
    let places = set.set_entries().enumerate();
    let mut used = places.filter(|(_, entry)| entry.key.is_some() || entry.hash == -1);
    let rows = used.by_ref().take(MAX_ITEMS).map(|(i, entry)| {
        let value = match entry.key {
            Some(key) => format!("{}, hash {}", key.summary(), entry.hash),
            None => "removed".into(),
        };
        Row::new(&format!("{name}[{i}]"), 16 * i as isize, 16, value)
    });
    let mut rows: Vec<_> = rows.collect();
    if let Some((first, _)) = used.next() {
        let (size, count) = (set.set_entries().count() - first, used.count() + 1);
        let value = format!("{count} more that are not shown");
        rows.push(Row::new("...", 16 * first as isize, 16 * size, value));
    }
    rows
}

pub fn of_keys(keys: Keys) -> Vec<Row> {
    let mut rows = of_record(keys.0);
    let kinds = ["any keys", "only strings", "split from their values"];
    explain(&mut rows, "dk_kind", kinds.get(keys.0.count("dk_kind")).unwrap_or(&"?"));
    explain(&mut rows, "dk_log2_size", &format!("a table of {}", keys.table_size()));

    let indices = keys.indices().take(MAX_ITEMS).map(|index| index.to_string());
    let more = (keys.table_size() > MAX_ITEMS).then(|| "...".into());
    let indices = indices.chain(more).collect::<Vec<_>>().join(" ");
    let offset = keys.0.number("dk_indices") as isize;
    rows.push(Row::new("dk_indices", offset, keys.index_bytes(), indices));

    let (first, each) = (keys.entries_offset(), keys.entry_size());
    let entries = keys.entries().enumerate().map(|(i, entry)| {
        let mut value = entry.key.map_or("deleted".into(), Object::describe);
        if let Some(held) = entry.value {
            value += &format!(": {}", held.summary());
        }
        if let Some(hash) = entry.hash.filter(|_| entry.key.is_some()) {
            value += &format!(", hash {hash}");
        }
        Row::new(&format!("entries[{i}]"), (first + i * each) as isize, each, value)
    });
    rows.extend(of_array(entries, keys.0.count("dk_nentries"), "entries"));
    rows.extend(spare(&rows, first, keys.size(), each));
    rows
}

/// Each value under its attribute's name. There are never more than thirty.
pub fn of_values(values: Values) -> Vec<Row> {
    let mut rows = of_record(values.record);
    if !values.is_valid() {
        explain(&mut rows, "valid", "the attributes have moved to the dictionary");
    }
    let first = values.record.count("values");
    rows.extend(values.named().enumerate().map(|(i, (name, value))| {
        let name = format!(".{}", name.name());
        Row::new(&name, (first + 8 * i) as isize, 8, target(value))
    }));
    let end = first + 8 * values.capacity();
    rows.extend(spare(&rows, first, end, 8).filter(|_| values.is_valid()));
    let order = "the order in which they were set";
    match values.prefix() {
        Some(size) => rows.insert(0, Row::new("order", -(size as isize), size, order)),
        None => rows.push(Row::new("order", end as isize, values.capacity(), order)),
    }
    rows
}

pub fn of_inline_values(obj: Object) -> Vec<Row> {
    let values = obj.inline_values().filter(|values| values.is_embedded());
    let rows = values.into_iter().flat_map(of_values);
    rows.map(|row| row.moved(obj.class().basic_size() as isize)).collect()
}

/// Its `__slots__`, and the fields that a type written in C lets Python see.
pub fn of_members(obj: Object) -> Vec<Row> {
    // A static type is smaller than its type says, and the rest has been shown.
    let members = obj.as_class().map_or_else(|| obj.members(), |_| Vec::new());
    let row = |Member { name, offset, size, value }| {
        let value = match value {
            MemberValue::Object(held) => target(held),
            MemberValue::Number(number) => number,
        };
        Row::new(&format!(".{name}"), offset as isize, size, value)
    };
    members.into_iter().map(row).collect()
}

/// The words for its dictionary and its weak references, wherever those are.
pub fn of_dict_and_weak(obj: Object) -> Vec<Row> {
    if obj.as_class().is_some() {
        return Vec::new();
    }
    let dict = match obj.inline_values().filter(|values| !values.is_embedded()) {
        Some(values) => format!("{:#x} (the values, less 1)", values.record.start - 1),
        None => target(obj.own_dict()),
    };
    let weak = target(obj.first_weak_reference());
    let mut rows = Vec::new();
    rows.extend(obj.weak_offset().map(|at| Row::new("__weakref__", at, 8, weak)));
    rows.extend(obj.dict_offset().map(|at| Row::new("__dict__", at, 8, dict)));
    // If only one of the two is in front, the other's word is there all the same.
    let front = -(obj.size_in_front() as isize)..-(obj.gc_head_size() as isize);
    rows.extend(front.step_by(8).map(|at| Row::new("...", at, 8, "unused")));
    rows
}
