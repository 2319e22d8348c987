//! The header where it is not the model's, and the collector's record in front of it.

use live_cpython::Row;

use super::rows::{of_field, pointer};
use crate::flags::{self, DEFERRED, SHARED_STATES};
use crate::objects::{Count, Object};
use crate::record::Record;

pub fn rows(obj: Object) -> Vec<Row> {
    let header = obj.header();
    let mut rows = gc_head(obj);
    for field in &header.layout.fields {
        let number = header.number(field.name);
        let value = match field.name {
            "ob_tid" => owner(obj, number as usize),
            "ob_flags" => flags::OBJECT.spell(number as u64),
            "ob_mutex" if number == 0 => "0 (unlocked)".into(),
            "ob_mutex" => flags::MUTEX.spell(number as u64),
            "ob_gc_bits" => flags::GC.spell(number as u64),
            "ob_ref_local" if obj.count() == Count::Immortal => {
                format!("{number} (immortal)")
            }
            "ob_ref_shared" => shared(obj, number),
            _ => number.to_string(),
        };
        rows.push(Row { value, ..of_field(header, field) });
    }
    rows
}

/// In a free-threaded build, what the two counts come to.
pub fn count_line(obj: Object) -> Option<String> {
    let local =
        obj.py.is_free_threaded().then(|| obj.header().number("ob_ref_local"))?;
    let sum =
        |total| format!("count: {total} ({local} local + {} shared)", total - local);
    Some(match obj.count() {
        Count::Immortal => "count: none (immortal)".into(),
        Count::Exact(total) => sum(total),
        Count::Deferred(total) => sum(total) + ", and those that are deferred",
    })
}

fn owner(obj: Object, thread: usize) -> String {
    // SAFETY: the host vouches for the address.
    let made_here = unsafe { obj.py.object(obj.py.host.made_here) };
    if thread == 0 {
        "0 (no owner)".into()
    } else if made_here.is_some_and(|ours| ours.header().address("ob_tid") == thread) {
        format!("{thread:#x} (the main thread)")
    } else {
        format!("{thread:#x} (another thread)")
    }
}

/// The count is all but the two lowest bits, which are a state.
fn shared(obj: Object, number: i64) -> String {
    let state = match number & 3 {
        0 => String::new(),
        state => format!(", {}", SHARED_STATES[state as usize]),
    };
    match obj.count() {
        Count::Deferred(_) => {
            let count = (number >> 2) - DEFERRED;
            format!("{number} (count {count} + _Py_REF_DEFERRED{state})")
        }
        _ => format!("{number} (count {}{state})", number >> 2),
    }
}

fn gc_head(obj: Object) -> Vec<Row> {
    let size = obj.gc_head_size();
    if size == 0 {
        return Vec::new();
    }
    // SAFETY: an object that the collector can look into has its record in front.
    let head: Record = unsafe { obj.py.record("PyGC_Head", obj.address() - size) };
    let (next, previous) = (head.address("_gc_next"), head.address("_gc_prev"));
    let tracked = if next == 0 { "not tracked" } else { "tracked" };
    let marks = match flags::GC_PREV.names(previous as u64 & 3).join(", ") {
        names if names.is_empty() => names,
        names => format!(" ({names})"),
    };
    let values = [format!("{} ({tracked})", pointer(next)), pointer(previous) + &marks];
    let rows = head.layout.fields.iter().zip(values);
    rows.map(|(field, value)| Row { value, ..of_field(head, field) }.moved(-16))
        .collect()
}
