//! The text of a traceback, and of a refusal.

use std::collections::HashSet;

use super::group::Group;
use super::suggestions::suggestion;
use super::syntax_error::SyntaxError;
use crate::host::Place;
use crate::prelude::*;

/// How many members of a group are shown, and how many groups within groups.
const WIDEST: usize = 15;
const DEEPEST: usize = 10;

const CAUSED: &str =
    "\nThe above exception was the direct cause of the following exception:\n\n";
const DURING: &str =
    "\nDuring handling of the above exception, another exception occurred:\n\n";

/// The lines to show for an entry of a traceback, in order, if its source takes several.
type Shown = Option<Vec<u32>>;

/// Only a machine knows them.
pub static LINES_SHOWN: Hook<fn(&PyTracebackObject) -> Shown> = Hook::new(|_| None);

/// Some lines of a file, less their common margin. A gap of one line is filled, and a longer
/// one is counted.
fn excerpt(file: &str, shown: &[u32]) -> Option<String> {
    let (&first, &last) = shown.first().zip(shown.last())?;
    let lines = host::source_lines(file, first, last)?;
    let written = || lines.iter().filter(|line| !line.trim().is_empty());
    let top = written().next()?;
    let shared = |line: &String| {
        let pairs = top.bytes().zip(line.bytes());
        pairs.take_while(|(a, b)| a == b && a.is_ascii_whitespace()).count()
    };
    let margin = written().map(shared).min()?;
    let (mut text, mut next) = (String::new(), first);
    for &wanted in shown {
        if let gap @ 2.. = wanted - next {
            text += &format!("    ...<{gap} lines>...\n");
            next = wanted;
        }
        for line in lines.get((next - first) as usize..=(wanted - first) as usize)? {
            text += &format!("    {}\n", line.trim_end().get(margin..).unwrap_or(""));
        }
        next = wanted + 1;
    }
    Some(text)
}

fn quote(
    Place { file, line }: &Place,
    function: Option<&str>,
    shown: Option<&[u32]>,
) -> String {
    let function = function.map(|name| format!(", in {name}")).unwrap_or_default();
    let text = excerpt(file, shown.unwrap_or(&[*line])).unwrap_or_default();
    format!("  File \"{file}\", line {line}{function}\n{text}")
}

/// What is said of a program that needs something that we lack.
pub fn unsupported(place: &Place, what: &str) -> String {
    let line = quote(place, None, None);
    format!("{line}Unsupported: {what}. CPython has this, and the model does not.\n")
}

/// The lines of an exception's traceback, outermost first.
pub fn entries(
    exception: &PyBaseExceptionObject,
) -> impl Iterator<Item = Owned<PyTracebackObject>> {
    std::iter::successors(exception.traceback.get(), |entry| entry.tb_next.get())
}

fn places(exception: &PyBaseExceptionObject) -> Vec<(Place, String, Shown)> {
    let place = |entry: Owned<PyTracebackObject>| {
        let label = entry.tb_frame.get()?.frame().ok()?.code.label.clone();
        let place = Place {
            file: as_str(&label.filename)?.into(),
            line: entry.tb_lineno.get(),
        };
        Some((place, as_str(&label.name)?.into(), LINES_SHOWN.get()(&entry)))
    };
    entries(exception).filter_map(place).collect()
}

/// Where the exception has been, under `heading`, unless it has been nowhere. A brief
/// account has one line of source for each call.
pub(super) fn stack(
    exception: &PyBaseExceptionObject,
    heading: &str,
    is_brief: bool,
) -> String {
    let (mut places, mut text) = (places(exception), String::new());
    let limit = host::sys_attribute("tracebacklimit").ok().flatten();
    let limit = limit.filter(|n| downcast::<PyLongObject>(n).is_some());
    let limit = limit.and_then(|n| clipped(&n).ok()).map_or(usize::MAX, size_from);
    places.drain(..places.len().saturating_sub(limit));
    for run in places.chunk_by(|a, b| a.0 == b.0 && a.1 == b.1) {
        for (place, function, shown) in run.iter().take(3) {
            text +=
                &quote(place, Some(function), shown.as_deref().filter(|_| !is_brief));
        }
        if let Some(more @ 1..) = run.len().checked_sub(3) {
            text += &format!(
                "  [Previous line repeated {more} more time{}]\n",
                plural(more)
            );
        }
    }
    if text.is_empty() {
        text
    } else {
        format!("{heading} (most recent call last):\n{text}")
    }
}

/// Text that a program's own code makes, or else a note that it could not.
pub(super) fn or_failed(text: PyResult<String>, what: &str) -> String {
    text.inspect_err(|error| _ = host::halts(error))
        .unwrap_or_else(|_| format!("<{what} failed>"))
}

pub(super) fn class_name(exception: &PyObject) -> String {
    let class = held_type_of(exception);
    match get_attr(&class, "__module__").ok().as_deref().and_then(as_str) {
        Some("__main__" | "builtins") => qualname_of(&class),
        module => format!("{}.{}", module.unwrap_or("<unknown>"), qualname_of(&class)),
    }
}

