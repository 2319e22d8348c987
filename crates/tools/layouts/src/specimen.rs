//! Reading a struct, or a real object of the model, into the cells of a diagram.

use std::ffi::{CStr, c_char};

use crate::model::*;
use crate::{FieldInfo, Kind, Struct, specimens, structs};

/// An object that a page can ask to have drawn.
pub struct Specimen {
    /// What the page calls it: usually the Python that would make it.
    pub name: &'static str,
    /// The described struct that it is an instance of.
    pub layout: &'static str,
    /// Makes it.
    pub make: fn() -> PyResult,
}

/// One box of a diagram.
pub struct Cell {
    /// The field's name.
    pub name: String,
    /// Where it starts.
    pub offset: usize,
    /// How many bytes it covers.
    pub size: usize,
    /// Whether it belongs to an embedded struct, such as the header.
    pub inherited: bool,
    /// What it held, if there was an object to look at.
    pub value: Option<String>,
}

/// The struct's name and cells for a specimen or a bare struct, if there is one so named.
pub fn cells_of(name: &str) -> Option<(&'static str, Vec<Cell>)> {
    let all = structs();
    let specimen = specimens().into_iter().find(|specimen| specimen.name == name);
    let layout = specimen.as_ref().map_or(name, |specimen| specimen.layout);
    let layout = all.iter().find(|described| described.name == layout)?;
    let fields = flatten(layout, &all);
    let mut cells = Vec::new();
    run(|| {
        let obj = specimen.map(|specimen| (specimen.make)()).transpose()?;
        for (field, inherited) in fields {
            cells.extend(cells_for(field, inherited, obj.as_deref())?);
        }
        Ok(())
    });
    Some((layout.name, cells))
}

fn flatten(layout: &Struct, all: &[Struct]) -> Vec<(FieldInfo, bool)> {
    let expand = |field: &FieldInfo| match all
        .iter()
        .find(|s| field.kind == Kind::Embedded(s.name))
    {
        Some(inner) => {
            let moved = |(f, _): (FieldInfo, _)| {
                (FieldInfo { offset: f.offset + field.offset, ..f }, true)
            };
            flatten(inner, all).into_iter().map(moved).collect()
        }
        None => vec![(*field, layout.name == "PyObject")],
    };
    layout.fields.iter().flat_map(expand).collect()
}

fn cells_for(
    field: FieldInfo,
    inherited: bool,
    obj: Option<&PyObject>,
) -> PyResult<Vec<Cell>> {
    let cell = |name: String, index: usize, kind: Kind| {
        let (offset, size) = (field.offset + index * field.size, field.size);
        // SAFETY: a specimen is an instance of the struct that it names.
        let value = obj.map(|obj| unsafe {
            read(obj.as_ptr().byte_add(offset).cast(), size, kind)
        });
        Ok(Cell { name, offset, size, inherited, value: value.transpose()? })
    };
    let Kind::Items(&kind, _) = field.kind else {
        return Ok(vec![cell(field.name.into(), 0, field.kind)?]);
    };
    let count = obj.map_or(1, item_count);
    (0..count).map(|i| cell(format!("{}[{i}]", field.name), i, kind)).collect()
}

fn item_count(obj: &PyObject) -> usize {
    // SAFETY: every object with trailing items, other than an `int`, has `ob_size`.
    let ob_size = || unsafe { (*obj.as_ptr().cast::<PyVarObject>()).ob_size.get() };
    downcast::<PyLongObject>(obj).map_or_else(|| ob_size() as usize, Layout::item_count)
}

/// # Safety
/// `at` must point to a field of that size and kind.
unsafe fn read(at: *const u8, size: usize, kind: Kind) -> PyResult<String> {
    // SAFETY: the caller vouches for the field.
    unsafe {
        Ok(match (kind, size) {
            (Kind::Unsigned, 1) => at.read().to_string(),
            (Kind::Unsigned, 2) => at.cast::<u16>().read().to_string(),
            (Kind::Unsigned, 4) => at.cast::<u32>().read().to_string(),
            (Kind::Unsigned, _) => at.cast::<usize>().read().to_string(),
            (Kind::Signed, _) => at.cast::<isize>().read().to_string(),
            (Kind::Float, _) => float_text(at.cast::<f64>().read()),
            _ if at.cast::<*const u8>().read().is_null() => "NULL".into(),
            (Kind::Text, _) => {
                format!("→ {:?}", CStr::from_ptr(at.cast::<*const c_char>().read()))
            }
            (Kind::Object, _) => format!(
                "→ {}",
                without_address(&repr(&**at.cast::<*const PyObject>())?)
            ),
            _ => "an address".into(),
        })
    }
}

/// An address would differ from one build of the book to the next.
fn without_address(text: &str) -> String {
    text.split_once(" at 0x").map_or(text.into(), |(start, _)| format!("{start}>"))
}
