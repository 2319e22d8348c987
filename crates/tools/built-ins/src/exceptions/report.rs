//! The text that a failed program leaves on standard error.

use crate::exceptions::raising::Exception;
use crate::prelude::*;

fn quote_line(line: u32, function: Option<&str>) -> String {
    HOST.with(|host| {
        let function = function.map(|name| format!(", in {name}")).unwrap_or_default();
        let source = host.source.borrow();
        let text =
            source.lines().nth((line as usize).saturating_sub(1)).unwrap_or("").trim();
        format!(
            "  File \"{}\", line {line}{function}\n    {text}\n",
            host.file_name.borrow()
        )
    })
}

pub fn unsupported(line: u32, what: &str) -> String {
    format!(
        "{}Unsupported: {what}. CPython has this, and the model does not.\n",
        quote_line(line, None)
    )
}

pub fn syntax_error(offset: usize, message: &str) -> String {
    let before =
        HOST.with(|host| host.source.borrow().get(..offset).unwrap_or("").to_owned());
    let line = before.matches('\n').count() as u32 + 1;
    let is_indentation =
        [" indented block", " indentation"].iter().any(|words| message.contains(words));
    let class = if is_indentation { "IndentationError" } else { "SyntaxError" };
    let column = before.rsplit('\n').next().unwrap_or("").trim_start().chars().count();
    format!(
        "{}    {}^\n{class}: {message}\n",
        quote_line(line, None),
        " ".repeat(column)
    )
}

/// The exception, after those that led to it.
pub fn traceback(exception: &Exception) -> String {
    let (mut parts, mut seen, mut next) =
        (Vec::new(), Vec::new(), Some((exception.clone(), "")));
    while let Some((exception, link)) =
        next.take().filter(|(e, _)| !seen.contains(&e.as_object().id()))
    {
        seen.push(exception.as_object().id());
        parts.push(format!(
            "{}{}{}{link}",
            frames(&exception),
            last_line(exception.as_object()),
            notes(exception.as_object())
        ));
        let caused = "\nThe above exception was the direct cause of the following exception:\n\n";
        let during =
            "\nDuring handling of the above exception, another exception occurred:\n\n";
        let context =
            exception.context.get().filter(|_| !exception.suppress_context.get());
        next = exception
            .cause
            .get()
            .map(|cause| (cause, caused))
            .or(context.map(|context| (context, during)));
    }
    parts.into_iter().rev().collect()
}

fn frames(exception: &Exception) -> String {
    let entries =
        std::iter::successors(exception.traceback.get(), |entry| entry.next.get());
    let places: Vec<_> = entries
        .map(|entry| (entry.line.get(), str_of(&or_none(&entry.function)).ok()))
        .collect();
    let mut text = String::from(if places.is_empty() {
        ""
    } else {
        "Traceback (most recent call last):\n"
    });
    for run in places.chunk_by(|a, b| a == b) {
        text += &quote_line(run[0].0, run[0].1.as_deref()).repeat(run.len().min(3));
        if let Some(more @ 1..) = run.len().checked_sub(3) {
            text += &format!(
                "  [Previous line repeated {more} more time{}]\n",
                plural(more)
            );
        }
    }
    text
}

fn notes(exception: &PyObject) -> String {
    let notes = optional_attr(exception, "__notes__")
        .and_then(|notes| notes.map_or(Ok(Vec::new()), |notes| all_items(&notes)));
    notes
        .iter()
        .flatten()
        .filter_map(|note| Some(format!("{}\n", as_str(note)?)))
        .collect()
}

fn last_line(exception: &PyObject) -> String {
    let name = qualname_of(type_of(exception));
    match str_of(exception).as_deref() {
        Ok("") => format!("{name}\n"),
        Ok(message) => format!("{name}: {message}\n"),
        Err(error) => {
            host::halts(error);
            format!("{name}: <exception str() failed>\n")
        }
    }
}
