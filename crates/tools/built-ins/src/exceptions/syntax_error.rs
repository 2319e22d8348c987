//! `SyntaxError`, which says where in a source it arose.

use super::exception_struct;
use crate::prelude::*;

exception_struct!(SyntaxError for SYNTAX_ERROR {
    msg, filename, lineno, offset, text, end_lineno, end_offset, _metadata, print_file_and_line
});

/// A `SyntaxError`, or one of a subclass. Columns count characters from 1, and `text` is
/// the line that it is in.
#[cold]
pub fn syntax_error(
    class: &PyTypeObject,
    message: &str,
    file: &str,
    line: u32,
    column: u32,
    text: Option<&str>,
) -> PyErr {
    let [line, column, end] = [line, column, column + 1].map(|n| int(n.into()));
    let text = text.map_or_else(none, string);
    let place = tuple([string(file), line.clone(), column, text, line, end]);
    super::error_with(class, vec![string(message), place])
}

fn initialise(e: &PyObject, args: Args) -> PyResult<()> {
    exception_init(e, args)?;
    let this = cast::<SyntaxError>(e)?;
    args.positional.first().inspect(|message| this.msg.set(message.new_ref()));
    let [_, place] = args.positional else { return Ok(()) };
    let parts = bounded_items(place)?;
    match parts.len() {
        n @ ..4 => {
            raise!(TYPE_ERROR, "function takes at least 4 arguments ({n} given)")
        }
        n @ 8.. => raise!(TYPE_ERROR, "function takes at most 7 arguments ({n} given)"),
        _ => {}
    }
    let SyntaxError {
        filename,
        lineno,
        offset,
        text,
        end_lineno,
        end_offset,
        _metadata,
        ..
    } = this;
    let fields = [filename, lineno, offset, text, end_lineno, end_offset, _metadata];
    fields.iter().enumerate().for_each(|(i, field)| field.set(parts.get(i).cloned()));
    if parts.len() == 5 {
        raise!(TYPE_ERROR, "end_offset must be provided when end_lineno is provided");
    }
    Ok(())
}

fn as_text(e: &PyObject) -> PyResult<String> {
    let SyntaxError { msg, filename, lineno, .. } = cast(e)?;
    let (path, line) = (or_none(filename), or_none(lineno));
    let file = as_str(&path).and_then(|path| path.rsplit('/').next()).map(String::from);
    let line = downcast_exact(&line)
        .map(|n| format!("line {}", machine_word(n).unwrap_or(-1)));
    let (message, place) =
        (str_of(&or_none(msg))?, Vec::from_iter(file.into_iter().chain(line)));
    Ok(if place.is_empty() {
        message
    } else {
        format!("{message} ({})", place.join(", "))
    })
}

impl SyntaxError {
    /// The line of source, and the carets under it.
    fn quotation(&self, whole: &str) -> PyResult<String> {
        let number = |field| downcast(&or_none(field)).and_then(machine_word);
        let line = whole.trim_end_matches('\n');
        let shown = line.trim_start_matches([' ', '\n', '\x0c']);
        let [whole, length, indent] = [whole, line, &line[..line.len() - shown.len()]]
            .map(|text| text.chars().count() as i64);
        let Some(start) = number(&self.offset) else {
            let is_shown = or_none(&self.offset).is(&NONE);
            return Ok(if is_shown { format!("    {shown}\n") } else { String::new() });
        };
        let end = match number(&self.end_offset).filter(|&end| end != 0) {
            _ if number(&self.lineno) != number(&self.end_lineno) => length + 1,
            end => end.unwrap_or(start),
        };
        let [start, end] =
            [start, end].map(|n| if whole > 0 && n > whole { length + 1 } else { n });
        if start <= indent {
            return Ok(format!("    {shown}\n"));
        }
        let before = shown.chars().take(size_from(start - 1 - indent));
        let gap: String =
            before.map(|c| if c.is_whitespace() { c } else { ' ' }).collect();
        let carets =
            "^".repeat(check_size(size_from(end.saturating_sub(start)).max(1))?);
        Ok(format!("    {shown}\n    {gap}{carets}\n"))
    }

    /// The last lines of its traceback.
    pub fn describe(&self, class: &str) -> PyResult<String> {
        let (file, message) = (or_none(&self.filename), or_none(&self.msg));
        let text_or = |value: &PyObject, default: &str| match is_true(value)? {
            true => str_of(value),
            false => Ok(default.into()),
        };
        let (mut text, mut suffix) = (String::new(), String::new());
        if let Some(line) = unless_none(self.lineno.get().as_deref()) {
            text = format!(
                "  File \"{}\", line {}\n",
                text_or(&file, "<string>")?,
                str_of(line)?
            );
        } else if !file.is(&NONE) {
            suffix = format!(" ({})", str_of(&file)?);
        }
        if let Some(line) = as_str(&or_none(&self.text)) {
            text += &self.quotation(line)?;
        }
        Ok(format!(
            "{text}{class}: {}{suffix}\n",
            text_or(&message, "<no detail available>")?
        ))
    }
}

pub fn install() {
    let ty = SyntaxError::install();
    ty.tp_init.set(initialise);
    ty.tp_str.set(as_text);
    members!(SyntaxError: ; mut msg, filename, lineno, offset, text, end_lineno, end_offset, _metadata, print_file_and_line);
}
