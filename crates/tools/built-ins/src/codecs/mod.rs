//! `str.encode` and `bytes.decode`, for the encodings that need no table.

mod decode;
mod encode;

use std::ops::Range;

pub use decode::decode;
pub use encode::encode;

use crate::bytes::BYTEARRAY_TYPE;
use crate::exceptions::error_with;
use crate::prelude::*;

/// The names of an encoding and of an error handler, where they were given.
pub type Names<'a> = [Option<&'a str>; 2];

#[derive(Clone, Copy, PartialEq)]
enum Codec {
    Ascii,
    Latin1,
    /// UTF-8, and whether it starts with a byte order mark.
    Utf8 {
        marked: bool,
    },
    /// UTF-16 or UTF-32. With no order given, a mark says which it is.
    Wide {
        width: usize,
        is_little: Option<bool>,
    },
}

const ASCII_NAMES: &str = "ascii us_ascii us 646 ansi_x3.4_1968 cp367 ibm367 iso646_us";
const LATIN_1_NAMES: &str = "latin_1 latin1 latin l1 iso_8859_1 iso8859_1 8859 cp819";

impl Codec {
    fn named(name: Option<&str>) -> PyResult<Self> {
        let Some(name) = name.filter(|&name| name != "utf-8") else {
            return Ok(Self::Utf8 { marked: false });
        };
        let words = name.split(|c: char| !c.is_ascii_alphanumeric() && c != '.');
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let plain = words.join("_").to_ascii_lowercase();
        let wide = |width, is_little| Self::Wide { width, is_little };
        Ok(match &*plain {
            "utf_8" | "utf8" | "utf" | "u8" | "cp65001" => Self::Utf8 { marked: false },
            "utf_8_sig" => Self::Utf8 { marked: true },
            "utf_16" | "utf16" | "u16" => wide(2, None),
            "utf_16_le" | "utf_16le" => wide(2, Some(true)),
            "utf_16_be" | "utf_16be" => wide(2, Some(false)),
            "utf_32" | "utf32" | "u32" => wide(4, None),
            "utf_32_le" | "utf_32le" => wide(4, Some(true)),
            "utf_32_be" | "utf_32be" => wide(4, Some(false)),
            _ if ASCII_NAMES.split(' ').any(|known| known == plain) => Self::Ascii,
            _ if LATIN_1_NAMES.split(' ').any(|known| known == plain) => Self::Latin1,
            _ => unsupported!("the encoding {}", quoted(name)),
        })
    }
}

/// The `encoding` and `errors` arguments of `function`.
pub fn codec_arguments<'a>(
    function: &str,
    given: [Option<&'a PyObject>; 2],
) -> PyResult<Names<'a>> {
    let read = |parameter, given: Option<&'a PyObject>| {
        let which = format_args!("{function}() argument '{parameter}'");
        match given.map(|given| text_argument(which, given)).transpose()? {
            Some(name) if name.contains('\0') => {
                raise!(VALUE_ERROR, "embedded null character")
            }
            name => Ok(name),
        }
    };
    Ok([read("encoding", given[0])?, read("errors", given[1])?])
}

fn method_arguments<'a>(method: &str, args: Args<'a>) -> PyResult<Names<'a>> {
    codec_arguments(method, signature(method, ["encoding", "errors"], 0, args)?)
}

/// A `UnicodeEncodeError` or a `UnicodeDecodeError`, about these positions in `subject`.
fn failure<T>(
    class: &PyTypeObject,
    encoding: &str,
    subject: &PyObject,
    at: Range<usize>,
    reason: &str,
) -> PyResult<T> {
    let (start, end) = (count(at.start), count(at.end));
    let arguments = [string(encoding), subject.new_ref(), start, end, string(reason)];
    Err(error_with(class, arguments.into()))
}

fn unknown_handler<T>(name: &str) -> PyResult<T> {
    raise!(LOOKUP_ERROR, "unknown error handler name '{name}'")
}

pub(crate) fn install() {
    methods(
        &STR_TYPE,
        &[("encode", |s, args| encode(s, method_arguments("encode", args)?))],
    );
    for ty in [&BYTES_TYPE, &BYTEARRAY_TYPE] {
        methods(
            ty,
            &[("decode", |b, args| decode(b, method_arguments("decode", args)?))],
        );
    }
}
