//! Writing a string as a Python literal.

/// The text in quotes, as `repr` gives it.
pub fn quoted(text: &str) -> String {
    let quote = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    let escaped = text.chars().map(|c| match (c, u32::from(c)) {
        ('\n' | '\r' | '\t' | '\\', _) => c.escape_default().to_string(),
        _ if c == quote => format!("\\{c}"),
        _ if is_printable(c) => c.to_string(),
        (_, code @ ..0x100) => format!("\\x{code:02x}"),
        (_, code @ ..0x10000) => format!("\\u{code:04x}"),
        (_, code) => format!("\\U{code:08x}"),
    });
    format!("{quote}{}{quote}", escaped.collect::<String>())
}

/// Rust escapes the same characters as Python, if they do not come first in the text.
fn is_printable(c: char) -> bool {
    c.is_ascii_graphic() || format!(" {c}").escape_debug().count() == 2
}
