//! Writing a string as a Python literal.

/// The text in quotes, as `repr` gives it.
pub fn quoted(text: &str) -> String {
    let quote = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    let escaped = text.chars().map(|c| match c {
        '\n' | '\r' | '\t' | '\\' => c.escape_default().to_string(),
        _ if c == quote => format!("\\{c}"),
        _ if is_printable(c) => c.to_string(),
        _ => escape_by_number(c),
    });
    format!("{quote}{}{quote}", escaped.collect::<String>())
}

/// Rust escapes the same characters as Python, if they do not come first in the text.
fn is_printable(c: char) -> bool {
    c.is_ascii_graphic() || format!(" {c}").escape_debug().count() == 2
}

/// A character as the shortest of Python's three numeric escapes.
pub fn escape_by_number(c: char) -> String {
    match u32::from(c) {
        code @ ..0x100 => format!("\\x{code:02x}"),
        code @ ..0x10000 => format!("\\u{code:04x}"),
        code => format!("\\U{code:08x}"),
    }
}
