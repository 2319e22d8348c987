//! The memory that belongs to an object but lies somewhere else.

use live_cpython::Row;

use super::rows;
use crate::objects::{Dict, Object, Text, Values};
use crate::record::Record;

pub struct Block {
    /// Such as "its array".
    pub name: String,
    pub address: usize,
    /// 0 if it is shared, and so not this object's to count.
    pub size: usize,
    /// Whether it may be larger than `size`.
    pub uncertain: bool,
    /// What to add to its title.
    pub remark: &'static str,
    pub rows: Vec<Row>,
}

impl Block {
    fn new(name: &str, address: usize, size: usize, rows: Vec<Row>) -> Self {
        Self { name: name.into(), address, size, uncertain: false, remark: "", rows }
    }
}

pub fn owned_by(obj: Object) -> Vec<Block> {
    let mut blocks = Vec::new();
    blocks.extend(obj.text().into_iter().flat_map(of_text));
    blocks.extend(obj.view("PyListObject").and_then(|list| of_list(obj, list)));
    blocks.extend(obj.view("PySetObject").and_then(|set| of_set(obj, set)));
    blocks.extend(obj.view("PyByteArrayObject").and_then(of_bytearray));
    blocks.extend(obj.dict().into_iter().flat_map(|dict| of_dict("its", dict)));
    blocks.extend(obj.inline_values().and_then(|values| of_values("its", values)));
    // An object may be its own dictionary, and a class's is not an instance's.
    if let Some(own) =
        obj.own_dict().filter(|own| *own != obj && obj.as_class().is_none())
        && let Some(dict) = own.dict()
    {
        let size = own.size_in_front() + own.class().basic_size();
        let rows = rows::of_record(dict.0);
        blocks.push(Block::new("its dictionary", own.address(), size, rows));
        // The class's keys and the inline values would only repeat the attributes.
        let parts = of_dict("its dictionary's", dict).into_iter();
        blocks.extend(parts.filter(|block| block.size > 0));
    }
    blocks
}

fn of_text(text: Text) -> Vec<Block> {
    let mut blocks = Vec::new();
    if !text.compact {
        let rows = vec![rows::of_characters(text)];
        blocks.push(Block::new("its characters", text.data(), text.data_size(), rows));
    }
    if let Some(utf8) = text.utf8()
        && ![0, text.data()].contains(&utf8.address("utf8"))
    {
        let size = utf8.count("utf8_length") + 1;
        blocks.push(Block::new(
            "its copy in UTF-8",
            utf8.address("utf8"),
            size,
            vec![],
        ));
    }
    blocks
}

fn of_list(obj: Object, list: Record) -> Option<Block> {
    let array = Some(list.address("ob_item")).filter(|&array| array != 0)?;
    let room = 8 * list.count("allocated");
    let item =
        |(i, item)| Row::new(&format!("[{i}]"), 8 * i as isize, 8, rows::target(item));
    let items = obj.items().enumerate().map(item);
    let mut rows = rows::of_array(items, list.count("ob_size"), "items");
    rows.extend(rows::spare(&rows, 0, room, 8));
    // Without the GIL, an array begins with its own capacity.
    let size = room + if obj.py.is_free_threaded() { 8 } else { 0 };
    Some(Block::new("its array", array, size, rows))
}

fn of_set(obj: Object, set: Record) -> Option<Block> {
    let table =
        Some(set.address("table")).filter(|&at| at != set.place("smalltable"))?;
    let size = 16 * (set.count("mask") + 1);
    Some(Block::new("its table", table, size, rows::of_set_table(obj, "table")))
}

fn of_bytearray(array: Record) -> Option<Block> {
    let room = Some(array.count("ob_alloc")).filter(|&room| room > 0)?;
    // From 3.15 the bytes are inside a `bytes`.
    let inner = array.has("ob_bytes_object").then(|| array.object("ob_bytes_object"));
    let size = room + inner.flatten().map_or(0, |bytes| bytes.class().basic_size());
    Some(Block::new("its bytes", array.address("ob_bytes"), size, Vec::new()))
}

fn of_dict(whose: &str, dict: Dict) -> Vec<Block> {
    let keys = dict.keys();
    let name = format!("{whose} keys");
    let mut block = Block::new(&name, keys.0.start, keys.size(), rows::of_keys(keys));
    if keys.is_shared() {
        (block.size, block.remark) = (0, ", which are shared and so not counted");
    }
    let values = dict.values().map(|values| {
        of_values(whose, values).unwrap_or_else(|| Block {
            remark: ", which are inside the instance",
            ..values_block(whose, values, 0)
        })
    });
    [block].into_iter().chain(values).collect()
}

/// A block for values that are not inside their instance.
fn of_values(whose: &str, values: Values) -> Option<Block> {
    (!values.is_embedded()).then(|| values_block(whose, values, values.size()))
}

fn values_block(whose: &str, values: Values, size: usize) -> Block {
    let (name, rows) = (format!("{whose} values"), rows::of_values(values));
    let block = Block::new(&name, values.record.start, size, rows);
    Block { uncertain: values.is_uncertain(), ..block }
}
