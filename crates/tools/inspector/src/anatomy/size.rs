//! How many bytes were allocated for an object, and for what.

use live_cpython::Kind;

use super::blocks::Block;
use crate::objects::{Class, Frame, Object};

/// The total, and then its parts if there are several.
pub fn lines(obj: Object, blocks: &[Block]) -> Vec<String> {
    let (body, sum) = body(obj);
    let inline = obj.inline_values().filter(|values| values.is_embedded());
    let mut parts = vec![
        (obj.size_in_front(), "in front of the header".to_string()),
        (body, format!("{sum}from the header on")),
        (inline.map_or(0, |values| values.size()), "for its inline values".into()),
    ];
    parts
        .extend(blocks.iter().map(|block| (block.size, format!("for {}", block.name))));
    parts.retain(|(size, _)| *size > 0);

    let total: usize = parts.iter().map(|(size, _)| size).sum();
    let unknown = unknown(obj);
    let uncertain = unknown.is_some() || blocks.iter().any(|block| block.uncertain);
    let least = if uncertain { "at least " } else { "" };
    let mut lines = vec![format!("size: {least}{total} bytes")];
    if parts.len() == 1 {
        lines[0] = format!("{} {sum}", lines[0]).trim_end().into();
    } else {
        let width = total.to_string().len();
        lines
            .extend(parts.iter().map(|(n, what)| format!("  {n:width$} bytes {what}")));
    }
    lines.extend(unknown.map(|what| format!("  not counted: {what}")));
    lines.extend(later_size(obj, total).map(|later| {
        format!(
            "  Early instances have room to spare. Later ones will take {later} bytes."
        )
    }));
    lines
}

/// The bytes from the header on, less any inline values, and how they add up.
fn body(obj: Object) -> (usize, String) {
    let class = obj.class();
    if let Some(text) = obj.text().filter(|text| text.compact) {
        return sum(text.data() - obj.address(), text.len() + 1, text.kind, false);
    }
    if let Some(ty) = obj.as_class().filter(|ty| !ty.has("HEAPTYPE")) {
        return (ty.record().count("sizeof"), String::new());
    }
    let (basic, each) = (class.basic_size(), class.record().count("tp_itemsize"));
    match item_count(obj) {
        // The usual `tp_alloc` adds an item, and rounds up to a whole word.
        Some(n) if each > 0 && (class.is_plain() || obj.as_class().is_some()) => {
            sum(basic, n + 1, each, true)
        }
        Some(n) if each > 0 => sum(basic, n, each, false),
        _ => (basic, String::new()),
    }
}

fn sum(basic: usize, count: usize, each: usize, round: bool) -> (usize, String) {
    let exact = basic + count * each;
    let size = if round { exact.next_multiple_of(8) } else { exact };
    let padding =
        if size > exact { format!(" + {}", size - exact) } else { String::new() };
    (size, format!("({basic} + {count} x {each}{padding}) "))
}

fn item_count(obj: Object) -> Option<usize> {
    // Zero has no digits, but is given room for one.
    let digits = obj.live.as_int().map(|n| n.digits().len().max(1));
    let bytes = obj.view("PyBytesObject").map(|bytes| bytes.count("ob_size"));
    // A generator's items are its frame's variables and stack.
    let code = obj.frame().filter(|_| obj.is("PyGenObject")).and_then(Frame::code);
    let words =
        code.map(|code| code.count("co_nlocalsplus") + code.count("co_stacksize"));
    digits.or(bytes).or(words).or(obj.live.ob_size())
}

/// What else the object may own, that we cannot measure.
fn unknown(obj: Object) -> Option<String> {
    let class = obj.class();
    let each = class.record().count("tp_itemsize");
    if each > 0 && item_count(obj).is_none() {
        return Some(format!("its items, at {each} bytes each"));
    }
    if obj.as_class().is_some() {
        return Some("its dictionary and its other tables".into());
    }
    // The type that last added fields in C may have put pointers to anything there.
    let adds_fields = |class: &Class| {
        class.bases().nth(1).is_some_and(|base| base.basic_size() < class.basic_size())
    };
    let in_c = class.bases().filter(|class| !class.is_plain()).find(adds_fields)?;
    // The model's types all derive straight from `object`.
    let is_the_models = obj.live.kind() != Kind::Other && in_c.bases().count() == 2;
    (in_c.own_struct_name().is_none() && !is_the_models)
        .then(|| format!("whatever the C code of {} has allocated", in_c.name()))
}

/// What an instance like this will take once its class has made about thirty.
fn later_size(obj: Object, total: usize) -> Option<usize> {
    let values = obj.inline_values().filter(|_| obj.own_dict().is_none())?;
    let later = values.size_for(values.keys.settled_room());
    (later < values.size()).then(|| total - values.size() + later)
}
