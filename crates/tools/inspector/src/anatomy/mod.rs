//! The report on one object: its size, its fields, the blocks that it owns, its slots.

mod blocks;
mod header;
mod rows;
mod size;

use live_cpython::{Definition, Row, fields, slot_list, table, title, value, wrap};

use crate::flags;
use crate::objects::Object;

pub fn report(obj: Object, definitions: &[Definition]) -> String {
    let blocks = blocks::owned_by(obj);
    let mut heading = vec![title(obj.live)];
    heading.extend(size::lines(obj, &blocks));
    heading.extend(value(obj.live));
    heading.extend(header::count_line(obj));

    let mut paragraphs = vec![heading, table(&own_rows(obj))];
    for block in blocks.iter().filter(|block| !block.rows.is_empty()) {
        let title = format!("{} at {:#x}{}", block.name, block.address, block.remark);
        paragraphs.push([vec![title], table(&block.rows)].concat());
    }
    paragraphs.extend([flag_list(obj), slot_list(obj.live, definitions)]);
    let paragraphs: Vec<_> = paragraphs.iter().map(|lines| lines.join("\n")).collect();
    paragraphs.join("\n\n") + "\n"
}

/// Every field in the object's own block. Where two sources name the same bytes, the
/// first has them.
fn own_rows(obj: Object) -> Vec<Row> {
    let sources = [
        header::rows(obj),
        model_rows(obj),
        rows::of_body(obj),
        rows::of_members(obj),
        rows::of_dict_and_weak(obj),
        rows::of_inline_values(obj),
    ];
    let mut rows = Vec::<Row>::new();
    for row in sources.into_iter().flatten() {
        let (start, end) = (row.bytes.start, row.bytes.end);
        if rows.iter().all(|other| other.bytes.end <= start || end <= other.bytes.start)
        {
            rows.push(row);
        }
    }
    rows.sort_by_key(|row| row.bytes.start);
    rows
}

/// What the book's structs can name, with more said about what each field points to.
fn model_rows(obj: Object) -> Vec<Row> {
    let mut rows = fields(obj.live);
    for row in &mut rows {
        // SAFETY: the reader has just followed this pointer to an object.
        if let Some(target) = row.target.and_then(|at| unsafe { obj.py.object(at) }) {
            row.value = target.summary();
        }
    }
    rows
}

/// The flags of the object's type, or its own if it is a type.
fn flag_list(obj: Object) -> Vec<String> {
    let class = obj.as_class().unwrap_or(obj.class());
    let names = flags::TYPE.names(class.flags());
    [vec![format!("flags of {}", class.name())], wrap(names.iter().map(|name| &**name))]
        .concat()
}
