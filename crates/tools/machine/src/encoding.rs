//! The text of a program's file, in the encoding that its coding line names.

use std::io;

/// Decodes a file of Python. It is UTF-8 unless one of its first two lines says otherwise.
pub fn decode(bytes: Vec<u8>) -> io::Result<String> {
    let Some(name) = declared(&bytes).filter(|name| !name.starts_with("utf")) else {
        return String::from_utf8(bytes).map_err(|_| {
            io::Error::other("it is not UTF-8, and names no other encoding")
        });
    };
    // The library follows the Web, where the first two names mean Windows-1252, and where
    // the other multibyte encodings have a few characters that differ from CPython's.
    let text = match &*name {
        "ascii" | "us-ascii" => String::from_utf8(bytes).ok().filter(|s| s.is_ascii()),
        "latin-1" | "latin1" | "iso-8859-1" | "iso8859-1" => {
            Some(encoding_rs::mem::decode_latin1(&bytes).into())
        }
        // A page has no files, and is spared the tables, which would be an eighth of it.
        #[cfg(not(target_family = "wasm"))]
        _ if let Some(table) = table_for(&name) => table
            .decode_without_bom_handling_and_without_replacement(&bytes)
            .map(String::from),
        _ => {
            return Err(io::Error::other(format!(
                "the model lacks the encoding {name}"
            )));
        }
    };
    text.ok_or_else(|| io::Error::other(format!("it is not valid {name}")))
}

#[cfg(not(target_family = "wasm"))]
fn table_for(name: &str) -> Option<&'static encoding_rs::Encoding> {
    use encoding_rs::{EUC_KR, Encoding, GBK};

    Encoding::for_label(name.as_bytes())
        .filter(|known| known.is_single_byte() || [GBK, EUC_KR].contains(known))
}

/// The name in a comment such as `# -*- coding: latin-1 -*-`, before any code.
fn declared(bytes: &[u8]) -> Option<String> {
    let lines = bytes.split(|&byte| byte == b'\n').take(2).map(<[u8]>::trim_ascii);
    let mut comments = lines.take_while(|line| matches!(line, [] | [b'#', ..]));
    comments.find_map(|comment| {
        let comment = String::from_utf8_lossy(comment);
        let mut after = comment.split("coding").skip(1);
        let rest = after.find_map(|rest| rest.strip_prefix([':', '=']))?.trim_start();
        let ends = |c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c);
        let name = rest.split(ends).next().filter(|name| !name.is_empty())?;
        Some(name.to_ascii_lowercase().replace('_', "-"))
    })
}
