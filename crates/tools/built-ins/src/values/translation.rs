//! `str.translate`, and `str.maketrans`, which makes a table for it.

use super::strings::{text, unless_surrogate};
use crate::prelude::*;

fn code_of(c: char) -> Owned {
    int(u32::from(c).into())
}

fn translate(obj: &PyObject, table: &PyObject) -> PyResult {
    let text = text(obj)?;
    let mut output = String::with_capacity(text.len());
    // In text that is ASCII, CPython asks about each character once, for as long as the
    // answers are ASCII too. The first that is not, it asks about again.
    let mut known: Option<[Option<Option<u8>>; 128]> =
        text.is_ascii().then_some([None; 128]);
    for c in text.chars() {
        if let Some(answers) = &mut known {
            let (answer, end) = (&mut answers[c as usize], output.len());
            if answer.is_none() {
                let is_dropped = !push_replacement(c, table, &mut output)?;
                *answer = match output.as_bytes()[end..] {
                    _ if is_dropped => Some(None),
                    [only] => Some(Some(only)),
                    _ => None,
                };
                output.truncate(end);
            }
            if let Some(byte) = answer {
                byte.inspect(|&byte| output.push(byte.into()));
                continue;
            }
            known = None;
        }
        push_replacement(c, table, &mut output)?;
        check_size(output.len())?;
    }
    Ok(string(output))
}

/// Appends what takes the place of `c`, unless the table says `None`. Says whether it did.
fn push_replacement(c: char, table: &PyObject, output: &mut String) -> PyResult<bool> {
    let found = match downcast_exact::<PyDictObject>(table) {
        Some(table) if is_specialising() => {
            catch(&LOOKUP_ERROR, look_up(table, &code_of(c)))?.flatten()
        }
        _ => catch(&LOOKUP_ERROR, get_item(table, &code_of(c)))?,
    };
    match found.as_deref() {
        None => output.push(c),
        Some(found) if found.is(&NONE) => return Ok(false),
        Some(found) if let Some(text) = as_str(found) => *output += text,
        Some(found) if downcast::<PyLongObject>(found).is_none() => {
            raise!(TYPE_ERROR, "character mapping must return integer, None or str")
        }
        Some(found) => match clipped(found)? {
            code @ 0..0x11_0000 => output.push(unless_surrogate(code as u32)?),
            _ => raise!(VALUE_ERROR, "character mapping must be in range(0x110000)"),
        },
    }
    Ok(true)
}

fn from_dict(given: &PyObject, table: &PyDictObject) -> PyResult<()> {
    let Some(given) = downcast_exact::<PyDictObject>(given) else {
        raise!(
            TYPE_ERROR,
            "if you give only one argument to maketrans it must be a dict"
        )
    };
    for (key, value) in given.pairs() {
        let key = match as_str(&key).map(str::parse) {
            Some(Ok(only)) => code_of(only),
            Some(Err(_)) => {
                raise!(VALUE_ERROR, "string keys in translatetable must be of length 1")
            }
            None if downcast::<PyLongObject>(&key).is_some() => key,
            None => {
                raise!(TYPE_ERROR, "keys in translate table mustbe strings or integers")
            }
        };
        table.insert(&key, &value)?;
    }
    Ok(())
}

fn maketrans(_: &PyObject, args: Args) -> PyResult {
    let [from, to, dropped] = signature("str.maketrans", ["", "", ""], 1, args)?;
    let (from, table) = (from.unwrap_or(&NONE), PyDictObject::new()?);
    let Some(to) = to else {
        return from_dict(from, &table).map(|()| table.into_object());
    };
    let to = text_argument("maketrans() argument 2", to)?;
    let dropped =
        dropped.map_or(Ok(""), |z| text_argument("maketrans() argument 3", z))?;
    let Some(from) = as_str(from) else {
        raise!(
            TYPE_ERROR,
            "first maketrans argument must be a string if there is a second argument"
        )
    };
    if from.chars().count() != to.chars().count() {
        raise!(VALUE_ERROR, "the first two maketrans arguments must have equal length");
    }
    let changes = from.chars().zip(to.chars().map(code_of));
    for (c, value) in changes.chain(dropped.chars().map(|c| (c, none()))) {
        table.insert(&code_of(c), &value)?;
    }
    Ok(table.into_object())
}

pub(crate) fn install() {
    methods1(&STR_TYPE, &[("translate", translate)]);
    class_methods(&STR_TYPE, &[("maketrans", maketrans)]);
}
