//! Setting out what we have read.

use property::{Layout, flags};

use crate::*;

const WIDTH: usize = 76;

/// The object's size and fields, then its type's slots, or its own if it is a type.
pub fn report(obj: Live, definitions: &[Definition]) -> String {
    let (name, minor) = (obj.ty().name(), obj.python.minor);
    let mut lines = vec![
        format!("{name} at {:#x} in CPython 3.{minor}", obj.address()),
        format!("size: {}", size(obj)),
    ];
    if let Some(n) = obj.as_int().filter(|n| n.digits().len() <= MAX_ITEMS) {
        lines.push(format!("value: {}", n.to_big()));
    }
    lines.push("\n  bytes    field         contents".into());
    for Row { bytes, name, value } in fields(obj) {
        lines.push(format!("  {:<8} {name:<13} {value}", format!("{bytes:?}")));
    }
    lines.extend(filled_slots(obj.as_type().unwrap_or(obj.ty()), definitions));
    lines.join("\n") + "\n"
}

/// The size as the object's type reckons it, without anything in front of the header.
fn size(obj: Live) -> String {
    let head = obj.ty().head();
    let (basic, each) = (head.tp_basicsize.get(), head.tp_itemsize.get());
    if obj.ty().0.ptr == obj.python.str_type {
        return "not read (a str chooses its own, whatever its type says)".into();
    }
    if obj.as_type().is_some_and(|ty| ty.flags() & flags::HEAPTYPE == 0) {
        return "not read (a static type is smaller than its type says)".into();
    }
    // Zero has no digits, but is given room for one.
    match obj.as_int().map(|n| n.item_count().max(1)).or(obj.ob_size()) {
        _ if each == 0 => format!("{basic} bytes"),
        Some(n) => format!("{} bytes ({basic} + {n} x {each})", basic + n * each),
        None => format!("{basic} bytes, and {each} for each item (not counted)"),
    }
}

/// The names of the filled slots, under the class that each came from.
fn filled_slots(ty: LiveType, definitions: &[Definition]) -> Vec<String> {
    let mut classes = ty.mro();
    let names: Vec<_> = classes.iter().map(|class| class.name()).collect();
    let mut lines =
        vec![format!("\nslots of {} (MRO: {})", ty.name(), names.join(", "))];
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

fn wrap<'a>(words: impl Iterator<Item = &'a str>) -> Vec<String> {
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
