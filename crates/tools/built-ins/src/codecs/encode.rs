//! From text to bytes.

use super::{Codec, Names, failure, unknown_handler};
use crate::prelude::*;

/// `text.encode(encoding, errors)`.
pub fn encode(obj: &PyObject, [encoding, errors]: Names) -> PyResult {
    let text = cast::<PyUnicodeObject>(obj)?.as_str();
    Ok(match Codec::named(encoding)? {
        Codec::Utf8 { marked: false } => bytes(text.as_bytes()),
        Codec::Utf8 { marked: true } => bytes(format!("\u{feff}{text}").as_bytes()),
        Codec::Ascii => bytes(&narrow(obj, text, ("ascii", 128), errors)?),
        Codec::Latin1 => bytes(&narrow(obj, text, ("latin-1", 256), errors)?),
        Codec::Wide { width, is_little } => {
            let text =
                if is_little.is_none() { &format!("\u{feff}{text}") } else { text };
            let mut data: Vec<_> = match width {
                2 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                _ => text.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
            };
            if is_little == Some(false) {
                data.chunks_mut(width).for_each(<[u8]>::reverse);
            }
            bytes(&data)
        }
    })
}

/// An encoding in which each character below a limit is the byte with its number.
fn narrow(
    obj: &PyObject,
    text: &str,
    (name, limit): (&str, u32),
    errors: Option<&str>,
) -> PyResult<Vec<u8>> {
    let (mut data, fits) = (Vec::new(), |c: char| u32::from(c) < limit);
    for (i, c) in text.chars().enumerate() {
        match errors.unwrap_or("strict") {
            _ if fits(c) => data.push(c as u8),
            "ignore" => {}
            "replace" => data.push(b'?'),
            "backslashreplace" => data.extend(escape_by_number(c).bytes()),
            "xmlcharrefreplace" => data.extend(format!("&#{};", u32::from(c)).bytes()),
            "namereplace" => unsupported!("the error handler 'namereplace'"),
            "strict" | "surrogateescape" | "surrogatepass" => {
                let run = text.chars().skip(i).take_while(|&c| !fits(c)).count();
                let reason = format!("ordinal not in range({limit})");
                return failure(&UNICODE_ENCODE_ERROR, name, obj, i..i + run, &reason);
            }
            other => return unknown_handler(other),
        }
    }
    Ok(data)
}
