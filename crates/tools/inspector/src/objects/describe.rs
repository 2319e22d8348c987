//! An object in a few words, worked out from its memory and never by asking it.

use super::{Object, Text};

/// The most characters of a string that are shown.
const MAX_CHARACTERS: usize = 40;

/// Escapes what could not be printed, or could be taken for the end of the text.
fn escaped(code_point: u32) -> String {
    match char::from_u32(code_point) {
        Some('"') => "\"".into(),
        Some(c @ ('\n' | '\r' | '\t' | '\\' | '\'')) => c.escape_debug().collect(),
        // After a letter, an accent that combines with it is left as it is.
        Some(c) if format!("a{c}").escape_debug().count() == 2 => c.into(),
        _ if code_point <= 0xff => format!("\\x{code_point:02x}"),
        _ if code_point <= 0xffff => format!("\\u{code_point:04x}"),
        _ => format!("\\U{code_point:08x}"),
    }
}

fn shortened(mut code_points: impl Iterator<Item = u32>, most: usize) -> String {
    let shown: String = code_points.by_ref().take(most).map(escaped).collect();
    shown + if code_points.next().is_some() { "..." } else { "" }
}

impl Text<'_> {
    /// Its first characters, in quotes.
    pub fn quoted(self) -> String {
        format!("'{}'", shortened(self.code_points(), MAX_CHARACTERS))
    }
}

impl Object<'_> {
    /// A string that is a name, without quotes. Anything else is described.
    pub fn name(self) -> String {
        match self.text() {
            Some(text) => shortened(text.code_points(), 2 * MAX_CHARACTERS),
            None => self.describe(),
        }
    }

    /// A string that is a path, without its folders.
    pub fn file_name(self) -> String {
        let path: Vec<_> =
            self.text().into_iter().flat_map(Text::code_points).collect();
        let is_separator =
            |c: &u32| char::from_u32(*c).is_some_and(std::path::is_separator);
        let name = path.rsplit(is_separator).next().unwrap_or_default();
        shortened(name.iter().copied(), 2 * MAX_CHARACTERS)
    }

    /// A short string or a number, as it would be written.
    pub fn literal(self) -> Option<String> {
        if let Some(text) = self.text() {
            return Some(text.quoted());
        }
        if let Some(float) = self.live.as_float() {
            return Some(format!("{float:?}"));
        }
        let n = self.live.as_int().filter(|n| n.digits().len() <= 4)?;
        Some(n.to_big().to_string())
    }

    /// Its type's name, and then its value or its own name where it has a short one.
    pub fn describe(self) -> String {
        let class = self.class().name();
        match self.literal().or_else(|| self.own_name()) {
            Some(detail) => format!("{class} {detail}"),
            None => class,
        }
    }

    fn own_name(self) -> Option<String> {
        let body = self.body()?;
        let name = |field| body.object(field).filter(|name| name.text().is_some());
        match body.layout.name {
            "PyTypeObject" => Some(self.as_class()?.name()),
            "PyFunctionObject" => name("func_qualname").map(Self::name),
            "PyCodeObject" => name("co_qualname").map(Self::name),
            "PyModuleObject" => name("md_name").map(Self::name),
            "PyGenObject" => name("gi_qualname").map(Self::name),
            "PyFrameObject" => Some(format!("of {}", self.frame()?.whereabouts())),
            "PyMethodObject" => {
                body.object("im_func").filter(|f| f.is("PyFunctionObject"))?.own_name()
            }
            _ => None,
        }
    }

    /// Its address, and then its description.
    pub fn summary(self) -> String {
        format!("{:#x} {}", self.address(), self.describe())
    }
}
