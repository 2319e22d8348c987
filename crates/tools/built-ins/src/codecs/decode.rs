//! From bytes to text.

use std::ops::Range;

use super::{Codec, Names, failure, unknown_handler};
use crate::bytes::{buffer_argument, latin_1};
use crate::prelude::*;

/// The text so far, and what to do about bytes that mean nothing.
struct Decoder<'a> {
    data: &'a [u8],
    errors: &'a str,
    text: String,
}

/// `data.decode(encoding, errors)`.
pub fn decode(obj: &PyObject, [encoding, errors]: Names) -> PyResult {
    let data = &*buffer_argument(obj)?;
    if data.is_empty() {
        return Ok(string(""));
    }
    let mut decoder =
        Decoder { data, errors: errors.unwrap_or("strict"), text: String::new() };
    match Codec::named(encoding)? {
        Codec::Latin1 => return Ok(string(latin_1(data))),
        Codec::Ascii => decoder.ascii()?,
        Codec::Utf8 { marked } => {
            decoder.data =
                data.strip_prefix(b"\xef\xbb\xbf").filter(|_| marked).unwrap_or(data);
            decoder.utf_8()?;
        }
        Codec::Wide { width, is_little } => decoder.wide(width, is_little)?,
    }
    Ok(string(decoder.text))
}

impl Decoder<'_> {
    /// Gives the bytes at these positions to the error handler.
    fn fault(
        &mut self,
        encoding: &str,
        at: Range<usize>,
        reason: &str,
    ) -> PyResult<()> {
        match self.errors {
            "ignore" => {}
            "replace" => self.text.push(char::REPLACEMENT_CHARACTER),
            "backslashreplace" => self.text.extend(
                self.data[at].iter().map(|&byte| escape_by_number(byte.into())),
            ),
            "surrogateescape" | "surrogatepass" => unsupported!("surrogates"),
            "xmlcharrefreplace" | "namereplace" => raise!(
                TYPE_ERROR,
                "don't know how to handle UnicodeDecodeError in error callback"
            ),
            "strict" => {
                failure(&UNICODE_DECODE_ERROR, encoding, &bytes(self.data), at, reason)?
            }
            other => unknown_handler(other)?,
        }
        Ok(())
    }

    fn ascii(&mut self) -> PyResult<()> {
        for (i, &byte) in self.data.iter().enumerate() {
            match byte {
                ..128 => self.text.push(byte.into()),
                _ => self.fault("ascii", i..i + 1, "ordinal not in range(128)")?,
            }
        }
        Ok(())
    }

    fn utf_8(&mut self) -> PyResult<()> {
        let mut end = 0;
        for chunk in self.data.utf8_chunks() {
            self.text += chunk.valid();
            let start = end + chunk.valid().len();
            end = start + chunk.invalid().len();
            let reason = match chunk.invalid() {
                [] => continue,
                [0xc2..=0xf4, ..] if end == self.data.len() => "unexpected end of data",
                [0xc2..=0xf4, ..] => "invalid continuation byte",
                _ => "invalid start byte",
            };
            self.fault("utf-8", start..end, reason)?;
        }
        Ok(())
    }

    /// UTF-16 or UTF-32.
    fn wide(&mut self, width: usize, is_little: Option<bool>) -> PyResult<()> {
        let data = self.data;
        let unit = |at: usize, is_little| {
            let (bytes, add) =
                (data.get(at..at + width)?.iter(), |n, &byte| n << 8 | u32::from(byte));
            Some(if is_little { bytes.rfold(0, add) } else { bytes.fold(0, add) })
        };
        let marked =
            [true, false].into_iter().find(|&order| unit(0, order) == Some(0xfeff));
        let mut at = if is_little.is_none() && marked.is_some() { width } else { 0 };
        let is_little = is_little.or(marked).unwrap_or(true);
        let name = format!("utf-{}-{}", 8 * width, if is_little { "le" } else { "be" });
        while at < data.len() {
            let (size, read) =
                match (width, unit(at, is_little), unit(at + width, is_little)) {
                    (_, None, _) => (data.len() - at, Err("truncated data")),
                    (_, Some(n), _) if let Some(c) = char::from_u32(n) => {
                        (width, Ok(c))
                    }
                    (2, Some(0xdc00..), _) => (2, Err("illegal encoding")),
                    (2, _, None) => (data.len() - at, Err("unexpected end of data")),
                    (2, Some(high), Some(low @ 0xdc00..0xe000)) => {
                        let n = 0x10000 + ((high & 0x3ff) << 10 | low & 0x3ff);
                        (
                            4,
                            Ok(char::from_u32(n)
                                .expect("every pair makes a character")),
                        )
                    }
                    (2, ..) => (2, Err("illegal UTF-16 surrogate")),
                    (_, Some(..0xe000), _) => (
                        4,
                        Err("code point in surrogate code point range(0xd800, 0xe000)"),
                    ),
                    _ => (4, Err("code point not in range(0x110000)")),
                };
            match read {
                Ok(c) => self.text.push(c),
                Err(reason) => self.fault(&name, at..at + size, reason)?,
            }
            at += size;
        }
        Ok(())
    }
}