fn notes(exception: &PyObject) -> PyResult<String> {
    let notes = optional_attr(exception, "__notes__")?.unwrap_or_else(none);
    Ok(if notes.is(&NONE) {
        String::new()
    } else if [&LIST_TYPE, &TUPLE_TYPE].iter().any(|ty| type_of(&notes).is_subtype(ty))
    {
        let line = |note: &Owned| or_failed(str_of(note), "note str()") + "\n";
        bounded_items(&notes)?.iter().map(line).collect()
    } else {
        or_failed(repr(&notes), "__notes__ repr()") + "\n"
    })
}

/// The exception's class, its text and its notes.
fn summary(exception: &PyBaseExceptionObject) -> String {
    let obj = exception.as_object();
    let (class, mut text) =
        (class_name(obj), or_failed(str_of(obj), "exception str()"));
    let notes = notes(obj).unwrap_or_else(|error| {
        let shown = instance_of(&error).and_then(|raised| repr(raised.as_object()));
        format!(
            "Ignored error getting __notes__: {}\n",
            or_failed(shown, "__notes__ repr()")
        )
    });
    text.extend(suggestion(exception));
    match downcast::<SyntaxError>(obj).and_then(|error| error.describe(&class).ok()) {
        Some(lines) => lines + &notes,
        None if text.is_empty() => format!("{class}\n{notes}"),
        None => format!("{class}: {text}\n{notes}"),
    }
}

#[derive(Default)]
struct Page {
    text: String,
    /// How far in from the left the members of groups have taken us.
    depth: usize,
    /// Whether the box round a group's last member has yet to be closed.
    is_open: bool,
    /// The exceptions that have a place already, and are not shown again as a cause.
    seen: HashSet<usize>,
}

impl Page {
    fn write(&mut self, lines: &str) {
        let margin = if self.depth == 0 { "" } else { "| " };
        for line in lines.split_inclusive('\n') {
            self.text += &format!("{}{margin}{line}", "  ".repeat(self.depth));
        }
    }

    fn rule(&mut self, line: &str) {
        self.text += &format!("{}{line}\n", "  ".repeat(self.depth));
    }

    /// The exception that led to this one, and the sentence that goes between them.
    fn earlier(&mut self, later: &Exception) -> Option<(Exception, &'static str)> {
        let context = later.context.get().filter(|_| !later.suppress_context.get());
        let links = [later.cause.get().zip(Some(CAUSED)), context.zip(Some(DURING))];
        links
            .into_iter()
            .flatten()
            .find(|(link, _)| self.seen.insert(link.as_object().id()))
    }

    fn chain(&mut self, last: Exception) {
        self.seen.insert(last.as_object().id());
        let links =
            std::iter::successors(Some((last, "")), |(later, _)| self.earlier(later));
        for (exception, sentence) in Vec::from_iter(links).into_iter().rev() {
            match downcast::<Group>(exception.as_object()) {
                Some(_) if self.depth > DEEPEST => {
                    self.write(&format!("... (max_group_depth is {DEEPEST})\n"))
                }
                Some(group) => self.group(group),
                None => self.write(
                    &(stack(&exception, "Traceback", false) + &summary(&exception)),
                ),
            }
            self.write(sentence);
        }
    }

    fn group(&mut self, group: &Group) {
        let (outer, stack) =
            (self.depth, stack(&group.base, "Exception Group Traceback", false));
        self.depth = outer.max(1);
        match stack.split_once('\n').filter(|_| outer == 0) {
            Some((heading, rest)) => {
                self.rule(&format!("+ {heading}"));
                self.write(rest);
            }
            None => self.write(&stack),
        }
        self.write(&summary(&group.base));
        let members = group.members().map_or(Vec::new(), |all| all.items().to_vec());
        self.seen.extend(members.iter().map(|member| member.id()));
        let (shown, dashes) = (members.len().min(WIDEST + 1), "-".repeat(16));
        for (i, member) in members[..shown].iter().enumerate() {
            let title = if i < WIDEST { (i + 1).to_string() } else { "...".into() };
            self.rule(&format!(
                "{}+{dashes} {title} {dashes}",
                if i == 0 { "+-" } else { "  " }
            ));
            (self.is_open, self.depth) = (i + 1 == shown, self.depth + 1);
            match downcast::<PyBaseExceptionObject>(member).filter(|_| i < WIDEST) {
                Some(member) => self.chain(member.new_ref()),
                None => {
                    let more = members.len() - WIDEST;
                    self.write(&format!("and {more} more exception{}\n", plural(more)));
                }
            }
            if std::mem::take(&mut self.is_open) {
                self.rule(&format!("+{}", "-".repeat(36)));
            }
            self.depth -= 1;
        }
        self.depth = outer;
    }
}

/// The exception, after those that led to it.
pub fn traceback(exception: &PyBaseExceptionObject) -> String {
    let mut page = Page::default();
    page.chain(exception.new_ref());
    page.text
}
